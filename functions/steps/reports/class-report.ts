import type { ReportQuery } from "../../contract/report-query.ts";
import type { ClassReport, ClassRow } from "../../contract/reports.ts";
import { schoolOfClass } from "../../domain/district/ids.ts";
import { maySee } from "../../domain/district/scope.ts";
import type { StaffRecord } from "../../domain/district/staff.ts";
import { placementOn, type StudentRecord } from "../../domain/district/student.ts";
import { type ClassMember, classReport, classRow } from "../../domain/reports/class-report.ts";
import type { Ports } from "../../ports/ports.ts";
import type { Table } from "../../ports/table.ts";
import { visibleClass } from "../district/access.ts";
import { namerOf } from "../district/names.ts";
import { allPassages } from "../district/passages.ts";
import { studentsOfClass } from "../district/students.ts";
import { unconfirmedIn } from "../recordings/unconfirmed.ts";
import { studentStates } from "../tracing/student-state.ts";
import { choicesOf, type Period, periodOf } from "./period.ts";
import { studentYears } from "./records.ts";

/** Each student's readings of the year, which are kept with the last school that had them in it. */
export async function withReadings(table: Table, students: StudentRecord[], { year, plan }: Period) {
  const keys = students.map((student) => ({
    year,
    schoolId: placementOn(student, plan.windows.spring.to).schoolId,
    id: student.id,
  }));
  const years = await table.getMany(studentYears, keys);
  return students.map((student, index) => ({
    student,
    readings: years[index]?.readings ?? [],
    toConfirm: years[index]?.toConfirm,
  }));
}

async function membersOf({ table }: Ports, students: StudentRecord[], period: Period): Promise<ClassMember[]> {
  const keys = students.map(({ id }) => ({ studentId: id }));
  const [members, states] = await Promise.all([
    withReadings(table, students, period),
    table.getMany(studentStates, keys),
  ]);
  return members.map((member, index) => ({ ...member, state: states[index] }));
}

/** The rows of any students, in their order. The caller has checked who may see them. */
export async function classRows(ports: Ports, students: StudentRecord[], query: ReportQuery = {}): Promise<ClassRow[]> {
  const period = await periodOf(ports, query);
  return (await membersOf(ports, students, period)).map((member) => classRow(member, period));
}

/** The class's present students, with their results in the year asked for. */
export async function loadClassReport(
  ports: Ports,
  member: StaffRecord,
  classId: string,
  query: ReportQuery,
): Promise<ClassReport> {
  const { table } = ports;
  const [found, period] = await Promise.all([visibleClass(table, member, classId), periodOf(ports, query)]);
  const visible = (await studentsOfClass(table, found)).filter((student) => maySee(member, student));
  const students = visible.filter(({ flags }) => query.flag === undefined || flags.includes(query.flag));
  const [present, waiting, texts, named] = await Promise.all([
    membersOf(ports, students, period),
    unconfirmedIn(table, `class/${classId}`),
    allPassages(table),
    namerOf(table, { schoolIds: [schoolOfClass(classId)] }),
  ]);
  // A spoiled reading is to be made again, and not confirmed.
  const members = present.map((each) => ({
    ...each,
    unconfirmed: waiting.filter(({ studentId, provisional }) => studentId === each.student.id && !provisional),
  }));
  const choices = choicesOf(period, {
    years: visible.flatMap(({ reportedIn }) => reportedIn.map(({ year }) => year)),
    grades: [],
    flags: visible.flatMap(({ flags }) => flags),
  });
  return { class: found, school: named(schoolOfClass(classId)), choices, ...classReport(members, texts, period) };
}
