import { type Caller, Refusal } from "../../contract/route.ts";
import { dayIn } from "../../domain/district/calendar.ts";
import { membersOn, schoolOfGroup } from "../../domain/district/group.ts";
import { hasStudent, mayManageSchool, maySee, maySeeClass } from "../../domain/district/scope.ts";
import type { ClassRecord, SchoolRecord } from "../../domain/district/school.ts";
import { DEFAULT_SETTINGS } from "../../domain/district/settings.ts";
import type { StaffRecord, Viewer } from "../../domain/district/staff.ts";
import type { StudentRecord } from "../../domain/district/student.ts";
import { loadByIds } from "../../ports/table-reads.ts";
import type { Table } from "../../ports/table.ts";
import { classes, groups, schools, settings, staff, students } from "./records.ts";

async function ledBy(table: Table, { id, groupIds }: StaffRecord, instant: Date | undefined): Promise<Viewer["led"]> {
  if (!groupIds || !instant) return undefined;
  const [found, { timeZone } = DEFAULT_SETTINGS] = await Promise.all([
    loadByIds(table, groups, groupIds),
    table.get(settings, {}),
  ]);
  const day = dayIn(timeZone, instant);
  return found
    .filter(({ leaderId }) => leaderId === id)
    .flatMap((group) => membersOn(group, day).map((studentId) => ({ studentId, schoolId: schoolOfGroup(group) })));
}

/** Read on every request, so that a change of duties does not wait for a token to expire. */
export async function staffOf(table: Table, caller: Caller): Promise<Viewer> {
  const member = await table.get(staff, { id: caller.staffId });
  if (member?.status !== "invited") {
    throw new Refusal("signed-out", "This account has no access. Ask an administrator for an invitation.");
  }
  if (member.role !== caller.role) throw new Refusal("signed-out", "Your role has changed. Sign in again.");
  return { ...member, led: await ledBy(table, member, caller.askedAt) };
}

/** What is not the caller's to see is answered as what does not exist. */
export function notFound(what: string): Refusal {
  return new Refusal("not-found", `There is no such ${what}, or it is not yours to see.`);
}

export async function visibleStudent(table: Table, caller: Caller, studentId: string): Promise<StudentRecord> {
  const [member, student] = await Promise.all([staffOf(table, caller), table.get(students, { id: studentId })]);
  if (!student || !maySee(member, student)) throw notFound("student");
  return student;
}

export async function visibleClass(table: Table, member: StaffRecord, classId: string): Promise<ClassRecord> {
  const found = maySeeClass(member, classId) && (await table.get(classes, { id: classId }));
  if (!found) throw notFound("class");
  return found;
}

export async function managedSchool(table: Table, member: StaffRecord, schoolId: string): Promise<SchoolRecord> {
  const found = mayManageSchool(member, schoolId) && (await table.get(schools, { id: schoolId }));
  if (!found) throw notFound("school");
  return found;
}

export const mereLeader = () =>
  new Refusal("forbidden", "A group's leader can set a goal. Ask the class's teacher for other changes.");

/** Leading a group gives sight of its children, and no say in their screening. */
export async function refuseMereLeader(table: Table, caller: Caller, children: StudentRecord[]): Promise<void> {
  const member = await staffOf(table, caller);
  if (!children.every((student) => hasStudent(member, student))) throw mereLeader();
}
