import { z } from "zod";
import { ALL_STAFF, type Route } from "./route.ts";
import { Day, Grade, GradeText } from "./calendar.ts";
import { Id, idsOf, Name, Named } from "./schools.ts";
import { Accent } from "./score.ts";
import { SEEN } from "./seen.ts";

/** `do-not-record` refuses a student's recordings, so they are scored live. `exempt` takes them off the list of the unscreened. */
export const BUILT_IN_FLAGS = ["english-learner", "iep", "do-not-record", "exempt"] as const;

export function isExcused({ flags }: { flags: string[] }): boolean {
  return flags.includes("exempt");
}

/** One of BUILT_IN_FLAGS, or the name of a group in the district's settings. */
export const Flag = z.string().trim().min(1).max(60);

export const Goal = z.object({
  wcpm: z.number().min(1).max(300),
  /** The aim line starts on this day, from the median of the three readings up to it. */
  from: Day,
  by: Day,
});
export type Goal = z.infer<typeof Goal>;

const BirthMonth = z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "is not a year and month, such as 2018-04");

export const StudentSummary = Named.extend({
  /** The district's own student number. */
  number: z.string().optional(),
  grade: Grade,
  school: Named,
  flags: z.array(Flag),
  /** The student has left the district. */
  left: z.boolean(),
});
export type StudentSummary = z.infer<typeof StudentSummary>;

const Stay = z.object({ from: Day, to: Day.optional(), grade: Grade, school: Named, classes: z.array(Named) });

export const Student = StudentSummary.extend({
  givenName: z.string(),
  familyName: z.string(),
  birthMonth: BirthMonth.optional(),
  stateId: z.string().optional(),
  homeLanguage: z.string().optional(),
  /** Why the student is exempt from screening. */
  exemptReason: z.string().optional(),
  accents: z.array(Accent),
  goal: Goal.optional(),
  classes: z.array(Named),
  /** Oldest first. */
  history: z.array(Stay),
  /** Moves that a roster has dated in the future. One with `to` is a leaving. */
  upcoming: z.array(Stay),
});
export type Student = z.infer<typeof Student>;

const details = {
  givenName: Name,
  familyName: z.string().trim().max(120),
  grade: Grade,
  schoolId: Id,
  classIds: z.array(Id).max(20),
  birthMonth: BirthMonth,
  flags: z.array(Flag).max(30),
  accents: z.array(Accent).max(10),
};

/** A first name and a grade are enough. A teacher's new student joins the teacher's first class unless one is named. */
export const StudentDraft = z
  .object({
    ...details,
    number: Name,
    readmit: z.boolean().describe("From a district administrator: let an erased student's number in again"),
  })
  .partial()
  .required({ givenName: true, grade: true });
export type StudentDraft = z.infer<typeof StudentDraft>;

export const StudentChange = z
  .object({
    ...details,
    ...SEEN,
    // Null takes each of these away.
    birthMonth: BirthMonth.nullable(),
    stateId: Name.nullable(),
    homeLanguage: Name.nullable(),
    exemptReason: Name.nullable(),
    goal: Goal.nullable(),
    /** The day on which the new grade, school or classes begin. Without it, they correct the present ones. */
    movedOn: Day,
    /** The day on which the student left the district. Null brings them back. */
    leftOn: Day.nullable(),
  })
  .partial();
export type StudentChange = z.infer<typeof StudentChange>;

/** A student in the shape of a change, as `seen` takes it. */
export function changeableOf({ school, classes, flags, accents, history, left, ...student }: Student) {
  const lists = { classIds: idsOf(classes), flags: flags.toSorted(), accents: accents.toSorted() };
  return { ...student, ...lists, schoolId: school.id, leftOn: left ? history.at(-1)?.to : undefined };
}

export const StudentQuery = z.object({
  /** A student number, or any part of a name. */
  search: z.string().max(120).optional(),
  schoolId: Id.optional(),
  classId: Id.optional(),
  grade: GradeText.optional(),
  cursor: z.string().max(2000).optional(),
});
export type StudentQuery = z.infer<typeof StudentQuery>;

const StudentPage = z.object({ students: z.array(StudentSummary), cursor: z.string().optional() });

export const StudentParams = z.object({ studentId: Id });

export const studentRoutes = {
  listStudents: {
    method: "GET",
    path: "/api/students",
    summary: "The students whom the caller may see, by last name. A class comes whole.",
    roles: ALL_STAFF,
    query: StudentQuery,
    response: StudentPage,
  },
  addStudent: {
    method: "POST",
    path: "/api/students",
    summary: "Add a student who is on no roster",
    roles: ALL_STAFF,
    body: StudentDraft,
    response: Student,
  },
  getStudent: {
    method: "GET",
    path: "/api/students/{studentId}",
    summary: "A student's details and enrolment history",
    roles: ALL_STAFF,
    params: StudentParams,
    response: Student,
  },
  changeStudent: {
    method: "PATCH",
    path: "/api/students/{studentId}",
    summary: "Change a student's details, goal, accents or placement",
    roles: ALL_STAFF,
    params: StudentParams,
    body: StudentChange,
    response: Student,
  },
} as const satisfies Record<string, Route>;
