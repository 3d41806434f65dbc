import pMap from "p-map";
import {
  type Labels,
  sharedSegmentsAmong,
  type UploadFile,
  type UploadTicket,
} from "../../../functions/contract/uploads.ts";
import { api } from "../api/client.ts";
import { base64Of, sendFile } from "../api/files.ts";
import type { RequestError } from "../api/reach.ts";
import { describeFile } from "./send-recording.ts";
import type { Bundle } from "./sort-files.ts";

/** Few enough that their upload forms do not expire on a slow connection. */
const FILES_A_REQUEST = 40;
const UPLOADS_AT_ONCE = 4;

export interface FileResult {
  path: string;
  /** Trying again may help what was `not-sent`, and will not help what was `refused`. `no-file` is a manifest's row. */
  result: "sent" | "duplicate" | "refused" | "not-sent" | "no-file";
  recordingId?: string;
  reason?: string;
}

export interface Batch {
  bundles: Bundle[];
  defaults: Labels;
}

type Report = (outcome: FileResult) => void;

/** Reports each file as it ends. One file's failure stops no other, and one folder's bad manifest no other folder. */
export async function sendBatch({ bundles, defaults }: Batch, report: Report): Promise<void> {
  const sentPaths = new Map<string | undefined, string>();
  const faults: string[] = [];
  for (const bundle of bundles) {
    await sendBundle(bundle, defaults, sentPaths, report).catch(({ message, status }: RequestError) =>
      faults.push(bundle.manifest && status === 400 ? `${bundle.manifest.path}: ${message}` : message),
    );
  }
  if (faults.length > 0) throw new Error([...new Set(faults)].join(" "));
}

async function sendBundle(
  { recordings, manifest: list }: Bundle,
  defaults: Labels,
  sentPaths: Map<string | undefined, string>,
  report: Report,
): Promise<void> {
  const manifest = list && { name: list.path, base64: await base64Of(list.file) };
  const sharedSegmentsOf = sharedSegmentsAmong(recordings.map(({ path }) => path));
  if (manifest) {
    const { rowsWithoutFile } = await api("checkManifest", {
      body: { manifest, names: recordings.map(({ path }) => path) },
    });
    for (const { number, audio } of rowsWithoutFile) {
      const reason = `Row ${number} of ${manifest.name} names ${audio ? "a file that was not chosen" : "no file"}.`;
      report({ path: audio || `Row ${number}`, result: "no-file", reason });
    }
  }

  for (let first = 0; first < recordings.length; first += FILES_A_REQUEST) {
    const ready: { file: File; description: UploadFile }[] = [];
    for (const { file, path } of recordings.slice(first, first + FILES_A_REQUEST)) {
      try {
        const description = { ...(await describeFile(file, path)), sharedSegments: sharedSegmentsOf(path) };
        ready.push({ file, description });
      } catch (error) {
        report({ path, result: "refused", reason: (error as Error).message });
      }
    }
    if (ready.length === 0) continue;

    const files = ready.map(({ description }) => description);
    const { tickets } = await api("startUploads", { body: { files, manifest, defaults } });
    // Every copy is announced, since the manifest may name any of them, and one is sent.
    for (const ticket of tickets.toSorted((a, b) => Number(b.outcome === "send") - Number(a.outcome === "send"))) {
      if (ticket.outcome !== "refused" && ticket.recordingId && !sentPaths.has(ticket.recordingId))
        sentPaths.set(ticket.recordingId, ticket.name);
    }
    await pMap(ready, async ({ file }, index) => report(await redeem(tickets[index]!, file, sentPaths)), {
      concurrency: UPLOADS_AT_ONCE,
    });
  }
}

async function redeem(
  ticket: UploadTicket,
  file: File,
  sentPaths: Map<string | undefined, string>,
): Promise<FileResult> {
  const path = ticket.name;
  if (ticket.outcome === "refused") return { path, result: "refused", reason: ticket.reason };
  const twin = sentPaths.get(ticket.recordingId) ?? path;
  if (twin !== path) return { path, result: "duplicate", reason: `The same file as ${twin}.` };
  if (ticket.outcome === "duplicate")
    return { path, result: ticket.isRelabelled ? "sent" : "duplicate", recordingId: ticket.recordingId };
  return sendFile(ticket.form, file).then(
    () => ({ path, result: "sent", recordingId: ticket.recordingId }),
    (error: Error) => ({ path, result: "not-sent", reason: error.message }),
  );
}
