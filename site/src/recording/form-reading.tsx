import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ItemMark, Sheet } from "../../../functions/contract/marking.ts";
import type { Scored } from "../../../functions/contract/score.ts";
import { TASKS } from "../../../functions/contract/tasks.ts";
import { ActionButton } from "../components/form.tsx";
import { toast } from "../components/toast.ts";
import { useLeaveWarning } from "../components/use-leave-warning.ts";
import { onKeys } from "../marking/keys.ts";
import { tapHint, TapSheet } from "../marking/tap-sheet.tsx";
import { isRight, RIGHT } from "../marking/taps.ts";
import { useUndo } from "../marking/use-undo.ts";
import "../styles/passage.css";
import type { Stretch } from "./brisk.ts";
import { type Unit, unitsOf } from "./units.ts";
import { useAudio } from "./use-audio.ts";
import { useBriskPlayer } from "./use-brisk-player.ts";
import type { RecordingProps } from "./use-recording.ts";
import { Waveform } from "./waveform.tsx";

/** Earmark may have missed the first answer or the last. */
const AROUND_CLOCK_SECONDS = 2;

function sheetOf({ task }: Scored, units: Unit[]): { sheet: Sheet; given: ItemMark[] } {
  const isBySounds = TASKS[task].unit === "sound";
  const items = units.map(({ text, word, part, line, phones }) => ({
    text,
    word,
    part,
    line,
    phones: isBySounds ? phones.map(({ phone }) => phone) : undefined,
  }));
  const given = units.map(({ mark, cause, phones }) =>
    isBySounds
      ? {
          mark,
          sounds: phones.map(({ credited }) => credited ?? isRight({ mark })),
          isSoundedOut: cause === "sounded-out",
        }
      : { mark },
  );
  return { sheet: { task, items }, given };
}

/** An early task's form: a person hears it without its silences, taps what Earmark got wrong, and confirms the rest. */
export function FormReading({ recording, edits, onNext, score }: RecordingProps & { score: Scored }) {
  const units = useMemo(() => unitsOf(score.words), [score]);
  const { sheet, given } = sheetOf(score, units);
  const { value: marks, change, undo, canUndo } = useUndo(given);
  const [isPicking, setPicking] = useState(false);
  const differs = ({ index }: Unit) => JSON.stringify(marks[index]) !== JSON.stringify(given[index]);
  const corrections = units.filter(differs).map(({ word, part, index }) => ({ word, part, ...marks[index]! }));
  useLeaveWarning(corrections.length > 0);

  const bar = useRef<HTMLDivElement>(null);
  const focus = (selector: string) => bar.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  const audio = useAudio(recording);
  const answers = [...units, ...score.extras].flatMap(({ start, end }): Stretch[] =>
    start === undefined || end === undefined ? [] : [[start, end]],
  );
  const within: Stretch = [score.clock.start - AROUND_CLOCK_SECONDS, score.clock.end + AROUND_CLOCK_SECONDS];
  const brisk = useBriskPlayer(audio.load.data ?? undefined, within, answers, () => focus(".primary"));
  const listen = () => brisk.toggle().catch((error: Error) => toast(`The audio cannot be played. ${error.message}`));
  useEffect(() => focus("button"), []);
  useEffect(
    () => void (onNext && !recording.reviewed && audio.load.data && brisk.toggle().catch(() => {})),
    [audio.load.data],
  );
  useEffect(() => {
    if (audio.player.isPlaying) brisk.pause();
  }, [audio.player.isPlaying]);
  const seconds = audio.player.isPlaying ? audio.player.seconds : brisk.seconds;

  function endAt(last: number) {
    setPicking(false);
    const reached = (marked: ItemMark, place: number) =>
      marked.mark === "not-reached" && units[place]!.cause !== "not-recorded" ? RIGHT : marked;
    change(() =>
      marks.map((marked, place) =>
        place <= last ? reached(marked, place) : marked.mark === "not-reached" ? marked : { mark: "not-reached" },
      ),
    );
  }
  async function confirm() {
    await edits.change({ marks: corrections, reviewed: true });
    const counts = recording.excluded ? "" : ` It counts for ${recording.studentName}.`;
    toast(recording.unconfirmed ? `Confirmed.${counts}` : "Saved.");
    await onNext?.();
  }

  return (
    <section class="card stack" aria-label="The form" onKeyDown={onKeys({ z: undo, p: listen })}>
      <Waveform audio={audio} units={units} clock={score.clock} />
      <TapSheet
        sheet={sheet}
        marks={marks}
        reached={marks.findLastIndex(({ mark }) => mark !== "not-reached") + 1}
        doubtful={units.filter((unit) => unit.doubtful && !differs(unit)).map(({ index }) => index)}
        sounding={
          seconds === undefined
            ? undefined
            : units.findLastIndex(({ start }) => start !== undefined && start <= seconds + 0.1)
        }
        onMarks={(next) => change(() => next)}
        onPick={isPicking ? endAt : undefined}
      />
      <div ref={bar} class="tap-bar screen-only" data-alert={isPicking || undefined}>
        <p class="tap-status" role="status">
          {isPicking ? "Tap the last item that the child reached." : tapHint(sheet)}
        </p>
        <div class="row">
          {recording.hasAudio && (
            <button class="button" aria-keyshortcuts="P" onClick={() => void listen()}>
              {brisk.seconds === undefined ? "Quick listen" : "Pause"}
            </button>
          )}
          <button class="button" aria-pressed={isPicking} onClick={() => setPicking(!isPicking)}>
            Last item
          </button>
          {canUndo && (
            <button class="button" aria-keyshortcuts="Z" onClick={undo}>
              Undo tap
            </button>
          )}
          {(!recording.reviewed || corrections.length > 0) && (
            <ActionButton look="primary" action={confirm}>
              {recording.reviewed ? "Save" : "Confirm"}
            </ActionButton>
          )}
        </div>
      </div>
    </section>
  );
}
