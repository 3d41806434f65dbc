import pMap from "p-map";
import type { Caller, RouteRequest } from "../../contract/route.ts";
import { MAX_AUDIO_BYTES, type UploadFile, type uploadRoutes, type UploadTicket } from "../../contract/uploads.ts";
import { isSameJson } from "../../domain/district/merge-change.ts";
import type { StaffRecord } from "../../domain/district/staff.ts";
import { type Copy, isUnsettled, withCopy, withLabels } from "../../domain/recordings/copies.ts";
import {
  type Draft,
  newRecording,
  type Recording,
  recordingIdOf,
  statusOf,
} from "../../domain/recordings/recording.ts";
import type { Ports } from "../../ports/ports.ts";
import { staffOf } from "../district/access.ts";
import { isErasedRecording } from "../district/tombstones.ts";
import { isVisible } from "../recordings/access.ts";
import { labeller } from "../recordings/labels.ts";
import { ERASED } from "../recordings/match-student.ts";
import { recordings, saveRecording } from "../recordings/record.ts";
import { claimsFinder, readManifest } from "./manifest.ts";

export const TOO_LARGE = `The file is larger than the limit of ${MAX_AUDIO_BYTES / 1e6} MB. Save it as MP3 or M4A, or cut it.`;

type Request = RouteRequest<typeof uploadRoutes.startUploads>["body"];

/** One recording, under each name that the request has for it. */
interface Announced {
  recordingId: string;
  sha256: string;
  bytes: number;
  copies: Copy[];
}

/** What the copies make of the recording, or undefined if they leave it as it is. */
async function announced(ports: Ports, sender: StaffRecord, file: Announced, current?: Recording) {
  const { recordingId, sha256, copies } = file;
  if (current?.deleted) return undefined;
  const isTheirs = current && (await isVisible(ports, sender, current));
  if (!isTheirs && current?.received) return undefined;
  const sent = { sha256, uploadedBy: sender.id, rejection: undefined };
  const fresh = newRecording({
    ...sent,
    recordingId,
    filename: "",
    uploadedAt: ports.now().toISOString(),
    received: false,
  });
  const first: Draft = isTheirs ? current : withLabels({ ...fresh, ...current }, copies[0]!);
  const next = copies.reduce((recording, copy) => withCopy(recording, copy) ?? recording, first);
  return next === current && current.received ? undefined : { ...next, ...sent };
}

/** A ticket for each copy, of which one at most is to be sent. */
async function ticketsFor(ports: Ports, sender: StaffRecord, file: Announced): Promise<UploadTicket[]> {
  const { recordingId, bytes, copies } = file;
  const refused = (reason: string) =>
    copies.map(({ filename: name }) => ({ name, outcome: "refused", reason }) as const);
  if (bytes > MAX_AUDIO_BYTES) return refused(TOO_LARGE);
  if (await isErasedRecording(ports.table, recordingId)) return refused(ERASED);

  const before = await ports.table.get(recordings, { recordingId });
  const refusal = copies.find((copy) => copy.refusal)?.refusal;
  if (refusal && (!before || isUnsettled(before))) return refused(refusal);
  const change = (current?: Recording) => announced(ports, sender, file, current);
  const recording = !refusal && (await change(before)) ? await saveRecording(ports, recordingId, change) : before;
  if (!recording || recording.deleted) return refused("This recording is being deleted. Send it again in a moment.");

  const isShown = !recording.received || (await isVisible(ports, sender, recording));
  const isRelabelled = recording.received && !isSameJson(recording.edits, before?.edits);
  const duplicate = {
    outcome: "duplicate",
    ...(isShown && { recordingId }),
    ...(isRelabelled && { isRelabelled }),
  } as const;
  const tickets = copies.map(({ filename: name }): UploadTicket => ({ name, ...duplicate }));
  if (recording.received) return tickets;

  const { status, reason } = statusOf({ ...recording, received: true });
  const form = await ports.objects.uploadForm("uploads", recordingId, bytes);
  const place = Math.max(
    0,
    copies.findIndex(({ filename }) => filename === recording.filename),
  );
  const waitingFor = status === "waiting" ? reason : undefined;
  return tickets.with(place, { name: tickets[place]!.name, outcome: "send", recordingId, form, waitingFor });
}

export async function startUploads(ports: Ports, caller: Caller, request: Request): Promise<UploadTicket[]> {
  const { files, defaults = {} } = request;
  const sender = await staffOf(ports.table, caller);
  const manifest = request.manifest && (await readManifest(Buffer.from(request.manifest.base64, "base64")));
  const claimsOf = manifest && claimsFinder(manifest, request.manifest!.name);
  const label = await labeller(ports, sender);
  const labelsOf = ({ name: _name, bytes: _bytes, sha256: _sha256, sharedSegments: _shared, ...given }: UploadFile) =>
    given;
  const copyOf = (file: UploadFile) => label(file.name, { given: labelsOf(file), claims: claimsOf?.(file), defaults });

  const tickets = new Map<UploadFile, UploadTicket>();
  async function announce([recordingId, alike]: [string, UploadFile[]]) {
    const copies = await Promise.all(alike.map(copyOf));
    const given = await ticketsFor(ports, sender, { ...alike[0]!, recordingId, copies });
    alike.forEach((file, place) => tickets.set(file, given[place]!));
  }
  const byRecording = Map.groupBy(files, (file) => recordingIdOf(file, { ...defaults, ...labelsOf(file) }));
  await pMap(byRecording, announce, { concurrency: 8 });
  return files.map((file) => tickets.get(file)!);
}
