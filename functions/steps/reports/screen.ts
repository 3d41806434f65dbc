import type { Ports } from "../../ports/ports.ts";
import type { Messages } from "../../ports/queue.ts";
import { yearsFrom } from "../district/plans.ts";
import { schools, students } from "../district/records.ts";
import { loadSettings, thisYear } from "../district/settings.ts";
import { loadStudents, studentIdsOfSchool } from "../district/students.ts";
import { relistMoved } from "../recordings/relist.ts";
import { carryIntoYear } from "./new-year.ts";
import { schoolYears } from "../district/school-years.ts";
import { writeOutbox } from "./outbox.ts";
import { requestRecounts } from "./roll-up.ts";
import { type Place, refreshStudentYears } from "./student-years.ts";

async function refreshStudent(ports: Ports, id: string): Promise<Place[]> {
  const student = await ports.table.get(students, { id });
  if (student) await relistMoved(ports, student);
  return refreshStudentYears(ports.table, id, await thisYear(ports));
}

async function placesSince(ports: Ports, fromYear: number): Promise<Place[]> {
  // A roster can open next year before it has begun.
  const years = yearsFrom(fromYear, (await thisYear(ports)) + 1);
  return (await Promise.all(years.map((year) => ports.table.all(schoolYears, { year })))).flat();
}

/** A school at a time, once the district has stopped keeping them. */
async function forgetDemographics(ports: Ports, schoolId?: string): Promise<void> {
  const { table, queue } = ports;
  if ((await loadSettings(table)).keepsDemographics) return;
  if (!schoolId) {
    for (const { id } of await table.all(schools, {}))
      await queue.send("screen", { kind: "demographics", schoolId: id });
    return writeOutbox(ports);
  }
  const ofSchool = await loadStudents(table, await studentIdsOfSchool(table, schoolId));
  for (const { id, homeLanguage, demographics } of ofSchool) {
    if (!homeLanguage && !demographics) continue;
    await table.update(
      students,
      { id },
      (student) => student && { ...student, homeLanguage: undefined, demographics: undefined },
    );
  }
}

/** Brings students' rows up to date with a change, and asks for the counts that follow from them. */
export async function screen(ports: Ports, change: Messages["screen"]): Promise<void> {
  switch (change.kind) {
    case "student":
      return requestRecounts(ports, await refreshStudent(ports, change.studentId));
    case "plan":
      return requestRecounts(ports, await placesSince(ports, change.fromYear));
    case "new-year":
      await carryIntoYear(ports, { newYear: change.year, schoolId: change.schoolId });
      return requestRecounts(ports, [change]);
    case "demographics":
      return forgetDemographics(ports, change.schoolId);
    case "outbox":
      return writeOutbox(ports);
  }
}
