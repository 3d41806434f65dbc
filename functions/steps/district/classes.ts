import { Refusal } from "../../contract/route.ts";
import { classIdOf, plainName, schoolOfClass } from "../../domain/district/ids.ts";
import { mergeChange } from "../../domain/district/merge-change.ts";
import { type ClassRecord, isInUse } from "../../domain/district/school.ts";
import { maySeeClass } from "../../domain/district/scope.ts";
import type { StaffRecord } from "../../domain/district/staff.ts";
import { loadByIds } from "../../ports/table-reads.ts";
import type { Table } from "../../ports/table.ts";
import { classes, staff } from "./records.ts";
import { studentsOfClass } from "./students.ts";

const startingWith = (table: Table, prefix: string) => table.all(classes, {}, { startsWith: [prefix] });

export async function classesOf(table: Table, member: StaffRecord, schoolId?: string): Promise<ClassRecord[]> {
  const candidates = async () => {
    if (member.role === "teacher") return loadByIds(table, classes, member.classIds);
    if (schoolId !== undefined || member.role === "district-admin") return startingWith(table, schoolId ?? "");
    return (await Promise.all(member.schoolIds.map((id) => startingWith(table, id)))).flat();
  };
  return (await candidates()).filter(
    ({ id }) => maySeeClass(member, id) && schoolOfClass(id) === (schoolId ?? schoolOfClass(id)),
  );
}

const taken = (name: string) => new Refusal("conflict", `This school already has a class named ${name}.`);

function checkName(others: ClassRecord[], name: string): void {
  const namesake = others.find((other) => isInUse(other) && plainName(other.name) === plainName(name));
  if (namesake) throw taken(namesake.name);
}

export async function addClass(table: Table, schoolId: string, name: string): Promise<ClassRecord> {
  const others = await startingWith(table, schoolId);
  checkName(others, name);
  // The id follows from the name, so two who add it at once meet. A renamed or removed class keeps its own.
  let id = classIdOf(schoolId, plainName(name));
  while (others.some((other) => other.id === id)) id = classIdOf(schoolId, id);
  const added = { id, name, studentIds: [] };
  await table.update(classes, { id }, (current) => {
    if (current) throw taken(name);
    return added;
  });
  return added;
}

export async function renameClass(table: Table, id: string, change: { name: string; seen?: Record<string, unknown> }) {
  const others = (await startingWith(table, schoolOfClass(id))).filter((other) => other.id !== id);
  checkName(others, change.name);
  const renamed = await table.update(
    classes,
    { id },
    (current) => current && { ...current, ...mergeChange("this class", current, change) },
  );
  return renamed!;
}

export async function removeClass(table: Table, id: string): Promise<void> {
  await table.update(classes, { id }, async (current) => {
    if (current && (await studentsOfClass(table, current)).length > 0) {
      throw new Refusal("conflict", `${current.name} still has students. Give them another class first.`);
    }
    return current && { ...current, studentIds: [], removed: true as const };
  });
  const without = (member: StaffRecord) => ({ ...member, classIds: member.classIds.filter((each) => each !== id) });
  for (const teacher of await table.all(staff, {})) {
    if (teacher.classIds.includes(id)) await table.update(staff, teacher, (current) => current && without(current));
  }
}
