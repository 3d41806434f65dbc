import type { Accent, Phone } from "../../contract/score.ts";
import type { Task } from "../../contract/tasks.ts";

/** One word as the rules count it: a printed token, or a part of a hyphenated one that stands alone. */
export interface PassageWord {
  /** As printed. */
  text: string;
  /** As spoken, in lower case without punctuation: "fourteen ninety two" for "1492,". */
  spoken: string;
  /** Index into the passage's tokens. */
  token: number;
  line: number;
  /** The dictionary's ways to say it here, the most usual first. Never empty. */
  pronunciations: Phone[][];
  /** Further right ways: weak forms, everyday reductions, and this student's accents. */
  variants: Phone[][];
  /** For each phone of the first pronunciation: 1 or 2 on a stressed vowel, else 0. */
  stress: number[];
  /** The break that the punctuation after it asks for. */
  breakAfter: "none" | "phrase" | "sentence";
  isName: boolean;
  isFunctionWord: boolean;
}

export interface Passage {
  /** Each whitespace-separated token that has a letter or digit. */
  tokens: { text: string; line: number }[];
  words: PassageWord[];
}

export interface PassageOptions {
  task?: Task;
  accents?: readonly Accent[];
  /** Staff's pronunciations, by word. */
  overrides?: Record<string, Phone[][]>;
}

/** A word of the text or of a transcript, in the forms by which it can equal another. */
export interface ComparableWord {
  /** In lower case, without punctuation. */
  text: string;
  token: number;
  line: number;
  /** As written and as read out, without spaces: "1492" and "fourteenninetytwo". */
  spellings: string[];
  phones: Phone[];
  /** Sound keys, since a transcriber cannot tell "their" from "there". */
  sounds: string[];
  /** Letters of it are said by name, as in "FBI" and "B12". */
  isSpelledOut: boolean;
  /** An ordinary word, and so no piece of another. */
  isCommon: boolean;
}

export interface SaidWord extends ComparableWord {
  /** A fragment is broken off ("bu-"); a word is sounded out in several ("b-u-g", "b- u- g"). */
  kind: "word" | "filler" | "fragment" | "sounded-out";
}
