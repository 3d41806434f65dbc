import { test } from "node:test";
import { logLikelihood, replacementsIn } from "../../functions/engine/acoustic/ctc-likelihood.ts";
import { ENGLISH_PHONES } from "../../functions/engine/languages/english/phone-set.ts";
import { sum } from "../../functions/maths/numbers.ts";
import { seededRandom } from "../../functions/maths/random.ts";
import { assertNear } from "../support/near.ts";
import { BLANK, everyPath, randomPosteriors } from "../support/posteriors.ts";

const ALPHABET = [3, 7, 20];
const window = { data: randomPosteriors(7, ALPHABET, seededRandom(4)), phones: ENGLISH_PHONES };
const bySpelling = Map.groupBy(everyPath(window.data, ALPHABET), ({ spelled }) => spelled);
const byDefinition = (labels) => Math.log(sum(bySpelling.get(labels.join()).map(({ probability }) => probability)));

test("the likelihood of a word is the sum over every path that spells it", () => {
  for (const labels of [[], [3], [3, 7, 20], [7, 7], [3, 7, 7, 3]]) {
    assertNear(logLikelihood(window, labels), byDefinition(labels), 1e-5);
  }
});

test("each changed, dropped or added phone gets the likelihood of the word that it makes", () => {
  const labels = [3, 7, 3];
  const replaced = replacementsIn(window, labels);
  for (let from = 0; from <= labels.length; from++) {
    for (let to = from; to <= labels.length; to++) {
      const found = replaced(from, to);
      assertNear(found[BLANK], byDefinition(labels.toSpliced(from, to - from)), 1e-4);
      for (const label of ALPHABET)
        assertNear(found[label], byDefinition(labels.toSpliced(from, to - from, label)), 1e-4);
    }
  }
});
