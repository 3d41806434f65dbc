import type { Phone } from "../../contract/score.ts";
import type { BoundaryModel } from "../../engine/acoustic/boundaries/boundary-model.ts";
import type { TimedPhone } from "../../engine/acoustic/boundaries/phone-run.ts";
import { joinFloats, SAMPLE_RATE } from "../../engine/acoustic/frames.ts";
import { parsePassage } from "../../engine/languages/english/parse-passage.ts";
import { isVowel } from "../../engine/languages/phones.ts";
import { between, type Random, shuffled } from "../../maths/random.ts";
import { noise, revoiced, withBackground } from "../corpus/augment.ts";
import type { Source } from "../corpus/corpus.ts";
import { alignSentence } from "../timing/align-freely.ts";
import { cut } from "../voices/sound-out.ts";

/** A recording of sounds that are said one by one, and when each is. */
export interface SoundForm {
  samples: Float32Array;
  sounds: { phones: (Phone | undefined)[]; start: number; end: number }[];
}

/** These cannot be held, so they are said with a little of a vowel. */
const BRIEF = new Set<Phone>(["P", "T", "K", "B", "D", "G", "CH", "JH", "HH", "W", "Y"]);
const VOICELESS = new Set<Phone>(["P", "T", "K", "CH", "HH", "F", "TH", "S", "SH"]);
/** These colour the vowel beside them. */
const COLOURING = new Set<Phone | undefined>(["R", "L", "NG", "W", "Y"]);
const SHORTEST_SECONDS = 0.055;
const GAP_SECONDS = 0.3;

/** A stretch of speech that can stand for a lone sound, once it has been slowed to half speed so many times. */
interface Cutting extends TimedPhone {
  halvings: number;
  /** Higher for one that is more like the sound said alone. */
  merit: number;
}

/** Few recordings of lone sounds exist, so the clearest `each` of every phone are cut from speech and drawn out. */
export async function cutSounds(
  boundaries: BoundaryModel,
  { samples, text }: Source,
  each: number,
  random: Random,
): Promise<SoundForm> {
  const { words } = parsePassage(text);
  const cuttings = alignSentence(boundaries, samples, text).flatMap((phones, word) =>
    phones.flatMap((_, at) => cuttingOf(phones, at, words[word]!.stress, random) ?? []),
  );
  const chosen = [...Map.groupBy(cuttings, ({ phone }) => phone).values()].flatMap((alike) =>
    alike.sort((a, b) => b.merit - a.merit).slice(0, each),
  );
  let clips = chosen.map(({ start, end }) => cut(samples, start, end));
  for (const round of [1, 2]) {
    const slowed = (await atHalfSpeed(clips.filter((_, at) => chosen[at]!.halvings >= round))).values();
    clips = clips.map((clip, at) => (chosen[at]!.halvings >= round ? slowed.next().value! : clip));
  }
  const order = shuffled(random, [...clips.keys()]);
  const { samples: dry, times } = inTurn(order.map((at) => shaped(clips[at]!, chosen[at]!.phone, random)));
  return {
    samples: withBackground(dry, noise(dry.length, random), between(random, 38, 55)),
    sounds: order.map((at, place) => ({ phones: [chosen[at]!.phone], ...times[place]! })),
  };
}

function cuttingOf(phones: TimedPhone[], at: number, stress: number[], random: Random): Cutting | undefined {
  const [own, before, next] = [phones[at]!, phones[at - 1], phones[at + 1]];
  const seconds = own.end - own.start;
  const isBeforeSchwa = next?.phone === "AH";
  const withVowel = (most: number) => ({ ...own, end: Math.min(next!.end, own.end + between(random, most / 2, most)) });
  if (isVowel(own.phone)) {
    const isClear = stress[at] === 1 && !COLOURING.has(next?.phone) && seconds >= SHORTEST_SECONDS;
    const merit = seconds - (COLOURING.has(before?.phone) ? 0.05 : 0);
    return isClear ? { ...own, end: own.end - seconds / 8, halvings: seconds < 0.22 ? 1 : 0, merit } : undefined;
  }
  if (BRIEF.has(own.phone)) {
    if (!isVowel(next?.phone) || (before && !stress[at + 1]) || before?.phone === "S") return undefined;
    const vowelSeconds = isBeforeSchwa ? 0.15 : VOICELESS.has(own.phone) ? 0.01 : 0.06;
    return {
      ...withVowel(vowelSeconds),
      halvings: Number(random() < 0.5),
      merit: seconds + 0.1 * Number(isBeforeSchwa),
    };
  }
  if (isBeforeSchwa && stress[at + 1]) return { ...withVowel(0.12), halvings: 1, merit: seconds + 0.03 };
  return seconds >= SHORTEST_SECONDS ? { ...own, halvings: random() < 0.6 ? 2 : 1, merit: seconds } : undefined;
}

/** All in one call of FFmpeg, which takes longer to start than to run. */
async function atHalfSpeed(clips: Float32Array[]): Promise<Float32Array[]> {
  const { samples, times } = inTurn(clips);
  const slowed = await revoiced(samples, 1, 0.5);
  return times.map(({ start, end }) => cut(slowed, 2 * start - 0.03, 2 * end));
}

/** A sound said alone dies away. It is about as loud as the others, unless it has no voice. */
function shaped(clip: Float32Array, phone: Phone, random: Random): Float32Array {
  const peak = clip.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1e-4);
  const belowDb = between(random, 6, VOICELESS.has(phone) ? 32 : 14);
  const [gain, fading] = [10 ** (-belowDb / 20) / peak, between(random, 0.15, 0.5) * clip.length];
  return clip.map((sample, i) => sample * gain * Math.min(1, (clip.length - i) / fading));
}

function inTurn(clips: Float32Array[]) {
  const gap = new Float32Array(GAP_SECONDS * SAMPLE_RATE);
  let end = 0;
  const times = clips.map(({ length }) => ({
    start: end + GAP_SECONDS,
    end: (end += GAP_SECONDS + length / SAMPLE_RATE),
  }));
  return { samples: joinFloats([gap, ...clips.flatMap((clip) => [clip, gap])]), times };
}
