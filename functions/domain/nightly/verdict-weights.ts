import type { Task } from "../../contract/tasks.ts";
import { fitLogistic, logLoss, type Weights } from "../../maths/logistic-regression.ts";
import { rounded, sum } from "../../maths/numbers.ts";
import { AS_SHIPPED, type HeardWord, probabilityUnder, STEPS_A_DEVIATION } from "./district-verdict.ts";

/** One person's marks for every word of one reading. */
export interface MarkedWords {
  studentId: string;
  scorer: string;
  task: Task;
  /** The student's grade, flags and accents, as people name them. */
  groups: string[];
  words: (HeardWord & { correct: boolean })[];
}

/**
 * The pass mark takes a missed error to be worse than a false alarm. A word that is passed at the pass mark, or faulted
 * only when it is more likely wrong than right, is the better for it however the two are weighed.
 */
export const FAULTS_BELOW = 0.5;

/** Precisions of the beliefs that the shipped verdict's intercept and slope are right. */
const LINE_SHRINKAGE = [1, 10];
/** The same for the belief that a feature adds nothing, from leaving features out to trusting them. */
const FEATURE_SHRINKAGES = [Infinity, 300, 30, 3];
/** Shrinkage goes with a feature's mean square, so that one which flags a single sound can have its say. */
const LEAST_MEAN_SQUARE = 0.02;
const FOLDS = [0, 1, 2];

export const wordsOf = (markings: MarkedWords[]) => markings.flatMap(({ words }) => words);
export const byStudent = (markings: MarkedWords[]) => [...Map.groupBy(markings, ({ studentId }) => studentId).values()];

export function totalLoss(weights: Weights, words: MarkedWords["words"]): number {
  return sum(words.map((word) => logLoss(probabilityUnder(weights, word), word.correct)));
}

function fitShrunk(words: MarkedWords["words"], shrinkage: number): Weights {
  const count = shrinkage === Infinity ? 0 : words.reduce((most, { features }) => Math.max(most, features.length), 0);
  const rows = new Float32Array(words.length * (1 + count));
  const squares = Array<number>(count).fill(0);
  words.forEach(({ logOdds, features }, row) => {
    rows[row * (1 + count)] = logOdds;
    for (let i = 0; i < count; i++) {
      const value = (features[i] ?? 0) / STEPS_A_DEVIATION;
      rows[row * (1 + count) + 1 + i] = value;
      squares[i]! += value ** 2 / words.length;
    }
  });
  const outcomes = Uint8Array.from(words, ({ correct }) => Number(correct));
  return fitLogistic(rows, outcomes, {
    expected: [...AS_SHIPPED, ...squares.map(() => 0)],
    shrinkage: [...LINE_SHRINKAGE, ...squares.map((square) => shrinkage * Math.max(square, LEAST_MEAN_SQUARE))],
  });
}

/** A logistic regression about the shipped verdict. Features are given more say for as long as that helps on other students. */
export function fitWeights(markings: MarkedWords[]): Weights {
  const students = byStudent(markings);
  const wordsBy = (isChosen: (fold: number) => boolean) =>
    wordsOf(students.filter((_, place) => isChosen(place % FOLDS.length)).flat());
  const splits = FOLDS.map((fold) => [wordsBy((own) => own !== fold), wordsBy((own) => own === fold)] as const);
  let best = { shrinkage: Infinity, loss: Infinity };
  for (const shrinkage of FEATURE_SHRINKAGES) {
    const loss = sum(splits.map(([taught, tried]) => totalLoss(fitShrunk(taught, shrinkage), tried)));
    if (loss >= best.loss) break;
    best = { shrinkage, loss };
  }
  return fitShrunk(wordsOf(markings), best.shrinkage).map((weight) => rounded(weight, 4));
}
