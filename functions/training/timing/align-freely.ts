import { quantile } from "simple-statistics";
import { sum } from "../../maths/numbers.ts";
import { parsePassage } from "../../engine/languages/english/parse-passage.ts";
import { ENGLISH_PHONES } from "../../engine/languages/english/phone-set.ts";
import type { BoundaryModel } from "../../engine/acoustic/boundaries/boundary-model.ts";
import { cepstralFeatures, FEATURES } from "../../engine/acoustic/boundaries/cepstra.ts";
import { FRAMES_PER_SECOND, MEL_BANDS, melEnergies } from "../../engine/acoustic/boundaries/mel-energies.ts";
import { type Acoustics, occupancy } from "../../engine/acoustic/boundaries/occupancy.ts";
import type { PhoneRun, TimedPhone } from "../../engine/acoustic/boundaries/phone-run.ts";
import { stateChain } from "../../engine/acoustic/boundaries/state-chain.ts";
import { acousticsOf, phoneTimes, timePhones } from "../../engine/acoustic/boundaries/time-phones.ts";

/** A sentence that was read as printed, and the best guess so far of where its phones are. */
export interface Sentence {
  energies: Float32Array;
  features: Float32Array;
  units: PhoneRun[];
}

/** Frames within 20 dB of the loudest are taken for speech at first. */
const LOUD = 0.01;
const FLAT_START_REACH = 100;

/** The times of each word's phones in a sentence that was read as printed, without the acoustic model. */
export function alignSentence(model: BoundaryModel, samples: Float32Array, text: string): TimedPhone[][] {
  const { timed } = alignFreely(acousticsOf(model), flatStart(samples, text), FLAT_START_REACH);
  return timePhones(model, ENGLISH_PHONES, samples, spikesAtMiddles(timed));
}

/** With no acoustic model to give spikes, the phones start out spread evenly over the loud frames. */
export function flatStart(samples: Float32Array, text: string): Sentence {
  const words = parsePassage(text).words.map(({ pronunciations }) => pronunciations[0]!);
  const energies = melEnergies(samples);
  const levels = Array.from({ length: energies.length / MEL_BANDS }, (_, frame) =>
    sum(energies.subarray(frame * MEL_BANDS, (frame + 1) * MEL_BANDS)),
  );
  const threshold = LOUD * quantile(levels, 0.95);
  const loud = levels.flatMap((level, frame) => (level >= threshold ? frame : []));
  const step = loud.length / words.flat().length;
  let index = 0;
  const units = words.map((phones) =>
    phones.map((phone) => ({ phone, spike: loud[Math.floor((index++ + 0.5) * step)]! / FRAMES_PER_SECOND })),
  );
  return withUnits(energies, units);
}

export function withUnits(energies: Float32Array, units: PhoneRun[]): Sentence {
  const spikes = units.flat().map(({ spike }) => spike);
  return { energies, units, features: cepstralFeatures(energies, spikes) };
}

/** Lets each phone move up to `reach` frames past its neighbours' present places. */
export function alignFreely(acoustics: Acoustics, { features, units }: Sentence, reach: number) {
  const frames = features.length / FEATURES;
  const chain = stateChain(ENGLISH_PHONES, units, frames, { pastNeighbour: reach, fromSpike: Infinity });
  const shares = occupancy(chain.links, features, { ...acoustics, strayCost: () => 0 });
  return { chain, shares, timed: phoneTimes(units, chain, shares, frames / FRAMES_PER_SECOND) };
}

export function spikesAtMiddles(timed: readonly TimedPhone[][]): PhoneRun[] {
  return timed.map((unit) => unit.map(({ phone, start, end }) => ({ phone, spike: (start + end) / 2 })));
}
