import type { Flaw } from "../contract/score.ts";
import { TASKS } from "../contract/tasks.ts";
import { timePhones } from "./acoustic/boundaries/time-phones.ts";
import { SAMPLE_RATE } from "./acoustic/frames.ts";
import { type SpeakerModel, voicePrints } from "./acoustic/speakers.ts";
import type { Costs } from "./align/grammar.ts";
import { recognizeText } from "./align/recognize.ts";
import type { Assessment, AssessmentRequest } from "./assessment.ts";
import { loneLogits, type LoneSoundModel } from "./items/lone-sounds.ts";
import { scoreItems } from "./items/score-items.ts";
import { judgeSegments, type VerdictModel } from "./judge/verdicts.ts";
import type { PhoneSet } from "./languages/phone-set.ts";
import { type Analysis, analyze, type EncodedAudio, type FittedSteps } from "./marks/analysis.ts";
import { isErrorByRule } from "./marks/mark-parts.ts";
import { scoreOf } from "./marks/mark-reading.ts";
import { isReadCorrectly } from "./marks/parts.ts";
import { readingProblem } from "./marks/recording-problems.ts";
import { withSecondOpinion } from "./marks/second-opinion.ts";
import { textMatch } from "./marks/text-match.ts";
import { rateReading } from "./measures/ratings/rate-reading.ts";
import type { ShippedRatingModel } from "./measures/ratings/shipped-model.ts";
import { timingByStrategy } from "./measures/timing-by-strategy.ts";
import type { TimingModel } from "./measures/timing-model.ts";
import { promptOf } from "./prompt.ts";

export interface AnalysisModels {
  verdict: VerdictModel;
  timing: TimingModel;
  speakers: SpeakerModel;
  phones: PhoneSet;
  manifest: { costs: Costs };
}

export interface ScoringModels extends AnalysisModels {
  ratings: ShippedRatingModel;
  sounds: LoneSoundModel;
  manifest: AnalysisModels["manifest"] & { id: string };
}

export function fittedSteps(models: AnalysisModels): FittedSteps {
  return {
    costs: models.manifest.costs,
    judge: (emissions, prompt, segments) => judgeSegments(models.verdict, emissions, prompt, segments),
    timePhones: (samples, runs) => timePhones(models.timing.boundaries, models.phones, samples, runs),
    voicePrints: (vectors, frames) => voicePrints(models.speakers, vectors, frames),
  };
}

export function analyzeRequest(models: AnalysisModels, audio: EncodedAudio, request: AssessmentRequest): Analysis {
  return analyze(fittedSteps(models), audio, promptOf(request, audio.samples.length / SAMPLE_RATE));
}

/** The index of the text that was read, unless none was or two fit alike. */
export function recognizeEncoded(
  models: AnalysisModels,
  { emissions }: EncodedAudio,
  texts: string[],
): number | undefined {
  const words = texts.map((text) => promptOf({ text, task: "passage" }, 0).words);
  return recognizeText(emissions, words, fittedSteps(models).costs);
}

/** A recording's marks and counts, with the analysis that they came from if it can be scored. */
export function markEncoded(
  steps: FittedSteps,
  audio: EncodedAudio,
  request: AssessmentRequest,
): Assessment & { analysis?: Analysis } {
  const { accents = [], settings, transcribed } = request;
  const analyzeWith = (accents: AssessmentRequest["accents"]) =>
    analyze(steps, audio, promptOf({ ...request, accents }, audio.samples.length / SAMPLE_RATE));
  const analysis = analyzeWith(accents);
  const problem = readingProblem(analysis);
  if (problem) return { score: problem };

  // More right ways to say a word can change how it is judged, but a student's accent must never cost them one.
  const isWrong = (at: number) => !isReadCorrectly(analysis.parts[at]!.mark);
  const plain = accents.length > 0 ? analyzeWith([]) : analysis;
  const kinder = plain.parts.map(({ mark }, at) => (isWrong(at) && isReadCorrectly(mark) ? plain : analysis));
  const parts = kinder.map((each, at) => each.parts[at]!);
  const doubted = withSecondOpinion(parts, analysis.prompt.language, request, transcribed ?? []);
  const unsure: Flaw[] =
    textMatch(analysis) === "unsure" ? [{ cause: "other-text", start: 0, end: analysis.seconds }] : [];
  const score = scoreOf({ ...analysis, parts: doubted, flaws: [...unsure, ...analysis.flaws] }, settings);
  return {
    score: transcribed ? { ...score, transcript: transcribed, transcriber: "amazon-transcribe" } : score,
    wordFeatures: kinder.map(({ marked }, at) =>
      isErrorByRule(marked[at]!) ? undefined : marked[at]!.reading?.judgement?.features,
    ),
    analysis,
  };
}

export function assessEncoded(models: ScoringModels, audio: EncodedAudio, request: AssessmentRequest): Assessment {
  if (TASKS[request.task].unit !== "word") {
    const prompt = promptOf(request, audio.samples.length / SAMPLE_RATE);
    const { score, wordFeatures } = scoreItems(
      (sound) => loneLogits(models.sounds, audio.vectors, sound),
      audio,
      prompt,
    );
    return { score: score.status === "scored" ? { ...score, model: models.manifest.id } : score, wordFeatures };
  }
  const steps = fittedSteps(models);
  const { score, wordFeatures, analysis } = markEncoded(steps, audio, request);
  if (score.status === "unscorable" || !analysis) return { score };
  const rated = rateReading(models.ratings, analysis);
  const timing = timingByStrategy(models.timing.durations, steps, analysis, request.recognition);
  const measured = { ...score, rating: rated?.rating, timing, model: models.manifest.id };
  return { score: measured, ratingFeatures: rated?.features, wordFeatures };
}
