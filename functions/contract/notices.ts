import { z } from "zod";
import { Day, Grade, SchoolYear, SchoolYearText, Season } from "./calendar.ts";
import { ALL_STAFF, Done, type Route } from "./route.ts";
import { Id, Named } from "./schools.ts";
import { LEVELS, ScreeningScore } from "./screening.ts";
import { SupportPhase } from "./support.ts";

/** A class, a school, or one student. */
const Whose = z.object({ classId: Id.optional(), schoolId: Id.optional(), studentId: Id.optional() });
export const NoticeQuery = Whose.extend({ year: SchoolYearText.optional(), season: Season.optional() });
export type NoticeQuery = z.infer<typeof NoticeQuery>;

export const Notice = Named.extend({
  givenName: z.string(),
  grade: Grade,
  school: z.string(),
  classes: z.array(Named),
  homeLanguage: z.string().optional(),
  score: ScreeningScore,
  /** What is under way or planned. */
  support: z.array(SupportPhase),
  /** When the family was told of this level. */
  sentOn: Day.optional(),
  /** The level is high or some risk, and the family has not been told of it. */
  owed: z.boolean(),
});
export type Notice = z.infer<typeof Notice>;

export const Notices = z.object({ title: z.string(), year: SchoolYear, season: Season, notices: z.array(Notice) });
export type Notices = z.infer<typeof Notices>;

const SentNotices = z.object({
  year: SchoolYear,
  season: Season,
  /** Null takes the date away. */
  sentOn: Day.nullable(),
  /** Each with the level that their notice gave. */
  students: z.array(z.object({ id: Id, risk: z.enum(LEVELS) })).max(2000),
});

export const noticeRoutes = {
  listNotices: {
    method: "GET",
    path: "/api/reports/notices",
    summary: "The notice to the family of each present student who has a risk level, and whether it is owed",
    roles: ALL_STAFF,
    query: NoticeQuery,
    response: Notices,
  },
  markNoticesSent: {
    method: "POST",
    path: "/api/reports/notices",
    summary: "Note the day on which notices were sent. The query says whose list they were on, for the audit log.",
    roles: ALL_STAFF,
    query: Whose,
    body: SentNotices,
    response: Done,
  },
} as const satisfies Record<string, Route>;
