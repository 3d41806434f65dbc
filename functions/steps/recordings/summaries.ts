import type { RecordingSummary } from "../../contract/recordings.ts";
import type { StaffRecord } from "../../domain/district/staff.ts";
import { fullName, type StudentRecord } from "../../domain/district/student.ts";
import { type Recording, standingScoring, statusOf } from "../../domain/recordings/recording.ts";
import type { Table } from "../../ports/table.ts";
import { loadStudents } from "../district/students.ts";
import { maySeeRecording } from "./access.ts";
import { type Figures, type Listing, listings } from "./listing.ts";
import { recordings } from "./record.ts";

export function summaryOf(
  recording: Recording,
  student: StudentRecord | undefined,
  figures: Figures,
): RecordingSummary {
  const { recordingId, filename, uploadedAt, synthetic = false } = recording;
  const { studentId, passageId, recordedOn, recordedTime, excluded = false, reviewed, byHand } = recording.edits;
  return {
    recordingId,
    filename,
    uploadedAt,
    ...statusOf(recording),
    studentId,
    studentName: student && fullName(student),
    passageId,
    recordedOn,
    recordedTime,
    ...figures,
    synthetic,
    excluded,
    reviewed: reviewed !== undefined || byHand !== undefined,
    byHand: byHand && (byHand.isLive ? "live" : "from-audio"),
  };
}

/** In a list, `scored` promises figures, and those come a moment after the score. */
function listedSummary(recording: Recording, student: StudentRecord | undefined, listing: Listing | undefined) {
  const summary = summaryOf(recording, student, listing?.figures ?? { doubtfulWords: 0 });
  const lags =
    summary.wcpm === undefined || (!recording.edits.byHand && listing?.basis !== standingScoring(recording)?.basis);
  return summary.status === "scored" && lags ? { ...summary, status: "scoring" as const } : summary;
}

/** Those of the recordings that exist and that this person may see, in the order given. */
export async function visibleSummaries(table: Table, staff: StaffRecord, recordingIds: string[]) {
  const keys = recordingIds.map((recordingId) => ({ recordingId }));
  const [found, published] = await Promise.all([table.getMany(recordings, keys), table.getMany(listings, keys)]);
  const studentIds = found.flatMap((each) => each?.edits.studentId ?? []);
  const readers = new Map((await loadStudents(table, studentIds)).map((student) => [student.id, student]));
  return found.flatMap((recording, index) => {
    const student = readers.get(recording?.edits.studentId ?? "");
    if (!recording || !maySeeRecording(staff, recording, student)) return [];
    return [{ summary: listedSummary(recording, student, published[index]), listing: published[index] }];
  });
}
