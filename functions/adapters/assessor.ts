import { isDeepStrictEqual } from "node:util";
import { assessEncoded, recognizeEncoded } from "../engine/assess.ts";
import type { Assessor } from "../engine/assessment.ts";
import type { EncodedAudio } from "../engine/marks/analysis.ts";
import { signalProblem } from "../engine/marks/recording-problems.ts";
import { emissionsOf } from "../engine/acoustic/emissions.ts";
import { findSpeech } from "../engine/acoustic/speech.ts";
import { readModels } from "./model-files.ts";
import { type Encoder, openEncoder } from "./onnx/encoder.ts";
import { openHeads } from "./onnx/heads.ts";

export interface AssessorOptions {
  /** Fitted weights to use instead of the shipped ones. */
  modelsDir?: string;
  threads?: number;
  /** A refit passes an encoder that remembers what it has heard. */
  encoder?: Encoder;
}

export async function openAssessor({ modelsDir, threads, encoder }: AssessorOptions = {}): Promise<Assessor> {
  const models = await readModels(modelsDir);
  const encode = encoder ?? (await openEncoder(threads));
  const heads = await openHeads(models.heads, models.phones, threads);
  // A recording whose text was recognized is assessed next, and need not be heard again.
  let recognized: EncodedAudio | undefined;
  const hear = async (samples: Float32Array, speech = findSpeech(samples)): Promise<EncodedAudio> => {
    const last = recognized;
    recognized = undefined;
    if (last && isDeepStrictEqual(last.samples, samples)) return last;
    const vectors = await encode(samples, speech);
    return { samples, vectors, emissions: emissionsOf(speech, await heads(vectors), models.phones) };
  };
  return {
    async assess(samples, request) {
      const speech = findSpeech(samples);
      const problem = signalProblem(samples, speech);
      return problem ? { score: problem } : assessEncoded(models, await hear(samples, speech), request);
    },
    async recognize(samples, texts) {
      const speech = findSpeech(samples);
      if (signalProblem(samples, speech)) return undefined;
      recognized = await hear(samples, speech);
      return recognizeEncoded(models, recognized, texts);
    },
  };
}
