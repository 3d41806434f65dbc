import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_SETTINGS } from "../../../functions/domain/district/settings.ts";
import { classReport, classRow } from "../../../functions/domain/reports/class-report.ts";
import { familyReport } from "../../../functions/domain/reports/family-report.ts";
import { studentReport } from "../../../functions/domain/reports/student-report.ts";
import { PLAN, reading, student } from "./fixtures.ts";

const reportOf = (readings, { today = "2026-11-20", support = [], grade = 3, ...more } = {}) =>
  studentReport(student(grade, [], more), { readings, support }, DEFAULT_SETTINGS, today);
const aimLineOf = (goal, readings) => reportOf(readings, { goal }).aimLine;
const trendOf = (readings) => reportOf(readings).trend;

// It rises by one word every two days.
const GOAL = { wcpm: 100, from: "2026-09-01", by: "2026-12-10" };
const BASELINE = [48, 50, 70].map((wcpm) => reading("2026-09-01", wcpm));
const weekly = (...scores) =>
  scores.map((wcpm, week) => reading(`2026-10-${String(1 + 7 * week).padStart(2, "0")}`, wcpm));

test("the aim line starts at the median of the last three readings", () => {
  assert.deepEqual(aimLineOf(GOAL, BASELINE).from, { day: "2026-09-01", wcpm: 50 });
  assert.equal(aimLineOf(GOAL, []), undefined);
});

test("four points in a row below the aim line raise the alert, and one on it ends the run", () => {
  const after = (...scores) => aimLineOf(GOAL, [...BASELINE, ...weekly(...scores)]);
  assert.deepEqual([after(64, 68, 71).alert, after(64, 68, 71, 75).alert], [false, true]);
  assert.equal(after(64, 68, 72, 75, 78).pointsBelow, 2);
});

test("a day's readings are one point, and word lists are none", () => {
  const sameDay = [1, 2, 3, 4].map((wcpm) => reading("2026-10-01", wcpm));
  assert.equal(
    aimLineOf(GOAL, [...BASELINE, ...sameDay, reading("2026-10-02", 5, { task: "word-list" })]).pointsBelow,
    1,
  );
});

test("a trend is flat while its slope is within measurement error", () => {
  assert.deepEqual(trendOf(weekly(50, 55, 60, 65, 70)), { direction: "up", wcpmPerWeek: 5 });
  assert.deepEqual(trendOf(weekly(50, 52, 54)), { direction: "flat", wcpmPerWeek: 2 });
  assert.equal(trendOf(weekly(50, 90)), undefined);
});

test("a suggested goal asks a reader who is behind for half again the typical gain", () => {
  // Grade 3's median gains 29 words in 32 weeks, and 16 weeks are left.
  const goal = (wcpm) => reportOf([reading("2027-03-01", wcpm)], { today: "2027-03-10" }).suggestedGoal.wcpm;
  assert.deepEqual([goal(40), goal(95), goal(150)], [62, 112, 165]);
});

test("a family is never shown the shipped model's rating", () => {
  const report = { student: { school: {}, flags: [] }, ...reportOf([]) };
  const shown = (rating) => familyReport(report, { rating: { overall: 5, ...rating }, today: "2027-01-02" }).rating;
  assert.equal(shown({ model: "shipped" }), undefined);
  assert.equal(shown({ model: "simulated" }), undefined);
  assert.equal(shown({ model: "v2", shippedScales: ["overall"] }), undefined);
  assert.equal(shown({ model: "v2" }), 5);
});

test("each phase of support has its own trend, and so has the time before it", () => {
  const later = [60, 70, 80].map((wcpm, week) => reading(`2026-11-${String(2 + 7 * week).padStart(2, "0")}`, wcpm));
  const support = [{ from: "2026-11-01", to: "2027-01-31" }];
  const [{ phases }] = reportOf([...weekly(50, 50, 50, 50), ...later], { support }).progress;
  assert.deepEqual(
    phases.map(({ from, to, perWeek }) => [from.day, to.day, to.value, perWeek]),
    [
      ["2026-10-01", "2026-10-22", 50, 0],
      ["2026-11-02", "2026-11-16", 80, 10],
    ],
  );
});

