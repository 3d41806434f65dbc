import type { Extra, Flaw, ScoredPart } from "../../contract/score.ts";
import { TASKS } from "../../contract/tasks.ts";
import type { DeadAir, Silences } from "../acoustic/dead-air.ts";
import { type Emissions, secondsAt } from "../acoustic/emissions.ts";
import { FRAME_SECONDS, type Span } from "../acoustic/frames.ts";
import type { OtherSpeech } from "../align/far-voices.ts";
import { withTalkJoined } from "./mark-extras.ts";
import { partOf, timesOf } from "./mark-parts.ts";
import type { Marking } from "./mark-reading.ts";
import { CORRECTION_SECONDS, type MarkedWord } from "./mark-words.ts";
import { isError, isReadCorrectly } from "./parts.ts";

/** Word times are this uncertain beside a gap. */
const MARGIN_SECONDS = 0.1;
/** A gap spoils the words in it, and may put the decoder out for this long on each side. */
const REACH_SECONDS = 1;
const PAUSE_SECONDS = 0.4;
/** A recording that is this soon under way may have missed the words before; one that opens on a word, any of them. */
const LATE_START_SECONDS = 3;
const MID_SPEECH_SECONDS = 0.15;
/** No child reads a word in less. */
const WORD_SECONDS = 0.25;

/** Shows others' speech among the extras, and makes a flaw of each stretch in which someone else may have read on. */
export function withOtherSpeech(marking: Marking, emissions: Emissions, others: OtherSpeech[]): Marking {
  const timed = ({ from, to }: Span) =>
    timesOf({ start: secondsAt(emissions, from), end: secondsAt(emissions, to - 1) + FRAME_SECONDS });
  const talk = others.flatMap(({ spans }) => spans.map((span): Extra => ({ kind: "other-speech", ...timed(span) })));
  return {
    ...marking,
    extras: withTalkJoined([...marking.extras, ...talk].sort((a, b) => a.start - b.start)),
    flaws: others.flatMap(({ readsOn }) => (readsOn ? [{ cause: "other-voice" as const, ...timed(readsOn) }] : [])),
  };
}

/** Finds where the recording failed the child, and takes back the errors there. */
export function withFlaws(marking: Marking, deadAir: Silences): Marking {
  const { parts, marked, prompt, seconds } = marking;
  const { silentEnd } = deadAir;
  const isUnfinished = parts.at(-1)!.mark === "not-reached";
  const isSaid = (part: ScoredPart) => part.start !== undefined;
  const isRight = (part: ScoredPart) => isReadCorrectly(part.mark) && isSaid(part);
  // A word that was left out or waited for may lie anywhere between the words said around it.
  const errorsIn = ({ start, end }: { start: number; end: number }) =>
    [...parts.keys()].filter((at) => {
      if (!isError(parts[at]!.mark)) return false;
      const [before, onward] = [parts.slice(0, at), parts.slice(at)];
      const { start: begun = seconds, end: ended = seconds } = onward.find(isSaid) ?? {};
      const earliest = Math.min(before.findLast(isSaid)?.end ?? 0, begun - REACH_SECONDS);
      const from = Math.max(before.findLast(isRight)?.end ?? 0, earliest);
      // The child may have put it right.
      const corrected = Math.min(onward.slice(1).find(isSaid)?.start ?? seconds, ended + CORRECTION_SECONDS);
      const to = Math.min(onward.find(isRight)?.start ?? seconds, Math.max(ended + REACH_SECONDS, corrected));
      return start < to + MARGIN_SECONDS && end > from - MARGIN_SECONDS;
    });

  const { start: lastSaid = 0, end: stopped = 0 } = parts.findLast(isSaid) ?? {};
  const gaps = dropouts(marking, deadAir.gaps);
  // Where items repeat, those that were lost in a long gap may be missed at another place.
  const couldHideItems = ({ start, end }: Flaw) =>
    end - start > REACH_SECONDS &&
    parts.some(({ mark }) => mark === "omitted") &&
    (parts.find(isSaid)?.start ?? seconds) < start &&
    lastSaid >= end;
  const lost = [
    ...lateStart(marking),
    ...gaps.map((gap) => ({ cause: "dropout" as const, ...timesOf(gap), words: errorsIn(gap) })),
  ].filter((flaw) => flaw.words.length > 0 || couldHideItems(flaw));
  // A microphone may come back, or click, after the child has finished.
  const { waitSeconds } = TASKS[prompt.task];
  const atStop = gaps.find(
    ({ start, end, isAbrupt }) =>
      end > stopped && start < stopped + waitSeconds && (isAbrupt || end - start >= WORD_SECONDS),
  );
  const last = gaps.find(({ start, end }) => start > lastSaid && end - start > waitSeconds) ?? deadAir.last;
  if (last && (isUnfinished || (last.isAbrupt && !isRight(parts.at(-1)!)))) {
    const unreached = [...parts.keys()].filter((at) => parts[at]!.mark === "not-reached");
    lost.unshift({ cause: "dead-microphone", ...timesOf(last), words: [...errorsIn(last), ...unreached] });
  } else if (isUnfinished && silentEnd && silentEnd.start - (marking.attempts.at(-1)?.end ?? 0) < waitSeconds) {
    // Any later sound would have shown that the microphone outlived the reading.
    lost.push({ cause: "silent-end", ...timesOf(silentEnd), words: [] });
  } else if (isUnfinished && atStop) {
    // The child may have read on, or finished, inside it.
    lost.push({ cause: "dropout", ...timesOf(atStop), words: [] });
  }

  const words = new Set(lost.flatMap((flaw) => flaw.words));
  const unrecorded: MarkedWord = { mark: "not-reached", cause: "not-recorded", efforts: [] };
  return {
    ...marking,
    flaws: [...lost.map(({ cause, start, end }) => ({ cause, start, end })), ...marking.flaws],
    marked: marked.map((each, at) => (words.has(at) ? unrecorded : each)),
    parts: parts.map((part, at) => (words.has(at) ? partOf(prompt.words[at]!, unrecorded, true) : part)),
  };
}

/** Where noise suppression has silenced the pauses, only a gap that cuts into speech is a dropout. */
function dropouts({ own }: Marking, gaps: DeadAir[]): DeadAir[] {
  const pauses = own.filter(({ start }, at) => start - (own[at - 1]?.end ?? start) >= PAUSE_SECONDS);
  const abrupt = gaps.filter(({ isAbrupt }) => isAbrupt);
  return gaps.length > pauses.length / 4 && abrupt.length < gaps.length / 3 ? abrupt : gaps;
}

/** The words before the reading is under way, if the recording has no room for them. */
function lateStart({ parts, prompt }: Marking): (Flaw & { words: number[] })[] {
  const first = parts.findIndex((part, at) => [part, parts[at + 1] ?? part].every(({ mark }) => isReadCorrectly(mark)));
  const start = parts[first]?.start;
  if (start === undefined || prompt.shown || TASKS[prompt.task].given === "spoken") return [];
  const omitted = parts.slice(0, first).filter(({ mark }) => mark === "omitted").length;
  const isCrowded = (omitted > 1 && start < LATE_START_SECONDS) || (first > 2 && first * WORD_SECONDS > start);
  const opensOnSpeech =
    omitted > 0 && parts.some((part) => part.start !== undefined && part.start < MID_SPEECH_SECONDS);
  const isLate = opensOnSpeech || (isCrowded && TASKS[prompt.task].items !== "sentence");
  return isLate ? [{ cause: "late-start", start: 0, end: start, words: [...parts.keys()].slice(0, first) }] : [];
}
