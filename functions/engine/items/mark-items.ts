import type { ScoredPart } from "../../contract/score.ts";
import { TASKS } from "../../contract/tasks.ts";
import { type Attempt, isSpoken } from "../align/attempt.ts";
import type { Prompt } from "../align/grammar.ts";
import { type Marking, markReading } from "../marks/mark-reading.ts";
import type { MarkedWord } from "../marks/mark-words.ts";
import { isReadCorrectly, skippedLines } from "../marks/parts.ts";
import type { AlignedPhone } from "./follow-items.ts";
import { type ItemAttempt, itemAttempts } from "./item-attempts.ts";

/** How long a word takes to play. */
export const PLAYED_SECONDS = 0.6;
/** An item must have been given this long before the recording's end for a child to have reached it. */
const GIVEN_SECONDS = 1;

const SILENCE = { phones: [], breaks: [], isAdult: false, isRight: false, said: "" };

/** Hands the tries at letters and sounds to the one marker. */
export function markItems(prompt: Prompt, aligned: AlignedPhone[], seconds: number, isTimed: boolean): Marking {
  const heard = itemAttempts(prompt, aligned, isTimed);
  const isGivenAloud = TASKS[prompt.task].given === "spoken";
  const tried = isGivenAloud ? heard.map((each) => withoutGivenWord(each, heard)) : heard;
  const attempts = isTimed ? withSilences(prompt, tried, seconds) : tried;
  const shown = isGivenAloud ? answerTimes(prompt, attempts) : prompt.shown;
  const marking = markReading({ prompt: { ...prompt, shown }, attempts, seconds, isTimed });
  const firstAt = (item: number) => heard.find(({ word }) => word === item);
  const parts = marking.parts.map((part, item) => withCredits(prompt, part, marking.marked[item]!, firstAt(item)));
  return { ...marking, prompt, parts };
}

/** The whole word before its parts is the teacher's, or else an echo that costs the child nothing. */
function withoutGivenWord(attempt: ItemAttempt, all: ItemAttempt[]): ItemAttempt {
  const own = all.filter(({ word }) => word !== undefined && word === attempt.word);
  const isGiven = attempt.isBlended && attempt === own[0] && own.length > 1;
  return isGiven ? { ...attempt, word: undefined, isAdult: true } : attempt;
}

/** The wait for an answer runs from the end of the given word, and is unknown if the recording does not hold that. */
function answerTimes({ words, shown }: Prompt, attempts: Attempt[]): Prompt["shown"] {
  return words.map((_, item) => {
    const played = shown?.[item];
    if (played) return { ...played, start: Math.min(played.start + PLAYED_SECONDS, played.end) };
    const first = attempts.findIndex(({ word }) => word === item);
    const [before, end] = [attempts[first - 1], attempts[first]?.start ?? 0];
    return { start: before?.isAdult ? before.end : end, end };
  });
}

/** An item that was passed over stands in the silence where it was due, so that the marker can time the wait. */
function withSilences({ words, shown = [] }: Prompt, attempts: Attempt[], seconds: number): Attempt[] {
  const tried = new Set(attempts.flatMap(({ word }) => word ?? []));
  const lastGiven = shown.findLastIndex(({ start }) => seconds - start >= GIVEN_SECONDS);
  const skipped = shown.length > 0 ? new Set() : skippedLines(words, (item) => !tried.has(item));
  const all = [...attempts];
  for (let item = 0; item <= Math.max(lastGiven, ...tried); item++) {
    if (tried.has(item) || skipped.has(words[item]!.line)) continue;
    const next = all.findIndex(({ word = -1 }) => word > item);
    const at = next < 0 ? all.length : next;
    const start = shown[item]?.start ?? all.slice(0, at).findLast(isSpoken)?.end ?? 0;
    all.splice(at, 0, { ...SILENCE, word: item, start, end: start });
  }
  return all;
}

/** What came too late, or from an adult, earns no sounds. A word is whole only if it was blended at the first try. */
function withCredits({ task }: Prompt, part: ScoredPart, { reading }: MarkedWord, first?: ItemAttempt): ScoredPart {
  const { unit, given, asksNames } = TASKS[task];
  const { cause, ...rest } = part;
  const isUnblended =
    unit === "sound" &&
    given === "printed" &&
    (part.mark === "correct" ? !first?.isBlended : part.mark === "substituted" && first?.isInParts);
  const kept = isUnblended ? "sounded-out" : cause === "sounded-out" ? undefined : cause;
  const earns =
    reading?.judgement && cause !== "supplied" && (isReadCorrectly(part.mark) || part.mark === "substituted");
  const isVoid = !earns && !asksNames && part.mark !== "not-reached";
  return {
    ...rest,
    ...(kept && { cause: kept }),
    ...(isVoid && { phones: part.phones.map((phone) => ({ ...phone, credited: false })) }),
    ...(!earns && unit === "sound" && { sounds: 0 }),
  };
}
