import { readTable } from "../../adapters/table-file.ts";
import { Season } from "../../contract/calendar.ts";
import type { CutImport, cutTableRoutes } from "../../contract/cut-table.ts";
import { CutRow, sameCell, withCuts } from "../../contract/cuts.ts";
import { Refusal } from "../../contract/route.ts";
import type { Settings } from "../../contract/settings.ts";
import { planFor } from "../../domain/district/settings.ts";
import { CUT_COLUMNS, cutCells, cutRowIn } from "../../domain/reports/cut-table.ts";
import { standardOf } from "../../domain/reports/cuts.ts";
import { localCuts } from "../../domain/reports/measure-counts.ts";
import { passing } from "../../domain/reports/screening-report.ts";
import type { Api } from "../../ports/ports.ts";
import { changeSettings, shownSettings } from "../district/settings.ts";
import { periodOf } from "./period.ts";
import { schoolWindows } from "./records.ts";

const MOST_ROWS = 5000;

async function readCuts(bytes: Uint8Array, settings: Settings, usualYear: number): Promise<CutImport> {
  const { rows } = await readTable(bytes, {
    name: "The table of cuts",
    columns: CUT_COLUMNS,
    required: ["measure", "grade", "window", "goal", "cut"],
    mostRows: MOST_ROWS,
  });
  const [read, problems]: [CutImport["changes"], CutImport["problems"]] = [[], []];
  for (const { number, values } of rows) {
    const row = cutRowIn(values, settings.measures, usualYear);
    if (typeof row === "string") problems.push({ row: number, message: row });
    else if (read.some((other) => other.year === row.year && sameCell(other, row))) {
      problems.push({ row: number, message: "An earlier row has the same year, measure, grade and window." });
    } else read.push(row);
  }
  const differing = read.filter((row) => {
    const plan = planFor(settings, row.year);
    const present = standardOf(plan, row.grade, row.season).cuts.get(row.measure);
    const isNewSource = row.source && row.source !== plan.cuts?.find((own) => sameCell(own, row))?.source;
    return present?.goal !== row.goal || present?.cut !== row.cut || isNewSource;
  });
  // A year that has no plan of its own would inherit an earlier year's change.
  const changes = read.filter((row) => differing.some((other) => other.year <= row.year && sameCell(other, row)));
  return { changes, unchanged: read.length - changes.length, problems };
}

export const cutTableApi: Api<typeof cutTableRoutes> = {
  async getCutTable(ports, { query }) {
    const [{ year }, settings] = await Promise.all([periodOf(ports, query), shownSettings(ports)]);
    const plan = planFor(settings, year);
    const local = Season.options.map(async (season) => {
      const schools = await ports.table.all(schoolWindows, { year, season });
      return localCuts(
        schools.flatMap(({ groups }) => groups.filter(passing({}))),
        plan,
        season,
      );
    });
    return { plan, cells: cutCells(plan), local: (await Promise.all(local)).flat() };
  },

  async importCuts(ports, { body }) {
    const settings = await shownSettings(ports);
    const result = await readCuts(Buffer.from(body.base64, "base64"), settings, body.year);
    if (!body.save) return result;
    const [problem] = result.problems;
    if (problem) throw new Refusal("invalid", `Nothing was saved. Row ${problem.row}: ${problem.message}`);
    const years = [...Map.groupBy(result.changes, ({ year }) => year)].map(([year, rows]) => {
      const seen = planFor(settings, year);
      const cuts = withCuts(seen.cuts, CutRow.array().parse(rows));
      return { seen, wanted: { ...seen, cuts } };
    });
    await changeSettings(ports, {
      screening: years.map(({ wanted }) => wanted),
      seen: { screening: years.map(({ seen }) => seen) },
    });
    return result;
  },
};
