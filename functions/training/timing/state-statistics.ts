import {
  type BoundaryModel,
  type Gaussian,
  gaussianLogDensity,
  packMixture,
  type PackedMixture,
  stateNumbers,
} from "../../engine/acoustic/boundaries/boundary-model.ts";
import { Moments } from "../../engine/acoustic/boundaries/moments.ts";
import { ENGLISH_PHONES } from "../../engine/languages/english/phone-set.ts";
import { clamp, sum } from "../../maths/numbers.ts";

export const STATES = stateNumbers(ENGLISH_PHONES);
const FEWEST_FRAMES = 30;
const SPLIT_DEVIATIONS = 0.2;

/** What one pass over the recordings gathers for each state, and the model that follows from it. */
export class StateStatistics {
  readonly #model: BoundaryModel;
  readonly #pool: (state: number) => number;
  readonly #mixtures: PackedMixture[];
  readonly #moments: Moments[][];
  readonly #frames: Float64Array;
  readonly #visits: Float64Array;

  /** States that `pool` maps to the same state are given the same sound. */
  constructor(model: BoundaryModel, pool: (state: number) => number) {
    this.#model = model;
    this.#pool = pool;
    this.#mixtures = model.states.map(({ mixture }) => packMixture(mixture));
    this.#moments = model.states.map(({ mixture }) => mixture.map(() => new Moments()));
    this.#frames = new Float64Array(model.states.length);
    this.#visits = new Float64Array(model.states.length);
  }

  addVisit(state: number): void {
    this.#visits[state]!++;
  }

  addFrame(state: number, features: Float32Array, frame: number, weight: number): void {
    this.#frames[state]! += weight;
    const pooled = this.#pool(state);
    const moments = this.#moments[pooled]!;
    let nearest = 0;
    for (let index = 0, best = -Infinity; moments.length > 1 && index < moments.length; index++) {
      const density = gaussianLogDensity(this.#mixtures[pooled]!, index, features, frame);
      if (density > best) [best, nearest] = [density, index];
    }
    moments[nearest]!.add(features, frame, weight);
  }

  /** A state that was hardly seen keeps its sound. The others grow to `gaussians` by splitting their heaviest. */
  model(gaussians: number): BoundaryModel {
    const states = this.#model.states.map((old, state) => {
      const seen = this.#moments[this.#pool(state)]!.filter(({ frames }) => frames >= FEWEST_FRAMES);
      if (seen.length === 0) return old;
      const frames = sum(seen.map((moments) => moments.frames));
      let mixture = seen.map((moments) => moments.gaussian(moments.frames / frames));
      while (mixture.length < Math.min(gaussians, frames / FEWEST_FRAMES / 4)) mixture = splitHeaviest(mixture);
      const stay = 1 - this.#visits[state]! / Math.max(1, this.#frames[state]!);
      // The edges of silence must stay edges, and not take over a kind of room.
      return {
        mixture,
        stay: clamp(stay, 0.3, state === STATES.afterSpeech || state === STATES.beforeSpeech ? 0.5 : 0.98),
      };
    });
    return { states };
  }
}

function splitHeaviest(mixture: Gaussian[]): Gaussian[] {
  const [heaviest, ...rest] = mixture.toSorted((a, b) => b.weight - a.weight);
  const { weight, mean, variance } = heaviest!;
  const halves = [-SPLIT_DEVIATIONS, SPLIT_DEVIATIONS].map((shift) => {
    return { weight: weight / 2, mean: mean.map((centre, i) => centre + shift * Math.sqrt(variance[i]!)), variance };
  });
  return [...rest, ...halves];
}
