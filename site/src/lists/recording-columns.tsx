import { headlineOf, type RecordingSummary } from "../../../functions/contract/recordings.ts";
import type { Column } from "../components/table-rows.ts";
import { badgeColumn, momentColumn } from "../shell/columns.tsx";
import { recordingLink } from "../shell/links.ts";
import { day } from "../wording/dates.ts";
import { accuracyPercent, rounded } from "../wording/numbers.ts";
import { standingOf } from "../wording/recordings.ts";

export type RecordingColumn = Column<RecordingSummary>;

export const readerOf = ({ studentName, filename, synthetic }: RecordingSummary) =>
  (studentName ?? filename) + (synthetic && !/synthetic/i.test(studentName ?? "") ? " (synthetic)" : "");
export const PASSAGE: RecordingColumn = { header: "Passage", value: ({ passageTitle }) => passageTitle };
export const DATE: RecordingColumn = {
  header: "Read on",
  value: ({ recordedOn }) => recordedOn,
  cell: ({ recordedOn }) => (recordedOn ? <time>{day(recordedOn)}</time> : "–"),
};
export const SCORE: RecordingColumn = {
  header: "Score",
  isNumber: true,
  value: ({ wcpm, soundsPerMinute, secondsTaken }) => rounded(secondsTaken ?? soundsPerMinute ?? wcpm),
  cell: (row) => headlineOf(row) ?? "–",
};
export const READER: RecordingColumn = {
  header: "Reader",
  value: readerOf,
  cell: (row) => <a href={recordingLink(row.recordingId)}>{readerOf(row)}</a>,
};
export const STATUS = badgeColumn("Status", standingOf);
export const UPLOADED: RecordingColumn = momentColumn("Uploaded", ({ uploadedAt }) => uploadedAt);
export const WHY: RecordingColumn = { header: "Why", value: ({ reason }) => reason };
export const ACCURACY: RecordingColumn = {
  header: "Accuracy",
  isNumber: true,
  value: ({ accuracy }) => accuracy,
  cell: ({ accuracy }) => (accuracy === undefined ? "–" : `${accuracyPercent(accuracy)}%`),
};
