import { ALL_GRADES, schoolYearLabel, Season } from "../../contract/calendar.ts";
import type { CutCell } from "../../contract/cut-table.ts";
import { type CutRow, sameCell } from "../../contract/cuts.ts";
import { definitionOf, HIGHEST_OWN_SCORE, measureIds, type OwnMeasure } from "../../contract/measures.ts";
import type { Csv } from "../../contract/route.ts";
import { isMissing, parseNumber } from "../cells/number-cell.ts";
import { parseSchoolYear, parseSeason } from "../cells/period-cell.ts";
import { gradeLabel, parseGrade } from "../district/grades.ts";
import { plainName } from "../district/ids.ts";
import { rulesProblem } from "../district/plan-change.ts";
import type { Plan } from "../district/settings.ts";
import { standardOf } from "./cuts.ts";

export function cutCells(plan: Plan): CutCell[] {
  return ALL_GRADES.flatMap((grade) =>
    measureIds(plan.ownMeasures ?? []).flatMap((measure) =>
      Season.options.flatMap((season) => {
        const { cuts, due } = standardOf(plan, grade, season);
        const place = { measure, grade, season };
        const cell = { ...place, ...cuts.get(measure), due: due.includes(measure) };
        const own = plan.cuts?.some((row) => sameCell(row, place)) ?? false;
        return own || cell.due || cuts.has(measure) ? { ...cell, own } : [];
      }),
    ),
  );
}

export function cutsTable(plan: Plan): Csv["rows"] {
  return [
    ["School year", "Measure", "Grade", "Window", "Goal", "Cut", "Source"],
    ...cutCells(plan).map((cell) => [
      schoolYearLabel(plan.year),
      definitionOf(cell.measure, plan.ownMeasures).name,
      gradeLabel(cell.grade),
      cell.season,
      cell.goal,
      cell.cut,
      cell.own ? plan.cuts?.find((row) => sameCell(row, cell))?.source : undefined,
    ]),
  ];
}

export const CUT_COLUMNS = {
  year: ["school year"],
  measure: ["subtest"],
  grade: ["grade level"],
  window: ["season", "benchmark period"],
  goal: ["benchmark goal", "low risk from"],
  cut: ["cut point", "cut score", "high risk below"],
  source: [],
};

/** One row of a file of cuts, or a sentence on what is wrong with it. */
export function cutRowIn(
  values: Record<keyof typeof CUT_COLUMNS, string>,
  own: OwnMeasure[],
  usualYear: number,
): (CutRow & { year: number }) | string {
  const year = values.year ? parseSchoolYear(values.year) : usualYear;
  if (year === undefined) return `"${values.year}" is not a school year. Write one as 2026-27.`;
  const isNamed = (id: string) => [id, definitionOf(id, own).name].map(plainName).includes(plainName(values.measure));
  const measure = measureIds(own).find(isNamed);
  if (!measure) return `There is no measure "${values.measure}". Use the names of the exported table, or add it first.`;
  const [grade, season] = [parseGrade(values.grade), parseSeason(values.window)];
  if (grade === undefined) return `"${values.grade}" is not a grade.`;
  if (!season) return `"${values.window}" is not fall, winter or spring.`;

  const scores = [];
  for (const cell of [values.goal, values.cut]) {
    if (/^[1-9]\d?\.\d{3}$/.test(cell)) return `"${cell}" could be in thousands. Write it with one decimal at most.`;
    const score = parseNumber(cell.replace(/\s*%$/, ""), HIGHEST_OWN_SCORE);
    const isScore = score !== undefined && score >= 0 && score <= HIGHEST_OWN_SCORE;
    if (!isScore && !isMissing(cell.replace("–", "-")))
      return `"${cell}" is not a score from 0 to ${HIGHEST_OWN_SCORE}.`;
    scores.push(score);
  }
  const row = {
    measure,
    grade,
    season,
    goal: scores[0],
    cut: scores[1],
    source: values.source.slice(0, 120) || undefined,
  };
  return rulesProblem({ cuts: [row] }, own) ?? { ...row, year };
}
