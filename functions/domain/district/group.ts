import type { Plan } from "../../contract/support.ts";
import { addDays } from "./calendar.ts";
import { schoolOfClass } from "./ids.ts";
import { latestEnrolment, type StudentRecord } from "./student.ts";

/** A child's time in a group, as far as it differs from the group's own. Both days are included. */
export interface Membership {
  studentId: string;
  from?: string;
  to?: string;
}

/** An intervention group. It is at one school, and within one school year. */
export interface GroupRecord {
  /** Starts with its school's, as a class's does. */
  id: string;
  name: string;
  leaderId: string;
  from: string;
  to: string;
  /** The measure by which its children are checked. */
  measure: string;
  /** Oldest first, and never empty. The first holds from the group's start, and each until the next one's day. */
  plans: (Plan & { from?: string })[];
  /** A child who left and came back is here twice. */
  members: Membership[];
}

export type Phase = Plan & { from: string; to: string };

const days = (...given: (string | undefined)[]) => given.filter((day) => day !== undefined).sort();
const latest = (...given: (string | undefined)[]) => days(...given).at(-1)!;
const earliest = (...given: (string | undefined)[]) => days(...given)[0]!;

export const covers = ({ from, to }: { from: string; to: string }, day: string) => from <= day && day <= to;

/** The last day at the school, for one who has since moved or left. */
function lastDayAt(student: StudentRecord, schoolId: string): string | undefined {
  const index = student.enrolments.findLastIndex((each) => each.schoolId === schoolId);
  const gone = student.enrolments[index]?.leftOn ?? student.enrolments[index + 1]?.from;
  return gone && addDays(gone, -1);
}

export function isAtSchool(student: Pick<StudentRecord, "enrolments">, schoolId: string): boolean {
  const { leftOn, schoolId: present } = latestEnrolment(student);
  return present === schoolId && leftOn === undefined;
}

export const schoolOfGroup = ({ id }: Pick<GroupRecord, "id">) => schoolOfClass(id);

/** Oldest first. A child's support ends when they leave the school, whether or not anyone tells the group. */
export function phasesIn(group: GroupRecord, student: StudentRecord): Phase[] {
  const lastDay = lastDayAt(student, schoolOfGroup(group));
  const stays = group.members.filter(({ studentId }) => studentId === student.id);
  const phases = stays.flatMap((stay) =>
    group.plans.map((plan, index) => {
      const next = group.plans[index + 1]?.from;
      const from = latest(group.from, stay.from, plan.from);
      return { ...plan, from, to: earliest(group.to, stay.to, next && addDays(next, -1), lastDay) };
    }),
  );
  return phases.filter(({ from, to }) => from <= to);
}

/** The ids of those who are in the group on a day. */
export function membersOn(group: GroupRecord, day: string): string[] {
  const isIn = ({ from = group.from, to = group.to }: Membership) => covers(group, day) && covers({ from, to }, day);
  return group.members.filter(isIn).map(({ studentId }) => studentId);
}
