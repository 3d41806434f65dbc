import { packHead } from "../../adapters/onnx/heads.ts";
import { type EncoderLayer, layerOf } from "../../engine/acoustic/frames.ts";
import { type Example, fitHead } from "./fit-head.ts";
import { lessonsFor } from "./lessons.ts";
import type { Studio } from "./studio.ts";
import { takesOf } from "./takes.ts";

/** In each, a head learns from every version of every lot. More of them, or a larger head, hears no better. */
const EPOCHS = 3;

/** One layer's examples take several gigabytes and half a minute to read, so the last layer's are kept. */
let kept: { layer: EncoderLayer; examples: ReturnType<typeof examplesOf> } | undefined;

/** A packed head that has heard none of a fold's speakers. */
export async function headWithout(studio: Studio, layer: EncoderLayer, fold: number): Promise<Uint8Array> {
  if (kept?.layer !== layer) kept = { layer, examples: examplesOf(studio, layer) };
  const examples = (await kept.examples).filter((example) => example.fold !== fold);
  const onEpoch = (nats: number) =>
    studio.report(`Head on layer ${layer} without fold ${fold}: ${nats.toFixed(4)} nats a frame`);
  return packHead(await fitHead({ examples, epochs: EPOCHS, seed: 10 * layer + fold, onEpoch }));
}

async function examplesOf({ lots, encoder, cache }: Studio, layer: EncoderLayer) {
  const examples: (Example & { fold?: number })[] = [];
  for (const lot of lots) {
    const lessons = new Map(lot.sources.map((source) => [source, lessonsFor(source)]));
    for (const version of lot.versions) {
      for await (const { source, pitch, vectors } of takesOf(lot, version, encoder, cache)) {
        const own = new Float16Array(layerOf({ data: vectors }, layer).data);
        if (own.length > 0) examples.push({ ...lessons.get(source)!(pitch), vectors: own, fold: source.fold });
      }
    }
  }
  return examples;
}
