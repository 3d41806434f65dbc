import type { PhoneSet } from "../../languages/phone-set.ts";
import { SAMPLE_RATE } from "../frames.ts";
import { type BoundaryModel, packMixture, stateNumbers, STATES_PER_PHONE, STOPS } from "./boundary-model.ts";
import { cepstralFeatures, FEATURES, framesNear } from "./cepstra.ts";
import { FRAMES_PER_SECOND, melEnergies } from "./mel-energies.ts";
import { Moments } from "./moments.ts";
import { type Acoustics, type Occupancy, occupancy } from "./occupancy.ts";
import type { PhoneRun, TimedPhone } from "./phone-run.ts";
import { type Reach, SHORTEST_PAUSE_FRAMES, type StateChain, stateChain } from "./state-chain.ts";

const SPIKE_REACH: Reach = { pastNeighbour: 8, fromSpike: 100 };
const FRAME_WEIGHT = 0.15;
/** Up to here a phone is as likely at one distance from its spike as at another. */
const USUAL_STRAY_FRAMES = 15;
const STRAY_COST_PER_FRAME = 0.03;
const BACKGROUND_FRAMES_FROM_SPIKE = 30;
const FEWEST_BACKGROUND_FRAMES = 20;
const LONGEST_CLOSURE_SECONDS = 0.1;

/**
 * The start and end of every phone of every unit, which must be all that was spoken, in order. A unit's phones
 * touch; between units there is a gap only where the reader paused.
 */
export function timePhones(
  model: BoundaryModel,
  phones: PhoneSet,
  samples: Float32Array,
  units: readonly PhoneRun[],
): TimedPhone[][] {
  const spoken = units.filter((unit) => unit.length > 0);
  if (spoken.length === 0) return units.map(() => []);
  const spikes = spoken.flat().map(({ spike }) => spike);
  const features = cepstralFeatures(melEnergies(samples), spikes);
  const chain = stateChain(phones, spoken, features.length / FEATURES, SPIKE_REACH);
  const shares = occupancy(
    chain.links,
    features,
    acousticsOf(withBackground(model, stateNumbers(phones).silence, features, spikes)),
  );
  const timed = phoneTimes(spoken, chain, shares, samples.length / SAMPLE_RATE).values();
  return units.map((unit) => (unit.length > 0 ? timed.next().value! : []));
}

export function acousticsOf({ states }: BoundaryModel): Acoustics {
  return {
    mixtures: states.map(({ mixture }) => packMixture(mixture)),
    stays: states.map(({ stay }) => stay),
    frameWeight: FRAME_WEIGHT,
    strayCost: (frames) => STRAY_COST_PER_FRAME * Math.max(0, frames - USUAL_STRAY_FRAMES),
  };
}

/** Adds this room's own sound to silence, since a fan or far voices would otherwise fit the nearest phone better. */
function withBackground(
  model: BoundaryModel,
  silence: number,
  features: Float32Array,
  spikes: readonly number[],
): BoundaryModel {
  const background = new Moments();
  framesNear(spikes, features.length / FEATURES, BACKGROUND_FRAMES_FROM_SPIKE).forEach((isNear, frame) => {
    if (!isNear) background.add(features, frame, 1);
  });
  if (background.frames < FEWEST_BACKGROUND_FRAMES) return model;
  const { mixture, stay } = model.states[silence]!;
  return { states: model.states.with(silence, { stay, mixture: [...mixture, background.gaussian(0.5)] }) };
}

export function phoneTimes(units: readonly PhoneRun[], chain: StateChain, shares: Occupancy, seconds: number) {
  const entries = medianEntries(shares, chain.links.length).map((frame) =>
    Math.min(seconds, frame / FRAMES_PER_SECOND),
  );
  const onsets = chain.onsets.values();
  const timed = units.map((unit) =>
    unit.map(({ phone }): TimedPhone => {
      const onset = onsets.next().value!;
      return { phone, start: entries[onset]!, end: entries[onset + STATES_PER_PHONE]! };
    }),
  );
  for (let i = 1; i < timed.length; i++) closeFalsePause(timed[i - 1]!.at(-1)!, timed[i]![0]!);
  return timed;
}

/**
 * For each link, the time in frames by which the path has more likely than not come that far. A median has the least
 * expected error, and falls between frames, which the single best path cannot.
 */
function medianEntries({ lowest, offsets, shares }: Occupancy, links: number): Float64Array {
  const reached = (link: number, frame: number) => {
    if (frame < 0) return 0;
    let total = 0;
    for (let at = offsets[frame]! + Math.max(0, link - lowest[frame]!); at < offsets[frame + 1]!; at++)
      total += shares[at]!;
    return total;
  };
  const entries = new Float64Array(links).fill(lowest.length);
  for (let link = 0, frame = 0; link < links; link++) {
    while (frame < lowest.length && reached(link, frame) < 0.5) frame++;
    if (frame === lowest.length) break;
    const [before, after] = [reached(link, frame - 1), reached(link, frame)];
    entries[link] = Math.max(0, frame - 0.5 + (0.5 - before) / (after - before));
  }
  return entries;
}

function closeFalsePause(before: TimedPhone, after: TimedPhone): void {
  const gap = after.start - before.end;
  if (STOPS.has(after.phone) && gap < LONGEST_CLOSURE_SECONDS) after.start = before.end;
  else if (gap < SHORTEST_PAUSE_FRAMES / FRAMES_PER_SECOND) after.start = before.end += gap / 2;
}
