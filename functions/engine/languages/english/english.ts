import type { LanguagePack } from "../language-pack.ts";
import { ALPHABET } from "./alphabet.ts";
import { comparableWords, isFiller, saidWords } from "./comparable-words.ts";
import { CONTRACTIONS } from "./contractions.ts";
import { dictionariesOf } from "./dictionaries.ts";
import { isFunctionWord } from "./function-words.ts";
import { isCommonWord } from "./lexicon.ts";
import { misreadingsOf } from "./misreadings.ts";
import { parsePassage } from "./parse-passage.ts";
import { ENGLISH_PHONES } from "./phone-set.ts";
import { plainSpelling } from "./pronounce.ts";
import { respell } from "./respell.ts";
import { textProblem } from "./text-problem.ts";
import { wordsSounding } from "./words-sounding.ts";

export const ENGLISH: LanguagePack = {
  phones: ENGLISH_PHONES,
  alphabet: ALPHABET,
  textProblem,
  parsePassage,
  comparableWords,
  saidWords,
  misreadings: misreadingsOf,
  dictionariesOf,
  wordsSounding,
  contractions: CONTRACTIONS,
  respell,
  isCommonWord,
  isFunctionWord: (printed) => isFunctionWord(plainSpelling(printed)),
  isFiller,
  soundsLikeFiller: (phones) => /^(HH )?(AH|AA|ER|EH|AE|M)( [MN])?$/.test(phones.join(" ")),
};
