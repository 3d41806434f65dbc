import type { Phone } from "../../contract/score.ts";
import type { PassageWord } from "../languages/passage.ts";

export function rightWays({ pronunciations, variants }: PassageWord): Phone[][] {
  return [...pronunciations, ...variants];
}

/** A lone consonant without the slight vowel after it. */
export function bare({ pronunciations }: PassageWord, way: Phone[]): Phone[] {
  return pronunciations[0]!.length === 1 && way.length === 2 && way[1] === "AH" ? way.slice(0, 1) : way;
}

/** For each sound of an item, the phones that are right in its place, with the child's accent. */
export function acceptedAt(word: PassageWord): Phone[][] {
  const usual = word.pronunciations[0]!;
  const ways = rightWays(word)
    .map((way) => bare(word, way))
    .filter(({ length }) => length === usual.length);
  return usual.map((_, place) => [...new Set(ways.map((way) => way[place]!))]);
}
