import { basename, relative } from "node:path";
import { beginner, type Synthesizer, SYNTHETIC_READERS } from "../voices/beginners.ts";
import type { Cache } from "../corpus/cache.ts";
import {
  listUntranscribed,
  readAdults,
  readLists,
  readRated,
  readSamples,
  type Source,
  type Utterance,
} from "../corpus/corpus.ts";
import { openTranscriber } from "../corpus/transcriber.ts";

/** Recordings of one kind, which are joined only with each other. */
export interface Lot {
  name: "sentences" | "lists" | "beginners";
  sources: Source[];
  versions: number[];
  /** Other people's speech, to be mixed into the copies. */
  backgrounds: Float32Array[];
}

/** 0 is the recordings as they are, and the rest are altered copies. */
export const VERSIONS: Record<Lot["name"], number[]> = { sentences: [0, 1, 2], lists: [0, 1], beginners: [0, 1, 2] };

function decoded(corpus: string, cache: Cache, path: string): Promise<Float32Array> {
  return cache(`samples/${relative(corpus, path)}`, () => readSamples(path));
}

/** The adults' speech that came without text, model-labelled. */
async function transcribedAdults(corpus: string, cache: Cache): Promise<Utterance[]> {
  const transcribed: Utterance[] = [];
  let transcriber: ReturnType<typeof openTranscriber> | undefined;
  for (const path of await listUntranscribed(corpus)) {
    const transcribe = async () => (await (transcriber ??= openTranscriber(1)))(await decoded(corpus, cache, path));
    transcribed.push({ path, speaker: basename(path), text: await cache(`transcripts/${basename(path)}`, transcribe) });
  }
  return transcribed;
}

export function syntheticReader(corpus: string, cache: Cache, voice: Synthesizer, number: number): Promise<Source[]> {
  return cache(`beginners/${voice}-${number}`, async () => beginner(voice, number, await readRated(corpus)));
}

/** What people said, decoded. */
export async function recordedSources(corpus: string, cache: Cache): Promise<Record<"sentences" | "lists", Source[]>> {
  const read = async (set: Source["set"], task: Source["task"], utterances: Utterance[]) => {
    const sources: Source[] = [];
    for (const { path, ...utterance } of utterances)
      sources.push({ ...utterance, set, task, samples: await decoded(corpus, cache, path) });
    return sources;
  };
  const sentences = [
    ...(await read("rated", "sentence", await readRated(corpus))),
    ...(await read("adult", "sentence", await readAdults(corpus))),
    ...(await read("transcribed", "sentence", await transcribedAdults(corpus, cache))),
  ];
  const lists = [
    ...(await read("words", "word-list", await readLists(corpus, "words"))),
    ...(await read("letters", "word-list", await readLists(corpus, "letters"))),
  ];
  return { sentences, lists };
}

export async function readLots(corpus: string, cache: Cache): Promise<Lot[]> {
  const { sentences, lists } = await recordedSources(corpus, cache);
  const beginners: Source[] = [];
  for (const reader of SYNTHETIC_READERS) beginners.push(...(await syntheticReader(corpus, cache, ...reader)));

  const backgrounds = sentences.filter(({ set }) => set === "transcribed").map(({ samples }) => samples);
  return [
    { name: "sentences", sources: sentences, versions: VERSIONS.sentences, backgrounds },
    { name: "lists", sources: lists, versions: VERSIONS.lists, backgrounds },
    { name: "beginners", sources: beginners, versions: VERSIONS.beginners, backgrounds },
  ];
}
