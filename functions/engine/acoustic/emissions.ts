import type { PhoneSet } from "../languages/phone-set.ts";
import { FRAME_SECONDS, HEAD_LAYERS, type Rows, type Span } from "./frames.ts";
import { framesInStep } from "./in-step.ts";
import { headColumns, posteriorAt, type Posteriors, posteriorsOf } from "./posteriors.ts";
import type { Speech } from "./speech.ts";

/** A run of frames whose likeliest label is one phone. */
export interface Spike {
  label: number;
  /** The frame at which it is surest. */
  frame: number;
  from: number;
  to: number;
}

/** What the phone heads make of a recording, before any text is known. */
export interface Emissions {
  speech: Speech;
  phones: PhoneSet;
  /** Each head's posteriors, in step with the first's. */
  heads: Posteriors[];
  /** The heads' mean posteriors, and the mean of their other outputs. */
  posteriors: Posteriors;
  outputs: Rows;
  spikes: Spike[];
}

export function emissionsOf(speech: Speech, headOutputs: Rows[], phones: PhoneSet): Emissions {
  const own = headOutputs.map((outputs) => posteriorsOf(outputs, phones));
  const moves = own.map((head, index) => (index > 0 ? framesInStep(own[0]!, head) : undefined));
  const heads = own.map(({ data }, index) => ({
    data: moved({ data, width: phones.labelCount }, moves[index]).data,
    phones,
  }));
  const posteriors = { data: averaged(heads.map(({ data }) => data)), phones };
  const outputs = mergedOutputs(
    headOutputs.map((each, index) => moved(each, moves[index])),
    heads,
  );
  return { speech, phones, heads, posteriors, outputs, spikes: spikesOf(posteriors) };
}

/** The middle of a frame, in seconds into the recording. */
export function secondsAt({ speech }: Emissions, frame: number): number {
  return (speech.frames[frame]! + 0.5) * FRAME_SECONDS;
}

/** The frames of some spikes, with a little room on each side. */
export function spanOf({ speech }: Emissions, spikes: { frame: number }[]): Span {
  return { from: Math.max(0, spikes[0]!.frame - 2), to: Math.min(speech.frames.length, spikes.at(-1)!.frame + 3) };
}

/** The longest silence between two frames, in seconds, counting what was cut out. */
export function silenceBetween(emissions: Emissions, from: number, to: number): number {
  const { frames } = emissions.speech;
  let longest = 0;
  let lastLoud = from;
  for (let frame = from + 1; frame <= to; frame++) {
    if (frame < to && isQuiet(emissions, frame)) continue;
    longest = Math.max(longest, frames[frame]! - frames[lastLoud]! - 1);
    lastLoud = frame;
  }
  return longest * FRAME_SECONDS;
}

export function isQuiet({ speech }: Pick<Emissions, "speech">, frame: number): boolean {
  return speech.loudness[frame]! < Math.max(-32, speech.floorDb - speech.levelDb + 6);
}

function moved({ data, width }: Rows, sources: Int32Array | undefined): Rows {
  if (!sources) return { data, width };
  const rows = new Float32Array(data.length);
  sources.forEach((source, frame) => rows.set(data.subarray(source * width, (source + 1) * width), frame * width));
  return { data: rows, width };
}

function averaged(arrays: Float32Array[]): Float32Array {
  const mean = new Float32Array(arrays[0]!.length);
  for (const array of arrays) for (let i = 0; i < mean.length; i++) mean[i]! += array[i]! / arrays.length;
  return mean;
}

/** How far a frame holds any phone. Never 0, so that it can weigh a mean. */
export function phoneShare(posteriors: Posteriors, frame: number): number {
  return Math.max(1 - posteriorAt(posteriors, frame, posteriors.phones.blank), 1e-3);
}

/**
 * A head learns to judge a phone and a voice only at the frames where it puts a phone, so only there does it count.
 * Words and sentences are judged by the first head of each group alone, since a middle layer knows little of them.
 */
function mergedOutputs(headOutputs: Rows[], heads: Posteriors[]): Rows {
  const { phoneQuality, wordQuality, ratings, adultVoice, width } = headColumns(heads[0]!.phones);
  const merged = new Float32Array(headOutputs[0]!.data.length);
  const merge = (from: number, to: number, every: number, weightAt: typeof phoneShare) => {
    for (let frame = 0, row = 0; row < merged.length; frame++, row += width) {
      let total = 0;
      for (let head = 0; head < heads.length; head += every) {
        const [weight, { data }] = [weightAt(heads[head]!, frame), headOutputs[head]!];
        total += weight;
        for (let i = row + from; i < row + to; i++) merged[i]! += weight * data[i]!;
      }
      for (let i = row + from; i < row + to; i++) merged[i]! /= total;
    }
  };
  merge(phoneQuality, wordQuality, 1, phoneShare);
  merge(wordQuality, ratings, HEAD_LAYERS.length, phoneShare);
  merge(ratings, adultVoice, HEAD_LAYERS.length, () => 1);
  merge(adultVoice, width, 1, phoneShare);
  return { data: merged, width };
}

/** Heads may put a phone a frame apart, which halves its mean posterior, so the blank has to win clearly. */
const BLANK_HANDICAP = 0.6;

function spikesOf({ data: posteriors, phones: { blank, labelCount } }: Posteriors): Spike[] {
  const spikes: Spike[] = [];
  for (let frame = 0; frame * labelCount < posteriors.length; frame++) {
    const row = frame * labelCount;
    let label = 0;
    for (let other = 1; other < blank; other++) if (posteriors[row + other]! > posteriors[row + label]!) label = other;
    if (posteriors[row + label]! < BLANK_HANDICAP * posteriors[row + blank]!) continue;
    const last = spikes.at(-1);
    if (last?.to === frame && last.label === label) {
      last.to++;
      if (posteriors[row + label]! > posteriors[last.frame * labelCount + label]!) last.frame = frame;
    } else spikes.push({ label, frame, from: frame, to: frame + 1 });
  }
  return spikes;
}
