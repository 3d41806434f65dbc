import { TASKS } from "../../contract/tasks.ts";
import { mean, sum } from "../../maths/numbers.ts";
import { unlikeness, type WordAlignment } from "../align/align-words.ts";
import type { LanguagePack } from "../languages/language-pack.ts";
import type { ComparableWord, SaidWord } from "../languages/passage.ts";
import { phonesSaid, unlikeness as phonesApart } from "./mark-efforts.ts";
import type { Marking } from "./mark-reading.ts";
import { isPartMatch } from "./text-match.ts";

/** Half of what a recording needs, since a person's phones are certain. */
const TELLING_PHONES = 30;

/** Fewer content words than this may just be a weak reader's guesses. */
const LEAST_TELLING_WORDS = 15;

/** A weak reader gets some words right, or says words that look like the printed ones. Another text does neither. */
export function isOtherText(
  language: LanguagePack,
  expected: ComparableWord[],
  said: SaidWord[],
  alignment: WordAlignment,
): boolean {
  const content = said.filter(({ kind, text }) => kind === "word" && !language.isFunctionWord(text));
  const printed = new Set(expected.flatMap(({ spellings }) => spellings));
  const shared = content.filter(({ spellings }) => spellings.some((spelling) => printed.has(spelling)));
  const distances = alignment.words.flatMap(({ match, said: [index] }, at) =>
    match === "rejected" ? [unlikeness(expected[at]!, said[index!]!)] : [],
  );
  return content.length >= LEAST_TELLING_WORDS && shared.length < content.length / 5 && mean(distances) > 0.6;
}

/** Whether what was said is as unlike the text as a similar text would be. */
export function mayBeOtherText({ prompt, own, parts }: Marking): boolean {
  // Fillers and pieces of words are of no text.
  const whole = own.filter(({ kind }) => !kind);
  const matched = whole.map((attempt) => {
    const [word, said] = [prompt.words[attempt.word ?? -1], phonesSaid(attempt)];
    return word ? said.length * (attempt.isRight ? 1 : 1 - phonesApart(said, word.pronunciations[0]!)) : 0;
  });
  const said = sum(whole.map(({ phones }) => phones.length));
  return TASKS[prompt.task].items !== "sentence" && said >= TELLING_PHONES && isPartMatch(sum(matched) / said, parts);
}
