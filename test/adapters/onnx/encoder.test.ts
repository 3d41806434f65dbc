import assert from "node:assert/strict";
import { test } from "node:test";
import { encoderFile } from "../../../functions/adapters/onnx/encoder-file.ts";
import { floatsOf, floatTensor, openSession } from "../../../functions/adapters/onnx/runtime.ts";
import { ENCODER_LAYERS, layerOf } from "../../../functions/engine/acoustic/frames.ts";
import { mean } from "../../../functions/maths/numbers.ts";

/** By layer, the first values of frames 25, 42 and 58 under PyTorch in float32, from `test/bench/whisper-peer.py values`. */
const PYTORCH = {
  "4": [
    [
      -1.12, -0.87, -3.76, -1.66, -1.92, 0.12, 0.49, 1.92, 2.14, 2.09, 2.09, 0.66, -0.32, -1.17, -1.81, -1.51, -1.97,
      -1.26, -0.89, -1.4, 1.0, 1.99, 1.27, -0.26,
    ],
    [
      -2.16, -0.36, -1.12, 1.07, 0.24, -0.55, -2.24, -1.41, -0.0, 0.56, 2.35, 2.35, -0.74, -1.08, -1.97, -1.31, -1.38,
      1.11, 1.52, 1.11, 1.18, 1.05, -0.99, -0.2,
    ],
    [
      1.89, 0.02, -4.06, -0.99, 1.37, 2.13, -0.44, -1.56, -1.4, 0.02, 2.46, 1.62, -1.24, -1.92, -1.22, 0.79, 1.5, 2.08,
      -0.43, -1.88, -1.36, -0.4, 0.6, 0.12,
    ],
  ],
  "8": [
    [
      -1.07, -1.47, -0.43, -1.07, -2.15, -0.05, 0.23, 1.91, 2.22, 0.49, 1.33, -1.44, 1.92, -0.11, -1.09, -0.33, -1.12,
      0.97, -0.16, -1.55, -0.03, 0.84, 1.93, 0.17,
    ],
    [
      -2.3, -0.19, 2.07, 2.13, -0.34, -0.1, -2.06, -1.59, 0.21, -0.55, 1.09, 0.55, -1.02, 0.13, -1.37, 1.99, -0.34,
      1.98, 0.75, 1.04, -0.22, 1.15, -0.97, 0.3,
    ],
    [
      0.74, 0.29, -1.16, -0.34, 0.45, 1.91, -0.33, -1.8, -1.19, -1.94, 1.51, 0.4, -1.57, -0.41, -0.34, 2.85, 2.46, 2.89,
      -0.15, -2.0, -1.02, -0.29, 0.71, 0.6,
    ],
  ],
  "12": [
    [
      -0.78, -0.92, -12.07, -0.55, -0.22, -0.15, 0.55, 0.83, 1.4, 0.75, 0.34, 0.24, 2.2, -0.64, -0.66, 0.11, -0.77, 1.1,
      -0.22, -0.68, 0.75, 0.08, 0.81, -0.1,
    ],
    [
      -1.83, -0.24, -11.51, 0.53, -0.11, -1.19, -0.12, -0.53, -0.81, 0.54, -0.06, 0.66, -0.45, 0.9, -0.58, 1.3, -0.62,
      2.08, 1.06, 0.5, 0.6, 0.55, -0.43, 0.06,
    ],
    [
      -0.65, -0.73, -11.09, -0.01, -0.42, 0.19, 0.03, -0.28, -1.41, -1.19, 0.01, 0.25, -0.76, 1.02, -0.27, 1.96, 0.6,
      2.61, 0.96, -0.7, 0.24, -0.57, 0.11, 0.24,
    ],
  ],
};

test("the 8-bit encoder gives what Whisper's gives under PyTorch", async () => {
  const chirps = Float32Array.from({ length: 32_000 }, (_, i) => {
    const t = i / 16_000;
    return (
      0.3 *
      Math.sin(2 * Math.PI * (200 + 600 * t) * t) *
      Math.sin((Math.PI * t) / 2) ** 2 *
      Math.sin(3 * Math.PI * t) ** 2
    );
  });
  const session = await openSession(await encoderFile(), 1);
  const { vectors } = await session.run({ samples: floatTensor(chirps, [1, 1, chirps.length]) });
  assert.deepEqual(vectors.dims, [1, 100, 3 * 768]);
  for (const layer of ENCODER_LAYERS) {
    const { data } = layerOf({ data: floatsOf(vectors) }, layer);
    const gaps = [25, 42, 58].flatMap((frame, index) => {
      return PYTORCH[layer][index].map((value, i) => Math.abs(value - data[frame * 768 + i]));
    });
    // The last layer's values are about 0.7 in size. In float32 this graph is off by 0.003, their rounding; 8 bits add about 0.1.
    assert.ok(mean(gaps) < 0.15, `Layer ${layer} is off by ${mean(gaps)}`);
  }
});
