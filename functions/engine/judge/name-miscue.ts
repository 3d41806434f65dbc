import type { Miscue, Phone } from "../../contract/score.ts";
import { logLikelihood, replacementsIn, windowOf } from "../acoustic/ctc-likelihood.ts";
import { type Emissions, spanOf } from "../acoustic/emissions.ts";
import { waysOf } from "../align/grammar.ts";
import type { HeardPhone } from "../align/segment.ts";
import type { LanguagePack } from "../languages/language-pack.ts";
import type { PassageWord } from "../languages/passage.ts";
import { miscueKind } from "./miscue-kind.ts";

/** By this many nats, a real word or a predictable misreading is preferred to any other string of sounds. */
const EXPECTED_NATS = 5;
/** And a frequent word by a little more. */
const FREQUENCY_WEIGHT = 0.3;
/** Anything longer is several words. */
const LONGEST_WORD_PHONES = 14;

export interface NamedMiscue {
  /** A real word, or a respelling. */
  said: string;
  saidPhones: Phone[];
  /** Absent where no word was tried, or the error is of no common kind. */
  miscue?: Miscue;
}

/** What was said in place of `word`, or between words: a predictable misreading, or within one phone of what was heard. */
export function nameMiscue(
  emissions: Emissions,
  heard: HeardPhone[],
  word: PassageWord | undefined,
  language: LanguagePack,
): NamedMiscue {
  const saidPhones = emissions.phones.phonesOf(likeliestSaid(emissions, heard, word, language));
  const said = language.wordsSounding(saidPhones)[0]?.word ?? language.respell(saidPhones);
  const miscue = word && miscueKind(word, saidPhones, language);
  return { said, saidPhones, ...(miscue && { miscue }) };
}

function likeliestSaid(
  emissions: Emissions,
  heard: HeardPhone[],
  word: PassageWord | undefined,
  language: LanguagePack,
) {
  const { blank, labelsOf, phonesOf } = emissions.phones;
  const labels = heard.map(({ label }) => label);
  if (labels.length > LONGEST_WORD_PHONES) return labels;
  const window = windowOf(emissions.posteriors, spanOf(emissions, heard));
  const right = new Set(word && waysOf(word, emissions.phones).map((way) => way.join()));
  let best = { labels, fit: -Infinity };
  const offer = (candidate: number[], likelihood: number, isPredictable = false) => {
    if (likelihood + 2 * EXPECTED_NATS < best.fit || candidate.length === 0 || right.has(candidate.join())) return;
    const [real] = language.wordsSounding(phonesOf(candidate));
    const frequency = real ? FREQUENCY_WEIGHT * Math.log(real.perMillion) : 0;
    const fit = likelihood + (real || isPredictable ? EXPECTED_NATS : 0) + frequency;
    if (fit > best.fit) best = { labels: candidate, fit };
  };

  for (const { phones } of word ? language.misreadings(word) : []) {
    offer(labelsOf(phones), logLikelihood(window, labelsOf(phones)), true);
  }
  const replaced = replacementsIn(window, labels);
  for (let place = 0; place <= 2 * labels.length; place++) {
    const [from, to] = [place >> 1, (place + 1) >> 1];
    replaced(from, to).forEach((likelihood, label) => {
      offer(labels.toSpliced(from, to - from, ...(label === blank ? [] : [label])), likelihood);
    });
  }
  return best.labels;
}
