import { headlineOf } from "../../../functions/contract/recordings.ts";
import { Card } from "../components/panels.tsx";
import { badgeColumn } from "../shell/columns.tsx";
import type { Labelled } from "../wording/labels.ts";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { recordingLink } from "../shell/links.ts";
import { standingOf, STATUSES } from "../wording/recordings.ts";
import { type FileRow, isUnderway } from "./use-batch.ts";

/** What needs a person comes first. */
const TONES = ["bad", "warn", "note", "good", "neutral"];

function standing(row: FileRow): Labelled {
  if (row.result === "not-sent") return { label: "Not uploaded", tone: "bad" };
  if (row.result === "refused") return { label: "Refused", tone: "bad" };
  if (row.result === "no-file") return { label: "No such file", tone: "warn" };
  if (isUnderway(row)) return STATUSES.scoring;
  return row.recording ? standingOf(row.recording) : { label: "Not added", tone: "neutral" };
}

const COLUMNS: Column<FileRow>[] = [
  {
    header: "File",
    value: ({ path }) => path,
    cell: ({ path, recordingId }) =>
      recordingId ? (
        <a href={recordingLink(recordingId)} target="_blank">
          {path}
        </a>
      ) : (
        path
      ),
  },
  { header: "Student", value: ({ recording }) => recording?.studentName },
  { header: "Passage", value: ({ recording }) => recording?.passageTitle },
  { ...badgeColumn("Status", standing), rank: (row) => TONES.indexOf(standing(row).tone) },
  { header: "Score", value: ({ recording }) => recording && headlineOf(recording) },
  {
    header: "Note",
    value: ({ result, reason, recording }) =>
      reason ?? recording?.reason ?? (result === "duplicate" ? "It was here already." : ""),
  },
];

export function FileTable({ rows }: { rows: FileRow[] }) {
  return (
    <Card title="Each file" about="Those that need you come first.">
      <Table name="Uploaded files" rows={rows} columns={COLUMNS} order={{ header: "Status", direction: "ascending" }} />
    </Card>
  );
}
