import type { Tensor } from "onnxruntime-node";
import { Graph } from "../../adapters/onnx/graph.ts";
import {
  delayed,
  HEAD_SHAPE,
  headForward,
  type Layer,
  layerSizes,
  withNeighbours,
} from "../../adapters/onnx/head-graph.ts";
import { floatsOf, floatTensor, openSession } from "../../adapters/onnx/runtime.ts";
import { type Rows, rowCount } from "../../engine/acoustic/frames.ts";
import { ENGLISH_PHONES } from "../../engine/languages/english/phone-set.ts";
import { COLUMNS } from "./head-loss.ts";

const LAYERS = [...layerSizes(ENGLISH_PHONES).keys()];
const LAST = LAYERS.length - 1;
const BLOCKS = LAYERS.slice(1, LAST);
const named = (prefix: string, layers: number[]) => layers.map((layer) => `${prefix}${layer}`);

/** What the backward pass needs of the forward one. */
const KEPT = [...named("normed", LAYERS.slice(1)), ...named("scale", LAYERS.slice(1)), ...named("slope", BLOCKS)];

export interface ForwardPass {
  /** A row for each frame. */
  outputs: Rows;
  /** From the loss's gradient at the outputs to its gradient at each layer. */
  backward(gradient: Float32Array): Promise<Layer[]>;
}

/** `masks` are multiplied into each convolution's output: dropout. */
export type Differentiator = (layers: Layer[], steps: Rows, masks: Float32Array[]) => Promise<ForwardPass>;

export async function openDifferentiator(threads: number): Promise<Differentiator> {
  const forward = await openSession(forwardGraph(), threads);
  const backward = await openSession(backwardGraph(), threads);
  return async (layers, steps, masks) => {
    const rows = (data: Float32Array) => floatTensor(data, [rowCount(steps), data.length / rowCount(steps)]);
    const values: Record<string, Tensor> = { steps: rows(steps.data) };
    layers.forEach(({ weight, bias }, layer) => {
      values[`weight${layer}`] = floatTensor(weight, [bias.length, weight.length / bias.length]);
      values[`bias${layer}`] = floatTensor(bias, [bias.length]);
    });
    masks.forEach((mask, block) => (values[`mask${block + 1}`] = rows(mask)));
    const kept = await forward.run(values);
    return {
      outputs: { data: floatsOf(kept.outputs), width: COLUMNS.width },
      async backward(gradient) {
        const found = await backward.run({ ...values, ...kept, gradient: rows(gradient) });
        return LAYERS.map((layer) => ({
          weight: floatsOf(found[`weightGradient${layer}`]),
          bias: floatsOf(found[`biasGradient${layer}`]),
        }));
      },
    };
  };
}

function rowMean(graph: Graph, x: string): string {
  return graph.op("ReduceMean", [x], { axes: [1] });
}

function forwardGraph(): Uint8Array {
  const graph = new Graph();
  const outputs = headForward(graph, "steps", {
    normalize(x, layer) {
      const centred = graph.op("Sub", [x, rowMean(graph, x)]);
      const variance = graph.op("Add", [rowMean(graph, graph.op("Mul", [centred, centred])), graph.floats([1e-5])]);
      const scale = graph.op("Reciprocal", [graph.op("Sqrt", [variance])], {}, `scale${layer}`);
      return graph.op("Mul", [centred, scale], {}, `normed${layer}`);
    },
    linear: (x, layer) => graph.op("Gemm", [x, `weight${layer}`, `bias${layer}`], { transB: 1 }),
    activate(x, layer) {
      const active = graph.op("Cast", [graph.op("Greater", [x, graph.floats([0])])], { to: 1 });
      return graph.op("Mul", [x, graph.op("Mul", [active, `mask${layer}`], {}, `slope${layer}`)]);
    },
  });
  graph.op("Identity", [outputs], {}, "outputs");
  const inputs = ["steps", ...named("weight", LAYERS), ...named("bias", LAYERS), ...named("mask", BLOCKS)];
  return graph.serialize(inputs, ["outputs", ...KEPT]);
}

function backwardGraph(): Uint8Array {
  const graph = new Graph();
  const record = (gradient: string, input: string, layer: number) => {
    graph.op("Gemm", [gradient, input], { transA: 1 }, `weightGradient${layer}`);
    graph.op("ReduceSum", [gradient, graph.ints(0)], { keepdims: 0 }, `biasGradient${layer}`);
  };
  // Normalizing removes the gradient's mean, and its part along the normalized row.
  const beforeNormalizing = (gradient: string, layer: number) => {
    const normed = `normed${layer}`;
    const along = graph.op("Mul", [normed, rowMean(graph, graph.op("Mul", [gradient, normed]))]);
    const across = graph.op("Sub", [graph.op("Sub", [gradient, rowMean(graph, gradient)]), along]);
    return graph.op("Mul", [across, `scale${layer}`]);
  };

  record("gradient", `normed${LAST}`, LAST);
  let residual = beforeNormalizing(graph.op("MatMul", ["gradient", `weight${LAST}`]), LAST);
  for (const layer of BLOCKS.toReversed()) {
    const dilation = HEAD_SHAPE.dilations[layer - 1]!;
    const gated = graph.op("Mul", [residual, `slope${layer}`]);
    record(gated, withNeighbours(graph, `normed${layer}`, dilation), layer);
    const third = (n: number) => {
      const columns = [graph.ints(n * HEAD_SHAPE.width), graph.ints((n + 1) * HEAD_SHAPE.width), graph.ints(1)];
      return graph.op("MatMul", [gated, graph.op("Slice", [`weight${layer}`, ...columns])]);
    };
    const sum = graph.op("Sum", [delayed(graph, third(0), -dilation), third(1), delayed(graph, third(2), dilation)]);
    residual = graph.op("Add", [residual, beforeNormalizing(sum, layer)]);
  }
  record(residual, "steps", 0);
  return graph.serialize(
    ["gradient", "steps", ...named("weight", LAYERS.slice(1)), ...KEPT],
    [...named("weightGradient", LAYERS), ...named("biasGradient", LAYERS)],
  );
}
