import assert from "node:assert/strict";
import { test } from "node:test";
import { HEAD_SHAPE, layerSizes } from "../../../functions/adapters/onnx/head-graph.ts";
import { openHeads, packHead } from "../../../functions/adapters/onnx/heads.ts";
import { ENCODER_WIDTH, HEAD_LAYERS, LAYER_WIDTH, layerOf } from "../../../functions/engine/acoustic/frames.ts";
import { ENGLISH_PHONES } from "../../../functions/engine/languages/english/phone-set.ts";
import { emissionsOf } from "../../../functions/engine/acoustic/emissions.ts";
import { sum } from "../../../functions/maths/numbers.ts";
import { normal, seededRandom } from "../../../functions/maths/random.ts";
import { latticeOf, occupancy } from "../../../functions/training/acoustic/ctc.ts";
import { fitHead } from "../../../functions/training/acoustic/fit-head.ts";
import { openDifferentiator } from "../../../functions/training/acoustic/head-gradients.ts";
import { assertNear } from "../../support/near.ts";
import { BLANK, LABELS, everyPath, randomPosteriors } from "../../support/posteriors.ts";

const random = seededRandom(2);
const noise = (length, size) => Float32Array.from({ length }, () => size * normal(random));
const targets = (labels) => labels.map((label) => ({ label, saidAs: "itself", phoneScore: 1, wordScore: 1 }));

test("forward-backward over alternative pronunciations agrees with a sum over every path", () => {
  const posteriors = randomPosteriors(6, [1, 2, 5], random);
  const lattice = latticeOf([[targets([1, 2]), targets([5])], [targets([2])]]);
  const paths = everyPath(posteriors, [1, 2, 5]).filter(({ spelled }) => ["1,2,2", "5,2"].includes(spelled));
  const total = (some) => sum(some.map(({ probability }) => probability));

  const { logLikelihood, shares } = occupancy(lattice, posteriors);
  assertNear(logLikelihood, Math.log(total(paths)), 1e-5);
  for (let frame = 0; frame < 6; frame++) {
    const share = sum(
      lattice.nodes.map(({ target }, node) => (target?.label === 2 ? shares[frame * lattice.nodes.length + node] : 0)),
    );
    assertNear(share, total(paths.filter(({ path }) => path[frame] === 2)) / total(paths), 1e-5);
  }
});

test("the hand-written gradient of every layer agrees with a finite difference", async () => {
  const frames = 9;
  const layers = layerSizes(ENGLISH_PHONES).map(({ inputs, outputs }) => ({
    weight: noise(inputs * outputs, inputs ** -0.5),
    bias: noise(outputs, 0.1),
  }));
  const vectors = { data: noise(frames * LAYER_WIDTH, 1), width: LAYER_WIDTH };
  const mask = (width) => Float32Array.from({ length: frames * width }, () => (random() < 0.2 ? 0 : 1.25));
  const masks = HEAD_SHAPE.dilations.map(() => mask(HEAD_SHAPE.width));
  const differentiate = await openDifferentiator(1);
  const pass = await differentiate(layers, vectors, masks);
  const slope = noise(pass.outputs.data.length, 1);
  const gradients = await pass.backward(slope);

  for (const [layer, gradient] of gradients.entries()) {
    for (const kind of ["weight", "bias"]) {
      const size = Math.sqrt(sum(gradient[kind].map((value) => value * value)));
      const lossAt = async (step) => {
        const moved = layers[layer][kind].map((value, i) => value + (step * gradient[kind][i]) / size);
        const { outputs } = await differentiate(
          layers.with(layer, { ...layers[layer], [kind]: moved }),
          vectors,
          masks,
        );
        return sum(outputs.data.map((value, i) => value * slope[i]));
      };
      assertNear(((await lossAt(1e-3)) - (await lossAt(-1e-3))) / 2e-3 / size, 1, 0.02);
    }
  }
});

test("fitted heads, stored and opened again, each spell from their own layer a sequence that they have not seen", async () => {
  const sounds = Array.from({ length: LABELS }, () => noise(ENCODER_WIDTH, 1));
  const spoken = (labels) => {
    const frames = labels.flatMap((label) => [label, label, BLANK, BLANK]);
    return Float16Array.from(
      frames.flatMap((label) => Array.from(sounds[label], (value) => 3 + value + 0.3 * normal(random))),
    );
  };
  const examples = Array.from({ length: 20 }, () => {
    const labels = Array.from({ length: 4 }, () => Math.floor(random() * 5));
    return { data: spoken(labels), lattice: latticeOf([[targets(labels)]]) };
  });
  const group = await Array.fromAsync(HEAD_LAYERS, async (layer) => {
    const own = examples.map((each) => ({ ...each, vectors: new Float16Array(layerOf(each, layer).data) }));
    return packHead(await fitHead({ examples: own, epochs: 60, seed: 1 }));
  });
  const heads = await openHeads(group, ENGLISH_PHONES, 1);
  const unseen = [4, 0, 3, 1, 2, 0];
  const outputs = await heads({ data: new Float32Array(spoken(unseen)), width: ENCODER_WIDTH });
  for (const some of [outputs, ...outputs.map((one) => [one])]) {
    assert.deepEqual(
      emissionsOf(undefined, some, ENGLISH_PHONES).spikes.map(({ label }) => label),
      unseen,
    );
  }
});
