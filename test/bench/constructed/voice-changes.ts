import FFT from "fft.js";
import { joinFloats, SAMPLE_RATE } from "../../../functions/engine/acoustic/frames.ts";
import { sum } from "../../../functions/maths/numbers.ts";
import type { Random } from "../../../functions/maths/random.ts";
import { filterSamples, noise, revoiced, withBackground } from "../../../functions/training/corpus/augment.ts";
import { asLoudAs } from "./attempts.ts";
import { classroomResponse, inClassroom } from "./degradations.ts";

/** What becomes of some lines of a child's reading. `classmate` is as many lines by another child. */
type Change = (lines: Float32Array, classmate: Float32Array) => Promise<Float32Array>;

const NOISE_BELOW_DB = 25;
const OCTAVES_HZ = [62, 125, 250, 500, 1000, 2000, 4000, 8000];
const WINDOW = 512;

const filtered = (filter: string) => (lines: Float32Array) => filterSamples(lines, filter);

export const OWN_CHANGES: Record<string, Change> = {
  "no change, in a room": async (lines) => lines,
  louder: filtered("volume=6dB,highshelf=f=1500:g=4"),
  tires: async (lines) => filterSamples(await revoiced(lines, 0.96, 0.85), "volume=-4dB"),
  "turns away": filtered("volume=-5dB,highshelf=f=2000:g=-8"),
  "high character": (lines) => revoiced(lines, 1.15),
  "low character": (lines) => revoiced(lines, 0.88),
};

export const CLASSMATES: Record<string, Change> = {
  "own microphone": async (lines, classmate) => asLoudAs(classmate, lines),
  "same microphone and room": async (lines, classmate) => asLoudAs(await colouredLike(classmate, lines), lines),
};

/** One room and one noise over a whole reading, which hide those that its parts were recorded in. */
export async function inOneRoom(parts: Float32Array[], random: Random): Promise<Float32Array> {
  const samples = await inClassroom(joinFloats(parts), classroomResponse());
  return withBackground(samples, noise(samples.length, random), NOISE_BELOW_DB);
}

/** With the mean spectrum of `other`, octave by octave. That takes away the microphone, and some of the voice too. */
function colouredLike(samples: Float32Array, other: Float32Array): Promise<Float32Array> {
  const [own, wanted] = [octavesDb(samples), octavesDb(other)];
  const gains = OCTAVES_HZ.map((hz, at) => `entry(${hz},${(wanted[at]! - own[at]!).toFixed(1)})`);
  return filterSamples(samples, `firequalizer=zero_phase=on:gain_entry='${gains.join(";")}'`);
}

function octavesDb(samples: Float32Array): number[] {
  const fft = new FFT(WINDOW);
  const [spectrum, power] = [new Float64Array(2 * WINDOW), new Float64Array(WINDOW / 2)];
  for (let from = 0; from + WINDOW <= samples.length; from += WINDOW) {
    const part = samples.subarray(from, from + WINDOW);
    fft.realTransform(
      spectrum,
      part.map((sample, i) => sample * Math.sin((Math.PI * i) / WINDOW) ** 2),
    );
    power.forEach((total, bin) => (power[bin] = total + spectrum[2 * bin]! ** 2 + spectrum[2 * bin + 1]! ** 2));
  }
  const binOf = (hz: number) => Math.round((hz * WINDOW) / SAMPLE_RATE);
  return OCTAVES_HZ.map((hz) => 10 * Math.log10(sum(power.subarray(binOf(hz / Math.SQRT2), binOf(hz * Math.SQRT2)))));
}
