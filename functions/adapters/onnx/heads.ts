import {
  ENCODER_LAYERS,
  ENCODER_WIDTH,
  HEAD_LAYERS,
  LAYER_WIDTH,
  type Rows,
  rowCount,
} from "../../engine/acoustic/frames.ts";
import { headColumns } from "../../engine/acoustic/posteriors.ts";
import type { PhoneSet } from "../../engine/languages/phone-set.ts";
import { Graph } from "./graph.ts";
import { HEAD_SHAPE, headForward, type Layer, layerSizes } from "./head-graph.ts";
import { floatsOf, floatTensor, openSession } from "./runtime.ts";

/** Each head's outputs for the encoder's vectors, of one frame or more. */
export type Heads = (vectors: Rows) => Promise<Rows[]>;

/** `packed` holds whole groups, each in the order of HEAD_LAYERS. */
export async function openHeads(packed: Uint8Array[], phones: PhoneSet, threads?: number): Promise<Heads> {
  const graph = new Graph();
  const ones = graph.floats(new Float32Array(HEAD_SHAPE.width).fill(1));
  // The last frame stands in for those that a last step lacks.
  const frames = graph.op("Pad", ["vectors", graph.op("Cast", ["padding"], { to: 7 })], { mode: "edge" });
  const grouped = graph.op("Reshape", [frames, graph.ints(-1, HEAD_SHAPE.stride, ENCODER_WIDTH)]);
  const means = graph.op("ReduceMean", [grouped], { axes: [1], keepdims: 0 });
  const steps = HEAD_LAYERS.map((layer) => {
    const from = ENCODER_LAYERS.indexOf(layer) * LAYER_WIDTH;
    return graph.op("Slice", [means, graph.ints(from), graph.ints(from + LAYER_WIDTH), graph.ints(1)]);
  });
  const names = packed.map((bytes, index) => {
    const values = new Float32Array(new Float16Array(new Uint8Array(bytes).buffer));
    let at = 0;
    const take = (length: number) => values.subarray(at, (at += length));
    const outputs = headForward(graph, steps[index % steps.length]!, {
      normalize: (x) => graph.op("LayerNormalization", [x, ones]),
      linear(x, layer) {
        const { inputs, outputs: size } = layerSizes(phones)[layer]!;
        const matrix = graph.floats(take(inputs * size), [size, inputs]);
        return graph.op("Gemm", [x, matrix, graph.floats(take(size))], { transB: 1 });
      },
      activate: (x) => graph.op("Relu", [x]),
    });
    return graph.op("Identity", [outputs], {}, `head${index}`);
  });
  const session = await openSession(graph.serialize(["vectors", "padding"], names), threads);
  return async (vectors) => {
    const { stride, dilations } = HEAD_SHAPE;
    const count = rowCount(vectors);
    // Shifting needs at least as many rows as it moves.
    const padding = stride * Math.max(Math.ceil(count / stride), ...dilations) - count;
    const found = await session.run({
      vectors: floatTensor(vectors.data, [count, vectors.width]),
      padding: floatTensor(Float32Array.of(0, 0, padding, 0), [4]),
    });
    const { width } = headColumns(phones);
    return names.map((name) => ({ data: floatsOf(found[name]).subarray(0, count * width), width }));
  };
}

/** Each layer's weights and then its biases, as 16-bit floats. */
export function packHead(layers: Layer[]): Uint8Array {
  return new Uint8Array(Float16Array.from(layers.flatMap(({ weight, bias }) => [...weight, ...bias])).buffer);
}
