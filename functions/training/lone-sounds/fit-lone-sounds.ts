import { join } from "node:path";
import { z } from "zod";
import type { Encoder } from "../../adapters/onnx/encoder.ts";
import { ENCODER } from "../../adapters/onnx/encoder-file.ts";
import { type Phone, PHONES } from "../../contract/score.ts";
import type { BoundaryModel } from "../../engine/acoustic/boundaries/boundary-model.ts";
import { LAYER_WIDTH } from "../../engine/acoustic/frames.ts";
import { findSpeech } from "../../engine/acoustic/speech.ts";
import { findTalkspurts } from "../../engine/items/talkspurts.ts";
import { LONE_LAYERS, type LoneSoundModel, meanVectors } from "../../engine/items/lone-sounds.ts";
import { letterSounds } from "../../engine/languages/english/letter-sounds.ts";
import { between, type Random, seededRandom } from "../../maths/random.ts";
import type { Studio } from "../acoustic/studio.ts";
import { noise, revoiced, withBackground } from "../corpus/augment.ts";
import { FOLDS, readJsonLines, readSamples } from "../corpus/corpus.ts";
import { cutSounds, type SoundForm } from "./cut-sounds.ts";
import { type Example, fitDiscriminant, momentsOf } from "./discriminant.ts";

/** For each set that sounds are cut from: every how-manyth recording is used, and how many of a phone are cut from it. */
const CUT_FROM = [
  { set: "words", every: 2, each: 2 },
  { set: "letters", every: 1, each: 1 },
  { set: "transcribed", every: 4, each: 1 },
] as const;
/** One speaker's real recording of a sound counts as this many cut ones, however often it is used. */
const REAL_WEIGHT = 24;

const Recorded = z.object({
  audio: z.string(),
  speaker: z.string(),
  fold: z.int(),
  words: z.array(z.object({ said: z.string(), start: z.number(), end: z.number() })),
});

type LoneSound = Omit<Example, "vector"> & { vectors: Float32Array[] };

/** The classifier of lone sounds, from everyone and without each fold of the speakers who really said them. */
export async function fitLoneSounds(
  { lots, encoder, cache }: Omit<Studio, "report">,
  corpus: string,
  boundaries: BoundaryModel,
): Promise<{ all: LoneSoundModel; withoutFold: LoneSoundModel[] }> {
  const sources = lots.flatMap((lot) => lot.sources);
  const cut: LoneSound[] = [];
  for (const { set, every, each } of CUT_FROM) {
    const used = sources.filter((source) => source.set === set).filter((_, index) => index % every === 0);
    for (const [index, source] of used.entries()) {
      const random = seededRandom(index + 1);
      const examples = await cache(`lone-sounds/${ENCODER.name}/${set}/${index}`, async () =>
        examplesIn(encoder, await cutSounds(boundaries, source, each, random), index % 2 ? random : undefined),
      );
      cut.push(...examples);
    }
  }

  const real: (LoneSound & { speaker: string; fold: number })[] = [];
  const rows = await readJsonLines(join(corpus, "sounds/truth.jsonl"), Recorded);
  for (const [index, { audio, words, speaker, fold }] of rows.entries()) {
    const sounds = words.map(({ said, ...times }) => ({ ...times, phones: said.split("-").map(phoneOf) }));
    const examples = await cache(`lone-sounds/${ENCODER.name}/sounds/${index}`, async () => {
      const form = { samples: await readSamples(join(corpus, "sounds", audio)), sounds };
      return examplesIn(encoder, form, index % 2 ? seededRandom(index + 1) : undefined);
    });
    real.push(...examples.map((each) => ({ ...each, speaker, fold })));
  }
  const weighed = [...Map.groupBy(real, ({ speaker, label }) => `${speaker} ${label}`).values()].flatMap((alike) =>
    alike.map((each) => ({ ...each, weight: REAL_WEIGHT / alike.length })),
  );

  const byLayer = LONE_LAYERS.map((_, layer) => {
    const moments = (sounds: LoneSound[]) =>
      momentsOf(
        sounds.map((each) => ({ ...each, vector: each.vectors[layer]! })),
        PHONES.length,
        LAYER_WIDTH,
      );
    return [...FOLDS.map((fold) => moments(weighed.filter((each) => each.fold === fold))), moments(cut)];
  });
  const without = (fold?: number) => byLayer.map((parts) => fitDiscriminant(parts.filter((_, at) => at !== fold)));
  return { all: without(), withoutFold: FOLDS.map(without) };
}

/** "q" and "x" are no one phone. */
function phoneOf(letter: string): Phone | undefined {
  return "qx".includes(letter) ? undefined : letterSounds(letter)[0]!.phones[0];
}

/** In a voice raised towards a child's, and half of the time in a noisy room. */
async function altered(samples: Float32Array, random: Random): Promise<Float32Array> {
  const raised = await revoiced(samples, between(random, 1.1, 1.35));
  return random() < 0.5 ? raised : withBackground(raised, noise(raised.length, random), between(random, 15, 30));
}

/** Sounds are found as they are in scoring, and left out where that does not find one talkspurt for each. */
async function examplesIn(encoder: Encoder, form: SoundForm, altering?: Random): Promise<LoneSound[]> {
  const samples = altering ? await altered(form.samples, altering) : form.samples;
  const speech = findSpeech(samples);
  const [vectors, talkspurts] = [await encoder(samples, speech), findTalkspurts(speech)];
  return form.sounds.flatMap(({ phones, start, end }) => {
    const own = talkspurts.filter((each) => each.end > start && each.start < end);
    if (own.length !== phones.length) return [];
    return phones.flatMap((phone, at) =>
      phone ? { label: PHONES.indexOf(phone), vectors: meanVectors(vectors, own[at]!), weight: 1 } : [],
    );
  });
}
