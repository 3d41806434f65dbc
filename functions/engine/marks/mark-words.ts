import type { Mark, ScoredPart } from "../../contract/score.ts";
import { TASKS } from "../../contract/tasks.ts";
import { type Attempt, isSpoken } from "../align/attempt.ts";
import { isVowel } from "../languages/phones.ts";
import { effortAt, type Performance } from "./mark-efforts.ts";
import { skippedLines } from "./parts.ts";
import { waitBefore } from "./waits.ts";

export const CORRECTION_SECONDS = 3;
/** Pieces this close together are one effort at sounding a word out. */
const SAME_EFFORT_SECONDS = 1;

/** What became of one word of the text. */
export interface MarkedWord {
  mark: Mark;
  cause?: ScoredPart["cause"];
  /** The attempt that the mark rests on. */
  reading?: Attempt;
  /** The reader's efforts at the word before that one, and the wrong word among them that was put right. */
  efforts: Attempt[];
  corrected?: Attempt;
  pauseBefore?: number;
  /** A rule decided it narrowly, so a person should listen. */
  isCloseCall?: boolean;
}

/** The scoring rules that depend on what was said and when. */
export function markWords(performance: Performance): MarkedWord[] {
  const { words, task } = performance.prompt;
  const tries = Map.groupBy(performance.attempts, ({ word }) => word ?? -1);
  const last = Math.max(-1, ...tries.keys());
  // No one stops one word short of a sentence's end.
  const reached = TASKS[task].items === "sentence" && last === words.length - 2 ? last + 1 : last;
  const marked = words.map((_, word): MarkedWord => {
    if (tries.has(word)) return markWord(performance, word, tries.get(word)!);
    return { mark: word > reached ? "not-reached" : "omitted", efforts: [] };
  });
  const skipped = skippedLines(words, (word) => marked[word]!.mark === "omitted");
  return marked.map((each, word) => (skipped.has(words[word]!.line) ? { ...each, cause: "skipped-line" } : each));
}

/** The reading of the word after this one, if the child went straight to it from the word before, and only later came back. */
function passedOver({ attempts }: Performance, word: number, first: Attempt): Attempt | undefined {
  const isRead = (attempt: Attempt | undefined, at: number) =>
    attempt?.word === at && attempt.isRight && !attempt.isAdult;
  const earlier = attempts.slice(0, attempts.indexOf(first));
  return earlier.find((attempt, at) => isRead(attempt, word + 1) && isRead(earlier[at - 1], word - 1));
}

function markWord(performance: Performance, word: number, tries: Attempt[]): MarkedWord {
  const { strayEfforts, isStuck, ...wait } = waitBefore(performance, word, tries[0]!);
  const right = tries.find(({ isAdult, isRight, kind }) => !isAdult && isRight && kind !== "sounded-out");
  const earlier = tries.slice(0, right && tries.indexOf(right)).filter(isSpoken);
  const efforts = [...strayEfforts, ...(right ? earlier.filter(({ isAdult }) => !isAdult) : [])];
  const reading = right ?? tries.find(({ isAdult }) => !isAdult);
  const as = (mark: Mark, more?: Partial<MarkedWord>) => ({ mark, reading, efforts, ...wait, ...more });
  const isWrong = (attempt: Attempt) => effortAt(performance, word, attempt) === "wrong";
  const isInTime = (from: Attempt, to: Attempt) => !performance.isTimed || to.start - from.end <= CORRECTION_SECONDS;

  // An adult supplies the word.
  if (earlier.some(({ isAdult }) => isAdult)) {
    const isMisread = !isStuck && !right && reading !== undefined && isWrong(reading);
    return as(isMisread ? "substituted" : "hesitated", { cause: "supplied", isCloseCall: false });
  }
  // The child is stuck on it for too long.
  if (isStuck) return as("hesitated");
  if (right) {
    const syllables = performance.prompt.words[word]!.pronunciations[0]!.filter(isVowel).length;
    wait.isCloseCall ||= right.breaks.length >= Math.max(syllables, 1);
    // The child leaves it out, and comes back for it too late.
    const passed = passedOver(performance, word, tries[0]!);
    if (passed && !isInTime(passed, right)) return as("omitted", { reading: undefined, isCloseCall: true });
    // The child reads it, at once or within three seconds of sounding it out or of saying another word.
    const wrong = efforts.find(isWrong);
    const first = efforts.find(
      (each, i) => each === wrong || (efforts[i + 1]?.start ?? Infinity) - each.end > SAME_EFFORT_SECONDS,
    );
    if (!first || isInTime(first, right)) return as(wrong ? "self-corrected" : "correct", { corrected: wrong });
    // The child gets there too late.
    return wrong
      ? as("substituted", { reading: wrong, efforts: efforts.slice(0, efforts.indexOf(wrong)) })
      : as("hesitated");
  }
  // The child leaves it out.
  const first = tries[0]!;
  if (!isSpoken(first)) return as("omitted");
  // The child sounds it out, and never blends it.
  const isPiece = (attempt: Attempt) => effortAt(performance, word, attempt) === "partial";
  if (first.kind === "sounded-out" || (efforts.length > 0 && [...efforts, first].every(isPiece)))
    return as("substituted", { cause: "sounded-out", isCloseCall: true });
  // The child says another word.
  return as("substituted");
}
