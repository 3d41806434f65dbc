import type { Phone } from "../../../contract/score.ts";
import type { PhoneSet } from "../../languages/phone-set.ts";
import { FEATURES } from "./cepstra.ts";

/** A Gaussian with a diagonal covariance over the cepstral features. */
export interface Gaussian {
  weight: number;
  mean: number[];
  variance: number[];
}

export interface SoundState {
  mixture: Gaussian[];
  /** The probability of staying for another frame. */
  stay: number;
}

/** A hidden Markov model: the onset, middle and end of each phone in the order of its label, then those of silence. */
export interface BoundaryModel {
  states: SoundState[];
}

export const STATES_PER_PHONE = 3;

/** Where each sound's states are in a model of these phones. */
export function stateNumbers({ list }: PhoneSet) {
  // Slopes reach across a boundary. Without edge states of its own, silence would lose those frames to the phones.
  const afterSpeech = list.length * STATES_PER_PHONE;
  const onsetOf = (phone: Phone) => list.indexOf(phone) * STATES_PER_PHONE;
  return { onsetOf, afterSpeech, silence: afterSpeech + 1, beforeSpeech: afterSpeech + 2 };
}

/** Phones that begin with a closed mouth, which their first state stands for. */
export const STOPS: ReadonlySet<Phone> = new Set(["P", "T", "K", "B", "D", "G", "CH", "JH"]);

/** For each Gaussian: its log weight and normalizer, then a mean and half a precision for each feature. */
export type PackedMixture = Float64Array;
const PACKED = 1 + 2 * FEATURES;

export function packMixture(mixture: readonly Gaussian[]): PackedMixture {
  const packed = new Float64Array(mixture.length * PACKED);
  mixture.forEach(({ weight, mean, variance }, index) => {
    const at = index * PACKED;
    packed[at] = Math.log(weight);
    for (let i = 0; i < FEATURES; i++) {
      packed[at]! -= Math.log(variance[i]!) / 2;
      packed[at + 1 + 2 * i] = mean[i]!;
      packed[at + 2 + 2 * i] = 0.5 / variance[i]!;
    }
  });
  return packed;
}

/** Three features to a step, which lets the processor overlap them; FEATURES is a multiple of three. */
export function gaussianLogDensity(mixture: PackedMixture, index: number, features: Float32Array, frame: number) {
  let at = index * PACKED;
  let density = mixture[at++]!;
  for (let i = frame * FEATURES, end = i + FEATURES; i < end; i += 3, at += 6) {
    const first = features[i]! - mixture[at]!;
    const second = features[i + 1]! - mixture[at + 2]!;
    const third = features[i + 2]! - mixture[at + 4]!;
    density -= first * first * mixture[at + 1]! + second * second * mixture[at + 3]! + third * third * mixture[at + 5]!;
  }
  return density;
}

/** In this many dimensions the nearest Gaussian holds nearly all of the density, so it stands for the sum. */
export function mixtureLogDensity(mixture: PackedMixture, features: Float32Array, frame: number): number {
  let best = -Infinity;
  for (let index = 0; index * PACKED < mixture.length; index++) {
    const density = gaussianLogDensity(mixture, index, features, frame);
    if (density > best) best = density;
  }
  return best;
}
