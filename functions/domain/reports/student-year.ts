import { HIGHEST_GRADE, schoolYearOf } from "../../contract/calendar.ts";
import type { PhonicsCategory, StudentState } from "../../contract/knowledge.ts";
import type { Language } from "../../contract/score.ts";
import type { Task } from "../../contract/tasks.ts";
import { hasLeft, latestEnrolment, placementOn, type StudentRecord } from "../district/student.ts";
import { TAUGHT_SKILLS } from "./skills.ts";

/** What reports need of a reading. */
export interface ReportedReading {
  recordingId: string;
  day: string;
  passageId: string;
  /** The level of the version that was read. */
  passageGrade?: number;
  /** What its text is meant for, where the text says. */
  passageUse?: "benchmark" | "monitoring";
  /** Absent for English. */
  language?: Language;
  task: Task;
  wcpm: number;
  soundsPerMinute?: number;
  secondsTaken?: number;
  accuracy: number;
  /** WCPM if every doubtful word were wrong, and if every one were right. */
  wcpmRange: [number, number];
  bandProvisional: boolean;
  /** The recording ended early, and nobody has reviewed it. */
  cutOff: boolean;
  /** The day on which the student last read the same text. */
  readBefore?: string;
}

/**
 * One student's school year, kept with each school that had the student in it. It holds readings and not scores, so
 * that new windows, benchmarks or cut points need only a new count.
 */
export interface StudentYear extends Pick<
  StudentRecord,
  "id" | "number" | "givenName" | "familyName" | "flags" | "enrolments" | "importedScores" | "notices" | "synthetic"
> {
  year: number;
  schoolId: string;
  readings: ReportedReading[];
  /** Readings that will count once a person has confirmed them. Until then they can only make a level provisional. */
  toConfirm?: ReportedReading[];
  /** Knowledge is of today, so no year has any that ended before the student's last enrolment or reading. */
  skills?: { known: PhonicsCategory[]; notYetKnown: PhonicsCategory[] };
}

/** From all of a student's readings, in recorded order. */
export function withRereadings<Reading extends ReportedReading>(readings: Reading[]): Reading[] {
  const lastRead = new Map<string, string>();
  return readings.map((reading) => {
    const readBefore = lastRead.get(reading.passageId);
    lastRead.set(reading.passageId, reading.day);
    return readBefore ? { ...reading, readBefore } : reading;
  });
}

export function readingsOfYear<Reading extends { day: string }>(readings: Reading[], year: number): Reading[] {
  return readings.filter(({ day }) => schoolYearOf(day) === year);
}

/** Until a roster says otherwise, a student who has not left is still to be screened each year, a grade up. */
function carriedYears(student: StudentRecord, thisYear: number): number[] {
  const { from, grade } = latestEnrolment(student);
  const length = hasLeft(student) ? 0 : Math.min(thisYear - schoolYearOf(from), HIGHEST_GRADE - grade);
  return Array.from({ length }, (_, index) => schoolYearOf(from) + 1 + index);
}

export function studentYearsOf(
  student: StudentRecord,
  thisYear: number,
  readings: ReportedReading[] = [],
  state?: StudentState,
  toConfirm: ReportedReading[] = [],
): StudentYear[] {
  const { id, number, givenName, familyName, flags, enrolments, synthetic } = student;
  const days = [...enrolments.map(({ from }) => from), ...readings.map(({ day }) => day)];
  const ownYears = [...days.map(schoolYearOf), ...student.importedScores.map(({ year }) => year)];
  const years = new Set([...ownYears, ...carriedYears(student, thisYear)]);
  const withStatus = (status: string) => TAUGHT_SKILLS.filter((skill) => state?.categories[skill].status === status);

  return [...years].flatMap((year) => {
    const lastSchoolId = placementOn(student, `${year + 1}-06-30`).schoolId;
    const attended = enrolments.filter(({ from }) => schoolYearOf(from) === year).map(({ schoolId }) => schoolId);
    return [...new Set([...attended, lastSchoolId])].map((schoolId) => ({
      year,
      schoolId,
      id,
      number,
      givenName,
      familyName,
      flags,
      enrolments,
      synthetic,
      importedScores: student.importedScores.filter((score) => score.year === year),
      notices: student.notices?.filter((notice) => notice.year === year),
      readings: readingsOfYear(withRereadings(readings), year),
      ...(toConfirm.length > 0 && { toConfirm: readingsOfYear(toConfirm, year) }),
      skills:
        state && year >= Math.max(...ownYears) && schoolId === lastSchoolId
          ? { known: withStatus("known"), notYetKnown: withStatus("not-yet-known") }
          : undefined,
    }));
  });
}
