import { clamp } from "../../../maths/numbers.ts";
import type { PhoneSet } from "../../languages/phone-set.ts";
import { stateNumbers, STATES_PER_PHONE, STOPS } from "./boundary-model.ts";
import { FRAMES_PER_SECOND } from "./mel-energies.ts";
import type { PhoneRun } from "./phone-run.ts";

/** One step of the left-to-right path through a recording. */
export interface Link {
  /** Index into the model's states. */
  state: number;
  /** The frames that it may hold. Neither falls along the chain. */
  first: number;
  last: number;
  /** The frame of its phone's spike; -1 for silence. */
  spike: number;
  /** How many links ahead the path may jump on leaving it, and how often it does; otherwise it takes the next. */
  jump: number;
  jumpShare: number;
}

export interface StateChain {
  links: Link[];
  /** For each phone in order, the index of the first of its STATES_PER_PHONE links. */
  onsets: number[];
}

/** How many frames a phone may reach past its neighbour's spike, and from its own. */
export interface Reach {
  pastNeighbour: number;
  fromSpike: number;
}

/** A pause has three states. Before the first unit it lacks the first, and after the last unit the last. */
export const SHORTEST_PAUSE_FRAMES = 3;
/** The path may start at any of this many first links, and end at any of as many last ones. */
export const OPEN_LINKS = SHORTEST_PAUSE_FRAMES;
/** A phone without its middle state. It is also one frame of the acoustic model, so any row of spikes has a path. */
const SHORTEST_PHONE_FRAMES = 2;
const RUSHED_PHONES = 0.05;
const UNITS_RUN_TOGETHER = 0.9;
const UNHEARD_CLOSURES = 0.9;

/** Every phone's states in order, with optional silence before, between and after the units. */
export function stateChain(phones: PhoneSet, units: readonly PhoneRun[], frames: number, reach: Reach): StateChain {
  const { onsetOf, afterSpeech, silence, beforeSpeech } = stateNumbers(phones);
  const pause = [afterSpeech, silence, beforeSpeech];
  const spikes = spacedSpikes(units, frames);
  const earliest = (index: number) => Math.max(0, (spikes[index - 1] ?? 0) - reach.pastNeighbour);
  const latest = (index: number) => Math.min(frames - 1, (spikes[index + 1] ?? frames) + reach.pastNeighbour);
  const links: Link[] = [];
  const onsets: number[] = [];

  const addPause = (states: number[], next?: PhoneRun) => {
    const [first, last] = [earliest(onsets.length), latest(onsets.length - 1)];
    for (const state of states) {
      // After a pause, a stop's closure cannot be told from the pause: the stop starts at its burst.
      const jumpShare = state === beforeSpeech && next && STOPS.has(next[0]!.phone) ? UNHEARD_CLOSURES : 0;
      links.push({ state, first, last, spike: -1, jump: 2, jumpShare });
    }
  };

  for (const unit of units) {
    if (links.length > 0) Object.assign(links.at(-1)!, { jump: pause.length + 1, jumpShare: UNITS_RUN_TOGETHER });
    addPause(links.length > 0 ? pause : pause.slice(1), unit);
    unit.forEach(({ phone }, position) => {
      const index = onsets.length;
      const spike = spikes[index]!;
      // Only silence can take over what lies out of a phone's reach, and there is none inside a unit.
      const first = Math.max(earliest(index), position === 0 ? spike - reach.fromSpike : links.at(-1)!.first);
      const last = position === unit.length - 1 ? Math.min(latest(index), spike + reach.fromSpike) : latest(index);
      onsets.push(links.length);
      for (let step = 0; step < STATES_PER_PHONE; step++) {
        const jumpShare = step === 0 ? RUSHED_PHONES : 0;
        links.push({ state: onsetOf(phone) + step, first, last, spike, jump: 2, jumpShare });
      }
    });
  }
  addPause(pause.slice(0, -1));
  return { links, onsets };
}

/** The spikes' frames, moved only as far as is needed to leave each phone its shortest length inside the recording. */
function spacedSpikes(units: readonly PhoneRun[], frames: number): number[] {
  const spikes = units.flat().map(({ spike }) => Math.floor(spike * FRAMES_PER_SECOND));
  spikes.forEach((spike, i) => {
    const soonest = i === 0 ? 0 : spikes[i - 1]! + SHORTEST_PHONE_FRAMES;
    spikes[i] = clamp(spike, soonest, frames - (spikes.length - i) * SHORTEST_PHONE_FRAMES);
  });
  return spikes;
}
