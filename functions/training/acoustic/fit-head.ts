import { HEAD_SHAPE, type Layer, layerSizes } from "../../adapters/onnx/head-graph.ts";
import { LAYER_WIDTH as INPUTS, rowCount } from "../../engine/acoustic/frames.ts";
import { ENGLISH_PHONES } from "../../engine/languages/english/phone-set.ts";
import type { Standardization } from "../../maths/network.ts";
import { sum } from "../../maths/numbers.ts";
import { pick, type Random, seededRandom, shuffled } from "../../maths/random.ts";
import { openDifferentiator } from "./head-gradients.ts";
import { COLUMNS, headLoss, type Lesson } from "./head-loss.ts";
import { initialWeights, standardizationOf } from "./starting-values.ts";
import { adam, dropout, muon, schedule } from "./optimizers.ts";

const STRIDE = HEAD_SHAPE.stride;
const BATCH_FRAMES = 3200;
const LEARNING_RATE = 5e-3;
const WEIGHT_DECAY = 0.1;
const INPUT_DROPOUT = 0.1;
const HIDDEN_DROPOUT = 0.15;

/** One sentence as one layer of the encoder heard it. */
export interface Example extends Lesson {
  vectors: Float16Array;
}

export interface HeadFit {
  examples: Example[];
  epochs: number;
  seed: number;
  onEpoch?: (natsPerFrame: number) => void;
}

/** Fits a phone head on one thread. Its first layer takes the encoder's vectors as they are. */
export async function fitHead({ examples, epochs, seed, onEpoch }: HeadFit): Promise<Layer[]> {
  const random = seededRandom(seed);
  const differentiate = await openDifferentiator(1);
  const layers = initialLayers(random);
  const optimizers = await Promise.all(
    layers.map(async ({ weight, bias }, layer) => ({
      weight: layer < layers.length - 1 ? await muon(weight, bias.length, WEIGHT_DECAY) : adam(weight, WEIGHT_DECAY),
      bias: adam(bias, 0),
    })),
  );
  const standard = standardizationOf(Array.from({ length: 10_000 }, () => someFrame(pick(random, examples), random)));
  const inputMask = dropout(random, INPUT_DROPOUT);
  const hiddenMask = dropout(random, HIDDEN_DROPOUT);
  const epochFrames = sum(examples.map(frameCount));
  let framesDone = 0;

  for (let epoch = 0; epoch < epochs; epoch++) {
    let nats = 0;
    for (const batch of batches(shuffled(random, examples))) {
      // Starting a frame late pairs other frames, which shows the head another view of the same sound.
      const parts = batch.map(({ vectors }) => vectors.subarray(Math.floor(random() * STRIDE) * INPUTS));
      const counts = parts.map((vectors) => Math.ceil(frameCount({ vectors }) / STRIDE));
      const steps = { data: new Float32Array(sum(counts) * INPUTS), width: INPUTS };
      let end = 0;
      parts.forEach((vectors, index) => {
        const own = steps.data.subarray(end, (end += counts[index]! * INPUTS));
        writeSteps(vectors, standard, inputMask(own.length), own);
      });
      const masks = HEAD_SHAPE.dilations.map(() => hiddenMask(rowCount(steps) * HEAD_SHAPE.width));
      const pass = await differentiate(layers, steps, masks);

      const gradient = new Float32Array(pass.outputs.data.length);
      let from = 0;
      batch.forEach((example, index) => {
        const to = from + counts[index]! * STRIDE * COLUMNS.width;
        const outputs = { data: pass.outputs.data.subarray(from, to), width: COLUMNS.width };
        nats += headLoss(outputs, example, gradient.subarray(from, to));
        from = to;
      });
      const rate = LEARNING_RATE * schedule(framesDone / (epochs * epochFrames));
      for (const [layer, { weight, bias }] of (await pass.backward(gradient)).entries()) {
        await optimizers[layer]!.weight(weight, rate);
        await optimizers[layer]!.bias(bias, rate);
      }
      framesDone += sum(batch.map(frameCount));
    }
    onEpoch?.(nats / epochFrames);
  }
  absorb(layers[0]!, standard);
  return layers;
}

function frameCount({ vectors }: Pick<Example, "vectors">): number {
  return vectors.length / INPUTS;
}

function* batches(examples: Example[]): Generator<Example[]> {
  let batch: Example[] = [];
  for (const example of examples) {
    batch.push(example);
    if (sum(batch.map(frameCount)) < BATCH_FRAMES) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Every 16-bit float by its bits. Looking one up is several times faster than converting it. */
const HALF_FLOATS = new Float32Array(new Float16Array(Uint16Array.from({ length: 2 ** 16 }, (_, bits) => bits).buffer));

/** Writes the standardized mean of each pair of frames, times `mask`. The last frame stands in for a missing one. */
function writeSteps(vectors: Float16Array, standard: Standardization, mask: Float32Array, steps: Float32Array): void {
  const bits = new Uint16Array(vectors.buffer, vectors.byteOffset, vectors.length);
  const { means, scales } = standard;
  for (let row = 0; row < steps.length; row += INPUTS) {
    const [first, second] = [STRIDE * row, Math.min(STRIDE * row + INPUTS, bits.length - INPUTS)];
    for (let i = 0; i < INPUTS; i++) {
      const mean = (HALF_FLOATS[bits[first + i]!]! + HALF_FLOATS[bits[second + i]!]!) / 2;
      steps[row + i] = (mean - means[i]!) * scales[i]! * mask[row + i]!;
    }
  }
}

function someFrame({ vectors }: Example, random: Random): Float16Array {
  const from = Math.floor(random() * frameCount({ vectors })) * INPUTS;
  return vectors.subarray(from, from + INPUTS);
}

function initialLayers(random: Random): Layer[] {
  const layers = layerSizes(ENGLISH_PHONES).map(({ inputs, outputs }) => ({
    weight: initialWeights(random, inputs, outputs),
    bias: new Float32Array(outputs),
  }));
  for (let frame = 0; frame < STRIDE; frame++) layers.at(-1)!.bias[frame * COLUMNS.width + ENGLISH_PHONES.blank] = 3;
  return layers;
}

/** Moves the standardization into the first layer. */
function absorb({ weight, bias }: Layer, { means, scales }: Standardization): void {
  for (let i = 0; i < weight.length; i++) {
    weight[i]! *= scales[i % INPUTS]!;
    bias[Math.floor(i / INPUTS)]! -= weight[i]! * means[i % INPUTS]!;
  }
}
