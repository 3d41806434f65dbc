import { nameMarkOf } from "../../domain/district/erased-names.ts";
import { numbersIn } from "../../domain/district/file-clues.ts";
import { plainKey } from "../../domain/district/ids.ts";
import type { StudentRecord } from "../../domain/district/student.ts";
import { possibleIds } from "../../domain/rosters/match-students.ts";
import { SIGNED_URL_SECONDS } from "../../ports/objects.ts";
import type { Ports } from "../../ports/ports.ts";
import type { Table } from "../../ports/table.ts";
import { students } from "../district/records.ts";
import { loadStudents } from "../district/students.ts";
import { idInUse, saveTombstone, type Tombstone, tombstoneOrCopy } from "../district/tombstones.ts";
import { removeFiles } from "../recordings/files.ts";
import { deleteRecording } from "../recordings/publish.ts";
import { recordingsOf, trayFilesNaming } from "../recordings/student-recordings.ts";
import { STUDENT_DATA } from "./student-data.ts";

/** The longest that a Lambda runs. */
const REPEAT_SECONDS = 900;

/** Enough to outlast an upload form that was given out just before, and the work that its file starts. */
const REPEATS = SIGNED_URL_SECONDS / REPEAT_SECONDS + 1;

/** A roster may know the student by a number that came after their id was made. */
async function otherIdsOf(table: Table, student: StudentRecord): Promise<string[]> {
  if ((student.number ?? student.sourcedId) === undefined) return [];
  const ids = await Promise.all(possibleIds(student).map((id) => idInUse(table, id)));
  const holders = await loadStudents(table, ids);
  return ids.filter((id) => !holders.some((holder) => holder.id === id));
}

/** A file that surely bears the student's number is erased without a question. */
export async function doubtfulFilesOf(table: Table, student: StudentRecord) {
  const isTheirNumber = (text: string) => plainKey(text) === plainKey(student.number ?? "");
  return (await trayFilesNaming(table, student)).filter(({ filename }) => !numbersIn(filename).some(isTheirNumber));
}

/**
 * When this returns the student is out of sight and cannot come back. Their files follow in the background, with
 * `recordingIds`: those that are nobody's yet, and that an administrator has said are theirs.
 */
export async function beginErasure(ports: Ports, student: StudentRecord, recordingIds: string[] = []): Promise<void> {
  const [studentId, erasedAt] = [student.id, ports.now().toISOString()];
  const marks = { otherIds: await otherIdsOf(ports.table, student), nameMark: nameMarkOf(student) };
  await ports.queue.sendAfter("erase", { kind: "student", studentId }, () =>
    eraseRecords(ports, { studentId, erasedAt, recordingIds, ...marks }),
  );
}

/** The student's own record outlasts what it alone leads to, so a repeat after a crash finishes the work. */
async function eraseRecords(ports: Ports, tombstone: Tombstone): Promise<Tombstone> {
  const { studentId, erasedAt, otherIds = [] } = tombstone;
  const theirs = (await recordingsOf(ports, studentId)).map(({ recordingId }) => recordingId);
  const saved = await saveTombstone(ports, { ...tombstone, recordingIds: [...tombstone.recordingIds, ...theirs] });
  for (const id of otherIds) await saveTombstone(ports, { studentId: id, erasedAt, recordingIds: [] });
  const student = await ports.table.get(students, { id: studentId });
  if (student) {
    for (const { eraseByRecord } of STUDENT_DATA) await eraseByRecord?.(ports, student);
    await ports.table.remove(students, student);
  }
  for (const { eraseById } of STUDENT_DATA) await eraseById?.(ports, studentId);
  return saved;
}

export async function eraseStudent(
  ports: Ports,
  { studentId, repeat = 0 }: { studentId: string; repeat?: number },
): Promise<void> {
  const tombstone = await tombstoneOrCopy(ports, studentId);
  // The request failed before it changed anything.
  if (!tombstone) return;
  for (const recordingId of (await eraseRecords(ports, tombstone)).recordingIds) {
    await deleteRecording(ports, recordingId);
    // A restore can take back a recording's item and leave its files.
    await removeFiles(ports.objects, recordingId);
  }

  // One job for all who are erased together, as after a restore.
  if (repeat === 0) await ports.queue.send("erase", { kind: "tray" });
  if (repeat < REPEATS) {
    const again = { kind: "student", studentId, repeat: repeat + 1 } as const;
    await ports.queue.send("erase", again, { delaySeconds: REPEAT_SECONDS });
  }
}
