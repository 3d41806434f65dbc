import assert from "node:assert/strict";
import { test } from "node:test";
import { findings, riskHeadline } from "../../site/src/reports/risk-counts.ts";
import { day } from "../../site/src/wording/dates.ts";
import { accuracyPercent, ordinal } from "../../site/src/wording/numbers.ts";
import { flagName } from "../../site/src/wording/people.ts";
import { goalValue } from "../../site/src/wording/screening.ts";

const counts = (high: number, some: number, low: number, noNorm = 0) => ({
  high,
  some,
  low,
  noNorm,
  provisional: 0,
  notScreened: 5,
  excused: 0,
});

test("accuracy is never rounded up into a band that the child has not reached", () => {
  assert.deepEqual([0.9796, 49 / 50, 0.57, 1].map(accuracyPercent), [97, 98, 57, 100]);
});

test("a family is shown a goal as finely as the score beside it", () => {
  assert.deepEqual(
    [goalValue("passage", 49.2), goalValue("rapid-naming", 41.2), goalValue("own-retell", 2.5)],
    ["50", "41.2", "2.5"],
  );
});

test("a reading's date is the same day west of Greenwich", () => {
  process.env.TZ = "America/Los_Angeles";
  assert.equal(day("2027-01-01"), "Jan 1, 2027");
});

test("percentiles get their English endings", () => {
  assert.deepEqual([11, 21, 22, 53, 90].map(ordinal), ["11th", "21st", "22nd", "53rd", "90th"]);
});

test("a district's group may have any name", () => {
  assert.deepEqual(["iep", "constructor"].map(flagName), ["IEP", "constructor"]);
});

test("the share at high risk leaves out students who have no norm or no score", () => {
  assert.equal(riskHeadline(counts(10, 10, 20, 60), "fall"), "10 of 40 students with a level (25%) are at high risk.");
  assert.equal(riskHeadline(counts(0, 0, 0), "fall"), "Nobody has a fall screening score yet.");
});

test("only schools above the district's share, with ten students or more, are singled out", () => {
  const school = (name: string, winter: object) => ({ school: { name }, risk: { winter } });
  const report = {
    season: "winter",
    total: { risk: { winter: counts(25, 25, 50) }, skills: [] },
    grades: [{ risk: { fall: counts(30, 20, 50), winter: counts(25, 25, 50) } }],
    schools: [school("Oak", counts(5, 20, 25)), school("Tiny", counts(2, 0, 0)), school("Elm", counts(18, 5, 25))],
  };
  assert.deepEqual(findings(report as any), ["In fall it was 30%.", "The need is greatest at Elm (38%)."]);
});

test("a grade that had no fall norm does not make winter look like progress", () => {
  const grades = [
    { risk: { fall: counts(0, 0, 0, 100), winter: counts(0, 0, 100) } },
    { risk: { fall: counts(20, 30, 50), winter: counts(24, 26, 50) } },
  ];
  const report = {
    season: "winter",
    total: { risk: { winter: counts(24, 26, 150) }, skills: [] },
    grades,
    schools: [],
  };
  assert.deepEqual(findings(report as any), [
    "In the grades that also had fall levels, the share has risen by 4 points.",
  ]);
});
