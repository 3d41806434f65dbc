import assert from "node:assert/strict";
import { test } from "node:test";
import { markedProbability } from "../../../functions/domain/nightly/district-verdict.ts";
import { isHeldOut } from "../../../functions/domain/nightly/held-out.ts";
import { compare, isGainBeyondNoise } from "../../../functions/domain/nightly/judge.ts";
import { fitVerdict } from "../../../functions/domain/nightly/verdict-candidate.ts";
import { fitWeights } from "../../../functions/domain/nightly/verdict-weights.ts";
import { logit } from "../../../functions/maths/numbers.ts";
import { seededRandom } from "../../../functions/maths/random.ts";
import { assertNear } from "../../support/near.ts";
import { offeredVerdict as offered, SCORERS, simulatedMarkings } from "../../support/simulated-scorers.ts";

const district = (options = {}) => simulatedMarkings({ students: 150, random: seededRandom(1), ...options });

test("a district whose children sound different is offered a verdict that knows how, for that task alone", () => {
  const unshifted = district().map((marking) => ({ ...marking, task: "word-list" }));
  const verdict = offered([...district({ shift: 2.5 }), ...unshifted] as never)!;
  assert.deepEqual(Object.keys(verdict), ["faultsBelow", "passage"]);
  assertNear(verdict.passage![2] / verdict.passage![1], 2.5, 0.4);
});

test("with nothing to learn, no kind of scorer brings an offer", () => {
  for (const kind of Object.keys(SCORERS)) assert.equal(offered(district({ scorers: [kind] })), undefined, kind);
});

test("features that tell nothing are left out, and the line alone is mended", () => {
  const harsh = district().map((marking) => ({
    ...marking,
    words: marking.words.map((word) => ({ ...word, logOdds: word.logOdds - 2 })),
  }));
  const weights = fitWeights(harsh);
  assert.equal(weights.length, 2);
  assertNear(weights[0], 2, 0.3);
});

test("one sound in forty that the district's voices make differently is learned from a few cases", () => {
  const markings = district({ students: 30 }).map((marking) => ({
    ...marking,
    words: marking.words.map((word, at) => {
      const isIt = at % 40 === 0;
      return { ...word, logOdds: word.logOdds - (isIt ? 6 : 0), features: Int8Array.of(isIt ? 25 : 0) };
    }),
  }));
  assertNear(fitWeights(markings)[2], 6, 1);
});

test("a mark is overturned only when that is better however errors and false alarms are weighed", () => {
  const taught = (shipped: number, own: number, faultsBelow?: number) =>
    markedProbability({ passage: [logit(own), 0], faultsBelow }, "passage", {
      logOdds: logit(shipped),
      features: new Int8Array(),
    });
  assert.deepEqual([taught(0.9, 0.6, 0.5), taught(0.9, 0.4, 0.5)], [0.7, 0.4]);
  assert.deepEqual([taught(0.2, 0.6, 0.5), taught(0.2, 0.8, 0.5)], [0.6, 0.8]);
  // A stored verdict of 0.3.0 marks as it always did.
  assert.equal(taught(0.9, 0.6), 0.6);
});

test("a careless scorer's marks are set aside, and the rest still teach", () => {
  const markings = district({ shift: 2.5, scorers: ["careful", "careful", "misses half of errors"] });
  const verdict = offered(markings);
  assert.ok(verdict);
  assert.deepEqual(verdict, offered(markings.filter(({ scorer }) => scorer !== "scorer-2")));
});

test("careful scorers are not taken for careless where no error is plain", () => {
  assert.ok(offered(district({ shift: 1.1, clarity: 0.15, scorers: ["careful", "careful"] })));
});

test("a verdict that is better on the whole but worse for a group is not offered", () => {
  const learners = district({ students: 60, name: "learner" }).filter(({ studentId }) => isHeldOut(studentId));
  const candidate = fitVerdict([
    ...district({ students: 300, shift: 2.5 }),
    ...learners.map((each) => ({ ...each, groups: ["English learners"] })),
  ]);
  assert.ok(candidate.outcome === "fitted" && isGainBeyondNoise(compare("", candidate.losses)));
  assert.match(candidate.objection!, /worse for: English learners\.$/);
});

test("too few children or errors are said to be", () => {
  assert.match(JSON.stringify(fitVerdict(district({ students: 29 }))), /too-little-data.*So far 29 students/);
});
