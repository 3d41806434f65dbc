import assert from "node:assert/strict";
import { test } from "node:test";
import { withGivenScores } from "../../../functions/domain/district/screening-record.ts";
import { formsDue, stillDue } from "../../../functions/domain/reports/benchmarks.ts";
import { localCuts } from "../../../functions/domain/reports/measure-counts.ts";
import { decidingReadings, readingLevel, screeningScore } from "../../../functions/domain/reports/screening.ts";
import { PLAN, reading, student } from "./fixtures.ts";

function screened(grade: number, season, scores: Record<string, number>, rules = {}, today?: string) {
  const given = Object.entries(scores).map(([measure, value]) => ({ year: 2026, season, grade, measure, value }));
  return screeningScore(
    student(grade, [], { importedScores: withGivenScores([], given) }),
    { ...PLAN, ...rules },
    season,
    today,
  );
}
const riskOf = (...args: Parameters<typeof screened>) => screened(...args).risk;
const counted = ({ measures }) => measures.filter((each) => each.counted).map(({ measure }) => measure);

// In kindergarten's winter: letter names 37/31, segmentation 29/23, nonsense sounds 25/16 and words 3/1, word list 4/1.
const LOW = { "letter-names": 37, segmentation: 29, "nonsense-sounds": 25, "nonsense-words": 3, "word-list": 4 };
const winterK = (scores, rules?) => riskOf(0, "winter", { ...LOW, ...scores }, rules);

test("a measure is low risk from its goal, and high risk below its cut", () => {
  const found = [30.9, 31, 36.9, 37].map((value) => riskOf(0, "winter", { "letter-names": value }));
  assert.deepEqual(found, ["high", "some", "some", "low"]);
});

test("the level is the median of the votes, and the worse where it falls between two", () => {
  assert.equal(winterK({ "letter-names": 33 }), "low");
  assert.equal(winterK({ "letter-names": 33, segmentation: 25 }), "some");
  assert.equal(winterK({ "letter-names": 0, segmentation: 0 }), "high");
});

test("high risk on any measure makes the level at least some risk", () => {
  assert.equal(winterK({ segmentation: 0 }), "some");
});

test("nonsense words vote once, by the worse of their two scores", () => {
  assert.equal(winterK({ "nonsense-sounds": 0, "nonsense-words": 0 }), "some");
  assert.equal(riskOf(0, "winter", { "nonsense-sounds": 60, "nonsense-words": 0 }), "high");
});

test("a score below a goal that has no cut does not vote", () => {
  const score = screened(0, "fall", { "letter-names": 25, "nonsense-sounds": 9, "nonsense-words": 0, "word-list": 0 });
  assert.deepEqual([score.risk, counted(score)], ["low", ["letter-names", "nonsense-sounds"]]);
  assert.equal(riskOf(0, "fall", { "word-list": 0 }), "no-norm");
});

test("a first-grader who reads nothing in the fall is at high risk, by borrowed cuts", () => {
  const { risk, measures } = screeningScore(student(1, [reading("2026-09-10", 0, { accuracy: 0 })]), PLAN, "fall");
  assert.equal(risk, "high");
  assert.match(measures[0].cuts.source, /DIBELS.*borrowed/);
});

test("accuracy below its cut makes a passage at least some risk, and grade 3's cut holds from there up", () => {
  const found = (grade, accuracy) => riskOf(grade, "winter", { passage: 170, "passage-accuracy": accuracy });
  assert.deepEqual(
    [found(2, 70), found(2, 90.9), found(2, 91), found(5, 90), found(8, 90), found(8, 99)],
    ["some", "some", "low", "some", "some", "no-norm"],
  );
  assert.equal(riskOf(2, "winter", { passage: 10, "passage-accuracy": 70 }), "high");
});

test("from the winter of grade 1, the level is never better than the passage's", () => {
  const strong = { "letter-names": 99, segmentation: 99, "word-list": 99, passage: 2 };
  assert.deepEqual([riskOf(1, "fall", strong), riskOf(1, "winter", strong)], ["some", "high"]);
});

test("a district can choose the worst measure, one deciding measure, or DIBELS's cuts for passages", () => {
  assert.equal(winterK({ segmentation: 0 }, { rule: "worst" }), "high");
  const decided = screened(0, "winter", { ...LOW, segmentation: 0 }, { rule: "letter-names" });
  assert.deepEqual([decided.risk, counted(decided)], ["low", ["letter-names"]]);
  assert.equal(riskOf(0, "winter", { segmentation: 50 }, { rule: "letter-names" }), "no-norm");
  assert.deepEqual(
    [{}, { preset: "dibels" }].map((rules) => riskOf(3, "fall", { passage: 75 }, rules)),
    ["some", "low"],
  );
});

