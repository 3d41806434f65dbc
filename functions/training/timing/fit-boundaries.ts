import {
  type BoundaryModel,
  type Gaussian,
  STATES_PER_PHONE,
  STOPS,
} from "../../engine/acoustic/boundaries/boundary-model.ts";
import { CEPSTRA, FEATURES, framesNear } from "../../engine/acoustic/boundaries/cepstra.ts";
import { FRAMES_PER_SECOND } from "../../engine/acoustic/boundaries/mel-energies.ts";
import type { TimedPhone } from "../../engine/acoustic/boundaries/phone-run.ts";
import { acousticsOf } from "../../engine/acoustic/boundaries/time-phones.ts";
import { ENGLISH_PHONES } from "../../engine/languages/english/phone-set.ts";
import { alignFreely, type Sentence, spikesAtMiddles, withUnits } from "./align-freely.ts";
import { STATES, StateStatistics } from "./state-statistics.ts";

const { onsetOf, afterSpeech, silence, beforeSpeech } = STATES;

interface Pass {
  /** How many frames a phone may move past its neighbours' places. */
  reach: number;
  /** Whether the phones are placed by their slopes too. */
  slopes: boolean;
  /** Whether a phone's states come out sharing one sound. */
  pooled: boolean;
  gaussians: number;
}

const passes = (count: number, pass: Pass) => Array.from({ length: count }, () => pass);

/**
 * Left to themselves, the edge states of one phone learn the whole transition into the next, and the boundary drifts.
 * So each phone first has a single sound without slopes, which puts boundaries in the middle of transitions, and only
 * then three.
 */
const SCHEDULE: Pass[] = [
  ...passes(3, { reach: 60, slopes: true, pooled: true, gaussians: 1 }),
  ...passes(2, { reach: 30, slopes: true, pooled: true, gaussians: 1 }),
  ...passes(1, { reach: 10, slopes: false, pooled: true, gaussians: 1 }),
  ...passes(1, { reach: 10, slopes: false, pooled: false, gaussians: 1 }),
  ...passes(2, { reach: 10, slopes: true, pooled: false, gaussians: 2 }),
  ...passes(3, { reach: 10, slopes: true, pooled: false, gaussians: 4 }),
];

const GLIDING_VOWELS = new Set(["AW", "AY", "OY", "EY", "OW"]);
const LEAST_SHARE = 0.02;
const SHARE_OF_A_VISIT = 0.2;

/** Baum-Welch from a flat start, with no boundary ever given. Also returns each sentence's phones as last timed. */
export function fitBoundaries(sentences: Sentence[]): { model: BoundaryModel; timed: TimedPhone[][][] } {
  let model = firstModel(sentences);
  let timed: TimedPhone[][][] = [];
  for (const [index, pass] of SCHEDULE.entries()) {
    const statistics = new StateStatistics(model, pass.pooled ? pooledState : (state) => state);
    const acoustics = acousticsOf(pass.slopes ? model : withoutSlopes(model));
    timed = sentences.map((sentence) => gather(statistics, sentence, alignFreely(acoustics, sentence, pass.reach)));
    model = statistics.model(pass.gaussians);
    // The features are standardized over the speech, which is better known after each stage.
    const isSettled = SCHEDULE[index + 1]?.reach !== pass.reach;
    sentences = sentences.map((sentence, i) => {
      const units = spikesAtMiddles(timed[i]!);
      return isSettled ? withUnits(sentence.energies, units) : { ...sentence, units };
    });
  }
  return { model, timed };
}

/** A stop keeps its closure apart from its release, and a gliding vowel its end from its start. */
function pooledState(state: number): number {
  if (state >= afterSpeech) return silence;
  const phone = ENGLISH_PHONES.list[Math.floor(state / STATES_PER_PHONE)]!;
  const step = state - onsetOf(phone);
  if (STOPS.has(phone)) return onsetOf(phone) + Math.min(step, 1);
  return GLIDING_VOWELS.has(phone) && step === 2 ? state : onsetOf(phone);
}

/** Each phone learns from the frames at its evenly spread place, and silence from the frames far from any. */
function firstModel(sentences: readonly Sentence[]): BoundaryModel {
  const anySound = { weight: 1, mean: Array<number>(FEATURES).fill(0), variance: Array<number>(FEATURES).fill(1) };
  const states = Array.from({ length: beforeSpeech + 1 }, () => ({ mixture: [anySound], stay: 0.5 }));
  const statistics = new StateStatistics({ states }, (state) => state);
  for (const { features, units } of sentences) {
    const phones = units.flat();
    const spikes = phones.map(({ spike }) => spike);
    framesNear(spikes, features.length / FEATURES, 10).forEach((isNear, frame) => {
      if (!isNear)
        for (const state of [afterSpeech, silence, beforeSpeech]) statistics.addFrame(state, features, frame, 1);
    });
    for (const { phone, spike } of phones) {
      for (let state = onsetOf(phone); state < onsetOf(phone) + STATES_PER_PHONE; state++) {
        statistics.addFrame(state, features, Math.round(spike * FRAMES_PER_SECOND), 1);
        statistics.addVisit(state);
      }
    }
  }
  return statistics.model(1);
}

function gather(statistics: StateStatistics, { features }: Sentence, aligned: ReturnType<typeof alignFreely>) {
  const { links } = aligned.chain;
  const { lowest, offsets, shares } = aligned.shares;
  const visited = new Set<number>();
  for (let frame = 0; frame < lowest.length; frame++) {
    for (let at = offsets[frame]!, link = lowest[frame]!; at < offsets[frame + 1]!; at++, link++) {
      if (shares[at]! < LEAST_SHARE) continue;
      statistics.addFrame(links[link]!.state, features, frame, shares[at]!);
      if (shares[at]! > SHARE_OF_A_VISIT) visited.add(link);
    }
  }
  for (const link of visited) statistics.addVisit(links[link]!.state);
  return aligned.timed;
}

/** Gives every state the same slopes, so that only the sound of the frame itself tells them apart. */
function withoutSlopes({ states }: BoundaryModel): BoundaryModel {
  const blind = ({ weight, mean, variance }: Gaussian) => {
    return { weight, mean: [...mean].fill(0, CEPSTRA), variance: [...variance].fill(1, CEPSTRA) };
  };
  return { states: states.map(({ mixture, stay }) => ({ mixture: mixture.map(blind), stay })) };
}
