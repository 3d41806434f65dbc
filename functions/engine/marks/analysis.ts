import { rounded } from "../../maths/numbers.ts";
import type { PhoneRun, TimedPhone } from "../acoustic/boundaries/phone-run.ts";
import { findDeadAir } from "../acoustic/dead-air.ts";
import type { Emissions } from "../acoustic/emissions.ts";
import { type Rows, SAMPLE_RATE } from "../acoustic/frames.ts";
import type { VoicePrint } from "../acoustic/speakers.ts";
import type { Attempt } from "../align/attempt.ts";
import { isSoundedOut } from "../align/breaks.ts";
import { farSpeech, silenced } from "../align/far-voices.ts";
import { follow } from "../align/follow.ts";
import type { Costs, Prompt } from "../align/grammar.ts";
import { secondVoice } from "../align/second-voice.ts";
import { isHeard, isSpokenWord, type Segment } from "../align/segment.ts";
import { isDebris } from "../align/segments.ts";
import { timeSegments } from "../align/time-segments.ts";
import { misreadContractions } from "../judge/contractions.ts";
import { nameMiscue } from "../judge/name-miscue.ts";
import { withWholeMisreadings } from "../judge/surroundings.ts";
import { verdictOf } from "../judge/verdict.ts";
import type { Verdict } from "../judge/verdicts.ts";
import { withFlaws, withOtherSpeech } from "./flaws.ts";
import { type Marking, markReading } from "./mark-reading.ts";
import { scoredPhones } from "./scored-phones.ts";
import { unclearSkips } from "./unclear-skips.ts";

/** The most that a misread contraction can have: an error, which a person should hear. */
const CONTRACTED = 0.4;

/** A recording, and what the acoustic model made of it before any text was known. */
export interface EncodedAudio {
  samples: Float32Array;
  /** The encoder's output for the kept frames. */
  vectors: Rows;
  emissions: Emissions;
}

/** The steps that need fitted weights. The tests of the rules pass ideal ones. */
export interface FittedSteps {
  costs: Costs;
  judge(emissions: Emissions, prompt: Prompt, segments: Segment[]): Verdict[];
  timePhones(samples: Float32Array, runs: PhoneRun[]): TimedPhone[][];
  voicePrints(vectors: Rows, frames: number[][]): VoicePrint[];
}

/** All that is known of one recording of a text. */
export interface Analysis extends EncodedAudio, Marking {
  verdicts: Map<Attempt, Verdict>;
}

/** Follows the reader, judges each try at a word, times it, and marks the words. */
export function analyze(steps: FittedSteps, audio: EncodedAudio, prompt: Prompt): Analysis {
  const { samples } = audio;
  const { emissions, segments, adult, others } = followReader(steps, audio, prompt);
  const contracted = misreadContractions(emissions, prompt, segments);
  const judged = new Map<Segment, Verdict>();
  for (const verdict of steps.judge(emissions, prompt, segments)) {
    const { segment } = verdict.evidence;
    const probability = Math.min(verdict.probability, contracted.has(segment) ? CONTRACTED : 1);
    judged.set(segment, { ...verdict, probability });
  }
  const isRight = (segment: Segment) => judged.has(segment) && !verdictOf(judged.get(segment)!.probability).misread;

  const isMisread = (segment: Segment) => isSpokenWord(segment) && !isRight(segment) && !contracted.has(segment);
  const wholes = withWholeMisreadings(emissions, prompt.language, segments, isMisread);
  const meant = segments.filter((segment, index) => wholes.has(segment) && !isDebris(emissions, segments, index));
  const spoken = meant.map((segment) => wholes.get(segment)!);
  const timed = timeSegments((runs) => steps.timePhones(samples, runs), emissions, spoken, isRight);
  const verdicts = new Map<Attempt, Verdict>();
  const attempts = meant.map((segment, index) => {
    const [word, verdict] = [prompt.words[segment.word ?? -1], judged.get(segment)];
    const isNamed = !isRight(segment) && !contracted.has(segment) && isHeard(segment);
    const named = isNamed ? nameMiscue(emissions, spoken[index]!.heard, word, prompt.language) : undefined;
    const said = contracted.get(segment) ?? named?.said ?? (isRight(segment) ? word!.spoken : "");
    const isAdult = adult.has(segment);
    const attempt: Attempt = { ...timed[index]!, isAdult, isRight: isRight(segment), ...named, said };
    if (!word || !verdict) return attempt;
    if (isSoundedOut(attempt.breaks, word)) attempt.kind = "sounded-out";
    const { probability, score, features } = verdict;
    const phones = scoredPhones(word, attempt, verdict, emissions.phones);
    attempt.judgement = { probability, score, doubtful: verdictOf(probability).doubtful, phones, features };
    verdicts.set(attempt, verdict);
    return attempt;
  });
  const seconds = rounded(samples.length / SAMPLE_RATE, 3);
  const marking = withOtherSpeech(markReading({ prompt, attempts, seconds, isTimed: true }), emissions, others);
  const flawed = withFlaws(marking, findDeadAir(samples, emissions.speech.levelDb));
  const flaws = [...flawed.flaws, ...unclearSkips(flawed, emissions.speech)];
  return { ...audio, ...flawed, emissions, flaws, verdicts };
}

/** Each time that another's speech is found, the reader is followed again without it. */
function followReader(steps: FittedSteps, { vectors, emissions }: EncodedAudio, prompt: Prompt) {
  let followed = follow(emissions, prompt, steps.costs);
  const printsOf = (frames: number[][]) => steps.voicePrints(vectors, frames);
  const others = [farSpeech, secondVoice].map((find) => {
    const own = followed.segments.filter((segment) => !followed.adult.has(segment));
    const other = find(emissions, own, prompt.task, printsOf);
    if (other.spans.length === 0) return other;
    emissions = silenced(emissions, other.spans);
    followed = follow(emissions, prompt, steps.costs);
    return other;
  });
  return { ...followed, emissions, others };
}
