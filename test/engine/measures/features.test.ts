import assert from "node:assert/strict";
import { test } from "node:test";
import { CHILD_FEATURES, childFeatures, describe } from "../../../functions/engine/measures/ratings/child-features.ts";
import { dictionariesOf } from "../../../functions/engine/languages/english/dictionaries.ts";
import { pitchAt } from "../../../functions/engine/acoustic/pitch.ts";
import { verify } from "../../../functions/engine/measures/ratings/word-evidence.ts";
import { WORD_FEATURES } from "../../../functions/engine/measures/ratings/word-features.ts";
import { ENGLISH_PHONES } from "../../../functions/engine/languages/english/phone-set.ts";
import { parsePassage } from "../../../functions/engine/languages/english/parse-passage.ts";
import { BLANK, LABELS, labelsOf } from "../../support/posteriors.ts";

function dictionaries(word, accents = []) {
  return dictionariesOf(parsePassage(word, { task: "word-list", accents }).words[0], "word-list");
}
const written = (forms) => forms.map((form) => form.join(" "));

/** Posteriors that are sure of these phones, with a blank after each. */
function heard(phones) {
  const labels = labelsOf(phones.split(" ")).flatMap((label) => [label, BLANK]);
  const data = Float32Array.from(
    labels.flatMap((label) => Array.from({ length: LABELS }, (_, at) => (at === label ? 1 : 1e-6))),
  );
  return { data, phones: ENGLISH_PHONES };
}

test("the dictionaries of “map” hold the paper's entries", () => {
  const { acceptable, readingError, spanish, recognition } = dictionaries("map");
  assert.deepEqual(written(acceptable), ["M AE P"]);
  assert.deepEqual(written(readingError), ["M EY P"]);
  assert.ok(written(spanish).includes("M AA P"));
  assert.deepEqual(recognition, [...acceptable, ...readingError, ...spanish]);
});

test("reading errors follow by rule for real and nonsense words", () => {
  const errors = {
    cute: "K AH T",
    said: "S EY D",
    knee: "K N IY",
    jumped: "JH AH M P EH D",
    bugs: "B AH G",
    dib: "B IH B",
    fike: "F IH K",
  };
  for (const [word, error] of Object.entries(errors))
    assert.ok(written(dictionaries(word).readingError).includes(error), word);
});

test("a Spanish-influenced form is recognized for every child, and acceptable only for one whose accent is set", () => {
  const recognized = (phones, accents) => verify(heard(phones), dictionaries("map", accents)).recognized;
  assert.deepEqual(recognized("M AA P"), { acceptable: false, readingError: false, spanish: true });
  assert.deepEqual(recognized("M AA P", ["spanish-influenced"]), {
    acceptable: true,
    readingError: false,
    spanish: true,
  });
  assert.deepEqual(recognized("M EY P"), { acceptable: false, readingError: true, spanish: false });
});

test("another word altogether fits the garbage model and no dictionary", () => {
  const { recognized, logLikelihoods } = verify(heard("SH UW Z"), dictionaries("map"));
  assert.deepEqual(Object.values(recognized), [false, false, false]);
  assert.equal(logLikelihoods.acceptable - logLikelihoods.garbage, -30);
});

test("there are 11, 14 and 12 word features, and 481 for a child", () => {
  const counts = [...Map.groupBy(WORD_FEATURES, (feature) => feature.class)].map(([name, all]) => [name, all.length]);
  assert.deepEqual(counts, [
    ["correctness", 11],
    ["fluency", 14],
    ["rate", 12],
  ]);
  assert.equal(new Set(CHILD_FEATURES.map(({ name }) => name)).size, 481);
});

test("the thirteen statistics match NumPy and SciPy", () => {
  const figures = Object.values(describe([2, 9, 4, 4, 1, 7, 3])).map((figure) => Number(figure.toFixed(4)));
  assert.deepEqual(figures, [4.2857, 2.603, 0.609, -0.8379, 1, 0.7143, 9, 0.2857, 8, 2.5, 4, 5.5, 3]);
});

test("a word left out counts against correctness and has no part in rate", () => {
  const partials = [
    { phones: "m", voiced: true, ms: 100 },
    { phones: "m", voiced: true, ms: 125 },
    { phones: "p", voiced: false, ms: 75 },
  ];
  const delivery = { partials, silenceMs: 100, startMs: 900, lengthMs: 600, syllables: 1, phones: 3 };
  const values = childFeatures([
    { verification: verify(heard("M AE P"), dictionaries("map")), delivery },
    { verification: verify(heard("SH UW Z"), dictionaries("map")), delivery: undefined },
  ]);
  const meanOf = (feature) => values[CHILD_FEATURES.findIndex(({ name }) => name === `${feature}: mean`)];
  assert.ok(values.every(Number.isFinite));
  assert.equal(meanOf("acceptable pronunciation recognized"), 0.5);
  assert.equal(meanOf("distinct partial words"), 2);
  assert.equal(meanOf("√ time in voiced partial words"), 15);
  assert.equal(meanOf("√ time in partial words and silence"), 20);
  assert.equal(meanOf("√ start time"), 30);
  assert.equal(meanOf("time for a phone"), 200);
});

test("pitch is found from a man's voice to a small child's, and not in silence", () => {
  for (const hz of [90, 220, 450]) {
    const voice = Float32Array.from({ length: 4000 }, (_, i) => (((i * hz) / 16_000) % 1) - 0.5);
    assert.ok(Math.abs(pitchAt(voice, 0.1) - 12 * Math.log2(hz)) < 0.2, `${hz} Hz`);
  }
  assert.equal(pitchAt(new Float32Array(4000), 0.1), undefined);
});
