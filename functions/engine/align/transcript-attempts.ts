import type { ComparableWord, SaidWord } from "../languages/passage.ts";
import { soundKey } from "../languages/phones.ts";
import type { WordAlignment } from "./align-words.ts";
import type { Attempt } from "./attempt.ts";
import type { Prompt } from "./grammar.ts";
import { isSameWord } from "./word-matches.ts";

/** About what a child says in the three seconds allowed for a correction. */
const FIRST_PASS_WORDS = 6;

/** How many words the title has, if the transcript opens with it. */
export function titleLength({ title = [] }: Prompt, said: readonly SaidWord[]): number {
  const isSaid = title.every(({ pronunciations }, at) =>
    pronunciations.some((way) => said[at]?.sounds.includes(soundKey(way))),
  );
  return isSaid ? title.length : 0;
}

/** A transcript's words as attempts. It has no times, so they are spread evenly over the seconds. */
export function transcriptAttempts(
  words: readonly ComparableWord[],
  said: readonly SaidWord[],
  alignment: WordAlignment,
  seconds: number,
): Attempt[] {
  const attemptOf = (indexes: number[], word: number | undefined, isRight: boolean): Attempt => {
    const { text, kind, phones } = said[indexes[0]!]!;
    const [start, end] = [(indexes[0]! * seconds) / said.length, ((indexes.at(-1)! + 1) * seconds) / said.length];
    const timed = (isRight ? words[word!]!.phones : phones).map((phone) => ({ phone, start, end }));
    const attempt = { word, phones: timed, start, end, breaks: [], isAdult: false, isRight, said: text };
    return isRight || kind === "word" ? attempt : { ...attempt, kind };
  };
  const aligned = alignment.words.flatMap(({ match, said }, word) =>
    said.length > 0 ? [attemptOf(said, word, match === "accepted")] : [],
  );
  const others = [...Map.groupBy(alignment.leftover, ({ before }) => before)].flatMap(([before, run]) => {
    const own = run.map((extra) => said[extra.said]!);
    const next = alignment.words.findIndex(({ match }, at) => at >= before && match !== "omitted");
    return targetsOf(words, own, next < 0 ? before : next).map((target, index) => {
      const word = alignment.words[target]?.match === "accepted" ? target : undefined;
      return attemptOf([run[index]!.said], word, word !== undefined && isSameWord(words[word]!, own[index]!));
    });
  });
  return [...aligned, ...others].sort((a, b) => a.start - b.start);
}

/**
 * For each of a run of extra words, the word of the text that it tries or repeats, or -1. A run is a first pass at the
 * words that follow if it resembles them: "and shoved his, and showed his".
 */
function targetsOf(words: readonly ComparableWord[], run: SaidWord[], before: number): number[] {
  const tries = run.filter(({ kind }) => kind === "word");
  const isAt = (word: SaidWord, at: number) => words[at] !== undefined && isSameWord(words[at], word);
  const ahead = tries.filter((word, offset) => isAt(word, before + offset));
  const isFirstPass = tries.length <= FIRST_PASS_WORDS && ahead.length * 2 >= tries.length;
  const nearby = Array.from({ length: 2 * run.length + 2 }, (_, offset) => before - run.length - 1 + offset);
  return run.map((word) => {
    if (word.kind !== "word") return -1;
    return isFirstPass ? before + tries.indexOf(word) : (nearby.find((at) => isAt(word, at)) ?? -1);
  });
}
