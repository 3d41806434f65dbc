import type { Phone } from "../../contract/score.ts";
import { soundKey } from "../../engine/languages/phones.ts";
import { Numbering } from "./answers.ts";
import { mappingId } from "../../engine/languages/phonics.ts";
import { TRACED_LANGUAGE } from "./phonics.ts";

/** A letter-sound skill in a word. It spells the word's phones from `from`, up to but not including `to`. */
export interface Mapping {
  id: string;
  from: number;
  to: number;
}

/** The skills that a word calls on: itself, and its mappings. */
export interface SpeltWord {
  word: string;
  mappings: Mapping[];
}
export type Speller = (printed: string, phones: Phone[]) => SpeltWord;

/** Remembers its answers, so that a million encounters share a few thousand words. */
export function newSpeller(): Speller {
  const known = new Map<string, SpeltWord>();
  // One copy of each name, which a Map then finds without comparing letters.
  const names = new Numbering();
  const shared = (name: string) => names.names[names.numberOf(name)]!;
  return (printed, phones) => {
    const key = `${printed} ${soundKey(phones)}`;
    if (!known.has(key)) {
      const word = bareWord(printed);
      const mappings = mappingsOf(word, phones).map(({ id, from, to }) => ({ id: shared(id), from, to }));
      known.set(key, { word: shared(word), mappings });
    }
    return known.get(key)!;
  };
}

/** A letter that is given its sound on its own. */
export function speltLetter(printed: string, phones: Phone[]): SpeltWord {
  const word = bareWord(printed);
  return { word, mappings: [{ id: mappingId(word, phones), from: 0, to: phones.length }] };
}

function bareWord(printed: string): string {
  const plain = printed.normalize("NFKC").toLowerCase().replaceAll("’", "'");
  return plain.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
}

function mappingsOf(word: string, phones: Phone[]): Mapping[] {
  let to = 0;
  return TRACED_LANGUAGE.phonics.unitsOf(word, phones).map((unit) => {
    const from = to;
    to += unit.phones.length;
    return { id: mappingId(unit.letters, unit.phones), from, to };
  });
}
