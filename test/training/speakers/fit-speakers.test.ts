import assert from "node:assert/strict";
import { test } from "node:test";
import { oddestRun, PRINT_FRAMES } from "../../../functions/engine/acoustic/speakers.ts";
import { mean, sum } from "../../../functions/maths/numbers.ts";
import { normal, seededRandom } from "../../../functions/maths/random.ts";
import { fitSpeakers, speakersOf } from "../../../functions/training/speakers/fit-speakers.ts";
import { assertNear } from "../../support/near.ts";

const [WIDTH, VOICE_WIDTH] = [90, 30];
const random = seededRandom(1);

/** A voice lies in the first numbers. The rest, as what is said does, vary ten times as much and tell nothing of it. */
function speaker() {
  const voice = Array.from({ length: WIDTH }, (_, i) => (i < VOICE_WIDTH ? 2 * normal(random) : 0));
  return (count: number) =>
    Array.from({ length: count }, () =>
      Float32Array.from(voice, (own, i) => own + normal(random) * (i < VOICE_WIDTH ? 1 : 10)),
    );
}

const fold = () => speakersOf(Array.from({ length: 50 }, () => ({ vectors: speaker()(40), weight: 1 })));
const model = fitSpeakers([fold(), fold()]);
const printsOf = (vectors) =>
  vectors.map((vector) => ({
    place: model.map((axis) => sum(axis.map((weight, i) => weight * vector[i]))),
    frames: PRINT_FRAMES,
  }));

test("two prints of a new speaker lie a mean square of 2 apart", () => {
  const say = speaker();
  const squares = Array.from({ length: 200 }, () => {
    const [one, other] = printsOf(say(2));
    return sum(one.place.map((value, i) => (value - other.place[i]) ** 2));
  });
  assertNear(mean(squares), 2, 0.3);
});

test("a second speaker is found where they speak, and one speaker alone shows no contrast", () => {
  const [reader, classmate] = [speaker(), speaker()];
  const { from, to, contrast } = oddestRun(printsOf([...reader(12), ...classmate(6), ...reader(10)]));
  assert.deepEqual([from, to], [12, 18]);
  assert.ok(contrast > 10, `${contrast}`);
  assert.ok(oddestRun(printsOf(reader(28))).contrast < 2.5);
});

test("a word or two are too little to compare", () => {
  assert.equal(oddestRun(printsOf([...speaker()(1), ...speaker()(2)])), undefined);
  assert.equal(oddestRun([]), undefined);
});
