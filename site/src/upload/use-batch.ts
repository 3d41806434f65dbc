import { useEffect, useRef, useState } from "preact/hooks";
import type { RecordingSummary } from "../../../functions/contract/recordings.ts";
import { api } from "../api/client.ts";
import { useAction } from "../components/use-action.ts";
import { useLoad } from "../components/use-load.ts";
import { sendBatch, type Batch, type FileResult } from "./batch.ts";

const IDS_A_POLL = 200;
/** Drawing thousands of rows after each file would slow the upload itself. */
const REDRAW_MS = 300;

export type FileRow = FileResult & { recording?: RecordingSummary };

export const isUnderway = ({ recordingId, recording }: FileRow) =>
  recordingId !== undefined && (!recording || recording.status === "uploading" || recording.status === "scoring");

/** Sends a batch, and follows each file until it is scored or needs a person. So too those that were here already. */
export function useBatch(batch: Batch) {
  const [outcomes, setOutcomes] = useState<FileResult[]>([]);
  const known = useRef(new Map<string | undefined, RecordingSummary>()).current;
  const gone = useRef(new Set<string | undefined>()).current;
  const { run, isBusy, error } = useAction();
  const currentRows = () =>
    outcomes.map((outcome): FileRow =>
      gone.has(outcome.recordingId)
        ? {
            ...outcome,
            recordingId: undefined,
            reason: "It has since been deleted, or given to someone else's student.",
          }
        : { ...outcome, recording: known.get(outcome.recordingId) },
    );

  function send() {
    const arrived: FileResult[] = [];
    const show = () => setOutcomes((shown) => (shown.length === arrived.length ? shown : [...arrived]));
    const timer = setInterval(show, REDRAW_MS);
    setOutcomes([]);
    run(() =>
      sendBatch(batch, (outcome) => arrived.push(outcome)).finally(() => {
        clearInterval(timer);
        show();
      }),
    );
  }
  useEffect(send, []);

  /** Files are scored roughly in order, so it stops at the first lot that is still being worked on. */
  async function askAfter(ids: string[]): Promise<void> {
    const recordingIds = ids.slice(0, IDS_A_POLL);
    if (recordingIds.length === 0) return;
    const { items } = await api("recordingProgress", { body: { recordingIds } });
    for (const item of items) known.set(item.recordingId, item);
    for (const id of new Set(recordingIds).difference(new Set(items.map((item) => item.recordingId)))) gone.add(id);
    if (items.filter(({ status }) => status === "scoring").length < IDS_A_POLL / 2)
      await askAfter(ids.slice(IDS_A_POLL));
  }
  const underway = () =>
    currentRows()
      .filter(isUnderway)
      .map(({ recordingId }) => recordingId!);
  const poll = useLoad(
    () => askAfter(underway()).then(() => true),
    [isBusy],
    () => isBusy || underway().length > 0,
  );

  return { rows: currentRows(), send, isSending: isBusy, error: error ?? poll.error };
}