test("a level is provisional while a measure that is due could change it, and no longer once the window has closed", () => {
  const { "word-list": _, ...three } = LOW;
  assert.deepEqual(screened(0, "winter", three).awaits, ["measure"]);
  assert.equal(screened(0, "winter", three, {}, "2027-03-01").provisional, false);
  const certain = screened(0, "winter", { "letter-names": 0, segmentation: 0 });
  assert.deepEqual([certain.risk, certain.provisional, certain.missing.length], ["high", false, 3]);
});

test("a review is awaited, and the reading leads the queue, where doubtful words could take accuracy across its cut", () => {
  const child = (accuracy) => student(5, [reading("2026-09-10", 150, { accuracy, wcpmRange: [147, 150] })]);
  assert.deepEqual(screeningScore(child(0.92), PLAN, "fall").awaits, ["review"]);
  assert.deepEqual(
    [0.92, 0.96].map((accuracy) => decidingReadings(child(accuracy), PLAN).length),
    [1, 0],
  );
});

test("a measure that is due is not said to matter where only a review does", () => {
  const awaits = (rule, wcpmRange) =>
    screeningScore(student(2, [reading("2026-09-10", 51, { wcpmRange })]), { ...PLAN, rule, due: undefined }, "fall")
      .awaits;
  assert.deepEqual(awaits("passage", [45, 51]), ["review"]);
  assert.deepEqual(awaits("median", [45, 51]), ["review", "measure"]);
  assert.deepEqual(awaits("worst", [0, 51]), ["review", "measure"]);
});

test("slower is worse in rapid naming, which has no level until the district gives it cuts", () => {
  const cuts = [{ measure: "rapid-naming", grade: 0, season: "fall", goal: 60, cut: 80, source: "Our study" }];
  const found = (seconds, rules = { cuts }) => riskOf(0, "fall", { "rapid-naming": seconds }, rules);
  assert.deepEqual([found(60), found(80), found(81), found(81, {})], ["low", "some", "high", "no-norm"]);
});

test("the district's own percentiles are offered from 100 scores", () => {
  const offer = (measure, length) =>
    localCuts(
      [{ grade: 0, measure, values: Array.from({ length }, (_, index) => index), since: {} }],
      PLAN,
      "fall",
    ).map(({ goal, cut }) => [goal, cut]);
  assert.deepEqual([offer("letter-sounds", 101), offer("rapid-naming", 101)], [[[50, 25]], [[50, 75]]]);
  assert.deepEqual([offer("letter-sounds", 99), offer("letter-names", 101)], [[], []]);
});

test("a Spanish passage is reported apart, and has no say in the level", () => {
  const readings = [reading("2026-09-10", 120), reading("2026-09-11", 10, { language: "spanish" })];
  const { risk, wcpm, measures } = screeningScore(student(4, readings), PLAN, "fall");
  assert.deepEqual([risk, wcpm], ["low", 120]);
  assert.equal(measures.find(({ name }) => name === "Passage: WCPM, in Spanish").value, 10);
  assert.equal(screeningScore(student(4, readings.slice(1)), PLAN, "fall").risk, "no-norm");
  assert.equal(readingLevel(PLAN, 4, readings[1]), "no-norm");
});

test("the forms due are the window's own, one for each task that the child has yet to do", () => {
  const form = (id, task, more = {}) => ({ id, task, grade: 0, use: "benchmark", season: "winter", ...more });
  const texts = [
    form("names-fall", "letter-names", { season: "fall" }),
    form("names-winter", "letter-names"),
    form("names-practice", "letter-names", { use: "monitoring" }),
    form("sounds", "segmentation"),
  ];
  const [first, ...rest] = stillDue(
    formsDue(texts, PLAN, { grade: 0, season: "winter" }),
    screened(0, "winter", { segmentation: 9 }),
  );
  assert.deepEqual([first.forms, first.spares], [[texts[1]], [texts[0]]]);
  assert.deepEqual(
    rest.map(({ task }) => task),
    ["nonsense-words", "word-list"],
  );
});

test("naming a grade's benchmark passages leaves its other tasks' forms counting", () => {
  const plan = structuredClone(PLAN);
  plan.windows.fall.benchmarks = [{ grade: 1, passageIds: ["named"], tasks: ["passage"] }];
  const readings = [
    reading("2026-09-10", 5),
    reading("2026-09-10", 50, { task: "letter-names", passageId: "letters" }),
  ];
  assert.deepEqual(counted(screeningScore(student(1, readings), plan, "fall")), ["letter-names"]);
});

test("benchmark passages of no one window take turns through the year", () => {
  const texts = ["a", "b", "c"].map((id) => ({ id, task: "passage", grade: 4, use: "benchmark" }));
  const due = (season) => formsDue(texts, PLAN, { grade: 4, season })[0].forms[0].id;
  assert.deepEqual(["fall", "winter", "spring"].map(due), ["a", "b", "c"]);
});
