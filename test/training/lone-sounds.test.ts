import assert from "node:assert/strict";
import { test } from "node:test";
import { ENCODER_WIDTH, LAYER_WIDTH } from "../../functions/engine/acoustic/frames.ts";
import { loneLogits } from "../../functions/engine/items/lone-sounds.ts";
import { logOdds } from "../../functions/maths/logistic-regression.ts";
import { normal, seededRandom } from "../../functions/maths/random.ts";
import { fitDiscriminant, momentsOf } from "../../functions/training/lone-sounds/discriminant.ts";

const random = seededRandom(1);
/** The labels differ by less than the speakers do, but not in the speakers' direction. */
function examples(count) {
  return Array.from({ length: count }, (_, at) => {
    const [label, speaker] = [at % 2, 2 * normal(random)];
    const vector = Float32Array.of(5 + speaker + 2 * label, speaker + 0.1 * normal(random), normal(random));
    return { label, vector, weight: 1 };
  });
}

test("the classifier of lone sounds looks past what varies with the speaker", () => {
  const model = fitDiscriminant([momentsOf(examples(400), 2, 3)]);
  const hits = examples(400).filter(({ label, vector }) => {
    const logits = model.map((weights) => logOdds(weights, vector));
    return logits[label] > logits[1 - label];
  });
  // The first number alone, in which the means differ, gets 69%.
  assert.ok(hits.length / 400 > 0.9);
});

test("folds that are summed apart give the classifier that they give together, even with a label unheard", () => {
  const all = examples(100);
  const [apart, together] = [[all.slice(0, 31), all.slice(31)], [all]].map((folds) =>
    fitDiscriminant(folds.map((fold) => momentsOf(fold, 3, 3))).flat(),
  );
  apart.forEach((weight, at) => assert.ok(Math.abs(weight - together[at]) < 1e-3));
});

test("a lone sound's logits come from its beginning, and from its two layers alike", () => {
  const data = Float32Array.from({ length: 3 * ENCODER_WIDTH }, (_, at) => Math.floor(at / LAYER_WIDTH));
  const model = [1, 10].map((slope) => Array(39).fill([0, slope]));
  // The first two frames have 0 and 3 in the first layer, and 1 and 4 in the second.
  assert.equal(loneLogits(model, { data, width: ENCODER_WIDTH }, { from: 0, to: 3 })[0], (1.5 + 25) / 2);
});
