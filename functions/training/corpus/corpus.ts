import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { decodeAudio } from "../../adapters/audio.ts";
import { Phone } from "../../contract/score.ts";
import type { Task } from "../../contract/tasks.ts";

export const FOLDS = [0, 1, 2, 3, 4];
/** In years. The rest of the rated speakers are adults. */
export const OLDEST_CHILD = 15;

/** One score for each expert: 0-10 for sentences and words. A phone has their mean, 0-2. */
const ExpertScores = z.object({
  total: z.array(z.number()),
  accuracy: z.array(z.number()),
  fluency: z.array(z.number()),
  prosodic: z.array(z.number()),
  words: z.array(
    z.object({
      text: z.string(),
      accuracy: z.array(z.number()),
      phones: z.array(Phone).nullable(),
      phoneScores: z.array(z.number()).nullable(),
    }),
  ),
});
export type ExpertScores = z.infer<typeof ExpertScores>;

const Transcribed = z.object({ audio: z.string(), speaker: z.string(), text: z.string() });
const Rated = Transcribed.extend({ age: z.number(), fold: z.int(), ...ExpertScores.shape });

export interface Utterance {
  path: string;
  speaker: string;
  text: string;
  /** Absent for speakers who are never held out. */
  fold?: number;
  age?: number;
  experts?: ExpertScores;
}

/** A recording to learn from. */
export interface Source extends Omit<Utterance, "path"> {
  set: "rated" | "adult" | "transcribed" | "words" | "letters" | "synthetic";
  task: Task;
  samples: Float32Array;
  /** For synthetic speech: the phones that were said for each word of the text, rightly or not. */
  said?: Phone[][];
  /** The factor by which a synthetic voice is already raised. */
  pitch?: number;
}

export async function readJsonLines<T>(path: string, schema: z.ZodType<T>): Promise<T[]> {
  const lines = (await readFile(path, "utf8")).split("\n").filter(Boolean);
  return lines.map((line) => schema.parse(JSON.parse(line)));
}

/** Sentences by second-language readers, with experts' scores. */
export async function readRated(corpus: string): Promise<Required<Utterance>[]> {
  const rows = await readJsonLines(join(corpus, "rated/truth.jsonl"), Rated);
  return rows.map(({ audio, speaker, text, age, fold, ...experts }) => {
    return { path: join(corpus, "rated", audio), speaker, text, age, fold, experts };
  });
}

/** Sentences by fluent adults. The set names no folds, so its speakers are dealt into them in order. */
export async function readAdults(corpus: string): Promise<Utterance[]> {
  const rows = await readJsonLines(join(corpus, "adults/truth.jsonl"), Transcribed);
  const speakers = [...new Set(rows.map((row) => row.speaker))];
  return rows.map(({ audio, speaker, text }) => {
    return { path: join(corpus, "adults", audio), speaker, text, fold: speakers.indexOf(speaker) % FOLDS.length };
  });
}

const Listed = z.object({
  audio: z.string(),
  speaker: z.string(),
  fold: z.int(),
  words: z.array(z.object({ said: z.string() })),
});

/** Lone words, or letter names, by adults. The text is what they said, whatever the set prints. */
export async function readLists(corpus: string, set: "words" | "letters"): Promise<Utterance[]> {
  const rows = await readJsonLines(join(corpus, set, "truth.jsonl"), Listed);
  return rows.map(({ audio, speaker, fold, words }) => {
    return { path: join(corpus, set, audio), speaker, fold, text: words.map(({ said }) => said).join(" ") };
  });
}

/** Paths of further adults' speech, one speaker each, without text. */
export async function listUntranscribed(corpus: string): Promise<string[]> {
  const folder = join(corpus, "adults/untranscribed");
  return (await readdir(folder)).sort().map((name) => join(folder, name));
}

export async function readSamples(path: string): Promise<Float32Array> {
  return decodeAudio(await readFile(path));
}
