import { schoolYearOf } from "../../contract/calendar.ts";
import { plainKey, schoolOfClass } from "../district/ids.ts";
import { defaultClassOf } from "../district/school.ts";
import { type Enrolment, placementOn, type StudentRecord } from "../district/student.ts";
import { enrolmentOn, timelineOf } from "../district/timeline.ts";
import type { Planning } from "./plan.ts";
import { classesOn, daysOf } from "./roster-classes.ts";
import { NO_SCHOOL, type Person } from "./formats/roster.ts";
import type { StudentUpdate } from "./student-update.ts";

const sorted = (ids: string[]) => [...new Set(ids)].sort();

/** Classes that staff gave the student, which last until the year or the school changes. */
function classesByHand({ rosterClasses = {} }: StudentRecord, present: Enrolment, hasRosterClasses: boolean): string[] {
  const dropped = [...Object.values(rosterClasses), hasRosterClasses && defaultClassOf(present.schoolId).id];
  return present.classIds.filter((id) => !dropped.includes(id));
}

function detailsOf(person: Person, student: StudentRecord | undefined): StudentUpdate["details"] {
  const { sourcedId, stateId, givenName, familyName, birthMonth, pretest, homeLanguage } = person;
  // A spreadsheet's copy of a number, without its leading zeros, does not replace the real one.
  const kept = (written: string | undefined, known: string | undefined) =>
    written && known && written.length <= known.length && plainKey(written) === plainKey(known) ? known : written;
  return {
    number: kept(person.number ?? student?.number ?? sourcedId, student?.number),
    sourcedId,
    stateId: kept(stateId, student?.stateId),
    givenName,
    familyName,
    birthMonth,
    pretest,
    homeLanguage,
    demographics: person.demographics && { ...student?.demographics, ...person.demographics },
  };
}

/** What an accepted row changes, or why it cannot. */
export function updateOf(
  planning: Planning,
  person: Person,
  id: string,
  student?: StudentRecord,
): StudentUpdate | string {
  const { roster, today, groups, schoolIdOf, classesAfter, classGrades } = planning;
  const { period = {}, move } = person;
  const isWaiting = move !== undefined && !person.listed && person.schoolKeys?.[0] === undefined;
  const schoolKey = isWaiting ? move.schoolKey : person.schoolKeys?.[0];
  const starts = isWaiting ? move.from : (period.from ?? roster.day);
  const day = starts > roster.day ? starts : roster.day;
  const timeline = student ? timelineOf(student) : [];
  const present = student && enrolmentOn(timeline, day);
  const roleEnded =
    schoolKey === undefined && person.formerSchoolKeys?.some((key) => !present || schoolIdOf(key) === present.schoolId);
  // The school that a student has moved from says only that they have left it.
  const saidBy = person.listed && person.hasLeft && schoolKey !== undefined && schoolIdOf(schoolKey);
  if (saidBy && saidBy !== present?.schoolId && timeline.some((each) => each.schoolId === saidBy)) return { id };
  if (person.hasLeft || roleEnded)
    return { id, leftOn: period.until && period.until < roster.day ? period.until : roster.day };
  // Only a row that places the student brings one back who has left.
  if (present?.leftOn && present.leftOn <= day && !person.givenName && schoolKey === undefined) return { id };

  const namedSchoolId = schoolKey === undefined ? present?.schoolId : schoolIdOf(schoolKey);
  const stays = present && present.schoolId === namedSchoolId && schoolYearOf(present.from) === schoolYearOf(day);
  const classes = classesAfter(person.key, "student", !stays && roster.listsMemberships === "none" ? {} : student);
  const fromRoster = Object.values(classes.rosterClasses ?? {});
  const schoolId = namedSchoolId ?? (fromRoster[0] ? schoolOfClass(fromRoster[0]) : schoolIdOf(NO_SCHOOL));
  // The classes that are on record are those of the later move, and stay so.
  const isOvertaken = timeline.some((each) => each !== present && each.from > day && each.from <= today);
  const keepsOwn = isOvertaken && roster.listsMemberships === "none";
  const byHand = !stays
    ? []
    : keepsOwn
      ? present.classIds
      : isOvertaken
        ? []
        : classesByHand(student, present, fromRoster.length > 0);

  const knownGrade =
    roster.listsMemberships === "changes"
      ? present?.grade
      : student && placementOn({ enrolments: timeline }, day).grade;
  const grade =
    person.grade ??
    knownGrade ??
    fromRoster.map((classId) => classGrades.get(classId)).find((each) => each !== undefined);
  if (!student && !person.givenName) return "A new student needs a name.";
  if (grade === undefined) return "The grade is missing or unknown, and a new student needs one.";

  function enrolmentFrom(from: string): Enrolment {
    const moved = move && move.from <= from ? move : undefined;
    const at = moved?.schoolKey === undefined ? schoolId : schoolIdOf(moved.schoolKey);
    const classIds = sorted([...(keepsOwn ? [] : classesOn(classes, from)), ...(at === schoolId ? byHand : [])]);
    return { from, grade: moved?.grade ?? grade!, schoolId: at, classIds };
  }
  const laterDays = [
    ...(roster.isDated || move ? [...daysOf(classes), ...daysOf(student ?? {})] : []),
    move?.from ?? day,
  ];
  const later = sorted(laterDays).filter((each) => each > day && schoolYearOf(each) === schoolYearOf(day));
  return {
    id,
    details: detailsOf(person, student),
    classes: isOvertaken ? undefined : classes,
    flags: {
      ...Object.fromEntries(person.groups ? groups.map((group) => [group, person.groups!.includes(group)]) : []),
      ...person.flags,
    },
    enrolment: enrolmentFrom(day),
    later: later.length > 0 ? later.map(enrolmentFrom) : undefined,
    statesMove: move && move.from > day && later.includes(move.from),
    leftOn: (move ?? period).until,
    statesExit: person.statesExit,
  };
}
