import { z } from "zod";
import { Day, Grade, SchoolYear, Season } from "./calendar.ts";
import { Cuts } from "./cuts.ts";
import { MeasureId } from "./measures.ts";
import { AccuracyBand } from "./score.ts";

/** `no-norm`: there is a score, and no cuts give it a level. That never means "not at risk". */
export const Risk = z.enum(["high", "some", "low", "no-norm"]);
export type Risk = z.infer<typeof Risk>;

/** The risks that are levels, from the worst. */
export const LEVELS = ["high", "some", "low"] as const;
export type Level = (typeof LEVELS)[number];

/** The norms say nothing finer beyond the 10th and the 90th percentile. */
export const Percentile = z.union([z.int(), z.enum(["below-10", "above-90", "no-norm"])]);
export type Percentile = z.infer<typeof Percentile>;

/** WCPM at these percentiles, by Hasbrouck and Tindal (2017). */
export const NormBand = z.object({
  p10: z.number(),
  p25: z.number(),
  p50: z.number(),
  p75: z.number(),
  p90: z.number(),
});
export type NormBand = z.infer<typeof NormBand>;

/** One measure in one window: the median of its benchmark readings, or else a score that was typed or imported. */
export const MeasureScore = z.object({
  measure: MeasureId,
  name: z.string(),
  value: z.number(),
  /** Of the last of the readings. */
  day: Day,
  /** The texts that were read, one for each reading. None for a score that was typed or imported. */
  passageIds: z.array(z.string()),
  /** The student had read one of those texts before, so the score may flatter. */
  readBefore: z.boolean(),
  percentile: Percentile,
  cuts: Cuts.optional(),
  /** By this measure alone. */
  risk: Risk,
  /** It had a say in the student's level. */
  counted: z.boolean(),
});
export type MeasureScore = z.infer<typeof MeasureScore>;

/** A student's screening in one window: each measure, and the one risk level that they give. */
export const ScreeningScore = z.object({
  year: SchoolYear,
  season: Season,
  /** Of the last of the readings. */
  day: Day,
  grade: Grade,
  measures: z.array(MeasureScore),
  risk: Risk,
  /** How the measures were combined: `median`, `worst`, or the id of the one that decided. */
  rule: z.string(),
  /** Measures that are due and have no score, while the window is open. */
  missing: z.array(z.object({ measure: MeasureId, name: z.string() })),
  /** What could yet change the level: a review of doubtful words, a cut-off recording or an unconfirmed form, or a missing measure. */
  awaits: z.array(z.enum(["review", "measure"])),
  /** It awaits something. */
  provisional: z.boolean(),
  /** Every measure was typed or imported. */
  imported: z.boolean(),
  /** The rest is of the passages, if any were read. */
  readings: z.int(),
  wcpm: z.number().optional(),
  accuracy: z.number().optional(),
  band: AccuracyBand.optional(),
  /** A review of doubtful words could change the band. */
  bandProvisional: z.boolean(),
  percentile: Percentile,
});
export type ScreeningScore = z.infer<typeof ScreeningScore>;

export const RiskCounts = z.object({
  high: z.int(),
  some: z.int(),
  low: z.int(),
  noNorm: z.int(),
  /** Of the four above, how many are provisional. */
  provisional: z.int(),
  /** Of the provisional, how many await no review, only a measure. */
  incomplete: z.int(),
  notScreened: z.int(),
  /** Not screened, and flagged exempt. */
  excused: z.int(),
});
export type RiskCounts = z.infer<typeof RiskCounts>;
