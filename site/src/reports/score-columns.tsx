import { byMeasure } from "../../../functions/contract/measures.ts";
import { type MeasureScore, Percentile, type ScreeningScore } from "../../../functions/contract/screening.ts";
import { isExcused } from "../../../functions/contract/students.ts";
import type { Column } from "../components/table-rows.ts";
import {
  measureHeader,
  measureList,
  measureValue,
  percentileName,
  percentileRank,
  RISKS,
} from "../wording/screening.ts";
import { RiskBadge } from "./risk-bar.tsx";

type ScoreOf<Row> = (row: Row) => ScreeningScore | undefined;

const RISK_ORDER = Object.keys(RISKS);
/** A Chromebook has room for no more. */
const MOST_BESIDE_PERCENTILE = 5;
const SIGNS = { high: "▼", some: "▽" };

/** Within a level: by the passage's percentile, or else by the number of measures at high risk. */
function urgencyOf({ risk, percentile, wcpm = 0, measures }: ScreeningScore): number {
  const within = percentileRank(percentile) ?? -measures.filter((each) => each.risk === "high").length;
  return 200 * RISK_ORDER.indexOf(risk) + within + wcpm / 1000;
}

export const unscreenedAs = (row: { flags: string[] }) => (isExcused(row) ? "Excused" : "Not screened");

/** The most urgent first. */
export const riskColumn = <Row,>(
  scoreOf: ScoreOf<Row>,
  whyNone: (row: Row) => string = () => "Not screened",
): Column<Row> => ({
  header: "Risk level",
  value: (row) => scoreOf(row)?.risk,
  rank(row) {
    const score = scoreOf(row);
    return score && urgencyOf(score);
  },
  cell(row) {
    const score = scoreOf(row);
    return score ? <RiskBadge score={score} /> : <span class="hint">{whyNone(row)}</span>;
  },
});

function MeasureCell({ score: { measure, value, risk, counted, readBefore } }: { score: MeasureScore }) {
  return (
    <span class="measure">
      {counted && (risk === "high" || risk === "some") && (
        <span class="sign" data-level={risk} role="img" aria-label={RISKS[risk].label}>
          {SIGNS[risk]}
        </span>
      )}
      {measureValue(measure, value)}
      {readBefore && (
        <span role="img" aria-label="had read it before">
          *
        </span>
      )}
    </span>
  );
}

export const percentileColumn = <Row,>(percentileOf: (row: Row) => Percentile): Column<Row> => ({
  header: "Percentile",
  isNumber: true,
  value: (row) => (percentileOf(row) === "no-norm" ? undefined : percentileName(percentileOf(row))),
  rank: (row) => percentileRank(percentileOf(row)),
});

const measuresOf = <Row,>(rows: readonly Row[], scoreOf: ScoreOf<Row>) =>
  rows.flatMap((row) => scoreOf(row)?.measures ?? []);

/** A column for each measure that any of the rows has, and the passage's percentile. */
export function measureColumns<Row>(rows: readonly Row[], scoreOf: ScoreOf<Row>): Column<Row>[] {
  const found = measuresOf(rows, scoreOf);
  const distinct = [...new Map(found.map((each) => [each.measure, each])).values()];
  const columns = distinct
    .toSorted((a, b) => byMeasure(a.measure, b.measure))
    .map((named): Column<Row> => {
      const of = (row: Row) => scoreOf(row)?.measures.find(({ measure }) => measure === named.measure);
      return {
        header: measureHeader(named),
        isNumber: true,
        value: (row) => of(row)?.value,
        cell(row) {
          const score = of(row);
          return score ? <MeasureCell score={score} /> : "–";
        },
      };
    });
  const percentileOf = (row: Row) => scoreOf(row)?.percentile ?? "no-norm";
  const hasPercentile = columns.length <= MOST_BESIDE_PERCENTILE && rows.some((row) => percentileOf(row) !== "no-norm");
  return hasPercentile ? [...columns, percentileColumn(percentileOf)] : columns;
}

/** Where each measure's cuts come from. */
export function CutSources({ measures }: { measures: Pick<MeasureScore, "name" | "cuts">[] }) {
  const bySource = [...Map.groupBy(measures, ({ cuts }) => cuts?.source)].map(([source, of]) => {
    const names = measureList(of);
    return source ? `Cuts for ${names}: ${source}.` : `No cuts, and so no say in a level: ${names}.`;
  });
  return <p class="hint">{bySource.join(" ")}</p>;
}

/** The key to `measureColumns`. */
export function MeasureKey<Row>({ rows, scoreOf }: { rows: readonly Row[]; scoreOf: ScoreOf<Row> }) {
  const measures = measuresOf(rows, scoreOf);
  if (measures.length === 0) return null;
  return (
    <div class="stack tight">
      <p class="hint">
        {SIGNS.high} High risk and {SIGNS.some} some risk on a measure that counted towards the level.
        {measures.some(({ readBefore }) => readBefore) && " * The student had read this text before."}
      </p>
      <CutSources measures={measures} />
    </div>
  );
}
