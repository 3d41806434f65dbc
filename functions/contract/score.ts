import { z } from "zod";
import { Task } from "./tasks.ts";

/** ARPAbet without stress digits. A phone's index here is its column in the acoustic model's output. */
// oxfmt-ignore
export const PHONES = [
  "AA", "AE", "AH", "AO", "AW", "AY", "B", "CH", "D", "DH", "EH", "ER", "EY", "F", "G", "HH", "IH", "IY", "JH", "K",
  "L", "M", "N", "NG", "OW", "OY", "P", "R", "S", "SH", "T", "TH", "UH", "UW", "V", "W", "Y", "Z", "ZH",
] as const;
export const Phone = z.enum(PHONES);
export type Phone = z.infer<typeof Phone>;

/** The language of a text. Earmark hears only English; a person scores the others. */
export const Language = z.enum(["english", "spanish", "other"]);
export type Language = z.infer<typeof Language>;

export const Mark = z.enum(["correct", "self-corrected", "substituted", "omitted", "hesitated", "not-reached"]);
export type Mark = z.infer<typeof Mark>;

/** Variants that are excused only for students for whom staff have set them. */
export const Accent = z.enum([
  "spanish-influenced",
  "african-american-english",
  "r-as-w",
  "l-as-w",
  "th-as-f",
  "lisp",
  "velar-fronting",
]);
export type Accent = z.infer<typeof Accent>;

/** The choices that a district makes about counting errors. */
export const ScoringSettings = z.object({
  skippedLine: z.enum(["each-word", "once"]).default("each-word"),
  swappedWords: z.enum(["each-word", "once"]).default("each-word"),
  misreadName: z.enum(["each-time", "once", "never"]).default("each-time"),
});
export type ScoringSettings = z.infer<typeof ScoringSettings>;

const share = z.number().min(0).max(1);
/** Seconds into the recording; absent for what was not spoken. */
const times = { start: z.number().optional(), end: z.number().optional() };

/** `credited` is given in tasks that are scored by sounds. */
export const ScoredPhone = z.object({ phone: Phone, score: share, credited: z.boolean().optional(), ...times });
export type ScoredPhone = z.infer<typeof ScoredPhone>;

/** How a misread word differs from the printed one. */
export const Miscue = z.enum(["as-spelled", "ending", "vowel", "consonant", "blend", "small-word", "guess"]);
export type Miscue = z.infer<typeof Miscue>;

/** One word as the rules count it: a token, or one part of a hyphenated token. */
export const ScoredPart = z.object({
  text: z.string(),
  mark: Mark,
  /** How well it was read, as experts would rate it. */
  score: share,
  /** Calibrated probability that it was read correctly. */
  probability: share,
  doubtful: z.boolean(),
  said: z.string().optional(),
  /** For a misread word: the phones of `said`, and the kind of miscue. */
  saidPhones: z.array(Phone).optional(),
  miscue: Miscue.optional(),
  ...times,
  /** Seconds since the end of the word before, or since it was shown in a timed word list. */
  pauseBefore: z.number().optional(),
  /**
   * Why it has its mark, where a setting or the student model treats that differently. A word that was `not-recorded`
   * is marked `not-reached`. A nonsense word that is `correct` but `sounded-out` earns its sounds and no whole word.
   */
  cause: z.enum(["skipped-line", "swapped", "sounded-out", "supplied", "not-recorded"]).optional(),
  isName: z.boolean().optional(),
  /** In a task that is scored by sounds: how many were credited. Without it, all of a correct item's and none of another's. */
  sounds: z.int().optional(),
  phones: z.array(ScoredPhone),
});
export type ScoredPart = z.infer<typeof ScoredPart>;

/** One printed token. `line` counts from 0. */
export const ScoredWord = ScoredPart.extend({ line: z.int(), parts: z.array(ScoredPart).optional() });
export type ScoredWord = z.infer<typeof ScoredWord>;

export const Extra = z.object({
  kind: z.enum(["insertion", "repetition", "partial", "other-speech"]),
  start: z.number(),
  end: z.number(),
  said: z.string().optional(),
  /** Index of the token that the reader came to next. */
  before: z.int().optional(),
});
export type Extra = z.infer<typeof Extra>;

/** A word from either ear: Amazon Transcribe or the built-in model. */
export const TimedWord = z.object({
  text: z.string(),
  start: z.number(),
  end: z.number(),
  confidence: share.optional(),
});
export type TimedWord = z.infer<typeof TimedWord>;

export const Timing = z.object({
  rateOfSpeech: z.number(),
  articulationRate: z.number(),
  phonationTimeRatio: z.number(),
  segmentDurationScore: z.number(),
});
export type Timing = z.infer<typeof Timing>;

export const RepeatScores = z.object({ correct: z.number(), accuracy: z.number(), weighted: z.number() });
export type RepeatScores = z.infer<typeof RepeatScores>;

