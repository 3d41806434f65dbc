import { schoolYearOf } from "../../contract/calendar.ts";
import { addDays } from "./calendar.ts";
import { DEFAULT_SCHOOL } from "./school.ts";
import { type Enrolment, samePlacement, type StudentRecord } from "./student.ts";

type Dated = Pick<StudentRecord, "enrolments" | "upcoming">;

export const sameYear = (a: string, b: string) => schoolYearOf(a) === schoolYearOf(b);

function staying({ from, grade, schoolId, classIds }: Enrolment): Enrolment {
  return { from, grade, schoolId, classIds };
}

/** Every enrolment, past and to come, oldest first. */
export function timelineOf({ enrolments, upcoming }: Dated): Enrolment[] {
  return upcoming ? [...enrolments.filter(({ from }) => from < upcoming[0]!.from), ...upcoming] : enrolments;
}

/** Parts a timeline into what has happened and what has not. A student who has yet to start is in no class. */
export function asOf(timeline: Enrolment[], today: string): Dated {
  const isOpen = ({ from, leftOn = from }: Enrolment) => from > today || leftOn > today;
  const first = timeline.findIndex(isOpen);
  if (first < 0) return { enrolments: timeline, upcoming: undefined };
  const begun = timeline.filter(({ from }) => from <= today).map((each) => (isOpen(each) ? staying(each) : each));
  const enrolments = begun.length > 0 ? begun : [{ ...staying(timeline[0]!), classIds: [] }];
  return { enrolments, upcoming: timeline.slice(first) };
}

/** The enrolment that speaks for a day: the last to have begun, or else the first of the day's year, or else the first. */
export function enrolmentOn(timeline: Enrolment[], day: string): Enrolment {
  const begun = timeline.findLast(({ from }) => from <= day);
  if (begun && sameYear(begun.from, day)) return begun;
  return timeline.find(({ from }) => sameYear(from, day)) ?? begun ?? timeline[0]!;
}

/** Oldest first, with each that only continues the one before it joined to that. */
function inOrder(timeline: Enrolment[]): Enrolment[] {
  const kept: Enrolment[] = [];
  for (const each of timeline.toSorted((a, b) => (a.from < b.from ? -1 : 1))) {
    const last = kept.at(-1);
    const continues = last && (last.leftOn ?? each.from) >= each.from && sameYear(last.from, each.from);
    if (continues && samePlacement(last, each)) kept.splice(-1, 1, { ...each, from: last.from });
    else kept.push(each);
  }
  return kept;
}

/**
 * The timeline with a placement from its day until the next move or departure on record. A year's first enrolment is
 * no move, since it is dated only by when Earmark heard of it: it gives way by beginning earlier.
 */
export function withMove(timeline: Enrolment[], move: Enrolment, today: string): Enrolment[] {
  const day = move.from;
  const present = enrolmentOn(timeline, day);
  const isOfYear = sameYear(present.from, day);
  if (present.from > day && present.from > today) return inOrder([...timeline, move]);
  const isThere = present.leftOn === undefined || present.leftOn > day;
  if (isOfYear && isThere && samePlacement(present, move)) return timeline;

  const isFirst = isOfYear && present === timeline.find(({ from }) => sameYear(from, day));
  const isDisplaced = present.from === day || (isFirst && present.from > day);
  // On the same day and at the same school, it is a correction.
  const isMove = present.from > day || present.schoolId !== move.schoolId;
  const eve = addDays(day, -1);
  const wasThere = present.from <= today && present.schoolId !== DEFAULT_SCHOOL.id;
  const isKept = wasThere && isFirst && isMove && sameYear(eve, day);
  const inherits = isThere && present.leftOn !== undefined && (isOfYear || present.from < day);
  const earlier = isDisplaced
    ? isKept
      ? [{ ...staying(present), from: eve }]
      : []
    : [inherits ? staying(present) : present];
  const moved = inherits ? { ...move, leftOn: present.leftOn } : move;
  return inOrder([...timeline.filter((each) => each !== present), ...earlier, moved]);
}

/** Later moves stand, but for changes of class that were still to come at the school that the student has left. */
export function withDeparture(timeline: Enrolment[], leftOn: string, today: string): Enrolment[] {
  const present = timeline.findLast(({ from }) => from <= leftOn) ?? timeline[0]!;
  if (present.leftOn !== undefined && present.leftOn <= leftOn) return timeline;
  return timeline
    .filter((each) => each.from <= present.from || each.from <= today || each.schoolId !== present.schoolId)
    .map((each) => (each === present ? { ...each, leftOn } : each));
}

/** Takes back the last departure. */
export function withReturn(timeline: Enrolment[]): Enrolment[] {
  return timeline.with(-1, staying(timeline.at(-1)!));
}
