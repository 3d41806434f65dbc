import type { Miscue } from "../../contract/score.ts";
import { clamp } from "../../maths/numbers.ts";
import type { PassageWord } from "../languages/passage.ts";
import type { LanguagePack } from "../languages/language-pack.ts";
import { freeLogLikelihood, logLikelihood, replacementsIn, windowOf } from "../acoustic/ctc-likelihood.ts";
import { HEAD_LAYERS, type Span } from "../acoustic/frames.ts";
import { type Prompt, waysOf } from "../align/grammar.ts";
import { phoneDistance } from "../languages/articulation.ts";
import type { PhoneSet } from "../languages/phone-set.ts";
import type { Segment, WordSegment } from "../align/segment.ts";
import type { Emissions } from "../acoustic/emissions.ts";
import { type Side, sideOf } from "./surroundings.ts";

/** Log odds are cut off here, for and against. */
export const SUREST = 14;
/** A feature's value where there is no such phone. */
export const NO_PHONE = -1;

/** The word with one phone changed, dropped or added. */
export interface Rival {
  kind: "changed" | "dropped" | "added";
  /** The phone changed or dropped, or the one before which it is added. */
  at: number;
  label: number;
  /** How unlike the two phones of a change are. */
  distance: number;
  /** Log odds against the word, averaged over the heads. */
  odds: number;
  /** How far the odds of the first layer's heads lie above that mean. The other layer's lie as far below. */
  lean: number;
  real: { perMillion: number } | undefined;
  /** Its kind, if it is one of the word's predictable misreadings. */
  miscue: Miscue | undefined;
}

/** A predictable misreading, however many phones it changes. */
export interface Misreading {
  kind: Miscue;
  odds: number;
}

/** How the sound bears on one try at a word. */
export interface Evidence {
  segment: WordSegment;
  span: Span;
  rivals: Rival[];
  misreadings: Misreading[];
  /** Log odds that the word was left out, and that the best free path was said instead. */
  omitted: number;
  free: number;
  /** The log-probability of the word itself. Where every guess is poor, a better one shows little. */
  own: number;
  /** The `lean` of `omitted` and of `own`. */
  leans: { omitted: number; own: number };
  /** The frames between the phones heard before the word and after it. A word left out has no room. */
  room: Span;
  before: Side;
  after: Side;
}

export type Text = Pick<Prompt, "words" | "language">;

/** For each try at a word, in order. */
export function evidenceOf(emissions: Emissions, { words, language }: Text, segments: Segment[]): Evidence[] {
  return segments.flatMap(({ word }, index) =>
    word === undefined ? [] : [evidenceFor(emissions, segments, index, words[word]!, language)],
  );
}

function evidenceFor(
  emissions: Emissions,
  segments: Segment[],
  index: number,
  word: PassageWord,
  language: LanguagePack,
): Evidence {
  const segment = segments[index] as WordSegment;
  const { labels } = segment;
  const { blank, labelCount, labelsOf, phonesOf } = emissions.phones;
  const before = sideOf(emissions, language, segments, index, -1);
  const after = sideOf(emissions, language, segments, index, 1);
  const span = { from: before.edge ?? 0, to: after.edge ?? emissions.speech.frames.length };
  const inContext = (way: number[]) => [...before.context.toReversed(), ...way, ...after.context];
  const all = inContext(labels);
  const first = before.context.length;

  // A row for each place between phones, then a row for each phone.
  const odds = new Float32Array((2 * labels.length + 1) * labelCount);
  const lean = new Float32Array(odds.length);
  const misreadings = language
    .misreadings(word)
    .map(({ kind, phones }) => ({ kind, labels: labelsOf(phones), odds: 0 }));
  let [omitted, free, meanOwn] = [0, 0, 0];
  const leans = { omitted: 0, own: 0 };
  for (const [head, posteriors] of emissions.heads.entries()) {
    const sign = head % HEAD_LAYERS.length === 0 ? HEAD_LAYERS.length - 1 : -1;
    const window = windowOf(posteriors, span);
    const replaced = replacementsIn(window, all);
    const own = logLikelihood(window, all);
    const share = (other: number, most = SUREST) => clamp(other - own, -SUREST, most) / emissions.heads.length;
    for (let row = 0; row <= 2 * labels.length; row++) {
      const others = replaced(first + (row >> 1), first + ((row + 1) >> 1));
      for (let label = 0; label < labelCount; label++) {
        const part = share(others[label]!);
        odds[row * labelCount + label]! += part;
        lean[row * labelCount + label]! += sign * part;
      }
    }
    for (const each of misreadings) each.odds += share(logLikelihood(window, inContext(each.labels)));
    const ownPart = Math.max(own, -4 * SUREST) / emissions.heads.length;
    const omittedPart = share(replaced(first, first + labels.length)[blank]!, 4 * SUREST);
    meanOwn += ownPart;
    omitted += omittedPart;
    leans.own += sign * ownPart;
    leans.omitted += sign * omittedPart;
    free += share(freeLogLikelihood(window), 4 * SUREST);
  }
  const kinds = new Map(misreadings.map(({ kind, labels }) => [keyOf(labels), kind]));
  const { rivals, forWord } = rivalsOf(
    emissions.phones,
    labels,
    { odds, lean },
    waysOf(word, emissions.phones),
    (edited) => ({
      real: language.wordsSounding(phonesOf(edited))[0],
      miscue: kinds.get(keyOf(edited)),
    }),
  );
  for (const each of [...rivals, ...misreadings]) each.odds -= Math.log(forWord);
  const room = { from: (before.nearest ?? -1) + 1, to: after.nearest ?? span.to };
  return { segment, span, rivals, misreadings, omitted, free, own: meanOwn, leans, room, before, after };
}

function keyOf(labels: number[]): string {
  return String.fromCharCode(...labels);
}

function rivalsOf(
  { list, blank, labelCount }: PhoneSet,
  labels: number[],
  { odds, lean }: Record<"odds" | "lean", Float32Array>,
  ways: number[][],
  describe: (edited: number[]) => Pick<Rival, "real" | "miscue">,
) {
  const accepted = new Set(ways.map(keyOf));
  const rivals: Rival[] = [];
  // Other right ways speak for the word, not against it.
  let forWord = 1;
  odds.forEach((value, i) => {
    const [row, label] = [Math.floor(i / labelCount), i % labelCount];
    const [at, isPhone] = [row >> 1, row % 2];
    if (value < 1 - SUREST || label === (isPhone ? labels[at] : blank)) return;
    const edited = label === blank ? labels.toSpliced(at, 1) : labels.toSpliced(at, isPhone, label);
    if (accepted.has(keyOf(edited))) {
      forWord += Math.exp(value);
      return;
    }
    const kind = label === blank ? "dropped" : isPhone ? "changed" : "added";
    const distance = kind === "changed" ? phoneDistance(list[label]!, list[labels[at]!]!) : NO_PHONE;
    rivals.push({ kind, at, label, distance, odds: value, lean: lean[i]!, ...describe(edited) });
  });
  return { rivals: rivals.sort((a, b) => b.odds - a.odds), forWord };
}
