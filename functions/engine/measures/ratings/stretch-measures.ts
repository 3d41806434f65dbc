import { standardDeviation } from "simple-statistics";
import { FRAME_SECONDS, layerOf, type Rows, type Span } from "../../acoustic/frames.ts";
import type { Analysis } from "../../marks/analysis.ts";
import { headColumns } from "../../acoustic/posteriors.ts";
import type { Speech } from "../../acoustic/speech.ts";
import type { Attempt } from "../../align/attempt.ts";
import { logit, mean, sum } from "../../../maths/numbers.ts";
import { CUES } from "./cues.ts";
import { prosodyOf } from "./prosody.ts";
import { hesitationSeconds, type ReachedWord } from "./reached-words.ts";

/** The encoder hears a word's onset and release a little outside its times. */
const MARGIN_SECONDS = 0.15;

function share<Item>(items: Item[], test: (item: Item) => boolean): number {
  return mean(items.map((item) => Number(test(item))));
}

function correctness(words: ReachedWord[]) {
  const verdicts = words.map(({ verdict }) => verdict);
  const scores = verdicts.map((verdict) => verdict?.score ?? 0).sort((a, b) => a - b);
  const probabilities = verdicts.map((verdict) => verdict?.probability ?? 0);
  const phoneScores = verdicts.flatMap((verdict) => verdict?.phoneScores ?? [0]);
  const judged = verdicts.filter((verdict) => verdict !== undefined);
  const right = words.flatMap(({ isRight, verdict }) => (isRight ? [verdict!] : []));
  const phoneCount = Math.max(1, sum(judged.map(({ evidence }) => evidence.segment.labels.length)));
  return {
    wordsRight: right.length / words.length,
    clearSounds: right.length > 0 ? mean(right.flatMap((verdict) => verdict.phoneScores)) : CUES.clearSounds.neutral,
    clearEndings: mean(judged.map((verdict) => verdict.phoneScores.at(-1)!)),
    wordScore: mean(scores),
    wordOdds: mean(scores.map((score) => logit(Math.max(score, 0.05)))),
    worstWord: scores[0]!,
    secondWorstWord: scores[1] ?? scores[0]!,
    middleWord: scores[scores.length >> 1]!,
    probability: mean(probabilities),
    leastProbability: Math.min(...probabilities),
    phoneScore: mean(phoneScores),
    worstPhone: Math.min(...phoneScores),
    misfit: Math.sqrt(sum(judged.map(({ evidence }) => Math.max(0, evidence.free))) / phoneCount),
    looseSounds: share(judged, ({ evidence }) => Boolean(evidence.before.loose ?? evidence.after.loose)),
    wordCount: Math.log(words.length),
    wordLength: Math.log(phoneCount / words.length),
  };
}

function fluency(words: ReachedWord[], said: Attempt[]) {
  const phones = said.flatMap((each) => each.phones);
  const lengths = phones.map(({ start, end }) => Math.max(end - start, 0.01));
  const hesitations = words.filter((word) => word.delaySeconds !== undefined).map(hesitationSeconds);
  const breaks = said.flatMap((each) => each.breaks);
  const asides = words.flatMap((word) => word.asides);
  return {
    pace: Math.log(phones.length / sum(lengths)),
    paceWithPauses: Math.log(phones.length / (sum(lengths) + sum(breaks) + sum(hesitations))),
    pausesInPhrases: mean(hesitations.map(Math.sqrt)),
    allPauses: Math.log(0.2 + sum(breaks) + sum(hesitations)),
    slowestWord: Math.log(Math.max(...said.map(({ start, end, phones }) => (end - start + 0.1) / (phones.length + 1)))),
    longestPause: Math.sqrt(Math.max(0, ...hesitations)),
    shortPauses: share(hesitations, (seconds) => seconds > 0.1),
    longPauses: share(hesitations, (seconds) => seconds > 0.4),
    breaksInWords: Math.sqrt(Math.max(0, sum(breaks)) / words.length),
    unevenness: standardDeviation(lengths.map(Math.log)),
    restarts: share(words, (word) => word.otherTries.length > 0),
    asideSounds: Math.sqrt(sum(asides.map((each) => each.phones.length)) / phones.length),
  };
}

/** The kept frames of the reader's own words and efforts, without another voice or a long wait between them. */
function framesOf({ frames }: Speech, spoken: Attempt[]): number[] {
  const firstFrom = (seconds: number) => {
    let [low, high] = [0, frames.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (frames[middle]! * FRAME_SECONDS < seconds) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const spans = spoken.map(({ start, end }): Span => ({
    from: firstFrom(start - MARGIN_SECONDS),
    to: firstFrom(end + MARGIN_SECONDS) + 1,
  }));
  return [...new Set(spans.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, offset) => from + offset)))];
}

function meanRow({ data, width }: Rows, frames: number[]): Float32Array {
  const total = new Float64Array(width);
  for (const frame of frames) {
    for (let column = 0, at = frame * width; column < width; column++, at++) total[column]! += data[at]!;
  }
  return Float32Array.from(total, (value) => value / frames.length);
}

/** What the shipped model knows of one stretch of reading, which must have a spoken word. */
export function measureStretch({ samples, emissions, vectors }: Analysis, words: ReachedWord[]) {
  const said = words.flatMap((word) => word.said ?? []);
  const frames = framesOf(emissions.speech, [...said, ...words.flatMap(({ asides }) => asides)]);
  const [heardOverall, heardAccuracy, heardFluency, heardProsody] = meanRow(emissions.outputs, frames).subarray(
    headColumns(emissions.phones).ratings,
  );
  return {
    words: words.length,
    /** The mean vector of the encoder's last layer, which says least of who is speaking. */
    voice: layerOf({ data: meanRow(vectors, frames) }, 12).data,
    measures: {
      ...correctness(words),
      ...fluency(words, said),
      ...prosodyOf(samples, words),
      heardOverall: heardOverall!,
      heardAccuracy: heardAccuracy!,
      heardFluency: heardFluency!,
      heardProsody: heardProsody!,
    },
  };
}

export type Stretch = ReturnType<typeof measureStretch>;
