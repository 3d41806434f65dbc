import { editDistance } from "../../maths/edit-distance.ts";
import type { ComparableWord, SaidWord } from "../languages/passage.ts";

/** So many words of the text, from `at`, are the same as so many said words: "fifty seven" is "57". */
export interface Match {
  at: number;
  words: number;
  said: number;
}

/** "one thousand four hundred and ninety two". */
const LONGEST_RUN = 8;
const MOST_RUN_SPELLINGS = 8;
/** Spacing may double a sound or weaken a vowel, which is less than this share of the phones. */
const SPACING_UNLIKENESS = 0.25;

export function isSameWord(word: ComparableWord, said: ComparableWord): boolean {
  return said.spellings.some((form) => word.spellings.includes(form)) || word.sounds.includes(said.sounds[0] ?? "");
}

/** For each said word, the matches that begin with it, by their place in the text. */
export function findMatches(words: readonly ComparableWord[], said: readonly SaidWord[]): Map<number, Match[]>[] {
  const runs = words.flatMap((_, at) => runsFrom(words, at).map((run) => ({ ...run, at })));
  const bySpelling = Map.groupBy(runs, ({ spelling }) => spelling);
  const bySound = Map.groupBy(
    words.flatMap(({ sounds }, at) => sounds.map((sound) => ({ sound, at }))),
    ({ sound }) => sound,
  );
  return said.map((word, index) => {
    const alike = (bySound.get(word.sounds[0] ?? "") ?? []).map(({ at }) => ({ at, words: 1, said: 1 }));
    const spelled = runsFrom(said, index).flatMap(({ spelling, length }) =>
      (bySpelling.get(spelling) ?? [])
        .filter(
          (run) => length === 1 || (run.length === 1 && isBlended(words[run.at]!, said.slice(index, index + length))),
        )
        .filter(
          (run) =>
            run.length + length === 2 ||
            couldSoundAlike(words.slice(run.at, run.at + run.length), said.slice(index, index + length)),
        )
        .map((run) => ({ at: run.at, words: run.length, said: length })),
    );
    return Map.groupBy([...alike, ...spelled], ({ at }) => at);
  });
}

function runsFrom(words: readonly ComparableWord[], start: number): { spelling: string; length: number }[] {
  const runs: { spelling: string; length: number }[] = [];
  let spellings = [""];
  for (const [offset, word] of words.slice(start, start + LONGEST_RUN).entries()) {
    spellings = spellings.flatMap((head) => word.spellings.map((tail) => head + tail));
    runs.push(...spellings.map((spelling) => ({ spelling, length: offset + 1 })));
    spellings = spellings.slice(0, MOST_RUN_SPELLINGS);
  }
  return runs;
}

/** "every one" is "everyone", but "me at" is not "meat". */
function couldSoundAlike(printed: readonly ComparableWord[], said: readonly ComparableWord[]): boolean {
  if (![...printed, ...said].every(({ isCommon }) => isCommon)) return true;
  const waysOf = (run: readonly ComparableWord[]) =>
    run.reduce((heads, { sounds }) => heads.flatMap((head) => sounds.map((tail) => head + tail)).slice(0, 64), [""]);
  const others = waysOf(said);
  return waysOf(printed).some((way) =>
    others.some((other) => editDistance(way, other) < SPACING_UNLIKENESS * Math.max(way.length, other.length)),
  );
}

/** "jack rabbit" is "jackrabbit" and "F B I" is "FBI", but "c a t" is not "cat". */
function isBlended(word: ComparableWord, pieces: readonly SaidWord[]): boolean {
  const hasLoneSound = pieces.some(({ text }) => /^[b-hj-z]$/.test(text));
  return !hasLoneSound || word.isSpelledOut;
}
