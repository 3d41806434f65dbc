import { sum } from "../../maths/numbers.ts";
import type { SpeltWord } from "../tracing/mappings.ts";
import { partsOf } from "../../engine/languages/phonics.ts";
import { TRACED_LANGUAGE } from "../tracing/phonics.ts";

export interface WordDifficulty {
  identification: number;
  spelling: number;
}

/**
 * The paper estimates both difficulties from a test that cannot be shipped. Here each is in bits: how rare the word is,
 * plus how surprising its sounds are given its letters (to identify it), or its letters given its sounds (to spell it),
 * among the district's words.
 */
export function wordDifficulties(vocabulary: SpeltWord[]): Map<SpeltWord, WordDifficulty> {
  const ids = vocabulary.flatMap(({ mappings }) => mappings.map(({ id }) => id));
  const surpriseGiven = (side: (id: string) => string) => {
    const same = Map.groupBy(ids, (id) => id);
    const alike = Map.groupBy(ids, side);
    return ({ mappings }: SpeltWord) =>
      sum(mappings.map(({ id }) => Math.log2(alike.get(side(id))!.length / same.get(id)!.length)));
  };
  const toRead = surpriseGiven((id) => partsOf(id).letters);
  const toSpell = surpriseGiven((id) => partsOf(id).phones.join());
  return new Map(
    vocabulary.map((spelt) => {
      const rarity = -Math.log2((TRACED_LANGUAGE.wordFrequency(spelt.word) + 0.1) / 1e6);
      return [spelt, { identification: rarity + toRead(spelt), spelling: rarity + toSpell(spelt) }];
    }),
  );
}
