import { type GivenScore, withGivenScores } from "../district/screening-record.ts";
import { type Enrolment, newStudent, type StudentRecord } from "../district/student.ts";
import { asOf, enrolmentOn, sameYear, timelineOf, withDeparture, withMove, withReturn } from "../district/timeline.ts";
import { type RosterClasses, stillToCome } from "./roster-classes.ts";

type Details = "number" | "sourcedId" | "stateId" | "givenName" | "familyName" | "birthMonth" | "pretest";

/** What an import sets for one student. Making it twice is making it once, and it leaves staff's own entries alone. */
export interface StudentUpdate {
  id: string;
  details?: Partial<Pick<StudentRecord, Details | "homeLanguage" | "demographics">>;
  classes?: RosterClasses;
  flags?: Record<string, boolean>;
  enrolment?: Enrolment;
  /** Where the roster's own dates put the student after that. */
  later?: Enrolment[];
  leftOn?: string;
  statesExit?: boolean;
  /** `later` takes the place of the year's moves that were waiting, whose day or school may have changed. */
  statesMove?: boolean;
  given?: GivenScore[];
}

function timelineAfter(
  student: StudentRecord,
  { enrolment, later = [], leftOn, statesExit, statesMove }: StudentUpdate,
  today: string,
) {
  let timeline = timelineOf(student);
  if (statesExit && (timeline.at(-1)!.leftOn ?? today) > today) timeline = withReturn(timeline);
  if (enrolment) timeline = withMove(timeline, enrolment, today);
  if (enrolment && statesMove) {
    const isWaiting = ({ from }: Enrolment) => from > today && from > enrolment.from && sameYear(from, enrolment.from);
    timeline = timeline.filter((each) => !isWaiting(each));
  }
  for (const move of later) {
    const { schoolId, leftOn: gone } = enrolmentOn(timeline, move.from);
    const isStillThere =
      (schoolId === enrolment?.schoolId || schoolId === move.schoolId) && !(gone && gone <= move.from);
    if (isStillThere) timeline = withMove(timeline, move, today);
  }
  return leftOn ? withDeparture(timeline, leftOn, today) : timeline;
}

/** Undefined where there is no such student, and the update makes none. What is dated after `today` waits. */
export function updatedStudent(
  current: StudentRecord | undefined,
  update: StudentUpdate,
  today: string,
): StudentRecord | undefined {
  const student = current ?? (update.enrolment && newStudent(update.id, update.enrolment));
  if (!student) return undefined;
  const details = Object.entries(update.details ?? {}).filter(([, value]) => value !== undefined);
  const flags = new Map([...student.flags.map((flag) => [flag, true] as const), ...Object.entries(update.flags ?? {})]);
  return {
    ...student,
    ...Object.fromEntries(details),
    ...stillToCome(update.classes ?? student, today),
    flags: [...flags.keys()].filter((flag) => flags.get(flag)),
    importedScores: withGivenScores(student.importedScores, update.given ?? []),
    ...asOf(timelineAfter(student, update, today), today),
  };
}
