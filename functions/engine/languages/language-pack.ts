import type { Miscue, Phone } from "../../contract/score.ts";
import type { Task } from "../../contract/tasks.ts";
import type { Alphabet } from "./alphabet.ts";
import type { ComparableWord, Passage, PassageOptions, PassageWord, SaidWord } from "./passage.ts";
import type { PhoneSet } from "./phone-set.ts";
import type { Phonics } from "./phonics.ts";

/** All that Earmark knows of a language. The engine's later stages reach it only through a prompt. */
export interface LanguagePack {
  /** The phones that its models must tell apart. */
  phones: PhoneSet;
  alphabet: Alphabet;
  phonics: Phonics;
  /** Why a text cannot be a passage, as a sentence for the person who gave it. */
  textProblem(text: string): string | undefined;
  /** The line of each word that counts. */
  printedWords(text: string): { line: number }[];
  /** The words to count and the ways to say each, with numerals read out and the reader's accents allowed. */
  parsePassage(text: string, options?: PassageOptions): Passage;
  /** A text and a transcript, in the forms by which their words can be matched. */
  comparableWords(text: string, options?: PassageOptions): ComparableWord[];
  saidWords(transcript: string): SaidWord[];
  /** The mistakes that a child who is learning its phonics makes of a word. */
  misreadings(word: PassageWord): { kind: Miscue; phones: Phone[] }[];
  dictionariesOf(word: PassageWord, task: Task): Dictionaries;
  /** The real words that sound exactly so, the most frequent first. */
  wordsSounding(phones: readonly Phone[]): readonly { word: string; perMillion: number }[];
  contractions: readonly [contraction: string, words: string][];
  respell(phones: readonly Phone[]): string;
  /** Occurrences in a million words of speech. */
  wordFrequency(word: string): number;
  isCommonWord(word: string): boolean;
  isFunctionWord(printed: string): boolean;
  /** "Um" and its like, as spelled and as heard. */
  isFiller(word: string): boolean;
  soundsLikeFiller(phones: readonly Phone[]): boolean;
}

/** The ways in which a word may be said, rightly or not. A form may be both a reading error and Spanish-influenced. */
export interface Dictionaries {
  /** With the accents that staff have set for this student. */
  acceptable: Phone[][];
  readingError: Phone[][];
  /** The same for every student, excused or not. */
  spanish: Phone[][];
  recognition: Phone[][];
}
