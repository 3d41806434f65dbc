import { HIGHEST_GRADE, LOWEST_GRADE, schoolYearOf } from "../../contract/calendar.ts";
import type { Accent } from "../../contract/score.ts";
import type { Goal } from "../../contract/students.ts";
import { clamp } from "../../maths/numbers.ts";
import type { ScreeningRecord } from "./screening-record.ts";

export interface Placement {
  grade: number;
  schoolId: string;
  classIds: string[];
}

/** A placement that lasts until the next one begins. Its grade is that of the school year in which it began. */
export interface Enrolment extends Placement {
  from: string;
  /** The day on which the student left the district. */
  leftOn?: string;
}

/** In the words of the district's roster, since each state has codes of its own. */
export type Demographics = Partial<Record<"gender" | "race" | "ethnicity" | "economicStatus", string>>;

/** The first day of each roster enrolment that has yet to begin, and the first day without each that will end. */
export type RosterDates = Record<string, { from?: string; until?: string }>;

export interface StudentRecord extends ScreeningRecord {
  id: string;
  /** The district's student number, by which people and file names know the student. */
  number?: string;
  /** The roster's id, by which its other files and later deltas know the student. */
  sourcedId?: string;
  /** The state's id for the student. It is exported, and never used to match. */
  stateId?: string;
  givenName: string;
  familyName: string;
  /** Its name in English, where Earmark knows the language: "Spanish". Kept only if the district asks, as are demographics. */
  homeLanguage?: string;
  demographics?: Demographics;
  /** 2018-04. The day is never kept. */
  birthMonth?: string;
  flags: string[];
  exemptReason?: string;
  accents: Accent[];
  goal?: Goal;
  /** A word identification score from before the readings, on the district's own scale. */
  pretest?: number;
  /** Oldest first, and never empty. A move or departure enters on its day, so the last is the present one. */
  enrolments: Enrolment[];
  /** Enrolments that begin or end after today. */
  upcoming?: Enrolment[];
  /** The classes that rosters gave, by the enrolment that gave each. Absent for one who has been on no roster. */
  rosterClasses?: Record<string, string>;
  rosterDates?: RosterDates;
  /** The sample's computer voice: it has pages of its own, and counts in no school's figures or models. */
  synthetic?: true;
  /** Each school and year whose reports have ever counted the student. */
  reportedIn: { year: number; schoolId: string }[];
}

type Enrolled = Pick<StudentRecord, "enrolments">;

export function newStudent(id: string, enrolment: Enrolment): StudentRecord {
  const lists = { flags: [], accents: [], importedScores: [], reportedIn: [] };
  return { id, givenName: "", familyName: "", ...lists, enrolments: [enrolment] };
}

export function fullName(student: Pick<StudentRecord, "givenName" | "familyName">): string {
  return `${student.givenName} ${student.familyName}`.trim();
}

export function latestEnrolment(student: Enrolled): Enrolment {
  return student.enrolments.at(-1)!;
}

export function hasLeft(student: Enrolled): boolean {
  return latestEnrolment(student).leftOn !== undefined;
}

/**
 * The grade, school and classes of a day. A year's first enrolment also covers the days before it, because rosters
 * arrive after recordings. In a year with no enrolment the student is taken to have advanced a grade a year.
 */
export function placementOn(student: Enrolled, day: string): Placement {
  const year = schoolYearOf(day);
  const ofYear = student.enrolments.filter(({ from }) => schoolYearOf(from) === year);
  const candidates = ofYear.length > 0 ? ofYear : student.enrolments;
  const { from, grade, schoolId, classIds } = candidates.findLast((each) => each.from <= day) ?? candidates[0]!;
  const yearsOn = year - schoolYearOf(from);
  return {
    grade: clamp(grade + yearsOn, LOWEST_GRADE, HIGHEST_GRADE),
    schoolId,
    classIds: yearsOn < 0 ? [] : classIds,
  };
}

export function isEnrolledOn(student: Enrolled, day: string): boolean {
  const enrolment = student.enrolments.findLast(({ from }) => from <= day);
  return enrolment !== undefined && (enrolment.leftOn === undefined || enrolment.leftOn > day);
}

export function samePlacement(a: Placement, b: Placement): boolean {
  const sameClasses = a.classIds.length === b.classIds.length && a.classIds.every((id) => b.classIds.includes(id));
  return a.grade === b.grade && a.schoolId === b.schoolId && sameClasses;
}

const names = new Intl.Collator("en", { sensitivity: "base" });

export function byName(a: Pick<StudentRecord, "givenName" | "familyName">, b: typeof a): number {
  return names.compare(a.familyName, b.familyName) || names.compare(a.givenName, b.givenName);
}
