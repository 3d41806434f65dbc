import { z } from "zod";
import { Day, Grade, SchoolYear, Season } from "./calendar.ts";
import { Cuts } from "./cuts.ts";
import { HIGHEST_OWN_SCORE, MeasureId } from "./measures.ts";
import { MeasureGoal, Point, Progress, Slope } from "./progress.ts";
import { Trend } from "./reports.ts";
import { ALL_STAFF, Done, type Route } from "./route.ts";
import { Named } from "./schools.ts";
import { AccuracyBand } from "./score.ts";
import { Task } from "./tasks.ts";
import { NormBand, Percentile, ScreeningScore } from "./screening.ts";
import { Student, StudentParams } from "./students.ts";
import { SEEN } from "./seen.ts";
import { SupportPhase } from "./support.ts";

export const ReadingPoint = z.object({
  recordingId: z.string(),
  day: Day,
  passage: Named,
  task: Task,
  wcpm: z.number(),
  /** What the same reading would score on a passage of the district's average difficulty, once that is fitted. */
  adjustedWcpm: z.number().optional(),
  accuracy: z.number(),
  /** By measure. */
  values: z.record(MeasureId, z.number()),
  band: AccuracyBand,
  percentile: Percentile,
  /** A review could change the band, or the recording was cut off. */
  provisional: z.boolean(),
  /** It counts towards a window's score. Others are progress monitoring. */
  benchmark: z.boolean(),
  /** The day on which the student last read the same text. */
  readBefore: Day.optional(),
});
export type ReadingPoint = z.infer<typeof ReadingPoint>;

const WcpmPoint = z.object({ day: Day, wcpm: z.number() });

const AimLine = z.object({
  from: WcpmPoint,
  to: WcpmPoint,
  /** On how many of the latest days in a row the median reading lay below it. */
  pointsBelow: z.int(),
  /** Four or more do. */
  alert: z.boolean(),
});

export const YearProgress = Progress.extend({
  year: SchoolYear,
  lowerIsBetter: z.boolean(),
  suggestedGoal: MeasureGoal.optional(),
  /** A trend for each stretch of two weeks or more in which the student's support stayed the same. */
  phases: z.array(Slope.extend({ from: Point, to: Point })),
  /** Of each window that has any. */
  cuts: z.array(Cuts.extend({ from: Day, to: Day })),
});
export type YearProgress = z.infer<typeof YearProgress>;

export const StudentReport = z.object({
  student: Student,
  /** The one that is open, or was last. */
  window: z.object({ year: SchoolYear, season: Season }),
  /** Every year's, oldest first. */
  readings: z.array(ReadingPoint),
  screenings: z.array(ScreeningScore),
  /** Oldest year first, and within a year the measure to watch first. */
  progress: z.array(YearProgress),
  goals: z.record(MeasureId, MeasureGoal),
  support: z.array(SupportPhase),
  /** The standard error of one reading's WCPM: draw ± this about each point. */
  standardErrorWcpm: z.number(),
  /** One for each window that has norms, in every year that has a score and in this one. */
  normBands: z.array(NormBand.extend({ year: SchoolYear, season: Season, grade: Grade, from: Day, to: Day })),
  /** These three are of this year's passages. */
  trend: Trend.optional(),
  /** Needs a goal and a reading. */
  aimLine: AimLine.optional(),
  /** To fill in the form for a goal. Absent where there is no norm or no reading. */
  suggestedGoal: z.object({ wcpm: z.number(), from: Day, by: Day }).optional(),
});
export type StudentReport = z.infer<typeof StudentReport>;

const Bilingual = z.object({ en: z.string(), es: z.string() });

/** What the printable page for a family needs. */
export const FamilyReport = z.object({
  student: z.object({ givenName: z.string(), name: z.string(), grade: Grade }),
  school: z.string(),
  district: z.string(),
  simulated: z.boolean(),
  day: Day,
  year: SchoolYear,
  /** This year's, oldest first, each with the WCPM of the norms' median reader. */
  screenings: z.array(ScreeningScore.extend({ typicalWcpm: z.number().optional() })),
  latest: z.object({ day: Day, wcpm: z.number(), accuracy: z.number() }).optional(),
  /** Only goals that are neither past nor reached. `goal` is the passage's. */
  goal: z.object({ wcpm: z.number(), by: Day }).optional(),
  goals: z.array(z.object({ measure: MeasureId, name: z.string(), value: z.number(), by: Day })),
  /** Why there is no screening this year. */
  unscreened: z.enum(["exempt", "practice-only", "not-yet"]).optional(),
  strengths: z.array(Bilingual),
  nextSkills: z.array(Bilingual.extend({ practiceWords: z.array(z.string()) })),
  /** 1-7, and only from a model fitted on the district's own ratings. */
  rating: z.number().optional(),
});
export type FamilyReport = z.infer<typeof FamilyReport>;

const TypedScore = z.number().min(0).max(HIGHEST_OWN_SCORE).nullable();
const TypedScores = z.object({
  year: SchoolYear,
  season: Season,
  /** When they were given. Today if absent, while the window is open. */
  day: Day.optional(),
  /** By measure. Null takes a score away. */
  scores: z.record(MeasureId, TypedScore),
  /** The same scores as you read them. The answer is 409 if someone has changed one meanwhile. */
  seen: z.record(MeasureId, TypedScore).optional(),
});

export const studentReportRoutes = {
  typeScores: {
    method: "PATCH",
    path: "/api/students/{studentId}/scores",
    summary: "Enter a window's scores that a person gave. Each stands where the measure has no benchmark reading.",
    roles: ALL_STAFF,
    params: StudentParams,
    body: TypedScores,
    response: Done,
  },
  setGoal: {
    method: "PUT",
    path: "/api/students/{studentId}/goals/{measure}",
    summary: "Set a student's goal on one measure, or take it away with null",
    roles: ALL_STAFF,
    params: StudentParams.extend({ measure: MeasureId }),
    body: z.object({ goal: MeasureGoal.nullable(), ...SEEN }),
    response: Done,
  },
  getStudentReport: {
    method: "GET",
    path: "/api/reports/students/{studentId}",
    summary: "A student's readings over time, with norms, goal and aim line",
    roles: ALL_STAFF,
    params: StudentParams,
    response: StudentReport,
  },
  getFamilyReport: {
    method: "GET",
    path: "/api/reports/students/{studentId}/family",
    summary: "What the printable page for a student's family shows",
    roles: ALL_STAFF,
    params: StudentParams,
    response: FamilyReport,
  },
} as const satisfies Record<string, Route>;
