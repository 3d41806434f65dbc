import { sum } from "../../maths/numbers.ts";
import { layerOf, type Rows, type Span } from "./frames.ts";
import { LOUD_DB, type Speech } from "./speech.ts";

/**
 * The directions in an early layer of the encoder along which speakers differ most, and one speaker least. They are
 * scaled so that the prints of one speaker's PRINT_FRAMES lie a mean square of 1 from that speaker's own.
 */
export type SpeakerModel = number[][];

/** Later layers keep the phones and lose the voice. */
export const VOICE_LAYER = 4;
export const PRINT_FRAMES = 40;
/** The mean square by which a voice wanders over a reading, which more speech does not average away. */
const DRIFT = 0.1;
/** Less speech than this tells more of its phones than of its voice. */
const FEWEST_FRAMES = 2 * PRINT_FRAMES;

/** Where some frames' mean lies along the model's directions, and how many they are. */
export interface VoicePrint {
  place: number[];
  frames: number;
}

/** The frames of a span in which the voice stands clear of the room. */
export function voicedFrames({ loudness }: Speech, { from, to }: Span): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at).filter((frame) => loudness[frame]! > LOUD_DB);
}

export function meanOfFrames({ data, width }: Rows, frames: number[]): Float32Array {
  const mean = new Float32Array(width);
  for (const frame of frames) for (let i = 0; i < width; i++) mean[i]! += data[frame * width + i]! / frames.length;
  return mean;
}

/** A print for each group of frames. */
export function voicePrints(model: SpeakerModel, vectors: Rows, groups: number[][]): VoicePrint[] {
  const layer = layerOf(vectors, VOICE_LAYER);
  return groups.map((frames) => {
    const mean = meanOfFrames(layer, frames);
    const place = model.map((axis) => axis.reduce((total, weight, i) => total + weight * mean[i]!, 0));
    return { place, frames: frames.length };
  });
}

/**
 * The run of prints, after the first, that is least like the others. Its `contrast` is the squared distance between
 * the two means, over that which one voice would give: about 1 for a run taken by chance.
 */
export function oddestRun(prints: VoicePrint[]): (Span & { contrast: number }) | undefined {
  const all = sum(prints.map(({ frames }) => frames));
  const centre = prints[0]?.place.map((_, i) => sum(prints.map(({ place, frames }) => place[i]! * frames)) / all) ?? [];
  let [oddest, likeliest, contrast]: [Span | undefined, number, number] = [undefined, -1, 0];
  for (let from = 1; from < prints.length; from++) {
    const excess = centre.map(() => 0);
    for (let to = from + 1, inside = 0; to <= prints.length; to++) {
      const { place, frames } = prints[to - 1]!;
      inside += frames;
      let squares = 0;
      for (let i = 0; i < excess.length; i++) squares += (excess[i]! += (place[i]! - centre[i]!) * frames) ** 2;
      if (Math.min(inside, all - inside) < FEWEST_FRAMES) continue;
      const share = 1 / inside + 1 / (all - inside);
      const distance = squares * share ** 2;
      contrast = Math.max(contrast, distance / (PRINT_FRAMES * share + DRIFT));
      // With the drift, the most unlike part of another voice would beat the whole of it.
      if (distance / share > likeliest) [oddest, likeliest] = [{ from, to }, distance / share];
    }
  }
  return oddest && { ...oddest, contrast };
}
