import type { Encoder } from "../../adapters/onnx/encoder.ts";
import { openHeads } from "../../adapters/onnx/heads.ts";
import { ENCODER_WIDTH, type Rows } from "../../engine/acoustic/frames.ts";
import { ENGLISH_PHONES } from "../../engine/languages/english/phone-set.ts";
import type { Cache } from "../corpus/cache.ts";
import type { Lot } from "./sources.ts";
import { type Take, takesOf } from "./takes.ts";

/** The corpus, and the means to hear it. */
export interface Studio {
  lots: Lot[];
  encoder: Encoder;
  cache: Cache;
  report: (progress: string) => void;
}

/** A fold of speakers, and the group of heads that was fitted without them. */
export interface HeldOut {
  fold: number;
  heads: Uint8Array[];
}

/** A take with the outputs of heads that never heard its speaker. */
export type HeardTake = Take & { outputs: Rows[] };

export async function heardOutOfFold(
  { lots, encoder, cache }: Studio,
  { fold, heads }: HeldOut,
  name: Lot["name"],
  version: number,
): Promise<HeardTake[]> {
  const hear = await openHeads(heads, ENGLISH_PHONES, 1);
  const lot = lots.find((each) => each.name === name)!;
  const heard = [];
  for await (const take of takesOf(lot, version, encoder, cache, (source) => source.fold === fold)) {
    if (take.vectors.length === 0 || !take.source.text) continue;
    const outputs = await hear({ data: new Float32Array(take.vectors), width: ENCODER_WIDTH });
    heard.push({ ...take, outputs });
  }
  return heard;
}
