import { joinFloats } from "../../engine/acoustic/frames.ts";
import type { Predictor, VerdictModel } from "../../engine/judge/verdicts.ts";
import { OLDEST_CHILD } from "../corpus/corpus.ts";
import { fitNetwork } from "./fit-network.ts";
import { type Boosting, fitTrees } from "./fit-trees.ts";
import type { Case } from "./starting-values.ts";
import type { Cases, WordCase } from "./verdict-cases.ts";

const BOOSTING: Boosting = { rounds: 300, depth: 5, rate: 0.05, penalty: 10, rowShare: 0.12, featureShare: 0.35 };
const SCORE_BOOSTING: Boosting = { ...BOOSTING, rounds: 160, rate: 0.06, featureShare: 0.25 };
const EPOCHS = 6;

/**
 * Errors are made often, to learn from; these weights bring them back to about 7 in 100 words. A synthetic voice does not always say the
 * error that it was given, and a greater weight for those faults fluent people's blurred words.
 */
const TRUTH_WEIGHTS = { correct: 1, borderline: 0, misread: 0.6, near: 0.5, far: 0.7, omitted: 0.7, spoken: 0.45 };
/** What experts give another word in the place of the right one, and a word left out. */
const ERROR_SCORES: Partial<Record<WordCase["truth"], number>> = { near: 0.3, spoken: 0.3, far: 0.2, omitted: 0 };

/** Passages hold the same words again and again, and fluent adults' words are all alike, so some of them are enough. */
const ONE_IN = { unedited: 8, fluent: 3, errors: 3 };

/** The trees read the features, and the network `rivals` too. */
type VerdictCase = Case & { rivals?: Float32Array };

async function fitPredictor(names: string[], cases: VerdictCase[], boosting: Boosting): Promise<Predictor> {
  const widened = cases.map((each) => (each.rivals ? { ...each, row: joinFloats([each.row, each.rivals]) } : each));
  return { trees: fitTrees(names, cases, boosting), network: await fitNetwork(widened, EPOCHS) };
}

/** Whether a word was read correctly. */
export function fitCorrect(names: string[], words: WordCase[]): Promise<Predictor> {
  const cases = words.flatMap(({ features, rivals, truth, set, age = 0, isPlain, isAltered }) => {
    const weight = TRUTH_WEIGHTS[truth] * (age > OLDEST_CHILD || set === "synthetic" ? 0.5 : 1);
    if (weight === 0 || (isPlain && isAltered)) return [];
    return [{ row: features, rivals, target: Number(truth === "correct"), weight }];
  });
  return fitPredictor(names, cases, BOOSTING);
}

/**
 * Known errors teach that a clearly spoken wrong word is no good one. Among the readers whom experts scored, the
 * experts' own scores count far more.
 */
function scoreWeight({ isPlain, isAltered, truth, set }: WordCase): number {
  if (isPlain) return isAltered ? 0.5 : 1;
  return truth in ERROR_SCORES && set === "rated" ? 0.04 : 0.5;
}

function worthScoring({ isPlain, truth, set, score }: WordCase, index: number): boolean {
  if (isPlain) return set === "rated" || index % ONE_IN.fluent === 0;
  if (!(truth in ERROR_SCORES)) return score !== undefined && index % ONE_IN.unedited === 0;
  return set === "adult" || index % ONE_IN.errors === 0;
}

export async function fitVerdict(folds: Cases[]): Promise<VerdictModel> {
  const { wordFeatures, phoneFeatures } = folds[0]!;
  const words = folds.flatMap((fold) => fold.words);
  const scored = words.filter(worthScoring).map((word) => ({ ...word, weight: scoreWeight(word) }));
  const wordCases = scored.map(({ features, score, truth, weight }) => {
    return { row: features, target: score ?? ERROR_SCORES[truth]!, weight };
  });
  const phoneCases = scored.flatMap(({ phones, weight }) =>
    phones.map(({ features, rivals, score }) => ({ row: features, rivals, target: score, weight })),
  );
  return {
    correct: await fitCorrect(wordFeatures, words),
    wordScore: await fitPredictor(wordFeatures, wordCases, SCORE_BOOSTING),
    phoneScore: await fitPredictor(phoneFeatures, phoneCases, SCORE_BOOSTING),
  };
}
