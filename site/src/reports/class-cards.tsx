import type { KnowledgeStatus } from "../../../functions/contract/knowledge.ts";
import type { Point } from "../../../functions/contract/progress.ts";
import type { ClassReport, ClassRow } from "../../../functions/contract/reports.ts";
import { Badge, Card } from "../components/panels.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { STUDENT } from "../shell/columns.tsx";
import { recordingLink } from "../shell/links.ts";
import { day } from "../wording/dates.ts";
import { optionsOf } from "../wording/marks.ts";
import { KNOWLEDGE } from "../wording/recordings.ts";
import { measureHeader, measureValue, slopeName } from "../wording/screening.ts";
import { measureColumns, MeasureKey, riskColumn, unscreenedAs } from "./score-columns.tsx";

interface Exported {
  onExport: () => Promise<void>;
}

const BY_FAMILY_NAME: Column<ClassRow> = { ...STUDENT, rank: ({ familyName, name }) => `${familyName} ${name}` };

const screeningOf = ({ screening }: ClassRow) => screening;

const whyUnscreened = (row: ClassRow) => (row.unconfirmed.length > 0 ? "Marks to confirm" : unscreenedAs(row));

const PROGRESS: Column<ClassRow> = {
  header: "Progress",
  value: ({ progress }) => progress[0]?.trend?.perWeek,
  cell({ progress, latest: passage }) {
    const watched = progress.find(({ alert }) => alert) ?? progress[0];
    if (!watched) return "–";
    const { measure, points, trend, alert } = watched;
    const latest = points.at(-1)!;
    const last = `${measureHeader(watched)} ${measureValue(measure, latest.value)} on ${day(latest.day).replace(/,.*/, "")}`;
    return (
      <div class="trend">
        <Sparkline points={points.slice(-SPARKLINE_POINTS)} />
        <div>
          {alert ? <Badge tone="bad" label="Below aim line" /> : trend && <span class="small">{slopeName(trend)}</span>}
          <p class="hint">
            {measure === "passage" && passage ? <a href={recordingLink(passage.recordingId)}>{last}</a> : last}
          </p>
        </div>
      </div>
    );
  },
};

export function ClassList({ students, onExport }: { students: ClassRow[] } & Exported) {
  return (
    <>
      <Table
        name="Class list"
        look="scores"
        rows={students}
        columns={[
          BY_FAMILY_NAME,
          riskColumn(screeningOf, whyUnscreened),
          ...measureColumns(students, screeningOf),
          PROGRESS,
        ]}
        order={{ header: "Risk level", direction: "ascending" }}
        onExport={onExport}
      />
      <MeasureKey rows={students} scoreOf={screeningOf} />
    </>
  );
}

const SPARKLINE_POINTS = 12;
/** At least this much from bottom to top, so that noise does not look like a climb. */
const LEAST_SPAN = 40;

function Sparkline({ points }: { points: Point[] }) {
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const y = (value: number) => 12 - (22 * (value - (low + high) / 2)) / Math.max(high - low, LEAST_SPAN);
  return (
    <svg class="sparkline" viewBox="0 0 64 24" aria-hidden="true">
      {values.length > 1 && (
        <polyline
          points={values.map((value, index) => `${(64 * index) / (values.length - 1)},${y(value)}`).join(" ")}
        />
      )}
    </svg>
  );
}

const SIGNS: Record<KnowledgeStatus, string> = { known: "✓", "not-yet-known": "✕", "not-enough-evidence": "–" };

const Sign = ({ status }: { status: KnowledgeStatus }) => (
  <span class="cell" data-status={status} role="img" aria-label={KNOWLEDGE[status].label}>
    {SIGNS[status]}
  </span>
);

export function HeatMap({ report: { skills, students }, onExport }: { report: ClassReport } & Exported) {
  if (students.every((row) => row.skills.every(({ status }) => status === "not-enough-evidence"))) return null;
  const columns = skills.map(({ name }, index): Column<ClassRow> => ({
    header: name,
    value: ({ skills: { [index]: level } }) => (level?.status === "not-enough-evidence" ? undefined : level?.mastery),
    cell: (row) => <Sign status={row.skills[index]?.status ?? "not-enough-evidence"} />,
  }));
  const legend = optionsOf(SIGNS).map(([status]) => (
    <span key={status} class="key">
      <span aria-hidden="true">
        <Sign status={status} />
      </span>
      {KNOWLEDGE[status].label}
    </span>
  ));
  return (
    <Card title="Phonics skills" about="As they stand today, from all that each student has read aloud.">
      <Table
        name="Phonics skills"
        look="heat-map"
        rows={students}
        columns={[BY_FAMILY_NAME, ...columns]}
        footer={legend}
        onExport={onExport}
      />
    </Card>
  );
}
