import { schoolYearOf } from "../../contract/calendar.ts";
import { plainKey } from "../district/ids.ts";
import { isSameJson } from "../district/merge-change.ts";
import { latestEnrolment, type StudentRecord } from "../district/student.ts";
import { enrolmentOn, timelineOf } from "../district/timeline.ts";
import type { Row } from "./match-students.ts";
import type { Planning } from "./plan.ts";
import { PLAIN_LIST } from "./formats/roster.ts";
import { updateOf } from "./student-row.ts";
import type { StudentUpdate } from "./student-update.ts";

/** For those whom no row describes: they have left, or only their classes have changed. */
function absenteeUpdate(planning: Planning, student: StudentRecord): StudentUpdate | undefined {
  const { roster, coveredSchoolIds, classesAfter } = planning;
  const { from, schoolId, leftOn } = enrolmentOn(timelineOf(student), roster.day);
  // A list of an earlier day says nothing of one who came later.
  if (from > roster.day || (leftOn !== undefined && leftOn <= roster.day)) return undefined;
  // A student who was added by hand, without a number, was never the roster's to list.
  const wasListed = student.rosterClasses !== undefined || student.number !== undefined;
  if (roster.listsEveryone)
    return coveredSchoolIds.has(schoolId) && wasListed ? { id: student.id, leftOn: roster.day } : undefined;
  if (student.sourcedId === undefined) return undefined;
  const key = plainKey(student.sourcedId);
  const { rosterClasses = {}, rosterDates } = student;
  const after = classesAfter(key, "student", student, () => false);
  if (isSameJson(after, { rosterClasses, rosterDates })) return undefined;
  return updateOf(planning, { key, at: { file: "" } }, student.id, student) as StudentUpdate;
}

function isFromEarlierYear({ roster, coveredSchoolIds }: Planning, student: StudentRecord): boolean {
  const { schoolId, from, leftOn } = latestEnrolment(student);
  return (
    !leftOn && !student.synthetic && coveredSchoolIds.has(schoolId) && schoolYearOf(from) < schoolYearOf(roster.day)
  );
}

export function planStudents(planning: Planning, rows: Row[]): StudentUpdate[] {
  const { roster, district } = planning;
  const updates: StudentUpdate[] = [];
  let gone = 0;
  for (const { person, id, student, problem, isErased } of rows) {
    if (isErased) continue;
    const update = problem ?? updateOf(planning, person, id!, student);
    if (typeof update === "string") roster.problems.push({ ...person.at, message: update });
    else if (student || update.enrolment) updates.push(update);
    else gone++;
  }
  if (gone > 0) roster.warnings.push(`Students who have already left are not added: ${gone}.`);
  const seen = new Set(rows.map(({ student }) => student));
  const absentees = district.students.filter((student) => !seen.has(student));
  const unplaced = roster.listsEveryone
    ? 0
    : absentees.filter((student) => isFromEarlierYear(planning, student)).length;
  if (unplaced > 0 && roster.format === PLAIN_LIST) {
    roster.warnings.push(
      `Students from an earlier year whom it does not list stay in their classes, a grade up: ${unplaced}. If they have left, import it as a complete list.`,
    );
  }
  if (roster.listsEveryone && rows.some(({ person }) => person.isUnidentified)) {
    roster.warnings.push("Nobody leaves for being absent from it, since a row that cannot be read may be theirs.");
    return updates;
  }
  return [...updates, ...absentees.flatMap((student) => absenteeUpdate(planning, student) ?? [])];
}
