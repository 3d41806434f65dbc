import { LAYER_WIDTH } from "../../engine/acoustic/frames.ts";
import { headColumns } from "../../engine/acoustic/posteriors.ts";
import type { PhoneSet } from "../../engine/languages/phone-set.ts";
import type { Graph } from "./graph.ts";

export const HEAD_SHAPE = {
  width: 192,
  /** A step reads the mean of this many frames. Steps of 40 ms hear as well as steps of 20 at half the cost. */
  stride: 2,
  /** Each residual convolution reads a step and the steps this far before and after it. */
  dilations: [1, 1, 1, 2, 1],
};
const { width: WIDTH, stride: STRIDE, dilations: DILATIONS } = HEAD_SHAPE;

export interface Layer {
  weight: Float32Array;
  bias: Float32Array;
}

/** The projection, the convolutions and the output, each a matrix of [outputs, inputs] and a bias. */
export function layerSizes(phones: PhoneSet) {
  return [
    { inputs: LAYER_WIDTH, outputs: WIDTH },
    ...DILATIONS.map(() => ({ inputs: 3 * WIDTH, outputs: WIDTH })),
    { inputs: WIDTH, outputs: STRIDE * headColumns(phones).width },
  ];
}

/** Fitting and scoring supply their own. Each is told the index of its layer. */
export type HeadOperations = Record<"normalize" | "linear" | "activate", (x: string, layer: number) => string>;

/** Step vectors to [steps, stride × a head's columns]. */
export function headForward(graph: Graph, steps: string, operations: HeadOperations): string {
  const { normalize, linear, activate } = operations;
  let x = linear(steps, 0);
  DILATIONS.forEach((dilation, block) => {
    const layer = block + 1;
    x = graph.op("Add", [x, activate(linear(withNeighbours(graph, normalize(x, layer), dilation), layer), layer)]);
  });
  const last = DILATIONS.length + 1;
  return linear(normalize(x, last), last);
}

export function withNeighbours(graph: Graph, x: string, dilation: number): string {
  return graph.op("Concat", [delayed(graph, x, dilation), x, delayed(graph, x, -dilation)], { axis: 1 });
}

/** The rows of `x`, moved later by `steps`, with zeros for those that have no source. */
export function delayed(graph: Graph, x: string, steps: number): string {
  return graph.op("Pad", [x, graph.ints(steps, 0, -steps, 0)]);
}
