import { logOdds, type Weights } from "../../maths/logistic-regression.ts";
import { mean } from "../../maths/numbers.ts";
import { type EncoderLayer, layerOf, type Rows, type Span } from "../acoustic/frames.ts";

/** For each of LONE_LAYERS and each phone, the weights of its logit on that layer's mean vector over a lone sound. */
export type LoneSoundModel = Weights[][];

/** The last layer is made for words, and tells lone vowels apart less well. */
export const LONE_LAYERS: EncoderLayer[] = [4, 8];
/** The end of a lone sound is left out: a consonant's is a slight vowel, and a vowel's trails off into another. */
const TELLING_SHARE = 2 / 3;

/** One for each of LONE_LAYERS. */
export function meanVectors({ data, width }: Rows, { from, to: end }: Span): Float32Array[] {
  const to = from + Math.round((end - from) * TELLING_SHARE);
  const row = new Float32Array(width);
  for (let i = from * width; i < to * width; i++) row[i % width]! += data[i]! / (to - from);
  return LONE_LAYERS.map((layer) => layerOf({ data: row }, layer).data);
}

export function loneLogits(model: LoneSoundModel, vectors: Rows, span: Span): number[] {
  const layers = meanVectors(vectors, span);
  return model[0]!.map((_, label) => mean(layers.map((vector, at) => logOdds(model[at]![label]!, vector))));
}
