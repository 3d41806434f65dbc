import { z } from "zod";
import { Day, Grade, SchoolYear, Season } from "./calendar.ts";
import { cutTableRoutes } from "./cut-table.ts";
import { exportRoutes } from "./exports.ts";
import { noticeRoutes } from "./notices.ts";
import { Standing } from "./knowledge.ts";
import { MeasureId } from "./measures.ts";
import { Progress } from "./progress.ts";
import { Choices, GroupFigures, Growth, MeasureFigures, Moves } from "./report-figures.ts";
import { ReportQuery, ScreeningStatus } from "./report-query.ts";
import { ADMINS, ALL_STAFF, type Route } from "./route.ts";
import { Id, Named } from "./schools.ts";
import { Percentile, RiskCounts, ScreeningScore } from "./screening.ts";
import { Flag } from "./students.ts";
import { Task } from "./tasks.ts";

/** The district's report, or a school's. A school administrator gets their own schools. */
export const ScreeningReport = z.object({
  title: z.string(),
  year: SchoolYear,
  season: Season,
  windows: z.record(Season, z.object({ from: Day, to: Day })),
  /** When the figures were last worked out. Absent if there are none. */
  asOf: z.iso.datetime().optional(),
  /** Newer readings are being counted: ask again shortly. */
  updating: z.boolean(),
  /** The flags by which this report can be filtered. */
  flags: z.array(Flag),
  choices: Choices,
  /** How measures were combined in the chosen window: `median`, `worst`, or the name of the one that decides. */
  rule: z.string(),
  /** The window closed under earlier rules, and keeps the levels that they gave. */
  kept: z.boolean(),
  total: GroupFigures,
  /** These three, and `classes`, are of the chosen window. */
  measures: z.array(MeasureFigures),
  moves: Moves.optional(),
  noticesOwed: z.int(),
  /** Only in the report of one school. A student counts in the classes in which they were screened. */
  classes: z.array(z.object({ class: Named, risk: RiskCounts, growth: z.array(Growth), moves: Moves.optional() })),
  grades: z.array(GroupFigures.extend({ grade: Grade })),
  schools: z.array(
    z.object({
      school: Named,
      risk: z.record(Season, RiskCounts),
      growth: z.array(Growth),
      /** In the chosen window. */
      grades: z.array(z.object({ grade: Grade, risk: RiskCounts })),
      moves: Moves.optional(),
      noticesOwed: z.int(),
    }),
  ),
});
export type ScreeningReport = z.infer<typeof ScreeningReport>;

/** The students behind a school's counts, such as those not yet screened. */
export const SchoolStudentsQuery = ReportQuery.omit({ schoolId: true }).extend({
  status: ScreeningStatus.optional(),
  cursor: z.string().max(2000).optional(),
});
export type SchoolStudentsQuery = z.infer<typeof SchoolStudentsQuery>;

export const SchoolStudents = z.object({
  school: Named,
  year: SchoolYear,
  season: Season,
  students: z.array(
    Named.extend({
      number: z.string().optional(),
      grade: Grade,
      classes: z.array(Named),
      flags: z.array(Flag),
      score: ScreeningScore.optional(),
    }),
  ),
  /** Students who count here and are not listed, because they have since moved to a school that is not the caller's. */
  movedAway: z.int(),
  choices: Choices,
  /** A page can be short, or empty, and still have another after it. */
  cursor: z.string().optional(),
});
export type SchoolStudents = z.infer<typeof SchoolStudents>;

export const Trend = z.object({
  /** `flat` unless the slope exceeds its standard error. */
  direction: z.enum(["up", "flat", "down"]),
  wcpmPerWeek: z.number(),
});

const SkillLevel = Standing.pick({ status: true, mastery: true });

export const ClassRow = Named.extend({
  familyName: z.string(),
  number: z.string().optional(),
  grade: Grade,
  flags: z.array(Flag),
  /** In the chosen window. */
  screening: ScreeningScore.optional(),
  /** Tasks that the student has done in the window, whose marks count once a person has confirmed them. */
  unconfirmed: z.array(Task),
  /** The year's last passage reading. */
  latest: z
    .object({ recordingId: z.string(), day: Day, wcpm: z.number(), accuracy: z.number(), percentile: Percentile })
    .optional(),
  /** Each measure of the year so far, with the one to watch first. */
  progress: z.array(Progress),
  /** The year's last twelve passage readings, oldest first, for a sparkline. */
  recent: z.array(z.object({ day: Day, wcpm: z.number() })),
  trend: Trend.optional(),
  /** On some measure, the last four points fall short of the aim line. */
  alert: z.boolean(),
  /** The family has not been told of this risk level. */
  noticeOwed: z.boolean(),
  /** The heat map's row, in the order of the report's `skills`. */
  skills: z.array(SkillLevel),
});
export type ClassRow = z.infer<typeof ClassRow>;

export const SmallGroup = z.object({
  /** A phonics skill; `accuracy` for those who miss many words of no one skill; or `fluency` for the accurate but slow. */
  need: Named,
  students: z.array(Named),
  practiceWords: z.array(z.string()),
});
export type SmallGroup = z.infer<typeof SmallGroup>;

export const ClassReport = z.object({
  class: Named,
  school: Named,
  year: SchoolYear,
  season: Season,
  choices: Choices,
  risk: RiskCounts,
  moves: Moves.optional(),
  measuresDue: z.array(MeasureId),
  /** While the window is open: each benchmark text that students have yet to read, and who of them has read it before. */
  due: z.array(z.object({ passage: Named, task: Task, students: z.array(Named), readBefore: z.array(Named) })),
  skills: z.array(Named),
  students: z.array(ClassRow),
  groups: z.array(SmallGroup),
});
export type ClassReport = z.infer<typeof ClassReport>;

export const reportRoutes = {
  ...cutTableRoutes,
  ...exportRoutes,
  ...noticeRoutes,
  getScreeningReport: {
    method: "GET",
    path: "/api/reports/screening",
    summary: "Risk, growth and phonics needs in the district or in one school",
    roles: ADMINS,
    query: ReportQuery,
    response: ScreeningReport,
  },
  getSchoolStudents: {
    method: "GET",
    path: "/api/reports/schools/{schoolId}/students",
    summary: "A school's students with their scores in a window, or those not yet screened",
    roles: ADMINS,
    params: z.object({ schoolId: Id }),
    query: SchoolStudentsQuery,
    response: SchoolStudents,
  },
  getClassReport: {
    method: "GET",
    path: "/api/reports/classes/{classId}",
    summary: "A class's scores, trends, phonics skills and small groups",
    roles: ALL_STAFF,
    params: z.object({ classId: Id }),
    query: ReportQuery.pick({ year: true, season: true, flag: true }),
    response: ClassReport,
  },
  getFailedChecks: {
    method: "GET",
    path: "/api/reports/failed-checks",
    summary: "The tasks on which Earmark's marks failed the district's own agreement check",
    roles: ALL_STAFF,
    audit: "none",
    response: z.object({
      checks: z.array(
        z.object({ task: Task, detected: z.number(), falseAlarms: z.number(), simulated: z.boolean().optional() }),
      ),
    }),
  },
} as const satisfies Record<string, Route>;
