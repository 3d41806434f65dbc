import { advance, type WordPath, pathsOf, BEAM, linger, placesOf } from "../align/decode.ts";
import type { Emissions } from "../acoustic/emissions.ts";
import type { Costs } from "../align/grammar.ts";
import { stepsOf } from "../align/steps.ts";
import type { PassageWord } from "../languages/passage.ts";

/** Only words this near the best path are searched, which keeps time linear in the recording's length. */
const WORDS_AROUND = 40;

/** A unigram language model: any of the words, all equally likely, in any order and any number of times. */
export function decodeAnyOrder(emissions: Emissions, words: PassageWord[], costs: Costs): WordPath[] {
  const places = placesOf(words, emissions.phones);
  const chains = [...new Map(words.map(({ spoken }, index) => [spoken, places[index]!.chains])).values()];
  const wordCost = Math.log(chains.length);
  const hub = places.at(-1)!;
  hub.waiting.score = 0;
  for (const step of stepsOf(emissions)) {
    const entry = { ...hub.waiting, score: hub.waiting.score - wordCost };
    linger(hub, step, costs);
    for (const ways of chains)
      for (const chain of ways) advance(chain, entry, step, entry.score - BEAM, hub.waiting, costs);
  }
  return pathsOf(hub.waiting.trail);
}

/** Forced alignment: every word once, in order. Empty if the recording cannot hold them all. */
export function decodeInOrder(emissions: Emissions, words: PassageWord[], costs: Costs): WordPath[] {
  const places = placesOf(words, emissions.phones);
  places[0]!.waiting.score = 0;
  let reader = 0;
  for (const step of stepsOf(emissions)) {
    const [first, last] = [Math.max(0, reader - WORDS_AROUND), Math.min(words.length, reader + WORDS_AROUND)];
    // Backwards, so that a word still finds its place as it was before this step.
    for (let index = last; index >= first; index--) {
      const place = places[index]!;
      for (const chain of place.chains)
        advance(chain, place.waiting, step, -Infinity, places[index + 1]!.waiting, costs);
      linger(place, step, costs);
    }
    for (let index = reader; index <= last; index++) {
      if (places[index]!.waiting.score >= places[reader]!.waiting.score) reader = index;
    }
  }
  return pathsOf(places.at(-1)!.waiting.trail);
}
