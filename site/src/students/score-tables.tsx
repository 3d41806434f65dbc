import { definitionOf } from "../../../functions/contract/measures.ts";
import type { ScreeningScore } from "../../../functions/contract/screening.ts";
import type { ReadingPoint } from "../../../functions/contract/student-report.ts";
import { Badge, Card } from "../components/panels.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { measureColumns, percentileColumn, riskColumn } from "../reports/score-columns.tsx";
import { GRADE } from "../shell/columns.tsx";
import { linkTo, recordingLink } from "../shell/links.ts";
import { day } from "../wording/dates.ts";
import { TASK_NAMES } from "../wording/marks.ts";
import { accuracyPercent, rounded, whole } from "../wording/numbers.ts";
import { measureValue, windowName } from "../wording/screening.ts";

const unitOf = (measure: string, value: number) =>
  definitionOf(measure).unit?.replace(/s\b/, Math.floor(value) === 1 ? "" : "s");

function scoreOf({ values, wcpm }: ReadingPoint): string {
  const named = Object.entries(values)
    .filter(([measure]) => !measure.includes("accuracy"))
    .map(
      ([measure, value]) =>
        `${measureValue(measure, value)} ${measure === "passage" ? "WCPM" : unitOf(measure, value)}`,
    );
  return named.join(", ") || `${whole(wcpm)} WCPM`;
}

export function ReadingsCard({
  readings,
  studentId,
  onExport,
}: {
  readings: ReadingPoint[];
  studentId: string;
  onExport: () => Promise<void>;
}) {
  const columns: Column<ReadingPoint>[] = [
    {
      header: "Read on",
      value: (reading) => reading.day,
      cell: (reading) => <a href={recordingLink(reading.recordingId)}>{day(reading.day)}</a>,
    },
    {
      header: "Text",
      value: ({ passage }) => passage.name,
      cell: ({ passage, readBefore }) => (
        <>
          {passage.name} {readBefore && <Badge tone="warn" label={`Read before, on ${day(readBefore)}`} />}
        </>
      ),
    },
    {
      header: "Counts as",
      value: ({ task, benchmark, values }) =>
        benchmark ? "Benchmark" : Object.keys(values).length > 0 ? "Progress" : TASK_NAMES[task],
    },
    { header: "Score", isNumber: true, value: scoreOf },
    {
      header: "Accuracy",
      isNumber: true,
      value: ({ accuracy }) => accuracy,
      cell: ({ accuracy, provisional }) => `${accuracyPercent(accuracy)}%${provisional ? ", provisional" : ""}`,
    },
    percentileColumn(({ percentile }) => percentile),
  ];
  if (readings.some(({ adjustedWcpm }) => adjustedWcpm !== undefined)) {
    columns.splice(4, 0, {
      header: "Adjusted for difficulty",
      isNumber: true,
      value: ({ adjustedWcpm }) => rounded(adjustedWcpm),
    });
  }
  return (
    <Card
      title="Readings"
      actions={<a href={linkTo("/recordings/", { student: studentId })}>All recordings, scored or not</a>}
    >
      <Table name="Readings" rows={readings.toReversed()} columns={columns} onExport={onExport} />
    </Card>
  );
}

const itself = (score: ScreeningScore) => score;
const WINDOW: Column<ScreeningScore>[] = [
  { header: "Window", value: windowName, rank: (score) => score.day },
  GRADE,
  riskColumn(itself),
];

export function ScreeningsCard({
  screenings,
  onExport,
}: {
  screenings: ScreeningScore[];
  onExport: () => Promise<void>;
}) {
  return (
    <Card title="Screenings">
      <Table
        name="Screenings"
        rows={screenings.toReversed()}
        look="scores"
        columns={[...WINDOW, ...measureColumns(screenings, itself)]}
        onExport={onExport}
      />
    </Card>
  );
}
