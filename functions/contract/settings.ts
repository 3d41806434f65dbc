import { z } from "zod";
import { ALL_STAFF, DISTRICT_ADMINS, type Route } from "./route.ts";
import { Day, Grade, SchoolYear, Season } from "./calendar.ts";
import { LevelRules } from "./cuts.ts";
import { OwnMeasure } from "./measures.ts";
import { Id, Name } from "./schools.ts";
import { Phone, ScoringSettings } from "./score.ts";
import { LEVELS } from "./screening.ts";
import { SEEN } from "./seen.ts";
import { Flag } from "./students.ts";
import { Task } from "./tasks.ts";

const Benchmarks = z.object({
  grade: Grade,
  passageIds: z.array(Id).max(40),
  /** The tasks of those texts. Earmark fills it in. */
  tasks: z.array(Task).optional(),
});

export const ScreeningWindow = z.object({
  from: Day,
  to: Day,
  /** For a task of which a grade has none here, every text of that grade's level, or of no level, counts. */
  benchmarks: z.array(Benchmarks).max(14),
});
export type ScreeningWindow = z.infer<typeof ScreeningWindow>;

/** Each year has its own, so that this year's choices leave last year's reports alone. */
export const ScreeningPlan = LevelRules.extend({
  year: SchoolYear,
  windows: z.object({ fall: ScreeningWindow, winter: ScreeningWindow, spring: ScreeningWindow }),
  /** The rules under which a window closed, where they have changed since. It keeps their levels. Earmark fills it in. */
  kept: z.partialRecord(Season, LevelRules).optional(),
});
export type ScreeningPlan = z.infer<typeof ScreeningPlan>;

export const MAX_PLANS = 40;
export const MAX_GROUPS = 20;

/** The district's words to families about a risk level. `{name}` stands for the child's first name. */
export const NoticeWording = z.object({
  language: z.string().trim().min(1).max(40),
  risk: z.enum(LEVELS),
  text: z.string().trim().min(1).max(3000),
  /** The rest of the notice in this language, by its English. One of the language's wordings holds it for all. */
  headings: z
    .record(z.string().max(120), z.string().trim().min(1).max(240))
    .refine((headings) => Object.keys(headings).length <= 60, "A notice has fewer headings than that.")
    .optional(),
});
export type NoticeWording = z.infer<typeof NoticeWording>;

export const sameLanguage = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export const Settings = z.object({
  districtName: Name,
  /** An IANA name, such as America/Chicago. */
  timeZone: z.string().max(60),
  /** Always has the present school year. */
  screening: z.array(ScreeningPlan).max(MAX_PLANS),
  measures: z.array(OwnMeasure).max(20),
  notices: z.array(NoticeWording).max(60),
  /** Home language too. Without it an import passes over such columns, and what was kept is removed. */
  keepsDemographics: z.boolean(),
  /** The state's file is written to the outbox each night. */
  writesOutbox: z.boolean(),
  scoring: ScoringSettings,
  /** Staff's own ways to say a word, by the word in lower case. */
  pronunciations: z.record(z.string().min(1).max(60), z.array(z.array(Phone).min(1).max(40)).min(1).max(5)),
  /** The district's own flags, which filter reports as the built-in ones do. */
  groups: z.array(Flag).max(MAX_GROUPS),
  /** Lets the student model allow for forgetting. */
  forgetting: z.boolean(),
  /** Everyone and everything in this district is made up. Pages say so. Cannot be changed. */
  simulated: z.boolean(),
});
export type Settings = z.infer<typeof Settings>;

/** What is left out stays as it is, in a year's plan too. */
export const SettingsChange = Settings.omit({ simulated: true })
  .extend({
    /** Closed windows whose levels are to be worked out again, by their year's rules as they now stand. */
    relevel: z.array(z.object({ year: SchoolYear, season: Season })).max(120),
  })
  .partial()
  .extend(SEEN);
export type SettingsChange = z.infer<typeof SettingsChange>;

export const settingsRoutes = {
  getSettings: {
    method: "GET",
    path: "/api/settings",
    summary: "The district's settings",
    roles: ALL_STAFF,
    audit: "none",
    response: Settings,
  },
  changeSettings: {
    method: "PATCH",
    path: "/api/settings",
    summary: "Change the district's settings",
    roles: DISTRICT_ADMINS,
    body: SettingsChange,
    response: Settings,
  },
} as const satisfies Record<string, Route>;
