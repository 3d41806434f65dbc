import { useRef } from "preact/hooks";
import type { RecordingChange, RecordingDetail } from "../../../functions/contract/recordings.ts";
import { api } from "../api/client.ts";
import { toast } from "../components/toast.ts";
import { useLoad } from "../components/use-load.ts";
import { askFirst } from "./ask-first.tsx";

const isWorking = ({ status, pending }: RecordingDetail) => status === "uploading" || status === "scoring" || pending;

const REVERSALS = {
  undo: { route: "undoRecordingChange", verb: "Undo", done: "Undid" },
  redo: { route: "redoRecordingChange", verb: "Redo", done: "Redid" },
} as const;

/** A recording, followed until it is scored and counted, with the changes that staff can make to it. */
export function useRecording(recordingId: string) {
  const params = { recordingId };
  const load = useLoad(() => api("getRecording", { params }), [recordingId], isWorking);
  const lastChange = useRef<Promise<unknown>>(Promise.resolve());
  const latest = useRef(load.data);
  latest.current = load.data;

  /** One at a time, so that quick keystrokes are saved, and undone, in the order that they were made. */
  function inTurn(request: () => Promise<RecordingDetail | undefined>): Promise<RecordingDetail | undefined> {
    const saved = lastChange.current.then(request).then((changed) => {
      if (changed) load.set((latest.current = changed));
      return changed;
    });
    lastChange.current = saved.catch(() => {});
    return saved;
  }

  async function reverse(direction: keyof typeof REVERSALS) {
    const { route, verb, done } = REVERSALS[direction];
    const step = latest.current?.[direction];
    if (!step) {
      toast(`You have no change to ${direction} here.`);
      return undefined;
    }
    if (step.warning && !(await askFirst({ title: `${verb} ${step.what}?`, text: step.warning, confirm: verb })))
      return undefined;
    const changed = await api(route, { params, query: { stepId: step.stepId } });
    toast(`${done} ${step.what}.`);
    return changed;
  }

  function change(body: RecordingChange) {
    const { passageId, passageVersion, marksId } = load.data ?? {};
    const shown = passageId && passageVersion ? { passageId, passageVersion, marksId } : undefined;
    return inTurn(() => api("changeRecording", { params, body: { ...body, shown } }));
  }

  const edits = {
    change,
    undo: () => inTurn(() => reverse("undo")),
    redo: () => inTurn(() => reverse("redo")),
    rescore: () => inTurn(() => api("rescoreRecording", { params })),
    /** Resolves once every change so far has ended. */
    settled: () => lastChange.current,
  };
  return { load, edits };
}

export interface RecordingProps {
  recording: RecordingDetail;
  edits: ReturnType<typeof useRecording>["edits"];
  /** Given while the review queue is being walked. */
  onNext?: () => unknown;
}