test("where lower is better, the alert is for scores above the aim line", () => {
  const measureGoals = { "rapid-naming": { value: 40, from: "2026-10-01", by: "2026-12-10" } };
  const alertFor = (...seconds) => {
    const readings = weekly(...seconds).map((each) => ({ ...each, task: "rapid-naming", secondsTaken: each.wcpm }));
    return reportOf(readings, { grade: 0, measureGoals }).progress[0].alert;
  };
  assert.deepEqual([alertFor(80, 80, 80, 80, 80), alertFor(80, 70, 60, 50, 40)], [true, false]);
});

test("a fall view shows neither January's readings nor the alert that they raise", () => {
  const readings = [
    ...BASELINE,
    ...[4, 11, 18, 25].map((day) => reading(`2027-01-${String(day).padStart(2, "0")}`, 51)),
  ];
  const member = { student: student(3, [], { goal: { ...GOAL, by: "2027-05-01" } }), readings };
  const [fall, winter] = ["fall", "winter"].map((season) =>
    classRow(member, { plan: PLAN, season, today: "2027-01-30" }),
  );
  assert.deepEqual(
    [fall.alert, fall.latest.day, winter.alert, winter.latest.day],
    [false, "2026-09-01", true, "2027-01-25"],
  );
});

const letterOf = (readings, more = {}, flags = []) =>
  familyReport({ student: { school: {}, flags }, ...reportOf(readings, more) }, { today: more.today ?? "2026-11-20" });

test("a family is told of no goal that is past or already reached", () => {
  assert.deepEqual(letterOf(BASELINE, { goal: GOAL }).goal, { wcpm: 100, by: "2026-12-10" });
  assert.deepEqual(letterOf(BASELINE, { goal: GOAL, today: "2026-12-11" }).goals, []);
  assert.deepEqual(letterOf([...BASELINE, ...weekly(104)], { goal: GOAL }).goals, []);
});

test("a family's letter without a result says why", () => {
  const practice = reading("2026-09-10", 50, { passageUse: "monitoring" });
  assert.deepEqual(
    [letterOf([]), letterOf([practice]), letterOf([], {}, ["exempt"]), letterOf(BASELINE)].map(
      ({ unscreened }) => unscreened,
    ),
    ["not-yet", "practice-only", "exempt", undefined],
  );
});

test("a benchmark that the child has read before is flagged, both before the screening and in it", () => {
  const text = { id: "p", title: "Pond", task: "passage", grade: 3 };
  const early = reading("2026-07-20", 40);
  const { due } = classReport([{ student: student(3), readings: [early] }], [text], {
    plan: PLAN,
    season: "fall",
    today: "2026-09-01",
  });
  assert.deepEqual(
    due.map(({ passage, readBefore }) => [passage.name, readBefore.length]),
    [["Pond", 1]],
  );
  const flagged = (readings) => reportOf(readings).screenings[0].measures[0].readBefore;
  assert.deepEqual([flagged([early, reading("2026-09-10", 60)]), flagged([reading("2026-09-10", 60)])], [true, false]);
});

test("a child whose marks await confirmation is not sent to read again", () => {
  const texts = ["letter-names", "segmentation"].map((task) => ({ id: task, task, grade: 0 }));
  const member = {
    student: student(0),
    readings: [],
    unconfirmed: [{ task: "letter-names", passageId: "letter-names", recordedOn: "2026-09-01" }],
  };
  const { due } = classReport([member], texts, { plan: PLAN, season: "fall", today: "2026-09-01" });
  assert.deepEqual(
    due.map(({ task }) => task),
    ["segmentation"],
  );
});
