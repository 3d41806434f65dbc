import { isSameJson } from "../../domain/district/merge-change.ts";
import { isSamePath, withCopy, withLabels } from "../../domain/recordings/copies.ts";
import { type Claims, type Source, statusOf } from "../../domain/recordings/recording.ts";
import type { Ports } from "../../ports/ports.ts";
import { staff } from "../district/records.ts";
import { markRecordingsErased } from "../district/tombstones.ts";
import { labeller } from "./labels.ts";
import { bearsErasedNumber, ERASED } from "./match-student.ts";
import { recordings, saveRecording } from "./record.ts";
import { nobodysRecordings } from "./student-recordings.ts";

async function erase(ports: Ports, recordingId: string): Promise<void> {
  await markRecordingsErased(ports.table, [recordingId]);
  await saveRecording(ports, recordingId, (current) => current && { ...current, deleted: true });
}

/** Labels a recording again from its name, or from a manifest's row. Once a person has changed it, their word stands. */
export async function relabel(
  ports: Ports,
  recordingId: string,
  row?: { path: string; claims: Claims },
): Promise<void> {
  const recording = await ports.table.get(recordings, { recordingId });
  if (!recording?.source) return;
  const { uploadedBy } = recording;
  const sender = uploadedBy === undefined ? undefined : await ports.table.get(staff, { id: uploadedBy });
  if (uploadedBy !== undefined && !sender) return;
  const label = await labeller(ports, sender, recording.uploadedAt);
  const filename = row?.path ?? recording.filename;
  const isCopy = !isSamePath(filename, recording.filename);
  const copyOf = (source: Source) =>
    label(isCopy ? filename : recording.filename, { ...source, claims: row?.claims ?? source.claims });

  const copy = await copyOf(recording.source);
  if (copy.refusal === ERASED) return erase(ports, recordingId);
  if (isSameJson(withLabels(recording, copy), recording)) return;

  await saveRecording(ports, recordingId, async (current) => {
    if (!current?.source) return undefined;
    const fresh = await copyOf(current.source);
    if (isCopy) return withCopy(current, fresh);
    const isNew = !isSameJson(fresh.source, current.source) || statusOf(current).status === "waiting";
    return isNew ? withLabels(current, fresh) : undefined;
  });
}

/** For after a roster or an erasure: recordings may be waiting for students who have only now arrived, or gone. */
export async function rematchTray(ports: Ports): Promise<void> {
  for await (const { recordingId, filename, source, uploadedAt } of nobodysRecordings(ports.table)) {
    if (!source?.claims?.student && (await bearsErasedNumber(ports.table, filename, uploadedAt)))
      await erase(ports, recordingId);
    else await relabel(ports, recordingId);
  }
}
