import type { ComparableWord, PassageOptions, SaidWord } from "../passage.ts";
import { isCommonWord } from "./lexicon.ts";
import { cardinal, digitByDigit, inPairs } from "./number-words.ts";
import { parsePassage } from "./parse-passage.ts";
import { soundKey } from "../phones.ts";
import { printedWords } from "./printed-words.ts";
import { surroundingsOf, wordingsOf } from "./wordings.ts";

export function comparableWords(text: string, { task, accents, overrides }: PassageOptions = {}): ComparableWord[] {
  const printed = printedWords(text).words;
  // Citation forms: a transcript that says "an" for "and" reports another word, not a weak form.
  const { words } = parsePassage(text, { task: "word-list", accents, overrides });
  // Only a word's place tells "will read" from "have read".
  const inPlace = parsePassage(text, { task, accents, overrides }).words;
  return printed.map((word, index) => {
    const { wordings } = wordingsOf(word, surroundingsOf(printed, index));
    const { pronunciations, variants } = inPlace[index]!;
    const cited = new Set([...words[index]!.pronunciations, ...words[index]!.variants].map(soundKey));
    return {
      text: word.core.toLowerCase(),
      token: word.token,
      line: word.line,
      spellings: [...new Set([word.core.toLowerCase(), ...[word.core, ...wordings].map(closedUp)])],
      phones: pronunciations[0]!,
      sounds: [...pronunciations, ...variants].map(soundKey).filter((key) => cited.has(key)),
      isSpelledOut: wordings.some((wording) => /[A-Z]|\b[a-z]-/.test(wording)),
      isCommon: isCommonWord(word.core.toLowerCase()),
    };
  });
}

function closedUp(words: string): string {
  return words.toLowerCase().replaceAll(/[ ,-]|(?<![a-z])'|\.(?!\d)/g, "");
}

export function isFiller(text: string): boolean {
  return /^(?:u+[hm]+|e+r+m*|a+h+|h?m+h?m+|hm)$/.test(text);
}

/** `token` is the word's index among the transcript's tokens. */
export function saidWords(transcript: string): SaidWord[] {
  const { tokens } = printedWords(transcript);
  const said: SaidWord[] = [];
  for (const word of comparableWords(transcript, { task: "word-list" })) {
    const kind = kindOf(word, tokens[word.token]!.text);
    const last = said.at(-1);
    const isLoneSound = /^[b-hj-z]$/.test(word.text);
    if ((kind === "fragment" || isLoneSound) && (last?.kind === "fragment" || last?.kind === "sounded-out")) {
      said[said.length - 1] = { ...last, kind: "sounded-out", text: `${last.text}-${word.text}`, spellings: [] };
    } else {
      const spellings =
        kind === "fragment"
          ? []
          : kind === "sounded-out"
            ? [word.text]
            : [...word.spellings, ...numberReadings(word.text), ...(word.isCommon ? [] : asTyped(word.text))];
      said.push({ ...word, kind, spellings, sounds: kind === "word" ? word.sounds : [] });
    }
  }
  return said;
}

/** What "runnin'" and "dont" stand for. */
function asTyped(text: string): string[] {
  return [text.replace(/in'?$/, "ing"), text.replace(/(?<=.)(t|m|s|d|ll|re|ve)$/, "'$1")];
}

function kindOf({ text }: ComparableWord, token: string): SaidWord["kind"] {
  if (isFiller(text)) return "filler";
  if (/^-\p{L}|\p{L}-$/u.test(token)) return "fragment";
  const pieces = text.split("-");
  const isInSounds = pieces.length > 1 && pieces.every((piece) => /^[a-z]{1,3}$/.test(piece));
  return isInSounds && pieces.some((piece) => !isCommonWord(piece)) ? "sounded-out" : "word";
}

/** A recognizer writes digits however the number was said. */
function numberReadings(text: string): string[] {
  if (!/^\d+$/.test(text)) return [];
  return [...cardinal(text), ...digitByDigit(text), ...(/^\d{3,4}$/.test(text) ? inPairs(text) : [])].map(closedUp);
}
