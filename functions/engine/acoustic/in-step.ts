import type { Posteriors } from "./posteriors.ts";

/** Heads put the same phone up to this many frames apart. */
const MOST_SHIFT = 3;
const SHIFTS = 2 * MOST_SHIFT + 1;
/** In frames of perfect agreement: for any change of shift, for each frame of shift, and for losing a sure phone. */
const CHANGE_COST = 0.02;
const SHIFT_COST = 0.002;
const LOSS_COST = 4;

/**
 * For each frame of `reference`, the frame of `other` that holds the same sound. Each head chooses its own moment for a
 * phone, so a mean of heads that are out of step would blur their phones away. Frames are repeated or, if they are
 * blank, passed over, neither of which changes what a head spells.
 */
export function framesInStep(reference: Posteriors, other: Posteriors): Int32Array {
  const { labelCount, blank } = reference.phones;
  const frames = reference.data.length / labelCount;
  const cameFrom = new Uint8Array(frames * SHIFTS);
  let scores = new Float64Array(SHIFTS).fill(-Infinity).fill(0, MOST_SHIFT, MOST_SHIFT + 1);
  let next = new Float64Array(SHIFTS);
  for (let frame = 0; frame < frames; frame++) {
    for (let shift = 0; shift < SHIFTS; shift++) {
      const source = frame + shift - MOST_SHIFT;
      next[shift] = -Infinity;
      if (source < 0 || source >= frames) continue;
      const lost = source > 0 ? 1 - other.data[(source - 1) * labelCount + blank]! : 0;
      const staying = scores[shift]!;
      const repeating = (scores[shift + 1] ?? -Infinity) - CHANGE_COST;
      const passing = (scores[shift - 1] ?? -Infinity) - CHANGE_COST - LOSS_COST * lost;
      const best = Math.max(staying, repeating, passing);
      cameFrom[frame * SHIFTS + shift] = best === staying ? shift : best === repeating ? shift + 1 : shift - 1;
      next[shift] = best + agreement(reference, frame, other, source) - SHIFT_COST * Math.abs(shift - MOST_SHIFT);
    }
    [scores, next] = [next, scores];
  }

  const sources = new Int32Array(frames);
  for (let frame = frames - 1, shift = MOST_SHIFT; frame >= 0; shift = cameFrom[frame-- * SHIFTS + shift]!) {
    sources[frame] = frame + shift - MOST_SHIFT;
  }
  return sources;
}

/** Half for both holding a blank or both a phone, so that rival phones share a frame, and half for the same label. */
function agreement(
  { data: one, phones }: Posteriors,
  frame: number,
  { data: other }: Posteriors,
  source: number,
): number {
  const blank = one[frame * phones.labelCount + phones.blank]!;
  const otherBlank = other[source * phones.labelCount + phones.blank]!;
  const bothPhones = Math.sqrt(Math.max(0, 1 - blank) * Math.max(0, 1 - otherBlank));
  let samePhone = 0;
  if (bothPhones > 0.02) {
    for (let label = 0; label < phones.blank; label++) {
      samePhone += Math.sqrt(one[frame * phones.labelCount + label]! * other[source * phones.labelCount + label]!);
    }
  }
  return Math.sqrt(blank * otherBlank) + (bothPhones + samePhone) / 2;
}
