import { RatingScale } from "../../contract/score.ts";
import type { PhoneSet } from "../languages/phone-set.ts";
import { type Rows, rowCount } from "./frames.ts";

/** The columns of a phone head's output. The first are the logits of the phones and the blank. */
export function headColumns({ list, labelCount }: PhoneSet) {
  const wordQuality = labelCount + 1 + list.length;
  const adultVoice = wordQuality + 1 + RatingScale.options.length;
  return {
    /** Logit of an expert's score for the phone being said: this column plus the one 1 + its label further on. */
    phoneQuality: labelCount,
    /** Logit of an expert's score for the word being said. */
    wordQuality,
    /** Averaged over a sentence, logits of its ratings in the order of RatingScale. */
    ratings: wordQuality + 1,
    /** Log odds that the voice is an adult's rather than a young child's. */
    adultVoice,
    width: adultVoice + 1,
  };
}

/** The probability of each label of `phones`, one frame after another. */
export interface Posteriors {
  data: Float32Array;
  phones: PhoneSet;
}

export function posteriorAt({ data, phones }: Posteriors, frame: number, label: number): number {
  return data[frame * phones.labelCount + label]!;
}

export function posteriorsAt({ data, phones }: Posteriors, frame: number): Float32Array {
  return data.subarray(frame * phones.labelCount, (frame + 1) * phones.labelCount);
}

/** No frame can count for more than 16 nats against a label. */
export const FLOOR = 1e-7;

export function posteriorsOf(outputs: Rows, phones: PhoneSet): Posteriors {
  const [{ data: logits, width }, { labelCount }] = [outputs, phones];
  const data = new Float32Array(rowCount(outputs) * labelCount);
  for (let from = 0, to = 0; from < logits.length; from += width, to += labelCount) {
    let largest = -Infinity;
    for (let label = 0; label < labelCount; label++) largest = Math.max(largest, logits[from + label]!);
    let total = 0;
    for (let label = 0; label < labelCount; label++)
      total += data[to + label] = Math.exp(logits[from + label]! - largest);
    for (let label = 0; label < labelCount; label++) data[to + label] = data[to + label]! / total + FLOOR;
  }
  return { data, phones };
}
