import { median } from "simple-statistics";
import { FRAME_SAMPLES, FRAME_SECONDS } from "./frames.ts";
import { DIGITAL_SILENCE_DB, frameEnergiesDb, LOUD_DB } from "./speech.ts";

/** A microphone that gives this much less than the quietest of the room has stopped hearing it. */
const UNDER_ROOM_DB = 8;
const LOUDEST_ROOM_DB = -30;
const SHORTEST_FRAMES = 4;
const PAUSE_FRAMES = 12;
/** Recorders pad a file with less silence than this. */
const SHORTEST_LAST_FRAMES = 50;
/** Longer than noise suppression takes to close. */
const SHORTEST_HISS_FRAMES = 150;
/** Hiss keeps within this of its level. It has this little under 500 Hz, where white noise has -14 dB and most rooms -4. */
const STEADY_DB = 3;
const HISS_BASS_DB = -10;
/** Fainter hiss may be a live room: codecs put such "comfort noise" in its place. */
const OVER_ROOM_DB = 15;
/** Even a silenced microphone gives more, unless the device writes zeros. */
const ZEROS_DB = -110;
/** Lossy coding lets a sound that was cut ring on for up to this many frames. */
const RINGING_FRAMES = 3;

/** Seconds in which nothing was recorded, not even a room. Noise suppression makes such silence too, in every pause. */
export interface DeadAir {
  start: number;
  end: number;
  /** It begins in the middle of speech, as a pause never does. */
  isAbrupt: boolean;
}

export interface Silences {
  gaps: DeadAir[];
  /** What the recording ends in, if its microphone died. */
  last?: DeadAir;
  /** What it ends in, if that could as well be a stop that noise suppression has silenced. */
  silentEnd?: DeadAir;
}

export function findDeadAir(samples: Float32Array, levelDb: number): Silences {
  const energy = frameEnergiesDb(samples);
  const deadAir = (from: number, to: number): DeadAir => ({
    start: from * FRAME_SECONDS,
    end: to * FRAME_SECONDS,
    isAbrupt: energy.subarray(Math.max(0, from - RINGING_FRAMES), from).some((db) => db > levelDb + LOUD_DB),
  });
  const gaps: DeadAir[] = [];
  let from = energy.findIndex((db) => db > DIGITAL_SILENCE_DB) + 1;
  for (let frame = from; frame < energy.length; frame++) {
    if (energy[frame]! <= DIGITAL_SILENCE_DB) continue;
    if (frame - from >= SHORTEST_FRAMES) gaps.push(deadAir(from, frame));
    from = frame + 1;
  }

  const live = energy.slice(
    energy.findIndex((db) => db > DIGITAL_SILENCE_DB),
    energy.findLastIndex((db) => db > levelDb + LOUD_DB),
  );
  // Speech with no pause shows no room, so its quietest frames are not taken for one.
  const roomDb = Math.min(
    live.toSorted()[Math.floor(live.length * 0.02)] ?? DIGITAL_SILENCE_DB,
    levelDb + LOUDEST_ROOM_DB,
  );
  const died = energy.findLastIndex((db) => db > roomDb - UNDER_ROOM_DB) + 1;
  if (energy.length - died >= SHORTEST_LAST_FRAMES) return { gaps, last: deadAir(died, energy.length) };

  const endDb = median(Array.from(energy.subarray(-SHORTEST_HISS_FRAMES)));
  const steady = energy.findLastIndex((db) => Math.abs(db - endDb) > STEADY_DB) + 1;
  let alike = 0;
  const wasInPause = () =>
    live.some((db) => (alike = Math.abs(db - endDb) > STEADY_DB ? 0 : alike + 1) >= PAUSE_FRAMES);
  // Noise suppression would have silenced a live room, so any noise that outlasts it comes from a failed microphone.
  // A dropout is as silent, but leaves the room in the other pauses.
  const isHiss = () =>
    roomDb <= DIGITAL_SILENCE_DB
      ? endDb > roomDb + STEADY_DB && !wasInPause()
      : endDb > roomDb + OVER_ROOM_DB && bassDb(samples) < endDb + HISS_BASS_DB;
  if (energy.length - steady >= SHORTEST_HISS_FRAMES && isHiss()) return { gaps, last: deadAir(steady, energy.length) };
  if (energy.length - from < SHORTEST_LAST_FRAMES) return { gaps };
  // Where pauses are silent anyway, only a word that is cut short shows it.
  const end = deadAir(from, energy.length);
  return end.isAbrupt ? { gaps, last: end } : { gaps, silentEnd: endDb < ZEROS_DB ? end : undefined };
}

/** The level under about 500 Hz at a recording's end. */
function bassDb(samples: Float32Array): number {
  let [once, twice] = [0, 0];
  const end = samples.subarray(-SHORTEST_HISS_FRAMES * FRAME_SAMPLES);
  const bass = end.map((sample) => (twice += 0.25 * ((once += 0.25 * (sample - once)) - twice)));
  return median(Array.from(frameEnergiesDb(bass)));
}
