import { TASKS } from "../../contract/tasks.ts";
import { canHear } from "../../engine/languages/packs.ts";
import { needsScoring, type Recording, standingScoring } from "../../domain/recordings/recording.ts";
import type { Ports } from "../../ports/ports.ts";
import type { Messages } from "../../ports/queue.ts";
import { REMOVE } from "../../ports/table.ts";
import { removeStaffRatings } from "./staff-ratings.ts";
import { isErased, markRecordingsErased } from "../district/tombstones.ts";
import { recompute } from "../../ports/recompute.ts";
import { removeCheckedReadings } from "./checked-readings.ts";
import { figuresOf } from "./figures.ts";
import { removeFiles } from "./files.ts";
import { rowsOf } from "./list-places.ts";
import { type Listing, listings, rowId, rows } from "./listing.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { removeReading, saveReading } from "./publish-reading.ts";
import { recordings } from "./record.ts";

/** Everywhere that something of the recording may be, including what an attempt that lost a race has written. */
interface Traces {
  rows: Map<string, Listing["rows"][number]>;
  studentIds: Set<string>;
}

async function removeStaleRows({ table }: Ports, traces: Traces, kept: Listing["rows"]): Promise<void> {
  const keptRows = new Set(kept.map(rowId));
  const staleRows = [...traces.rows.values()].filter((row) => !keptRows.has(rowId(row)));
  await table.removeMany(rows, staleRows);
}

async function removeTraces(
  ports: Ports,
  recordingId: string,
  traces: Traces,
  kept: { rows: Listing["rows"]; studentId?: string },
) {
  await removeStaleRows(ports, traces, kept.rows);
  for (const studentId of traces.studentIds) {
    if (studentId !== kept.studentId) await removeReading(ports.table, { studentId, recordingId });
    await ports.queue.send("trace", { kind: "student", studentId });
  }
}

async function putRows(ports: Ports, outcome: Outcome, traces: Traces): Promise<Pick<Listing, "figures" | "rows">> {
  const figures = await figuresOf(ports, outcome);
  const current = rowsOf(outcome, figures);
  for (const row of current) traces.rows.set(rowId(row), row);
  await ports.table.putMany(rows, current);
  return { figures, rows: current.map(({ list, scope, order }) => ({ list, scope, order })) };
}

async function derive(ports: Ports, outcome: Outcome, traces: Traces): Promise<Listing> {
  const { recording } = outcome;
  const { recordingId, stamp, scoreRequest } = recording;
  const listed = await putRows(ports, outcome, traces);
  const studentId = await saveReading(ports.table, outcome);
  await removeTraces(ports, recordingId, traces, { rows: listed.rows, studentId });
  return { recordingId, stamp, scoreRequest, basis: standingScoring(recording)?.basis, ...listed };
}

/** Moves a published recording to the lists where it now belongs. One that has changed is about to be published anyway. */
export async function relistRecording(ports: Ports, { recordingId }: Messages["relist"]): Promise<void> {
  const traces: Traces = { rows: new Map(), studentIds: new Set() };
  await ports.table.update(listings, { recordingId }, async (listing) => {
    const recording = await ports.table.get(recordings, { recordingId });
    for (const row of listing?.rows ?? []) traces.rows.set(rowId(row), row);
    const isCurrent = recording && listing?.stamp === recording.stamp;
    const relisted = isCurrent
      ? { ...listing, ...(await putRows(ports, await outcomeOf(ports, recording), traces)) }
      : listing;
    await removeStaleRows(ports, traces, relisted?.rows ?? []);
    return relisted;
  });
}

/** Amazon Transcribe is asked for English words, which letters, sounds and nonsense words are not. */
const isWorthTranscribing = ({ passage }: Outcome) =>
  !passage || (canHear(passage.language) && TASKS[passage.task].unit === "word");

async function isToGo(ports: Ports, { deleted, edits }: Recording): Promise<boolean> {
  return deleted === true || (edits.studentId !== undefined && (await isErased(ports.table, edits.studentId)));
}

/** Makes all that derives from a recording agree with it, and starts its scoring if that is owed. */
export async function publishRecording(ports: Ports, { recordingId }: Messages["publish"]): Promise<void> {
  const traces: Traces = { rows: new Map(), studentIds: new Set() };
  let going: Recording | undefined;

  await recompute(ports.table, listings, { recordingId }, async (listing) => {
    const recording = await ports.table.get(recordings, { recordingId });
    for (const row of listing?.rows ?? []) traces.rows.set(rowId(row), row);
    for (const studentId of recording?.studentIds ?? []) traces.studentIds.add(studentId);
    going = recording && (await isToGo(ports, recording)) ? recording : undefined;
    if (!recording || going) {
      await removeTraces(ports, recordingId, traces, { rows: [] });
      return REMOVE;
    }
    const outcome = await outcomeOf(ports, recording);
    if (needsScoring(recording) && recording.scoreRequest !== listing?.scoreRequest) {
      await ports.queue.send(ports.transcriber && isWorthTranscribing(outcome) ? "transcribe" : "score", {
        recordingId,
      });
    }
    return derive(ports, outcome, traces);
  });

  if (!going) return;
  // Its student was erased before it was listed under them, so the erasure could not know of it.
  if (!going.deleted) await markRecordingsErased(ports.table, [recordingId]);
  await removeStaffRatings(ports.table, recordingId);
  await removeCheckedReadings(ports.table, recordingId);
  await removeFiles(ports.objects, recordingId);
  // The recording goes last, since it is what tells a repeat of this step that there is more to remove.
  await ports.table.update(recordings, { recordingId }, (now) =>
    now?.uploadedAt === going?.uploadedAt ? REMOVE : undefined,
  );
}

/** Returns once nothing of the recording is left. */
export async function deleteRecording(ports: Ports, recordingId: string): Promise<void> {
  await ports.queue.sendAfter("publish", { recordingId }, async () => {
    await ports.table.update(recordings, { recordingId }, (recording) => recording && { ...recording, deleted: true });
    await publishRecording(ports, { recordingId });
  });
}
