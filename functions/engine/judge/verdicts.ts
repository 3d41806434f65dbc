import { type Network, networkLogOdds, standardized } from "../../maths/network.ts";
import { sigmoid } from "../../maths/numbers.ts";
import { rowOf, type Trees, treesLogOdds } from "../../maths/trees.ts";
import type { Emissions } from "../acoustic/emissions.ts";
import { joinFloats } from "../acoustic/frames.ts";
import type { Segment } from "../align/segment.ts";
import { type Evidence, evidenceOf, type Text } from "./evidence.ts";
import { featuresOf } from "./features.ts";
import { rivalOdds, rivalPhones } from "./phone-features.ts";
import { passes } from "./verdict.ts";

/** Trees and a network on the same features. The two err differently, so their mean is better than either. */
export interface Predictor {
  trees: Trees;
  network: Network;
}

/** Whether a word was read correctly, and what experts would give a word and a phone. */
export type VerdictModel = Record<"correct" | "wordScore" | "phoneScore", Predictor>;

/** Each phone is scored alone, but in a misread word one of them is wrong, so the weakest keeps only this share. */
const BLAMED_SHARE = 0.8;

/** The judgement of one try at a word. The probability and the scores are 0-1. */
export interface Verdict {
  evidence: Evidence;
  /** What the probability was computed from, standardized. */
  features: Float32Array;
  probability: number;
  score: number;
  phoneScores: number[];
}

/** `more` are inputs of the network alone. */
function predict({ trees, network }: Predictor, row: Float32Array, ...more: Float32Array[]): number {
  return sigmoid((treesLogOdds(trees, row) + networkLogOdds(network, joinFloats([row, ...more]))) / 2);
}

/** A verdict for each try at a word, in order. */
export function judgeSegments(model: VerdictModel, emissions: Emissions, text: Text, segments: Segment[]): Verdict[] {
  const all = evidenceOf(emissions, text, segments);
  const { correct, wordScore, phoneScore } = model;
  return featuresOf(emissions, text, all).map(({ word, phones }, index) => {
    const evidence = all[index]!;
    const row = rowOf(correct.trees.names, word);
    const probability = predict(correct, row, rivalPhones(evidence, emissions.phones));
    const alone = phones.map((phone, at) =>
      predict(phoneScore, rowOf(phoneScore.trees.names, phone), rivalOdds(evidence, at, emissions.phones)),
    );
    const blamed = passes(probability) ? undefined : Math.min(...alone);
    return {
      evidence,
      features: standardized(correct.network, row),
      probability,
      score: predict(wordScore, rowOf(wordScore.trees.names, word)),
      phoneScores: alone.map((score) => (score === blamed ? score * BLAMED_SHARE : score)),
    };
  });
}