export const RatingScale = z.enum(["overall", "accuracy", "fluency", "prosody"]);
export type RatingScale = z.infer<typeof RatingScale>;

/** What human raters would give, 1-7. */
export const Rating = z.object({
  overall: z.number(),
  accuracy: z.number(),
  fluency: z.number(),
  prosody: z.number(),
  /** 90% intervals. */
  intervals: z.record(RatingScale, z.tuple([z.number(), z.number()])),
  reasons: z.record(RatingScale, z.array(z.string())),
  /** "shipped", the version of a district's own model, or "simulated" in the demo. */
  model: z.string(),
  /** The scales that a district's model has not learned, whose ratings are still the shipped model's. */
  shippedScales: z.array(RatingScale).optional(),
});
export type Rating = z.infer<typeof Rating>;

export const AccuracyBand = z.enum(["independent", "instructional", "marginal", "frustration"]);
export type AccuracyBand = z.infer<typeof AccuracyBand>;

export const ProvisionalCause = z.enum([
  "cut-off",
  "dead-microphone",
  "silent-end",
  "dropout",
  "late-start",
  "other-voice",
  "other-text",
  "unclear",
]);
export type ProvisionalCause = z.infer<typeof ProvisionalCause>;

export const PROVISIONAL_REASONS: Record<ProvisionalCause, string> = {
  "cut-off": "The recording ends before the minute and the text do. Check that the child had finished.",
  "dead-microphone": "The microphone stopped picking up sound. Only what was recorded counts; record again if you can.",
  "silent-end":
    "The recording goes wholly silent, as it does in the pauses. It is counted as if the child stopped; record again if the microphone did.",
  dropout: "Parts of the recording are missing. The words in them count neither way; record again if you can.",
  "late-start":
    "The recording seems to start after the child did. The first words count neither way; listen to the start.",
  "other-voice": "Another voice may be reading too. Listen, and check that only this child's words were counted.",
  "other-text": "Little of what was said is in this text. Check that it is the one that the child read.",
  unclear: "Words are marked as left out where speech could not be made out. Listen, and check whether they were read.",
};

/** A stretch of the recording that was lost, or in which Earmark cannot tell who is reading, or what. */
export const Flaw = z.object({ cause: ProvisionalCause, start: z.number(), end: z.number() });
export type Flaw = z.infer<typeof Flaw>;

/** All that follows from the marks by the counting rules, and so changes when a person corrects one. */
export const Tally = z.object({
  wcpm: z.number(),
  wordsCorrect: z.int(),
  errors: z.int(),
  /** In a task that is scored by sounds: those credited, in all and a minute. `accuracy` is then their share. */
  soundsCorrect: z.int().optional(),
  soundsPerMinute: z.number().optional(),
  /** In a task without a minute: the time from the first item to the end of the last, if the child got there. */
  secondsTaken: z.number().optional(),
  accuracy: share,
  band: AccuracyBand,
  /** Reviewing the doubtful words could change the band. */
  bandProvisional: z.boolean(),
  /** WCPM if every doubtful word were wrong, and if every one were right. */
  wcpmRange: z.tuple([z.number(), z.number()]),
  /** The timed part of the recording, in seconds. */
  clock: z.object({ start: z.number(), end: z.number() }),
  provisional: z.boolean(),
  /** Scores from before 0.3.0 have none, and were cut off. */
  provisionalCause: ProvisionalCause.optional(),
  discontinued: z.boolean(),
});
export type Tally = z.infer<typeof Tally>;

export const Scored = Tally.extend({
  status: z.literal("scored"),
  task: Task,
  /** Length of the recording. */
  seconds: z.number(),
  words: z.array(ScoredWord),
  extras: z.array(Extra),
  flaws: z.array(Flaw).optional(),
  transcript: z.array(TimedWord),
  transcriber: z.enum(["built-in", "amazon-transcribe", "given"]),
  /** These three need audio, so a reading scored from a transcript has none. */
  timing: Timing.optional(),
  rating: Rating.optional(),
  /** The id of the models' manifest. */
  model: z.string().optional(),
  repeat: RepeatScores.optional(),
});
export type Scored = z.infer<typeof Scored>;

export const UnscorableCause = z.enum([
  "bad-request",
  "unreadable-file",
  "too-long",
  "silence",
  "no-speech",
  "too-quiet",
  "clipped",
  "different-text",
  "other-language",
  "too-little-reading",
]);
export type UnscorableCause = z.infer<typeof UnscorableCause>;

/** `reason` is a sentence that a teacher can act on. */
export const Unscorable = z.object({ status: z.literal("unscorable"), cause: UnscorableCause, reason: z.string() });
export type Unscorable = z.infer<typeof Unscorable>;

export const Score = z.discriminatedUnion("status", [Scored, Unscorable]);
export type Score = z.infer<typeof Score>;
