import { schoolYearLabel, Season } from "../../../functions/contract/calendar.ts";
import type { CutCell, CutTable } from "../../../functions/contract/cut-table.ts";
import { withCuts } from "../../../functions/contract/cuts.ts";
import { definitionOf, type OwnMeasure } from "../../../functions/contract/measures.ts";
import { download } from "../api/client.ts";
import { ActionButton } from "../components/form.tsx";
import { Card, Notice } from "../components/panels.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { GRADE } from "../shell/columns.tsx";
import { gradeName } from "../wording/people.ts";
import { SEASONS } from "../wording/screening.ts";
import { CutDialog, type CutLine } from "./cut-dialog.tsx";
import { ImportCuts } from "./cut-import.tsx";
import type { SavePlan } from "./part.ts";

type Line = CutLine & { cells: CutCell[] };

const lineKey = ({ grade, measure }: CutLine) => `${grade} ${measure}`;

function cellText(cell: CutCell | undefined): string {
  if (!cell) return "–";
  const cuts = cell.goal === undefined ? "No cuts" : `${cell.goal} / ${cell.cut ?? "–"}`;
  return cell.due ? cuts : `${cuts}, not due`;
}

interface CutsProps {
  table: CutTable;
  own: OwnMeasure[];
  savePlan: SavePlan;
  reload: () => void;
}

export function CutsCard({ table, own, savePlan, reload }: CutsProps) {
  const { plan, cells, local } = table;
  const nameOf = (measure: string) => definitionOf(measure, own).name;
  const lines = [...Map.groupBy(cells, lineKey).values()].map((ofLine): Line => ({ ...ofLine[0]!, cells: ofLine }));
  const sources = [...new Set(cells.flatMap(({ source }) => source ?? []))];
  const letterOf = (source: string) => String.fromCharCode(65 + sources.indexOf(source));
  const columns: Column<Line>[] = [
    GRADE,
    { header: "Measure", value: ({ measure }) => nameOf(measure) },
    ...Season.options.map((season) => ({
      header: SEASONS[season],
      value: (line: Line) => cellText(line.cells.find((cell) => cell.season === season)),
    })),
    {
      header: "Source",
      value: (line) => [...new Set(line.cells.flatMap(({ source }) => source ?? []))].map(letterOf).join(", "),
    },
    {
      header: "Action",
      cell: (line) => (
        <CutDialog
          label="Change"
          subject={`${nameOf(line.measure)}, ${gradeName(line.grade)}`}
          look="small quiet"
          {...{ table, own, line, savePlan }}
        />
      ),
    },
  ];
  return (
    <Card
      title={`Measures and cuts for ${schoolYearLabel(plan.year)}`}
      about="Each cell is goal / cut: low risk from the goal, and high risk below the cut. A new year starts with the table of the one before."
      actions={
        <>
          <CutDialog label="Add a measure to a grade" look="small" {...{ table, own, savePlan }} />
          <ImportCuts year={plan.year} own={own} onSave={reload} />
        </>
      }
    >
      {local.map((row) => (
        <Notice
          key={`${lineKey(row)} ${row.season}`}
          action={
            <ActionButton look="small" action={() => savePlan({ cuts: withCuts(plan.cuts, [row]) })}>
              Use these
            </ActionButton>
          }
        >
          {nameOf(row.measure)} has no cuts for {gradeName(row.grade)} in {row.season}. The district could use{" "}
          {row.source}: a goal of {row.goal} and a cut of {row.cut}.
        </Notice>
      ))}
      <ul class="plain hint">
        {sources.map((source) => (
          <li key={source}>
            <b>{letterOf(source)}</b> {source}.
          </li>
        ))}
      </ul>
      <Table
        name="Cuts"
        look="compact"
        rows={lines}
        keyOf={lineKey}
        columns={columns}
        onExport={() => download("exportTable", { params: { table: "cuts" }, query: { year: plan.year } })}
      />
    </Card>
  );
}
