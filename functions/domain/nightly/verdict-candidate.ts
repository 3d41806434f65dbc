import { passes, THRESHOLDS } from "../../engine/judge/verdict.ts";
import type { Weights } from "../../maths/logistic-regression.ts";
import { sum } from "../../maths/numbers.ts";
import { isGrade } from "../agreement/groups.ts";
import type { Candidate, StudentLoss } from "./candidate.ts";
import { AS_SHIPPED, type DistrictVerdict, markedProbability, probabilityUnder } from "./district-verdict.ts";
import { isHeldOut } from "./held-out.ts";
import { compare, isGainBeyondNoise } from "./judge.ts";
import { byStudent, FAULTS_BELOW, fitWeights, type MarkedWords, totalLoss, wordsOf } from "./verdict-weights.ts";

export const VERDICT_MINIMUM = { students: 30, misreadings: 100 };

/** A scorer who passes more of the plainest errors, or faults more of the plainest right words, was not listening. */
const CARELESS = { passed: 0.15, faulted: 0.03 };

/** How many false alarms a missed error is worth, as the pass mark implies. */
const MISSED_ERROR_COST = THRESHOLDS.misreadBelow / (1 - THRESHOLDS.misreadBelow);

const misreadingsIn = (markings: MarkedWords[]) => wordsOf(markings).filter(({ correct }) => !correct).length;
const heldOutOf = (markings: MarkedWords[]) => markings.filter(({ studentId }) => isHeldOut(studentId));

/**
 * A lapse falls on any word, and an honest difference from Earmark on the near calls. So scorers are tried on the words
 * that the district's own fit finds plainest, which holds even where the shipped verdict is far off. Where nothing is
 * plain, they may dispute as many as that fit expects.
 */
function carelessScorers(markings: MarkedWords[], weights: Weights): Set<string> {
  const ranked = markings
    .flatMap(({ scorer, words }) => words.map((word) => ({ scorer, word, p: probabilityUnder(weights, word) })))
    .sort((a, b) => a.p - b.p);
  const disputing = (plain: typeof ranked, correct: boolean, most: number) =>
    [...Map.groupBy(plain, ({ scorer }) => scorer)].flatMap(([scorer, own]) => {
      const disputed = own.filter(({ word }) => word.correct !== correct).length;
      const expected = sum(own.map(({ p }) => (correct ? 1 - p : p)));
      return disputed > Math.max(1, most * own.length, expected + 2 * Math.sqrt(expected)) ? scorer : [];
    });
  return new Set([
    ...disputing(ranked.slice(0, misreadingsIn(markings) / 3), false, CARELESS.passed),
    ...disputing(ranked.slice(ranked.length / 2), true, CARELESS.faulted),
  ]);
}

function lossesOf(markings: MarkedWords[], current: DistrictVerdict, candidate: DistrictVerdict): StudentLoss[] {
  const lossOf = (verdict: DistrictVerdict, own: MarkedWords[]) =>
    sum(own.map(({ task, words }) => totalLoss(verdict[task] ?? AS_SHIPPED, words))) / wordsOf(own).length;
  return byStudent(markings).map((own) => ({ current: lossOf(current, own), candidate: lossOf(candidate, own) }));
}

/** The words that the candidate judges rightly and the current verdict wrongly, less the reverse, in standard errors. */
function netMended(markings: MarkedWords[], current: DistrictVerdict, candidate: DistrictVerdict, errorCost = 1) {
  const changes = markings.flatMap(({ task, words }) =>
    words.map((word) => {
      const passedBy = (verdict: DistrictVerdict) => Number(passes(markedProbability(verdict, task, word)));
      return (passedBy(candidate) - passedBy(current)) * (word.correct ? 1 : -errorCost);
    }),
  );
  return sum(changes) / Math.sqrt(Math.max(1, sum(changes.map((change) => change ** 2))));
}

/** A reviewer who only accepts Earmark's marks teaches it to be surer, which lowers the loss and mends no word. */
function beatsShipped(heldOut: MarkedWords[], verdict: DistrictVerdict): boolean {
  const mends = [1, MISSED_ERROR_COST].some((errorCost) => netMended(heldOut, {}, verdict, errorCost) > 1);
  return mends && isGainBeyondNoise(compare("", lossesOf(heldOut, {}, verdict)));
}

const isEnough = (markings: MarkedWords[]) =>
  byStudent(markings).length >= VERDICT_MINIMUM.students && misreadingsIn(markings) >= VERDICT_MINIMUM.misreadings;

function fitTask(all: MarkedWords[]) {
  const fitOn = (markings: MarkedWords[]) => fitWeights(markings.filter(({ studentId }) => !isHeldOut(studentId)));
  if (!isEnough(all)) return { careful: all };
  const first = fitOn(all);
  const careless = carelessScorers(all, first);
  const careful = all.filter(({ scorer }) => !careless.has(scorer));
  if (!isEnough(careful)) return { careful };
  return { careful, weights: careless.size > 0 ? fitOn(careful) : first };
}

/** Each task starts from the shipped verdict, never from last night's, so nothing of an erased child is carried on. */
export function fitVerdict(all: MarkedWords[], current: DistrictVerdict = {}): Candidate<DistrictVerdict> {
  const markings = all.filter(({ words }) => words.length > 0);
  const fits = [...Map.groupBy(markings, ({ task }) => task)].map(([task, own]) => ({ task, ...fitTask(own) }));
  if (!fits.some(({ weights }) => weights)) return { outcome: "too-little-data", detail: shortfall(markings, fits) };

  const body: DistrictVerdict = { faultsBelow: FAULTS_BELOW };
  for (const { task, weights, careful } of fits) {
    if (weights && beatsShipped(heldOutOf(careful), { ...body, [task]: weights })) body[task] = weights;
  }
  const heldOut = fits.flatMap(({ careful }) => heldOutOf(careful));
  const groupsOf = ({ task, groups }: MarkedWords) => [`the task “${task}”`, ...groups];
  const everyone = heldOutOf(markings);
  const harmed = [...new Set(everyone.flatMap(groupsOf))].filter((group) => {
    const isMember = (marking: MarkedWords) => groupsOf(marking).includes(group);
    const [members, kept] = [everyone.filter(isMember), heldOut.filter(isMember)];
    // A specialist who differs from Earmark on a group's speech looks careless, and the group must not go unheard for that.
    return netMended(isGrade(group) || 2 * kept.length > members.length ? kept : members, current, body) < -1;
  });
  return {
    outcome: "fitted",
    body,
    losses: lossesOf(heldOut, current, body),
    ...(harmed.length > 0 && { objection: `It is not offered, because it was worse for: ${harmed.join(", ")}.` }),
  };
}

function shortfall(markings: MarkedWords[], fits: { careful: MarkedWords[] }[]): string {
  const [most = []] = fits.map(({ careful }) => careful).sort((a, b) => b.length - a.length);
  const setAside = markings.length - sum(fits.map(({ careful }) => careful.length));
  const soFar = `So far ${byStudent(most).length} students have a blind or fully reviewed reading of one task, with ${misreadingsIn(most)} misread words.`;
  return setAside === 0
    ? soFar
    : `${soFar} ${setAside} more readings were set aside, because their scorers often passed plain errors or faulted plainly right words.`;
}
