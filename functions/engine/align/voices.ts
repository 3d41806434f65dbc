import { quantile } from "simple-statistics";
import { splitBefore } from "../../maths/batches.ts";
import { mean } from "../../maths/numbers.ts";
import { type Emissions, silenceBetween } from "../acoustic/emissions.ts";
import { headColumns } from "../acoustic/posteriors.ts";
import { isHeard, isWordSegment, type Segment } from "./segment.ts";

/** Speakers change only across a silence this long. */
export const TURN_SECONDS = 0.25;
/** In log odds of an adult's voice: the most that the reader may have, the least for another, and the gap between. */
const CHILD_AT_MOST = 0;
const ADULT_AT_LEAST = 0.5;
export const ADULT_GAP = 4;
/** Adults mostly speak when a child has stalled, and hardly ever say the next word of a child who has not. */
const ADULT_GAP_IN_READING = 6;
const STALL_SECONDS = 1.8;

/** The log odds that these were said in an adult's voice. */
export function adultness({ outputs, phones }: Emissions, segments: Pick<Segment, "heard">[]): number {
  const { adultVoice, width } = headColumns(phones);
  return mean(segments.flatMap(({ heard }) => heard.map(({ frame }) => outputs.data[frame * width + adultVoice]!)));
}

/** The sayings in an adult's voice. None, if the reader's own voice is not clearly a child's. */
export function adultSegments(emissions: Emissions, segments: Segment[]): Set<Segment> {
  const turns = turnsOf(emissions, segments);
  const odds = turns.map((turn) => adultness(emissions, turn));
  const reading = turns.flatMap((turn, at) => turn.filter(isWordSegment).map(() => odds[at]!));
  // Below the median, since an adult may supply half of a weak reader's words.
  const reader = reading.length > 0 ? quantile(reading, 0.35) : Infinity;
  if (reader > CHILD_AT_MOST) return new Set();

  const isReaders = (turn: Segment[], at: number) => odds[at]! < reader + ADULT_GAP / 2 && turn.some(isWordSegment);
  const [first, last] = [turns.findIndex(isReaders), turns.findLastIndex(isReaders)];
  const isInReading = (turn: Segment[], at: number) =>
    at > first &&
    (at < last ? turn.some(isWordSegment) : turn.every(isWordSegment)) &&
    pauseBetween(emissions, turns[at - 1]!.at(-1)!, turn[0]!) < STALL_SECONDS;
  const isAdult = (turn: Segment[], at: number) =>
    odds[at]! >= Math.max(ADULT_AT_LEAST, reader + (isInReading(turn, at) ? ADULT_GAP_IN_READING : ADULT_GAP));
  return new Set(turns.filter(isAdult).flat());
}

/** The longest silence between two segments in which something was heard. */
export function pauseBetween(emissions: Emissions, before: Segment, after: Segment): number {
  return silenceBetween(emissions, before.heard.at(-1)!.frame, after.heard[0]!.frame);
}

export function turnsOf(emissions: Emissions, segments: Segment[]): Segment[][] {
  const spoken = segments.filter(isHeard);
  return splitBefore(spoken, (segment, before) => pauseBetween(emissions, before, segment) >= TURN_SECONDS);
}
