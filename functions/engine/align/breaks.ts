import { splitBefore } from "../../maths/batches.ts";
import { STOPS } from "../acoustic/boundaries/boundary-model.ts";
import { FRAME_SECONDS, type Span } from "../acoustic/frames.ts";
import type { PassageWord } from "../languages/passage.ts";
import { isVowel } from "../languages/phones.ts";
import type { Segment } from "./segment.ts";
import { isQuiet, type Emissions } from "../acoustic/emissions.ts";

/** A silence this long inside a word is a break in it, not a stop's closure. */
export const BREAK_SECONDS = 0.19;
/** One break in a word must be this long to leave it unblended; with more breaks any length does. */
const LONE_BREAK_SECONDS = 0.24;
/** A sound said on its own lasts between these, and the next follows within the last. */
const SHORTEST_SOUND_SECONDS = 0.1;
const SHORTEST_STOP_SECONDS = 0.04;
const LONGEST_SOUND_SECONDS = 0.34;
const NEXT_SOUND_SECONDS = 0.6;

/** Sound between two breaks, and the silence before it. */
interface Burst extends Span {
  seconds: number;
  silenceBefore: number;
}

/**
 * For each segment, the lengths of the silences that break it up. Heads often miss or misplace a phone that is said
 * alone, so a word made of short bursts also takes in the like ones beside it that no other word claims.
 */
export function breaksOf(emissions: Emissions, segments: Segment[]): number[][] {
  const bursts = burstsOf(emissions);
  let at = 0;
  const burstAt = (frame: number) => {
    // A spike in a silence belongs to the nearer burst.
    while (bursts[at + 1] && frame > (bursts[at]!.to + bursts[at + 1]!.from) / 2) at++;
    return at;
  };
  const extents = segments.map(
    ({ heard }) => heard[0] && { first: burstAt(heard[0].frame), last: burstAt(heard.at(-1)!.frame) },
  );
  const claims = new Uint16Array(bursts.length);
  extents.forEach((extent, index) => {
    if (extent && segments[index]!.word !== undefined) for (let i = extent.first; i <= extent.last; i++) claims[i]!++;
  });

  const isLoneSound = (index: number, claimed: number, shortest = SHORTEST_SOUND_SECONDS) => {
    const seconds = bursts[index]?.seconds ?? 0;
    return seconds >= shortest && seconds <= LONGEST_SOUND_SECONDS && claims[index] === claimed;
  };
  // A word's last sound is often a stop, which is over at once.
  const follows = (index: number) =>
    isLoneSound(index, 0, SHORTEST_STOP_SECONDS) && bursts[index]!.silenceBefore < NEXT_SOUND_SECONDS;
  const silences = (first: number, last: number) =>
    bursts.slice(first + 1, last + 1).map(({ silenceBefore }) => silenceBefore);
  return extents.map((extent, index) => {
    if (!extent) return [];
    const own = silences(extent.first, extent.last);
    let { first, last } = extent;
    const { labels, heard } = segments[index]!;
    // A whole word after lone sounds is their blend. With another after it, it is one of them, misheard.
    const isWhole = first === last && heard.length >= labels.length && !follows(last + 1);
    if (isWhole || labels.length < 3 || !isLoneSound(first, 1) || !isLoneSound(last, 1)) return own;
    while (isLoneSound(first - 1, 0) && bursts[first]!.silenceBefore < NEXT_SOUND_SECONDS) first--;
    while (follows(last + 1)) last++;
    // One more burst alone may be a breath.
    return last - first >= 2 ? silences(first, last) : own;
  });
}

/** Breaks between syllables are slow reading; more pieces than syllables are sounds that were never blended. */
export function isSoundedOut(breaks: number[], { pronunciations, spoken }: PassageWord): boolean {
  const way = pronunciations[0]!;
  const pieces = breaks.length + 1;
  if (spoken.includes(" ") || pieces <= way.filter(isVowel).length) return false;
  // With a piece for each phone and one more, the last is the whole word.
  if (pieces > 2) return pieces <= way.length;
  // A slow reader may hold a stop's closure for long.
  return breaks[0]! >= LONE_BREAK_SECONDS * (way.slice(1).some((phone) => STOPS.has(phone)) ? 3 : 1);
}

function burstsOf(emissions: Emissions): Burst[] {
  const { frames } = emissions.speech;
  const between = (before: number, frame: number) => (frames[frame]! - frames[before]! - 1) * FRAME_SECONDS;
  const loud = [...frames.keys()].filter((frame) => !isQuiet(emissions, frame));
  return splitBefore(loud, (frame, before) => between(before, frame) >= BREAK_SECONDS).map((run, at, runs) => {
    const [from, to] = [run[0]!, run.at(-1)! + 1];
    const silenceBefore = at > 0 ? between(runs[at - 1]!.at(-1)!, from) : Infinity;
    return { from, to, seconds: (to - from) * FRAME_SECONDS, silenceBefore };
  });
}
