import type { Pair } from "../../functions/domain/agreement/figures.ts";
import { STEPS_A_DEVIATION } from "../../functions/domain/nightly/district-verdict.ts";
import { compare, isGainBeyondNoise } from "../../functions/domain/nightly/judge.ts";
import { fitVerdict } from "../../functions/domain/nightly/verdict-candidate.ts";
import type { MarkedWords } from "../../functions/domain/nightly/verdict-weights.ts";
import { verdictOf } from "../../functions/engine/judge/verdict.ts";
import { logit, sigmoid } from "../../functions/maths/numbers.ts";
import { normal, type Random } from "../../functions/maths/random.ts";

/** One child's readings as a person and Earmark marked them. Children differ in their errors, and in how well they are heard. */
export function simulatedPairs(
  student: string,
  random: Random,
  { falseAlarms = 0.015, groups = [] as string[] } = {},
): Pair[] {
  const around = (share: number, spread: number) => sigmoid(logit(share) + spread * normal(random));
  const [errs, found, faulted] = [around(0.06, 0.7), around(0.88, 0.6), around(falseAlarms, 0.6)];
  const pace = 40 + Math.floor(80 * random());
  const opinion = (marks: boolean[]) => {
    const score = marks.filter(Boolean).length;
    return { marks: marks.map(Number).join(""), score, level: score < 55 ? "high" : score < 80 ? "some" : "low" };
  };
  return Array.from({ length: random() < 0.3 ? 2 : 1 }, () => {
    const person = Array.from({ length: pace }, () => random() > errs);
    const earmark = person.map((right) => random() > (right ? faulted : found));
    return { student, groups, person: opinion(person), other: opinion(earmark) };
  });
}

/** The verdict that a night would offer, if any. */
export function offeredVerdict(markings: MarkedWords[]) {
  const candidate = fitVerdict(markings);
  const wins =
    candidate.outcome === "fitted" && !candidate.objection && isGainBeyondNoise(compare("", candidate.losses));
  return wins ? candidate.body : undefined;
}

/** How each kind of scorer marks a word, given the truth and the mark that Earmark showed. */
export const SCORERS = {
  careful: (right: boolean) => right,
  "misses a fifth of errors": (right: boolean, random: Random) => right || random() < 0.2,
  "misses half of errors": (right: boolean, random: Random) => right || random() < 0.5,
  "taps 5% at random": (right: boolean, random: Random) => (random() < 0.05 ? !right : right),
  "accepts Earmark's marks": (_right: boolean, _random: Random, shown: boolean) => shown,
};

/**
 * A reading by each student, with each word's truth. The shipped verdict is exactly right but for `shift`: the log odds
 * that a standard deviation of the first feature adds in this district.
 */
export function simulatedMarkings(options: {
  students: number;
  random: Random;
  shift?: number;
  scorers?: (keyof typeof SCORERS)[];
  name?: string;
  /** Under 1, errors are harder to hear. */
  clarity?: number;
}) {
  const { students, random, shift = 0, scorers = ["careful"], name = "student", clarity = 1 } = options;
  return Array.from({ length: students }, (_, number) => {
    const scorer = number % scorers.length;
    const words = Array.from({ length: 100 }, () => {
      const logOdds = clarity * ((random() < 0.1 ? -3 : 5.5) + 2.3 * normal(random));
      const features = Int8Array.from({ length: 12 }, () => STEPS_A_DEVIATION * normal(random));
      const right = random() < sigmoid(logOdds + (shift * features[0]) / STEPS_A_DEVIATION);
      return {
        logOdds,
        features,
        right,
        correct: SCORERS[scorers[scorer]](right, random, !verdictOf(sigmoid(logOdds)).misread),
      };
    });
    return {
      studentId: `${name}-${number}`,
      scorer: `scorer-${scorer}`,
      task: "passage",
      groups: [`Grade ${1 + (number % 3)}`],
      words,
    } satisfies MarkedWords;
  });
}
