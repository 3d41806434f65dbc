import type { LanguagePack } from "../language-pack.ts";
import { ALPHABET } from "./alphabet.ts";
import { comparableWords, isFiller, saidWords } from "./comparable-words.ts";
import { CONTRACTIONS } from "./contractions.ts";
import { dictionariesOf } from "./dictionaries.ts";
import { isFunctionWord } from "./function-words.ts";
import { isCommonWord, wordFrequency } from "./lexicon.ts";
import { misreadingsOf } from "./misreadings.ts";
import { parsePassage } from "./parse-passage.ts";
import { ENGLISH_PHONES } from "./phone-set.ts";
import { categoryOf, written } from "./phonics-names.ts";
import { unitsOf } from "./phonics-units.ts";
import { printedWords } from "./printed-words.ts";
import { plainSpelling } from "./pronounce.ts";
import { respell } from "./respell.ts";
import { textProblem } from "./text-problem.ts";
import { wordsSounding } from "./words-sounding.ts";

export const ENGLISH: LanguagePack = {
  phones: ENGLISH_PHONES,
  alphabet: ALPHABET,
  phonics: { unitsOf, categoryOf, written },
  textProblem,
  printedWords: (text) => printedWords(text).words,
  parsePassage,
  comparableWords,
  saidWords,
  misreadings: misreadingsOf,
  dictionariesOf,
  wordsSounding,
  contractions: CONTRACTIONS,
  respell,
  wordFrequency,
  isCommonWord,
  isFunctionWord: (printed) => isFunctionWord(plainSpelling(printed)),
  isFiller,
  soundsLikeFiller: (phones) => /^(HH )?(AH|AA|ER|EH|AE|M)( [MN])?$/.test(phones.join(" ")),
};
