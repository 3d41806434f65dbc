import { isDeepStrictEqual } from "node:util";
import pMap from "p-map";
import type { StudentRecord } from "../../domain/district/student.ts";
import { type StudentYear, studentYearsOf } from "../../domain/reports/student-year.ts";
import { REMOVE, type Table } from "../../ports/table.ts";
import { students } from "../district/records.ts";
import { loadStudents } from "../district/students.ts";
import { erasedStudentIds, isErased } from "../district/tombstones.ts";
import { recompute } from "../../ports/recompute.ts";
import { studentStates } from "../tracing/student-state.ts";
import { studentYears } from "./records.ts";
import { readingsWithPassages, reported } from "../recordings/reported-readings.ts";

export type Place = StudentRecord["reportedIn"][number];

const AT_ONCE = { concurrency: 16 };
const samePlace = (a: Place, b: Place) => a.year === b.year && a.schoolId === b.schoolId;
const notAmong = (places: Place[]) => (place: Place) => !places.some((other) => samePlace(other, place));

/** A place is noted on the student before a year is written there, so that a correction or an erasure can always find it. */
export function withPlaces(student: StudentRecord, places: Place[]): StudentRecord {
  const added = places.filter(notAmong(student.reportedIn)).map(({ year, schoolId }) => ({ year, schoolId }));
  return { ...student, reportedIn: [...student.reportedIn, ...added] };
}

async function deriveYears(table: Table, studentIds: string[], thisYear: number) {
  const found = await loadStudents(table, studentIds);
  const stateKeys = found.map(({ id }) => ({ studentId: id }));
  const [readings, states] = await Promise.all([
    pMap(found, ({ id }) => readingsWithPassages(table, id), AT_ONCE),
    table.getMany(studentStates, stateKeys),
  ]);
  return found.map((student, index) => ({
    student,
    years: studentYearsOf(
      student,
      thisYear,
      readings[index]!.counting.map(reported),
      states[index],
      readings[index]!.toConfirm,
    ),
  }));
}

/** Returns the places whose counts must follow. */
export async function refreshStudentYears(table: Table, id: string, thisYear: number): Promise<Place[]> {
  let derived: StudentYear[] = [];
  const derive = async () => (derived = (await deriveYears(table, [id], thisYear))[0]?.years ?? []);

  async function refresh(place: Place): Promise<void> {
    let isNew = false;
    await recompute(table, studentYears, { ...place, id }, async (current) => {
      isNew ||= current === undefined;
      return (await derive()).find((year) => samePlace(year, place)) ?? (current && REMOVE);
    });
    // An erasure may have just removed the item that this made again.
    if (isNew && (await isErased(table, id))) await table.remove(studentYears, { ...place, id });
  }

  const known = (await table.get(students, { id }))?.reportedIn ?? [];
  if (known.length === 0) await derive();
  for (const place of known) await refresh(place);
  const added = derived.filter(notAmong(known));
  if (added.length > 0) await table.update(students, { id }, (student) => student && withPlaces(student, added));
  for (const { year, schoolId } of added) await refresh({ year, schoolId });
  return [...known, ...added];
}

/**
 * The same for a roster's many students. Their years are written in batches, on no condition, so the inputs are read
 * again afterwards, and whoever changed meanwhile is refreshed alone.
 */
export async function refreshManyYears(table: Table, ids: string[], thisYear: number): Promise<Place[]> {
  const derived = await deriveYears(table, ids, thisYear);
  const noted = derived.filter(({ student, years }) => !years.some(notAmong(student.reportedIn)));
  const written = noted.flatMap(({ years }) => years);
  const former = noted.flatMap(({ student: { id, reportedIn }, years }) =>
    reportedIn.filter(notAmong(years)).map((place) => ({ ...place, id })),
  );
  await Promise.all([table.putMany(studentYears, written), table.removeMany(studentYears, former)]);

  const erasedIds = await erasedStudentIds(table);
  await table.removeMany(
    studentYears,
    written.filter(({ id }) => erasedIds.has(id)),
  );
  const before = new Map(noted.map((each) => [each.student.id, each]));
  const after = await deriveYears(table, ids, thisYear);
  const changed = after.filter((each) => !isDeepStrictEqual(each, before.get(each.student.id)));
  const more = await pMap(changed, ({ student }) => refreshStudentYears(table, student.id, thisYear), AT_ONCE);
  return [...derived.flatMap(({ student }) => student.reportedIn), ...more.flat()];
}
