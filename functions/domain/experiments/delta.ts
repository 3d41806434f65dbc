import { DELTA_FEATURES, type DeltaCorrelation, type DeltaFeature } from "../../contract/experiments.ts";
import { clamp, sum } from "../../maths/numbers.ts";
import { correlationP, pairedTest } from "../../maths/significance.ts";
import { wordEncounters, type History } from "../tracing/history.ts";
import type { SpeltWord } from "../tracing/mappings.ts";
import { TRACED_LANGUAGE } from "../tracing/phonics.ts";
import { DOLCH_WORDS, STOP_WORDS } from "../tracing/word-lists.ts";
import type { Forecasts } from "./forecasts.ts";
import { wordDifficulties } from "./word-difficulty.ts";

/** Table 4: the lexical model's squared error less the letter-sound model's. */
export function delta(lexical: number, letterSound: number, correct: boolean): number {
  const outcome = correct ? 1 : 0;
  return (outcome - lexical) ** 2 - (outcome - letterSound) ** 2;
}

/** A feature's value at each of a student's words, in order. */
type Feature = (history: History) => (number | undefined)[];

function featuresOf(histories: History[]): Record<DeltaFeature, Feature> {
  const met = new Set<SpeltWord>();
  for (const history of histories) for (const { spelt } of wordEncounters(history)) met.add(spelt);
  const vocabulary = [...met];
  const difficulties = wordDifficulties(vocabulary);
  const ofWord = (value: (spelt: SpeltWord) => number): Feature => {
    const values = new Map(vocabulary.map((spelt) => [spelt, value(spelt)]));
    return (history) => wordEncounters(history).map(({ spelt }) => values.get(spelt));
  };
  const ofReading =
    (field: "ageYears" | "grade"): Feature =>
    (history) =>
      history.readings.flatMap((reading) => wordEncounters({ readings: [reading] }).map(() => reading[field]));
  return {
    age: ofReading("ageYears"),
    grade: ofReading("grade"),
    pretest: (history) => wordEncounters(history).map(() => history.pretest),
    identificationDifficulty: ofWord((spelt) => difficulties.get(spelt)!.identification),
    spellingDifficulty: ofWord((spelt) => difficulties.get(spelt)!.spelling),
    priorEncounters,
    frequency: ofWord(({ word }) => TRACED_LANGUAGE.wordFrequency(word) / 1e4),
    dolch: ofWord(({ word }) => Number(DOLCH_WORDS.has(word))),
    stop: ofWord(({ word }) => Number(STOP_WORDS.has(word))),
  };
}

function priorEncounters(history: History): number[] {
  const met = new Map<string, number>();
  return wordEncounters(history).map(({ spelt: { word } }) => {
    const before = met.get(word) ?? 0;
    met.set(word, before + 1);
    return before;
  });
}

/** Experiment 3 (Table 5): for which students and words each model is the better one. */
export function deltaCorrelations(heldOut: History[], forecasts: Forecasts[]): DeltaCorrelation[] {
  const deltas = forecasts.map((own) =>
    own.correct.map((correct, i) => delta(own.lexical[i]!, own["letter-sound"][i]!, correct === 1)),
  );
  return Object.entries(featuresOf(heldOut)).map(([feature, valuesOf]) => {
    const students = heldOut.map((history, student) => sumsOf(valuesOf(history), deltas[student]!));
    return {
      feature,
      name: DELTA_FEATURES[feature as DeltaFeature],
      ...correlate(students.filter(({ words }) => words > 0)),
    };
  });
}

/** One student's words are summed at once, since a year's pairs would be most of a night's memory. */
function sumsOf(values: (number | undefined)[], deltas: Float32Array) {
  const sums = { words: 0, x: 0, y: 0, xx: 0, xy: 0, yy: 0 };
  values.forEach((x, i) => {
    if (x === undefined) return;
    const y = deltas[i]!;
    sums.words++;
    sums.x += x;
    sums.y += y;
    sums.xx += x * x;
    sums.xy += x * y;
    sums.yy += y * y;
  });
  return sums;
}
type Sums = ReturnType<typeof sumsOf>;

/** A spread below this share of the sum of squares is rounding. */
const CONSTANT_SHARE = 1e-9;

function correlate(students: Sums[]): Omit<DeltaCorrelation, "feature" | "name"> {
  const total = (field: keyof Sums) => sum(students.map((own) => own[field]));
  const words = total("words");
  const [meanX, meanY] = [total("x") / words, total("y") / words];
  const [spreadX, spreadY] = [total("xx") - words * meanX ** 2, total("yy") - words * meanY ** 2];
  const varies = spreadX > CONSTANT_SHARE * total("xx") && spreadY > CONSTANT_SHARE * total("yy");
  if (!varies) return { words, correlation: null, p: null, pByStudent: null };
  const shares = students.map((own) => own.xy - meanX * own.y - meanY * own.x + own.words * meanX * meanY);
  const correlation = clamp(sum(shares) / Math.sqrt(spreadX * spreadY), -1, 1);
  return { words, correlation, p: correlationP(correlation, words), pByStudent: pairedTest(shares).p };
}
