import type { MeasureFigures } from "../../../functions/contract/report-figures.ts";
import { Card } from "../components/panels.tsx";
import { type Column, figureColumn } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { GRADE } from "../shell/columns.tsx";
import { signed } from "../wording/numbers.ts";
import { measureValue, percentileName } from "../wording/screening.ts";
import { RiskBar, RiskLegend } from "./risk-bar.tsx";
import { shareAt } from "./risk-counts.ts";
import type { ReportCardProps } from "./school-tables.tsx";
import { CutSources } from "./score-columns.tsx";

const COLUMNS: Column<MeasureFigures>[] = [
  GRADE,
  { header: "Measure", value: ({ name }) => name },
  { header: "Students", isNumber: true, value: ({ students }) => students },
  {
    header: "Median",
    isNumber: true,
    value: ({ median }) => median,
    cell: ({ measure, median, percentile }) => (
      <>
        {percentile !== "no-norm" && <span class="hint">{percentileName(percentile)} percentile </span>}
        <b>{measureValue(measure, median)}</b>
      </>
    ),
  },
  { header: "Goal", isNumber: true, value: ({ cuts }) => cuts?.goal },
  {
    header: "By this measure alone",
    value: ({ risk }) => shareAt(risk, "high"),
    // Where a goal has no cut, those who miss it have no level, and a bar would show everyone else as all there are.
    cell: ({ risk, cuts }) =>
      cuts && cuts.cut === undefined ? (
        <span class="hint">
          {risk.low} reached the goal, and {risk.noNorm} did not
        </span>
      ) : (
        <RiskBar counts={risk} />
      ),
  },
];

const GROWTH: Column<MeasureFigures>[] = [
  {
    header: "Gain",
    isNumber: true,
    value: ({ growth }) => growth?.gain,
    cell: ({ growth }) => (growth ? `${signed(growth.gain)} since ${growth.from}` : "–"),
  },
  figureColumn("Goal rose by", ({ growth }) => growth?.goalGain, signed),
];

export function MeasuresCard({ report: { measures }, onExport }: ReportCardProps) {
  if (measures.length === 0) return null;
  const hasGrowth = measures.some(({ growth }) => growth);
  return (
    <Card title="Each measure" about={hasGrowth && "A gain is the mean of the students with a score in both windows."}>
      <Table
        name="Measures"
        look="compact measures"
        rows={measures}
        columns={hasGrowth ? [...COLUMNS, ...GROWTH] : COLUMNS}
        footer={<RiskLegend />}
        onExport={onExport}
      />
      <CutSources measures={measures} />
    </Card>
  );
}
