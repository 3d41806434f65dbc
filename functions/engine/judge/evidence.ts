import type { Miscue } from "../../contract/score.ts";
import { clamp } from "../../maths/numbers.ts";
import type { PassageWord } from "../languages/passage.ts";
import type { LanguagePack } from "../languages/language-pack.ts";
import { freeLogLikelihood, logLikelihood, replacementsIn, windowOf } from "../acoustic/ctc-likelihood.ts";
import type { Span } from "../acoustic/frames.ts";
import { type Prompt, waysOf } from "../align/grammar.ts";
import { phoneDistance } from "../languages/articulation.ts";
import type { PhoneSet } from "../languages/phone-set.ts";
import type { HeardPhone, Segment, WordSegment } from "../align/segment.ts";
import { silenceBetween, type Emissions } from "../acoustic/emissions.ts";

/** Phones on each side that are scored with a word, so that its edges need not be fixed. */
const CONTEXT_PHONES = 2;
/** A stray this short that touches a word may be part of it, as an added ending is. */
const LOOSE_PHONES = 2;
const TOUCHING_SECONDS = 0.12;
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
  /** The frames between the phones heard before the word and after it. A word left out has no room. */
  room: Span;
  /** The labels heard just before and after. */
  left: number | undefined;
  right: number | undefined;
  /** The phones of a loose stray before the word, and after it. */
  looseBefore: number[];
  looseAfter: number[];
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
  const misreadings = language
    .misreadings(word)
    .map(({ kind, phones }) => ({ kind, labels: labelsOf(phones), odds: 0 }));
  let [omitted, free, meanOwn] = [0, 0, 0];
  for (const posteriors of emissions.heads) {
    const window = windowOf(posteriors, span);
    const replaced = replacementsIn(window, all);
    const own = logLikelihood(window, all);
    const share = (other: number, most = SUREST) => clamp(other - own, -SUREST, most) / emissions.heads.length;
    for (let row = 0; row <= 2 * labels.length; row++) {
      const others = replaced(first + (row >> 1), first + ((row + 1) >> 1));
      for (let label = 0; label < labelCount; label++) odds[row * labelCount + label]! += share(others[label]!);
    }
    for (const each of misreadings) each.odds += share(logLikelihood(window, inContext(each.labels)));
    meanOwn += Math.max(own, -4 * SUREST) / emissions.heads.length;
    omitted += share(replaced(first, first + labels.length)[blank]!, 4 * SUREST);
    free += share(freeLogLikelihood(window), 4 * SUREST);
  }
  const [left, right] = [before.context[0], after.context[0]];
  const kinds = new Map(misreadings.map(({ kind, labels }) => [keyOf(labels), kind]));
  const { rivals, forWord } = rivalsOf(emissions.phones, labels, odds, waysOf(word, emissions.phones), (edited) => ({
    real: language.wordsSounding(phonesOf(edited))[0],
    miscue: kinds.get(keyOf(edited)),
  }));
  for (const each of [...rivals, ...misreadings]) each.odds -= Math.log(forWord);
  const room = { from: (before.nearest ?? -1) + 1, to: after.nearest ?? span.to };
  const [looseBefore, looseAfter] = [before.loose, after.loose];
  return {
    segment,
    span,
    rivals,
    misreadings,
    omitted,
    free,
    own: meanOwn,
    room,
    left,
    right,
    looseBefore,
    looseAfter,
  };
}

function keyOf(labels: number[]): string {
  return String.fromCharCode(...labels);
}

function rivalsOf(
  { list, blank, labelCount }: PhoneSet,
  labels: number[],
  odds: Float32Array,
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
    rivals.push({ kind, at, label, distance, odds: value, ...describe(edited) });
  });
  return { rivals: rivals.sort((a, b) => b.odds - a.odds), forWord };
}

/** The nearest labels on one side, the nearest first, and the frame at which their sound ends. */
function sideOf(emissions: Emissions, language: LanguagePack, segments: Segment[], index: number, direction: 1 | -1) {
  const segment = segments[index]!;
  const outwards = ({ heard }: Segment) => (direction === 1 ? heard : heard.toReversed());
  const neighbour = segments[index + direction];
  const isLoose = neighbour !== undefined && isLooseOn(emissions, language, segment, neighbour, direction);
  const phones: HeardPhone[] = [];
  for (let i = index + direction * (isLoose ? 2 : 1); segments[i] && phones.length <= CONTEXT_PHONES; i += direction) {
    phones.push(...outwards(segments[i]!));
  }
  const [last, beyond] = [phones[CONTEXT_PHONES - 1], phones[CONTEXT_PHONES]];
  return {
    context: phones.slice(0, CONTEXT_PHONES).map(({ label }) => label),
    nearest: phones[0]?.frame,
    edge: beyond && Math.ceil((last!.frame + beyond.frame) / 2),
    loose: isLoose ? neighbour.heard.map(({ label }) => label) : [],
  };
}

function isLooseOn(
  emissions: Emissions,
  language: LanguagePack,
  segment: Segment,
  stray: Segment,
  direction: 1 | -1,
): boolean {
  if (stray.word !== undefined || segment.heard.length === 0) return false;
  const [earlier, later] = direction === 1 ? [segment, stray] : [stray, segment];
  if (silenceBetween(emissions, earlier.heard.at(-1)!.frame, later.heard[0]!.frame) > TOUCHING_SECONDS) return false;
  if (stray.heard.length <= LOOSE_PHONES) return true;
  // "Pineapples" for "apples".
  return (
    language.wordsSounding(emissions.phones.phonesOf([...earlier.heard, ...later.heard].map(({ label }) => label)))
      .length > 0
  );
}
