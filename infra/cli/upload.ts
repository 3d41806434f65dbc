import { createHash } from "node:crypto";
import { createReadStream, openAsBlob } from "node:fs";
import { stat } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { SingleBar } from "cli-progress";
import pMap from "p-map";
import { headlineOf, type RecordingSummary } from "../../functions/contract/recordings.ts";
import { Refusal, type RouteInput } from "../../functions/contract/route.ts";
import { MAX_AUDIO_BYTES, MAX_FILES_A_REQUEST, type uploadRoutes } from "../../functions/contract/uploads.ts";
import { inBatches } from "../../functions/maths/batches.ts";
import { parseDate } from "../../functions/domain/cells/date-cell.ts";
import { type ApiClient, sendFile } from "./api-client.ts";
import { printable } from "./score-report.ts";
import type { UploadOptions } from "./upload-command.ts";
import { connect } from "./upload-connection.ts";
import { gatherFiles, type PresentFile } from "./upload-files.ts";

type Shared = Omit<RouteInput<typeof uploadRoutes.startUploads>["body"], "files">;
type Result = { name: string; outcome: "sent" | "duplicate" | "refused" } & Partial<RecordingSummary>;

function progressBar(verb: string, total: number): SingleBar {
  const bar = new SingleBar({ format: `${verb} {bar} {value}/{total}`, clearOnComplete: true, gracefulExit: true });
  bar.start(total, 0);
  return bar;
}

async function describeFile({ path, ...named }: PresentFile) {
  const { size } = await stat(path);
  const digest = createHash("sha256");
  // The server refuses a larger file by its size alone.
  if (size <= MAX_AUDIO_BYTES) for await (const chunk of createReadStream(path)) digest.update(chunk as Buffer);
  return { ...named, bytes: size, sha256: digest.digest("hex") };
}

async function sendBatch(api: ApiClient, files: PresentFile[], shared: Shared, bar: SingleBar): Promise<Result[]> {
  const body = { ...shared, files: await pMap(files, describeFile, { concurrency: 4 }) };
  const { tickets } = await api("startUploads", { body });
  const send = async (ticket: (typeof tickets)[number], index: number): Promise<Result> => {
    if (ticket.outcome === "send") await sendFile(ticket.form, await openAsBlob(files[index]!.path));
    bar.increment();
    if (ticket.outcome !== "send") return ticket;
    return { name: ticket.name, outcome: "sent", recordingId: ticket.recordingId, reason: ticket.waitingFor };
  };
  return pMap(tickets, send, { concurrency: 4 });
}

async function awaitScores(api: ApiClient, recordingIds: string[]): Promise<Map<string, RecordingSummary>> {
  const finished = new Map<string, RecordingSummary>();
  let left = [...new Set(recordingIds)];
  const total = left.length;
  const bar = progressBar("Scoring", total);
  while (left.length > 0) {
    // They finish roughly in order, so asking about the first few is enough.
    const asked = left.splice(0, 20);
    const { items } = await api("recordingProgress", { body: { recordingIds: asked } });
    const busy = items.filter(({ status }) => status === "uploading" || status === "scoring");
    for (const item of items) finished.set(item.recordingId, item);
    left = [...busy.map(({ recordingId }) => recordingId), ...left];
    bar.update(total - left.length);
    if (busy.length > 0) await setTimeout(400);
  }
  bar.stop();
  return finished;
}

function sentence(result: Result): string {
  const { name, outcome, status, reason, studentName, passageTitle, recordedOn, unconfirmed } = result;
  const scored = `${studentName}, ${passageTitle}, ${recordedOn}: ${headlineOf(result)}${unconfirmed ? ", to be confirmed" : ""}`;
  const state =
    status === "scored"
      ? scored
      : [status === "waiting" ? "in the tray" : (status ?? outcome), reason].filter(Boolean).join(": ");
  return `${name}: ${state}${status && outcome === "duplicate" ? " (uploaded before)" : ""}`;
}

function defaultsOf({ student, passage, date }: UploadOptions): Shared["defaults"] {
  const day = date === undefined ? undefined : parseDate(date);
  if (day?.problem !== undefined) throw new Refusal("invalid", `--date: ${day.problem}`);
  return { student, passageId: passage, recordedOn: day?.date };
}

export async function upload(paths: string[], options: UploadOptions): Promise<void> {
  const { files, manifest, rowsWithoutFile } = await gatherFiles(paths, options.manifest);
  const shared = { manifest, defaults: defaultsOf(options) };
  const api = await connect(options);

  const present = files.filter((file): file is PresentFile => file.path !== undefined);
  const missing = files.filter(({ path }) => path === undefined);
  const results: Result[] = missing.map(({ name }) => ({ name, outcome: "refused", reason: "There is no such file." }));
  const bar = progressBar("Sending", present.length);
  try {
    for (const batch of inBatches(present, MAX_FILES_A_REQUEST))
      results.push(...(await sendBatch(api, batch, shared, bar)));
  } finally {
    bar.stop();
  }

  const scores = await awaitScores(api, options.wait ? results.flatMap(({ recordingId }) => recordingId ?? []) : []);
  for (const sent of results) {
    const result = { ...sent, ...scores.get(sent.recordingId ?? "") };
    console.log(options.json ? JSON.stringify(result) : printable(sentence(result)));
    if (result.outcome === "refused" || result.status === "failed") process.exitCode = 1;
  }
  for (const { number, audio } of rowsWithoutFile)
    console.error(
      `Row ${number} of the manifest names ${audio ? `${audio}, which is not among the files` : "no file"}.`,
    );
}
