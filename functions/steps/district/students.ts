import { idOf, plainName } from "../../domain/district/ids.ts";
import type { ClassRecord } from "../../domain/district/school.ts";
import type { StudentRecord } from "../../domain/district/student.ts";
import { loadByIds } from "../../ports/table-reads.ts";
import type { Table } from "../../ports/table.ts";
import { BY_FAMILY_NAME, BY_GIVEN_NAME, BY_OTHER_NUMBER, classIdsOf, listingsOf } from "./listings.ts";
import { type Listing, listings, students } from "./records.ts";

/** More children than this do not share a name. */
const MOST_MATCHES = 100;

export const loadStudents = (table: Table, studentIds: Iterable<string>) => loadByIds(table, students, studentIds);

/** The students whose records bear these listings out, in the listings' order. */
export async function listedStudents(table: Table, listed: Listing[]): Promise<StudentRecord[]> {
  const text = ({ list, key, studentId }: Listing) => `${list} ${key} ${studentId}`;
  const wanted = new Set(listed.map(text));
  const found = await loadStudents(table, new Set(listed.map(({ studentId }) => studentId)));
  return found.filter((student) => listingsOf(student).some((listing) => wanted.has(text(listing))));
}

export async function studentsOfClass(table: Table, { id, studentIds }: ClassRecord): Promise<StudentRecord[]> {
  return (await loadStudents(table, studentIds)).filter((student) => classIdsOf(student).includes(id));
}

/** Those who have left the district are listed at their last school. */
export async function studentIdsOfSchool(table: Table, schoolId: string): Promise<string[]> {
  return [...new Set((await table.all(listings, { list: schoolId })).map(({ studentId }) => studentId))];
}

async function lookUp(table: Table, lists: string[], startsWith: string[]): Promise<StudentRecord[]> {
  const pages = await Promise.all(
    lists.map((list) => table.page(listings, { list }, { startsWith, limit: MOST_MATCHES })),
  );
  return listedStudents(
    table,
    pages.flatMap(({ items }) => items),
  );
}

export async function studentByNumber(table: Table, number: string): Promise<StudentRecord | undefined> {
  const id = idOf("student", number);
  const student = await table.get(students, { id });
  // A student's id outlives a change of number, and the old number may since have gone to another child.
  const isStillTheirs = student?.number !== undefined && idOf("student", student.number) === id;
  return isStillTheirs ? student : (await lookUp(table, [BY_OTHER_NUMBER], [id]))[0];
}

/** The student with this number or id, or else all who have exactly this name, in either order. */
export async function findStudents(table: Table, numberOrName: string): Promise<StudentRecord[]> {
  const text = numberOrName.trim().slice(0, 250);
  const numbered = (await studentByNumber(table, text)) ?? (await table.get(students, { id: text }));
  return numbered ? [numbered] : lookUp(table, [BY_FAMILY_NAME, BY_GIVEN_NAME], [plainName(text), ""]);
}
