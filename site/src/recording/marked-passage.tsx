import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Extra } from "../../../functions/contract/score.ts";
import "../styles/passage.css";
import { EXTRAS, MARKS, optionsOf } from "../wording/marks.ts";
import { sentences } from "../wording/phrases.ts";
import { unitAfterKey, type Unit } from "./units.ts";

type Marked = Pick<Unit, "mark" | "doubtful" | "said" | "cause">;

/** What a scorer would pencil above the word. */
function pencilled({ mark, doubtful, said, cause }: Marked): string {
  if (cause === "not-recorded") return "∅";
  const notes: Partial<Record<Unit["mark"], string>> = { substituted: said, hesitated: "H", "self-corrected": "SC" };
  return sentences([notes[mark], doubtful && "?"]);
}

const spoken = ({ text, mark, said, doubtful, cause }: Unit) =>
  [
    text,
    cause === "not-recorded" ? "Not recorded" : MARKS[mark],
    mark === "substituted" && said && `heard ${said}`,
    doubtful && "needs your ear",
  ]
    .filter(Boolean)
    .join(", ");

interface MarkedPassageProps {
  units: Unit[];
  extras: Extra[];
  lastTimed?: Unit;
  selected?: Unit;
  sounding?: Unit;
  onSelect: (unit: Unit) => void;
  onPlay: (unit: Unit) => void;
}

/** The passage is one tab stop; the arrow keys move among its words. */
export function MarkedPassage({ units, extras, lastTimed, selected, sounding, onSelect, onPlay }: MarkedPassageProps) {
  const passage = useRef<HTMLDivElement>(null);
  const extrasBefore = Map.groupBy(extras, ({ before }) => before);
  // Before the next key can arrive, or quick arrows would each start from the same word.
  useLayoutEffect(() => {
    const word = passage.current?.querySelector<HTMLElement>(".selected");
    word?.focus({ preventScroll: true });
    word?.scrollIntoView({ block: "nearest" });
  }, [selected?.index]);

  function move(event: KeyboardEvent, from: Unit) {
    const next = unitAfterKey(units, from, event.key);
    if (!next) return;
    event.preventDefault();
    onSelect(next);
  }

  return (
    <div ref={passage} class="passage" role="group" aria-label="Marked passage">
      {[...Map.groupBy(units, ({ line }) => line)].map(([line, words]) => (
        <p key={line}>
          {words.map((unit) => (
            <Fragment key={unit.index}>
              {unit.part ? "-" : " "}
              {!unit.part && <Caret extras={extrasBefore.get(unit.word)} />}
              <button
                type="button"
                class={`word${unit.index === selected?.index ? " selected" : ""}${unit.index === sounding?.index ? " sounding" : ""}`}
                data-mark={unit.mark}
                data-doubtful={unit.doubtful || undefined}
                data-note={pencilled(unit)}
                aria-label={spoken(unit)}
                tabIndex={unit.index === (selected?.index ?? 0) ? 0 : -1}
                onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && onSelect(unit)}
                onKeyDown={(event) => move(event, unit)}
                onClick={() => {
                  onSelect(unit);
                  onPlay(unit);
                }}
              >
                {unit.text}
              </button>
              {unit.index === lastTimed?.index && (
                <span class="bracket" role="img" aria-label="The minute ends here">
                  ]
                </span>
              )}
            </Fragment>
          ))}
        </p>
      ))}
    </div>
  );
}

function Caret({ extras }: { extras: Extra[] | undefined }) {
  if (!extras) return null;
  const label = extras.map(({ kind, said }) => (said ? `${EXTRAS[kind]}: ${said}` : EXTRAS[kind])).join("; ");
  return (
    <span class="caret" role="img" aria-label={label} title={label}>
      {extras[0]?.kind === "repetition" ? "↶" : "^"}
    </span>
  );
}

export function MarkLegend() {
  return (
    <ul class="legend plain" aria-label="What the marks mean">
      {optionsOf(MARKS)
        .slice(1)
        .map(([mark, label]) => (
          <li key={mark} class="word" data-mark={mark} data-note={pencilled({ mark, doubtful: false })}>
            {label}
          </li>
        ))}
      <li class="word" data-doubtful data-note="?">
        Needs your ear
      </li>
      <li>∅ Not recorded</li>
      <li>^ Added, ↶ repeated (no error)</li>
      <li>
        <b>]</b> The minute ends
      </li>
    </ul>
  );
}
