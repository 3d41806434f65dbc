import type { Scored, ScoredPart, ScoringSettings } from "../../contract/score.ts";
import type { Task } from "../../contract/tasks.ts";
import { passes, THRESHOLDS, verdictOf } from "../../engine/judge/verdict.ts";
import { isReadCorrectly, wordOfParts } from "../../engine/marks/parts.ts";
import { tally } from "../../engine/marks/tally.ts";
import type { Weights } from "../../maths/logistic-regression.ts";
import { clamp, logit, rounded, sigmoid } from "../../maths/numbers.ts";

/**
 * A district's own word verdict. For each task that it has learned: an intercept, the weight of the shipped verdict's log
 * odds, and one for each of the word's features.
 */
export interface DistrictVerdict extends Partial<Record<Task, Weights>> {
  /** A word that the shipped verdict passes is faulted only below this. For 0.3.0's and earlier, it is the pass mark. */
  faultsBelow?: number;
}

export const AS_SHIPPED: Weights = [0, 1];

/** What Earmark heard in a recording, under the shipped verdict. */
export interface ShippedScore {
  score: Scored;
  settings?: ScoringSettings;
  /** From `packWordFeatures`. */
  wordFeatures?: string[];
  /** 0.2.0 stored its probabilities with a district's line through their log odds already applied. */
  calibration?: { slope: number; intercept: number };
}

/** Features are in standard deviations and within ±5, so each fits a byte. */
export const STEPS_A_DEVIATION = 25;

/** One string for each counted word. It is empty where no verdict decided the mark. */
export function packWordFeatures(features: (Float32Array | undefined)[] | undefined): string[] | undefined {
  const byte = (value: number) => clamp(Math.round(value * STEPS_A_DEVIATION), -127, 127);
  return features?.map((own = new Float32Array()) => Buffer.from(Int8Array.from(own, byte).buffer).toString("base64"));
}

/** What a verdict is given of one word. */
export interface HeardWord {
  logOdds: number;
  features: Int8Array;
}

/** The rest are marked by rules, which no verdict touches. */
function isJudgedBySound({ mark, start, cause, sounds }: ScoredPart): boolean {
  // Where sounds earn credit, sounding out is a way to answer and no fault.
  const isByRule = cause !== undefined && !(cause === "sounded-out" && sounds !== undefined);
  return start !== undefined && !isByRule && (isReadCorrectly(mark) || mark === "substituted");
}

/** For each counted word, in order. */
export function heardWords({ score, wordFeatures, calibration }: ShippedScore): (HeardWord | undefined)[] {
  const { slope = 1, intercept = 0 } = calibration ?? {};
  return score.words
    .flatMap((word) => word.parts ?? [word])
    .map((part, index) => {
      const packed = wordFeatures?.[index];
      if (!isJudgedBySound(part) || packed === "") return undefined;
      const features = new Int8Array(Buffer.from(packed ?? "", "base64"));
      return { logOdds: (logit(part.probability) - intercept) / slope, features };
    });
}

/** P(the word was read correctly). */
export function probabilityUnder(weights: Weights, { logOdds, features }: HeardWord): number {
  let fromFeatures = 0;
  for (let i = 0; i < features.length; i++) fromFeatures += (weights[i + 2] ?? 0) * features[i]!;
  return sigmoid(weights[0]! + weights[1]! * logOdds + fromFeatures / STEPS_A_DEVIATION);
}

/** The probability that decides the word's mark: a word that is spared is given the pass mark, and so is doubtful. */
export function markedProbability(verdict: DistrictVerdict, task: Task, word: HeardWord): number {
  const { [task]: weights = AS_SHIPPED, faultsBelow = THRESHOLDS.misreadBelow } = verdict;
  const probability = probabilityUnder(weights, word);
  const isSpared = probability >= faultsBelow && passes(sigmoid(word.logOdds));
  return rounded(isSpared ? Math.max(probability, THRESHOLDS.misreadBelow) : probability, 4);
}

function remarked(part: ScoredPart, probability: number): ScoredPart {
  const [before, after] = [verdictOf(part.probability), verdictOf(probability)];
  // A doubt that did not come from the probability, such as Amazon Transcribe's, stays.
  const doubtful = after.doubtful || (part.doubtful && !before.doubtful);
  if (after.misread === before.misread) return { ...part, probability, doubtful };
  const { said: _said, saidPhones: _saidPhones, miscue: _miscue, ...rest } = part;
  // A verdict is of the whole word, so where sounds earn credit, a fault costs only the weakest.
  const lost = after.misread ? part.phones.toSorted((a, b) => a.score - b.score)[0] : undefined;
  const isBySounds = part.sounds !== undefined;
  const phones = part.phones.map((phone) => ({ ...phone, credited: isBySounds ? phone !== lost : undefined }));
  const sounds = isBySounds ? phones.filter(({ credited }) => credited).length : undefined;
  return { ...rest, phones, sounds, probability, doubtful, mark: after.misread ? "substituted" : "correct" };
}

/** The score as a district's verdict marks it. It needs no audio. */
export function underVerdict(shipped: ShippedScore, verdict: DistrictVerdict = {}): Scored {
  const { score, settings, calibration } = shipped;
  if (!verdict[score.task] && !calibration) return score;
  const heard = heardWords(shipped).values();
  const words = score.words.map((word) => {
    const parts = (word.parts ?? [word]).map((part) => {
      const own = heard.next().value;
      return own ? remarked(part, markedProbability(verdict, score.task, own)) : part;
    });
    return wordOfParts(word.text, word.line, parts);
  });
  return { ...score, words, ...tally({ ...score, words, settings }) };
}
