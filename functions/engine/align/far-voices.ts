import { quantile } from "simple-statistics";
import { type Task, TASKS } from "../../contract/tasks.ts";
import { sum } from "../../maths/numbers.ts";
import { type Emissions, secondsAt } from "../acoustic/emissions.ts";
import type { Span } from "../acoustic/frames.ts";
import { FLOOR, type Posteriors } from "../acoustic/posteriors.ts";
import { isHeard, isWordSegment, type Segment } from "./segment.ts";

/** Speech this far below the reader's clear words may be someone else's. */
const FAR_DB = 11;
/** A lasting drop in loudness that a child who turns away does not make, after allowing this much for each word's own. */
const DROP_DB = 7;
const WORD_SPREAD_DB = 12;
/** Less than this shows no second voice: a child's own breaths, mutters and last words are faint too. */
const FEWEST_PHONES = 20;
const FEWEST_WORDS = 4;
const TURN_SECONDS = 0.35;
/** A phone's sound lies within this many frames of its spike. */
const PHONE_REACH = 3;

export interface OtherSpeech {
  /** What earns the reader nothing. */
  spans: Span[];
  /** Where another voice seems to read on from the reader, who could yet be the one speaking. */
  readsOn?: Span;
}

export function spikeSpan({ heard }: Segment): Span {
  return { from: heard[0]!.frame, to: heard.at(-1)!.frame + 1 };
}

/** The span of `other`, if it holds a word that the reader had not come to. */
export function readingOn(other: Segment[], before: Segment[]): Span | undefined {
  const reached = Math.max(...before.map(({ word = -1 }) => word));
  const isAhead = other.some(({ word = -1 }) => word > reached);
  return isAhead ? { from: spikeSpan(other[0]!).from, to: spikeSpan(other.at(-1)!).to } : undefined;
}

/**
 * The speech that comes from further away than the reader, who is the nearest voice. Loudness alone cannot tell, as a
 * child's own varies by as much, so a faint word that fills its place in the reading stays the reader's.
 */
export function farSpeech(emissions: Emissions, segments: Segment[], task: Task): OtherSpeech {
  const spoken = segments.filter(isHeard);
  const peakOf = (segment: Segment) => {
    const { from, to } = spikeSpan(segment);
    return Math.max(...emissions.speech.loudness.subarray(Math.max(0, from - 1), to + PHONE_REACH));
  };
  const words = spoken.filter(isWordSegment);
  const peaks = words.map(peakOf);
  // A voice trails off at the end of a sentence, and another takes over only after a pause.
  const isAfterPause = (at: number) =>
    secondsAt(emissions, words[at]!.heard[0]!.frame) - secondsAt(emissions, words[at - 1]!.heard.at(-1)!.frame) >=
    TURN_SECONDS;
  const from = TASKS[task].items === "sentence" ? undefined : dropIn(peaks, isAfterPause);
  const tail = from === undefined ? [] : spoken.slice(spoken.indexOf(words[from]!));
  const head = spoken.slice(0, spoken.length - tail.length);
  const clear = peaks.length > 0 ? quantile(peaks.slice(0, from), 0.7) : -Infinity;
  const below = (segment: Segment) => clear - peakOf(segment);

  const near = new Set(head.filter((each) => below(each) < FAR_DB).map(({ word }) => word));
  const far = [
    ...head.filter((each) => below(each) >= FAR_DB && (each.word === undefined || near.has(each.word))),
    ...tail,
  ];
  if (tail.length === 0 && sum(far.map(({ heard }) => heard.length)) < FEWEST_PHONES) return { spans: [] };
  return { spans: far.map(spikeSpan), readsOn: readingOn(tail, head) };
}

/** The change point from which words are fainter to the end, if there surely is one. */
function dropIn(peaks: number[], canChange: (at: number) => boolean): number | undefined {
  const total = sum(peaks);
  let [found, best, before]: [number | undefined, number, number] = [undefined, DROP_DB, 0];
  for (let at = 1; at <= peaks.length - FEWEST_WORDS; at++) {
    before += peaks[at - 1]!;
    const after = peaks.length - at;
    const drop = before / at - (total - before) / after - WORD_SPREAD_DB * Math.sqrt(1 / at + 1 / after);
    if (at >= FEWEST_WORDS && drop > best && canChange(at)) [found, best] = [at, drop];
  }
  return found;
}

/** The emissions as they would be with silence in those spans. */
export function silenced(emissions: Emissions, spans: Span[]): Emissions {
  const isGone = new Uint8Array(emissions.speech.frames.length);
  const overlaps = ({ from, to }: Span) => spans.some((span) => from < span.to && to > span.from);
  const [gone, spikes] = [emissions.spikes.filter(overlaps), emissions.spikes.filter((spike) => !overlaps(spike))];
  for (const { from, to } of [...spans, ...gone]) isGone.fill(1, Math.max(0, from - PHONE_REACH), to + PHONE_REACH);
  for (const { from, to } of spikes) isGone.fill(0, Math.max(0, from - 1), to + 1);
  const blanked = ({ data, phones }: Posteriors) => {
    const silence = (at: number) => (at % phones.labelCount === phones.blank ? 1 : FLOOR);
    return {
      data: data.map((value, at) => (isGone[Math.floor(at / phones.labelCount)] ? silence(at) : value)),
      phones,
    };
  };
  return {
    ...emissions,
    speech: { ...emissions.speech, loudness: emissions.speech.loudness.map((db, frame) => (isGone[frame] ? -60 : db)) },
    heads: emissions.heads.map(blanked),
    posteriors: blanked(emissions.posteriors),
    spikes,
  };
}
