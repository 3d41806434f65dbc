import { ENCODER_LAYERS, LAYER_WIDTH as WIDTH } from "../../engine/acoustic/frames.ts";
import { Graph } from "./graph.ts";
import { logMel, MELS } from "./log-mel.ts";
import type { Tensors } from "./safetensors.ts";

const LAYERS = 12;

/** From here on a few frames have activations 30 times the rest, and one 8-bit scale for all would double the error. */
const FIRST_SPIKY_LAYER = 6;

/** Whisper small's encoder for unpadded audio: `samples` [1, 1, n] to `vectors` [1, n / 320, ENCODER_WIDTH]. */
export function whisperGraph(tensors: Tensors): Uint8Array {
  const graph = new Graph();
  const weight = (name: string) => tensors(`model.encoder.${name}.weight`);
  const bias = (name: string) => tensors(`model.encoder.${name}.bias`);
  const linear = (x: string, name: string) => graph.quantizedLinear(x, weight(name), bias(name));
  const linearByFrame = (x: string, name: string) => {
    const peak = graph.op("Max", [graph.op("ReduceMax", [x], { axes: [2] }), graph.floats([0.1])]);
    const product = graph.quantizedLinear(graph.op("Div", [x, peak]), weight(name), new Float32Array(WIDTH));
    return graph.op("Add", [graph.op("Mul", [product, peak]), graph.floats(bias(name))]);
  };
  const norm = (x: string, name: string) => {
    return graph.op("LayerNormalization", [x, graph.floats(weight(name)), graph.floats(bias(name))]);
  };

  const kernel1 = graph.floats(weight("conv1"), [WIDTH, MELS, 3]);
  const kernel2 = graph.floats(weight("conv2"), [WIDTH, WIDTH, 3]);
  let x = graph.op("Conv", [logMel(graph, "samples"), kernel1, graph.floats(bias("conv1"))], { pads: [1, 1] });
  x = graph.op("Conv", [graph.op("Gelu", [x]), kernel2, graph.floats(bias("conv2"))], { pads: [1, 1], strides: [2] });
  x = graph.op("Transpose", [graph.op("Gelu", [x])], { perm: [0, 2, 1] });
  const frames = graph.op("Shape", [x], { start: 1, end: 2 });
  const positions = graph.floats(weight("embed_positions"), [1500, WIDTH]);
  x = graph.op("Add", [x, graph.op("Slice", [positions, graph.ints(0), frames])]);

  const afterLayers = [x];
  for (let layer = 0; layer < LAYERS; layer++) {
    const name = `layers.${layer}`;
    const normed = norm(x, `${name}.self_attn_layer_norm`);
    const query = linear(normed, `${name}.self_attn.q_proj`);
    const key = graph.quantizedLinear(normed, weight(`${name}.self_attn.k_proj`), new Float32Array(WIDTH));
    const value = linear(normed, `${name}.self_attn.v_proj`);
    const attended = graph.op("MultiHeadAttention", [query, key, value], { num_heads: 12 });
    x = graph.op("Add", [x, linear(attended, `${name}.self_attn.out_proj`)]);
    const hidden = graph.op("Gelu", [linear(norm(x, `${name}.final_layer_norm`), `${name}.fc1`)]);
    x = graph.op("Add", [x, (layer < FIRST_SPIKY_LAYER ? linear : linearByFrame)(hidden, `${name}.fc2`)]);
    afterLayers.push(x);
  }
  // The last norm's own scale and shift would only be undone by the heads.
  const ones = graph.floats(new Float32Array(WIDTH).fill(1));
  const given = ENCODER_LAYERS.map((layer) => graph.op("LayerNormalization", [afterLayers[layer]!, ones]));
  graph.op("Concat", given, { axis: 2 }, "vectors");
  return graph.serialize(["samples"], ["vectors"]);
}
