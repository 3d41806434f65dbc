import { type Emissions, silenceBetween } from "../acoustic/emissions.ts";
import type { HeardPhone, Segment } from "../align/segment.ts";
import type { LanguagePack } from "../languages/language-pack.ts";
import { isVowel } from "../languages/phones.ts";

/** Phones on each side that are scored with a word, so that its edges need not be fixed. */
const CONTEXT_PHONES = 2;
/** A stray this short that touches a word may be part of it, as an added ending is. */
const LOOSE_PHONES = 2;
const TOUCHING_SECONDS = 0.12;
/** A stop's closure and a faint hiss pass for silence, so an ending without a vowel may stand further off. */
const ENDING_SECONDS = 0.25;
/** Any longer silence is as good as this one. */
const ALONE_SECONDS = 1;

/** What lies on one side of a try at a word. */
export interface Side {
  /** A stray that may be part of the word. The rest is about what lies beyond it. */
  loose: Segment | undefined;
  /** The nearest labels, the nearest first. */
  context: number[];
  /** The frame of the nearest, and the one at which their sound ends. */
  nearest: number | undefined;
  edge: number | undefined;
  /** In seconds. It is 0 for a word of which nothing was heard. */
  silence: number;
}

export function sideOf(
  emissions: Emissions,
  language: LanguagePack,
  segments: Segment[],
  index: number,
  direction: 1 | -1,
): Side {
  const segment = segments[index]!;
  const outwards = ({ heard }: Segment) => (direction === 1 ? heard : heard.toReversed());
  const neighbour = segments[index + direction];
  const loose = neighbour && isLooseOn(emissions, language, segment, neighbour, direction) ? neighbour : undefined;
  const phones: HeardPhone[] = [];
  for (let i = index + direction * (loose ? 2 : 1); segments[i] && phones.length <= CONTEXT_PHONES; i += direction) {
    phones.push(...outwards(segments[i]!));
  }
  const [last, beyond] = [phones[CONTEXT_PHONES - 1], phones[CONTEXT_PHONES]];
  const outermost = outwards(loose ?? segment).at(-1);
  const silence = outermost && phones[0] ? gapBetween(emissions, outermost, phones[0]) : ALONE_SECONDS;
  return {
    loose,
    context: phones.slice(0, CONTEXT_PHONES).map(({ label }) => label),
    nearest: phones[0]?.frame,
    edge: beyond && Math.ceil((last!.frame + beyond.frame) / 2),
    silence: outermost ? Math.min(silence, ALONE_SECONDS) : 0,
  };
}

/**
 * What becomes of each segment once a misread word takes in the loose sounds for which the printed word had no place,
 * as "pay" does the end of "paid". Those strays are then left out. A word of its own stays, unless the two make one.
 */
export function withWholeMisreadings(
  emissions: Emissions,
  language: LanguagePack,
  segments: Segment[],
  isMisread: (segment: Segment) => boolean,
): Map<Segment, Segment> {
  const wholes = new Map(segments.map((segment) => [segment, segment]));
  segments.forEach((segment, index) => {
    if (!isMisread(segment)) return;
    const take = (direction: 1 | -1) => {
      const { loose } = sideOf(emissions, language, segments, index, direction);
      if (!loose) return [];
      const isOwnWord = loose.heard.length > 1 && isWord(emissions, language, [loose]);
      if (isOwnWord && !isWord(emissions, language, direction === 1 ? [segment, loose] : [loose, segment])) return [];
      return wholes.delete(loose) ? loose.heard : [];
    };
    wholes.set(segment, { ...segment, heard: [...take(-1), ...segment.heard, ...take(1)] });
  });
  return wholes;
}

function isWord(emissions: Emissions, language: LanguagePack, segments: Segment[]): boolean {
  const labels = segments.flatMap(({ heard }) => heard.map(({ label }) => label));
  return language.wordsSounding(emissions.phones.phonesOf(labels)).length > 0;
}

function gapBetween(emissions: Emissions, one: HeardPhone, other: HeardPhone): number {
  return silenceBetween(emissions, Math.min(one.frame, other.frame), Math.max(one.frame, other.frame));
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
  const isEnding = direction === 1 && !stray.heard.some(({ label }) => isVowel(emissions.phones.list[label]));
  if (gapBetween(emissions, earlier.heard.at(-1)!, later.heard[0]!) > (isEnding ? ENDING_SECONDS : TOUCHING_SECONDS)) {
    return false;
  }
  // "Pineapples" for "apples".
  return stray.heard.length <= LOOSE_PHONES || isWord(emissions, language, [earlier, later]);
}
