import { useEffect, useRef, useState } from "preact/hooks";
import type { ItemMark, Marking, Sheet } from "../../../functions/contract/marking.ts";
import { TASKS } from "../../../functions/contract/tasks.ts";
import { Problem } from "../components/states.tsx";
import { useAction } from "../components/use-action.ts";
import { useLeaveWarning } from "../components/use-leave-warning.ts";
import { count, minutesAndSeconds } from "../wording/numbers.ts";
import { onKeys } from "./keys.ts";
import { tapHint, TapSheet } from "./tap-sheet.tsx";
import { isFirstRowWrong, isRight, markingOf, RIGHT } from "./taps.ts";
import { useUndo } from "./use-undo.ts";

interface Taps {
  marks: ItemMark[];
  /** By `nowSeconds`. */
  startedAt?: number;
  stoppedAt?: number;
  reached?: number;
}

interface TapScoringProps {
  sheet: Sheet;
  /** Any running clock: the page's while a child reads, or the position in a recording. */
  nowSeconds: number;
  /** Where the recording ends, on that clock. */
  endSeconds?: number;
  save: string;
  /** `endedAt` is by `nowSeconds`. */
  onSave: (marking: Marking, endedAt: number) => Promise<unknown>;
}

/** A player's last position falls just short of its audio's end. */
const END_SLACK_SECONDS = 0.15;

function promptOf({ task }: Sheet): string {
  const { unit, given } = TASKS[task];
  if (given === "spoken") return "Tap the item, and go on to the next.";
  return unit === "sound"
    ? "Tap the item, and point to the next."
    : "Give the answer, tap the item, and point to the next.";
}

/** A person times a reading and marks it by tapping. What is not tapped was right. */
export function TapScoring({ sheet, nowSeconds, endSeconds = Infinity, save, onSave }: TapScoringProps) {
  const { limitSeconds = Infinity, waitSeconds } = TASKS[sheet.task];
  const taps = useUndo<Taps>({ marks: sheet.items.map(() => RIGHT) });
  const { marks, startedAt, stoppedAt, reached } = taps.value;
  const change = (changes: Partial<Taps>) => taps.change((now) => ({ ...now, ...changes }));
  const [stuckAt, setStuckAt] = useState<number>();
  const { run, isBusy, error } = useAction();
  useLeaveWarning(taps.canUndo);

  const mostSeconds = Math.min(limitSeconds, endSeconds - (startedAt ?? 0));
  const seconds =
    startedAt === undefined ? 0 : Math.min(mostSeconds, Math.max(0, (stoppedAt ?? nowSeconds) - startedAt));
  const isOver = stoppedAt !== undefined || seconds >= limitSeconds || nowSeconds >= endSeconds - END_SLACK_SECONDS;
  const stage = startedAt === undefined ? "ready" : reached ? "done" : isOver ? "last-item" : "running";
  const waitLeft = stage === "running" && stuckAt !== undefined ? waitSeconds - (nowSeconds - stuckAt) : undefined;
  const isStuck = waitLeft !== undefined && waitLeft <= 0;
  const toggleWait = () => setStuckAt(stuckAt === undefined ? nowSeconds : undefined);

  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const next =
      stage === "last-item"
        ? bar.current?.parentElement?.querySelector(".tap")
        : bar.current?.querySelector(".primary");
    (next as HTMLElement | null)?.focus({ preventScroll: true });
  }, [stage]);
  useEffect(() => {
    if (isStuck || stage === "last-item") navigator.vibrate?.(200);
  }, [isStuck, stage]);

  function pick(place: number) {
    setStuckAt(undefined);
    if (stage === "last-item") change({ reached: place + 1, stoppedAt: stoppedAt ?? nowSeconds });
    else change({ marks: marks.with(place, { mark: "hesitated" }) });
  }
  function mark(next: ItemMark[]) {
    setStuckAt(undefined);
    change({ marks: next, startedAt: startedAt ?? nowSeconds });
  }

  const errors = marks.slice(0, reached).filter((marked) => !isRight(marked)).length;
  function guidance(): string {
    if (stage === "ready") return "Start the clock at the child's first answer.";
    if (stage === "last-item")
      return `${stoppedAt === undefined ? "Time is up. " : ""}Tap the last item that the child reached.`;
    if (stage === "done") return `${count(reached!, "item")} reached, ${errors} marked. You can still change any.`;
    if (isStuck) return `${waitSeconds} seconds are up. ${promptOf(sheet)}`;
    return isFirstRowWrong(sheet, marks) ? "Nothing in the first row was right. Stop here." : tapHint(sheet);
  }

  return (
    <div class="stack" onKeyDown={onKeys({ z: taps.undo, w: toggleWait })}>
      <TapSheet
        sheet={sheet}
        marks={marks}
        reached={reached}
        onMarks={mark}
        onPick={stage === "last-item" || isStuck ? pick : undefined}
      />
      <div ref={bar} class="tap-bar" data-alert={stage === "last-item" || isStuck || undefined}>
        <Problem error={error} />
        <div class="tap-status">
          <time role="timer">{minutesAndSeconds(seconds)}</time>
          <p role="status">{guidance()}</p>
        </div>
        <div class="row">
          {stage === "ready" && (
            <button class="button primary" onClick={() => change({ startedAt: nowSeconds })}>
              Start the clock
            </button>
          )}
          {stage === "running" && (
            <>
              <button class="button primary" onClick={() => change({ stoppedAt: nowSeconds, reached: marks.length })}>
                Reached end
              </button>
              <button class="button" aria-pressed={stuckAt !== undefined} aria-keyshortcuts="W" onClick={toggleWait}>
                Wait {Math.max(0, Math.ceil(waitLeft ?? waitSeconds))} s
              </button>
              <button class="button" onClick={() => change({ stoppedAt: nowSeconds })}>
                Stop
              </button>
            </>
          )}
          {stage === "done" && (
            <>
              <button
                class="button primary"
                aria-disabled={isBusy}
                onClick={() =>
                  isBusy || run(() => onSave(markingOf(marks, reached!, seconds, mostSeconds), startedAt! + seconds))
                }
              >
                {save}
              </button>
              <button class="button" onClick={() => change({ reached: undefined })}>
                Last item
              </button>
            </>
          )}
          <button class="button" aria-disabled={!taps.canUndo} aria-keyshortcuts="Z" onClick={taps.undo}>
            Undo
          </button>
        </div>
      </div>
    </div>
  );
}
