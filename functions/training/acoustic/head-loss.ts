import { type Rows, rowCount } from "../../engine/acoustic/frames.ts";
import { headColumns, posteriorsOf } from "../../engine/acoustic/posteriors.ts";
import { ENGLISH_PHONES } from "../../engine/languages/english/phone-set.ts";
import { sigmoid } from "../../maths/numbers.ts";
import { type Lattice, occupancy } from "./ctc.ts";

/** What a head should find in one sentence. */
export interface Lesson {
  lattice: Lattice;
  /** Experts' ratings, 0-1, in the order of RatingScale. */
  ratings?: number[];
  /** Absent for a voice that is neither clearly an adult's nor a young child's. */
  isAdult?: boolean;
}

const { blank: BLANK, labelCount: LABELS } = ENGLISH_PHONES;
export const COLUMNS = headColumns(ENGLISH_PHONES);

const RATING_WEIGHT = 3;
const VOICE_WEIGHT = 0.3;

/**
 * Writes the gradient of the loss at `outputs` into `gradient`: CTC for the phones, and cross-entropy for the
 * experts' scores at the frames where CTC puts each phone. Returns the CTC loss in nats.
 */
export function headLoss(outputs: Rows, { lattice, ratings = [], isAdult }: Lesson, gradient: Float32Array): number {
  const { data, width } = outputs;
  const frames = rowCount(outputs);
  const count = lattice.nodes.length;
  const posteriors = posteriorsOf(outputs, ENGLISH_PHONES).data;
  const { shares, logLikelihood } = occupancy(lattice, posteriors);
  const durations = new Float64Array(count);
  for (let row = 0; row < shares.length; row += count) {
    for (let node = 0; node < count; node++) durations[node]! += shares[row + node]!;
  }
  // No path fits when there are more phones than frames.
  if (!(logLikelihood > -Infinity && durations.every(Number.isFinite))) return 0;

  for (let frame = 0; frame < frames; frame++) {
    const row = frame * width;
    const probabilities = posteriors.subarray(frame * LABELS, (frame + 1) * LABELS);
    gradient.set(probabilities, row);
    gradient[row + BLANK]! -= 1;
    for (let node = 1; node < count; node++) {
      const share = shares[frame * count + node]!;
      if (share < 1e-4) continue;
      const { label, saidAs, phoneScore, wordScore } = lattice.nodes[node]!.target!;
      gradient[row + BLANK]! += share;
      if (saidAs === "itself") gradient[row + label]! -= share;
      else {
        const shunned = saidAs === "another" ? label : BLANK;
        let allowed = 0;
        for (let other = 0; other < BLANK; other++) if (other !== shunned) allowed += probabilities[other]!;
        for (let other = 0; other < BLANK; other++) {
          if (other !== shunned) gradient[row + other]! -= (share * probabilities[other]!) / allowed;
        }
      }

      const weight = share / Math.max(durations[node]!, 1);
      const own = row + COLUMNS.phoneQuality + 1 + label;
      const phoneError = weight * (sigmoid(data[row + COLUMNS.phoneQuality]! + data[own]!) - phoneScore);
      gradient[row + COLUMNS.phoneQuality]! += phoneError;
      gradient[own]! += phoneError;
      gradient[row + COLUMNS.wordQuality]! += weight * (sigmoid(data[row + COLUMNS.wordQuality]!) - wordScore);
      if (isAdult !== undefined)
        gradient[row + COLUMNS.adultVoice]! +=
          VOICE_WEIGHT * weight * (sigmoid(data[row + COLUMNS.adultVoice]!) - Number(isAdult));
    }
  }

  ratings.forEach((rating, scale) => {
    let total = 0;
    for (let i = COLUMNS.ratings + scale; i < data.length; i += width) total += data[i]!;
    const error = (RATING_WEIGHT * (sigmoid(total / frames) - rating)) / frames;
    for (let i = COLUMNS.ratings + scale; i < data.length; i += width) gradient[i] = error;
  });
  return -logLikelihood;
}
