export const SAMPLE_RATE = 16_000;
export const FRAME_SECONDS = 0.02;
export const FRAME_SAMPLES = SAMPLE_RATE * FRAME_SECONDS;

/** The encoder gives these layers' vectors side by side. Early ones carry the voice, middle ones sounds, the last words. */
export const ENCODER_LAYERS = [4, 8, 12] as const;
export type EncoderLayer = (typeof ENCODER_LAYERS)[number];
export const LAYER_WIDTH = 768;
export const ENCODER_WIDTH = ENCODER_LAYERS.length * LAYER_WIDTH;

/** Each fold has a phone head on each of these layers, and their outputs are averaged. Changing them needs a refit. */
export const HEAD_LAYERS: EncoderLayer[] = [12, 8];

/** Frames `from` up to, but without, `to`. */
export interface Span {
  from: number;
  to: number;
}

/** `width` numbers for each frame, one frame after another. */
export interface Rows {
  data: Float32Array;
  width: number;
}

export function rowCount({ data, width }: Rows): number {
  return data.length / width;
}

/** One layer of the encoder's vectors. */
export function layerOf({ data }: { data: Float32Array | Float16Array }, layer: EncoderLayer): Rows {
  const own = new Float32Array(data.length / ENCODER_LAYERS.length);
  let from = ENCODER_LAYERS.indexOf(layer) * LAYER_WIDTH;
  for (let to = 0; to < own.length; to += LAYER_WIDTH, from += ENCODER_WIDTH) {
    own.set(data.subarray(from, from + LAYER_WIDTH), to);
  }
  return { data: own, width: LAYER_WIDTH };
}

export function joinFloats(parts: Float32Array[]): Float32Array {
  const joined = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}
