import { z } from "zod";
import { ItemMark, Marking } from "./marking.ts";
import { Language, Mark, ProvisionalCause, Score, Tally } from "./score.ts";
import { Task, TASKS } from "./tasks.ts";
import { Labels, RecordingId, TextRead } from "./uploads.ts";

/** `waiting` is the tray. `failed` is Earmark's fault and can be retried; `unscorable` is the recording's. */
export const RecordingStatus = z.enum(["uploading", "waiting", "scoring", "scored", "unscorable", "failed"]);
export type RecordingStatus = z.infer<typeof RecordingStatus>;

/** A person's mark for the token at `word`, or for one part of a hyphenated token. */
export const MarkCorrection = ItemMark.extend({ word: z.int().min(0), part: z.int().min(0).optional() });
export type MarkCorrection = z.infer<typeof MarkCorrection>;

/** A person's count for a recording that Earmark could not score. */
export const EarScore = z.object({
  wordsCorrect: z.int().min(0).max(5000),
  errors: z.int().min(0).max(5000),
  seconds: z.number().min(1).max(600).default(60),
});
export type EarScore = z.infer<typeof EarScore>;

/** Most pressing first. `cut-off` stands for every cause of a provisional score. */
export const ReviewReason = z.enum(["risk-level", "unscorable", "unconfirmed", "cut-off", "doubtful-words"]);
export type ReviewReason = z.infer<typeof ReviewReason>;

export const RecordingSummary = Labels.omit({ shownAt: true, passageVersion: true }).extend({
  recordingId: RecordingId,
  filename: z.string(),
  uploadedAt: z.string(),
  status: RecordingStatus,
  /** Why it is waiting, unscorable or failed. */
  reason: z.string().optional(),
  studentName: z.string().optional(),
  passageTitle: z.string().optional(),
  task: Task.optional(),
  wcpm: z.number().optional(),
  accuracy: z.number().optional(),
  ...Tally.pick({ soundsPerMinute: true, secondsTaken: true }).shape,
  provisional: z.boolean().optional(),
  provisionalCause: ProvisionalCause.optional(),
  /** Its marks are Earmark's suggestions, and count only once a person has reviewed them. */
  unconfirmed: z.boolean().optional(),
  /** A person made its marks. */
  byHand: z.enum(["live", "from-audio"]).optional(),
  doubtfulWords: z.int(),
  /** The sample that a new installation scores: a computer's voice, not a child's. */
  synthetic: z.boolean(),
  excluded: z.boolean(),
  reviewed: z.boolean(),
  /** Why it is in the review queue. */
  review: ReviewReason.optional(),
});
export type RecordingSummary = z.infer<typeof RecordingSummary>;

/** A recording's first figure with its unit, whatever its task. */
export function headlineOf({
  task = "passage",
  wcpm,
  soundsPerMinute,
  secondsTaken,
}: Partial<RecordingSummary>): string | undefined {
  const { unit, limitSeconds } = TASKS[task];
  if (wcpm === undefined) return undefined;
  if (limitSeconds === undefined) return secondsTaken === undefined ? "not finished" : `${Math.round(secondsTaken)} s`;
  return `${Math.round(soundsPerMinute ?? wcpm)} ${{ word: "WCPM", letter: "letters", sound: "sounds" }[unit]}`;
}

/** A rough allowance: to open it, and then to hear each doubtful word or else all of it. */
export function reviewSeconds({ review, provisional, doubtfulWords }: RecordingSummary): number {
  if (review === "unconfirmed") return 45;
  return 10 + (review === "unscorable" || provisional ? 60 : 5 * doubtfulWords);
}

/** With `isMore`, the queue is longer than was counted. */
export const ReviewWorkload = z.object({ recordings: z.int(), minutes: z.int(), isMore: z.boolean() });
export type ReviewWorkload = z.infer<typeof ReviewWorkload>;

/** What an undo or a redo would turn. One with a `warning` does more than change marks, so ask first. */
export const Reversal = z.object({ stepId: z.string(), what: z.string(), warning: z.string().optional() });
export type Reversal = z.infer<typeof Reversal>;

export const RecordingDetail = RecordingSummary.extend({
  /** With people's corrections applied. */
  score: Score.optional(),
  /** Earmark's own figures, whatever people have said since. */
  earmarkGave: Tally.optional(),
  /** `was` is the mark before any correction. */
  corrections: z.array(MarkCorrection.extend({ was: Mark })),
  clockStart: z.number().optional(),
  byEar: EarScore.optional(),
  /** The text as it stood when the recording was scored. */
  passageText: z.string().optional(),
  passageVersion: z.int().optional(),
  language: Language.optional(),
  /** No passage was named, and Earmark recognized it. */
  passageRecognized: z.boolean(),
  /** Amazon Transcribe failed, and the built-in model scored it alone. */
  transcribeFailed: z.boolean(),
  hasAudio: z.boolean(),
  /** The student's knowledge and reports do not reflect this recording yet. */
  pending: z.boolean(),
  /** These three are about the caller's own changes. */
  canUndo: z.boolean(),
  /** Changes when the marks beneath people's corrections do, as after a rescore or under a new model. */
  marksId: z.string(),
  undo: Reversal.optional(),
  redo: Reversal.optional(),
});
export type RecordingDetail = z.infer<typeof RecordingDetail>;

/** One step of undo. `null` takes a person's value away again. */
export const RecordingChange = Labels.pick({
  studentId: true,
  passageId: true,
  passageVersion: true,
  recordedOn: true,
}).extend({
  /** What the person was looking at. The change is refused if the recording has another text by now, and a review if it has other marks. */
  shown: TextRead.extend({ marksId: z.string().optional() }).optional(),
  /** Stands in place of Earmark's marks and of all corrections so far. */
  marking: Marking.nullable().optional(),
  marks: z.array(MarkCorrection).max(5000).optional(),
  clockStart: z.number().min(0).nullable().optional(),
  byEar: EarScore.nullable().optional(),
  excluded: z.boolean().optional(),
  reviewed: z.boolean().optional(),
});
export type RecordingChange = z.infer<typeof RecordingChange>;

export const OpaqueId = z.string().min(1).max(256);
export const ListFilter = z.object({
  /**
   * `decisions` is the part of `review` that could change a decision. `tray` holds what needs a student, passage or
   * date; `unfinished` is uploading, scoring or failed.
   */
  list: z.enum(["recent", "review", "decisions", "tray", "unfinished"]).default("recent"),
  schoolId: OpaqueId.optional(),
  classId: OpaqueId.optional(),
  studentId: OpaqueId.optional(),
});
export type ListFilter = z.infer<typeof ListFilter>;

export const FailedJob = z.object({ queue: z.string(), jobId: z.string(), error: z.string(), since: z.string() });
