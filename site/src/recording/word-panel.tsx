import type { Mark } from "../../../functions/contract/score.ts";
import { ActionButton } from "../components/form.tsx";
import { CAUSES, MARKS, MISCUES, optionsOf } from "../wording/marks.ts";
import { decimal, percent, whole } from "../wording/numbers.ts";
import { SOUNDS } from "../wording/phones.ts";
import { sentences } from "../wording/phrases.ts";
import type { Unit } from "./units.ts";

/** A shorter gap is the ordinary one between words. */
const NOTICEABLE_PAUSE_SECONDS = 0.3;

interface WordPanelProps {
  unit: Unit | undefined;
  /** Its first mark, if a person has corrected the word. */
  was: Mark | undefined;
  /** A person made the marks and timed them, so Earmark has no more to say of a word. */
  isByHand: boolean;
  onMark: (unit: Unit, mark: Mark) => void;
  onPlay: (unit: Unit) => void;
  onClose: () => void;
  onStartClock: (seconds: number) => Promise<unknown>;
}

function account(
  { mark, said, miscue, cause, pauseBefore = 0, doubtful, probability }: Unit,
  was: Mark | undefined,
): string {
  return sentences([
    was && (was === mark ? "A person confirmed this mark." : `A person changed this from “${MARKS[was]}”.`),
    said && `Earmark heard “${said}”.`,
    miscue && `Kind of miscue: ${MISCUES[miscue].toLowerCase()}.`,
    cause && CAUSES[cause],
    pauseBefore >= NOTICEABLE_PAUSE_SECONDS && `A pause of ${decimal(pauseBefore)} s came before it.`,
    doubtful && `Earmark is unsure: ${percent(probability)} likely to be right.`,
  ]);
}

export function WordPanel({ unit, was, isByHand, onMark, onPlay, onClose, onStartClock }: WordPanelProps) {
  if (!unit) return <Instructions />;
  const { start } = unit;
  return (
    <section class="card stack word-panel open screen-only" aria-label="The chosen word">
      <div class="row apart">
        <h2>{unit.text}</h2>
        <div class="row">
          <button class="button small" onClick={() => onPlay(unit)}>
            Hear it
          </button>
          <button class="button small quiet" onClick={onClose}>
            Close
          </button>
        </div>
      </div>
      <div class="mark-buttons" role="group" aria-label="Its mark">
        {optionsOf(MARKS).map(([mark, label], index) => (
          <button
            key={mark}
            class="button small"
            aria-pressed={mark === unit.mark}
            aria-keyshortcuts={String(index + 1)}
            onClick={() => onMark(unit, mark)}
          >
            {label} <kbd aria-hidden="true">{index + 1}</kbd>
          </button>
        ))}
      </div>
      <p class="small" role="status">
        {account(unit, was)}
      </p>
      {start !== undefined && !isByHand && (
        <>
          {unit.phones.length > 0 && <Sounds phones={unit.phones} />}
          <ActionButton look="small quiet" action={() => onStartClock(start)}>
            Start the clock at this word
          </ActionButton>
        </>
      )}
    </section>
  );
}

function Sounds({ phones }: Pick<Unit, "phones">) {
  return (
    <table class="compact">
      <thead>
        <tr>
          <th scope="col">Sound</th>
          <th scope="col" class="number">
            Match
          </th>
          <th scope="col" class="number">
            Length
          </th>
        </tr>
      </thead>
      <tbody>
        {phones.map(({ phone, score, start, end }, index) => (
          <tr key={index}>
            <th scope="row">
              /{SOUNDS[phone][0]}/ <span class="hint">as in {SOUNDS[phone][1]}</span>
            </th>
            <td class="number">{percent(score)}</td>
            <td class="number">
              {start === undefined || end === undefined ? "–" : `${whole(1000 * (end - start))} ms`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Instructions() {
  return (
    <section class="card stack word-panel screen-only">
      <h3>You have the last word</h3>
      <p class="small soft">Click any word to hear it and change its mark. The score and every report follow.</p>
      <ul class="plain stack tight small">
        <li>
          <kbd>←</kbd> <kbd>→</kbd> move, <kbd>Enter</kbd> plays the word
        </li>
        <li>
          <kbd>1</kbd> correct, <kbd>2</kbd> misread, <kbd>3</kbd> left out…
        </li>
        <li>
          <kbd>N</kbd> next doubtful word
        </li>
        <li>
          <kbd>P</kbd> play or pause, <kbd>Z</kbd> undo, <kbd>Y</kbd> redo
        </li>
      </ul>
    </section>
  );
}
