import type { AuditEntry, AuditFilter } from "../../contract/privacy.ts";
import { type Csv, Refusal } from "../../contract/route.ts";
import { Named } from "../../contract/schools.ts";
import { fullName } from "../../domain/district/student.ts";
import { eachPage, loadByIds } from "../../ports/table-reads.ts";
import type { Table } from "../../ports/table.ts";
import { loadPassage } from "../district/passages.ts";
import { classes, groups, schools, staff } from "../district/records.ts";
import { type LoggedEntry, readEntries } from "../district/audit-log.ts";
import { loadStudents } from "../district/students.ts";

/** What one reply can carry, within the API's time. */
const MAX_EXPORTED_ENTRIES = 20_000;

type Namer = (table: Table, ids: string[]) => Promise<Named[]>;

/** By the subject that holds the id. */
const NAMERS: Record<string, Namer> = {
  studentId: async (table, ids) => (await loadStudents(table, ids)).map((each) => ({ ...each, name: fullName(each) })),
  staffId: (table, ids) => loadByIds(table, staff, ids),
  schoolId: (table, ids) => loadByIds(table, schools, ids),
  classId: (table, ids) => loadByIds(table, classes, ids),
  groupId: (table, ids) => loadByIds(table, groups, ids),
  async passageId(table, ids) {
    const found = await Promise.all(ids.map((id) => loadPassage(table, id)));
    return found.flatMap((each) => (each ? { id: each.id, name: each.title } : []));
  },
};

export async function withNames(table: Table, entries: LoggedEntry[]): Promise<AuditEntry[]> {
  const mentioned = entries.flatMap(({ staffId, subjects }): Record<string, string>[] => [{ staffId }, subjects]);
  const names = new Map<string, string>();
  for (const [subject, namer] of Object.entries(NAMERS)) {
    const ids = [...new Set(mentioned.flatMap((subjects) => subjects[subject] ?? []))];
    for (const { id, name } of await namer(table, ids)) names.set(`${subject} ${id}`, name);
  }
  return entries.map((entry) => {
    const { studentId, ...others } = entry.subjects;
    const about = Object.entries(others).flatMap(([subject, id]) => names.get(`${subject} ${id}`) ?? []);
    return {
      ...entry,
      staffName: names.get(`staffId ${entry.staffId}`),
      studentName: names.get(`studentId ${studentId}`),
      about: about.join(", ") || undefined,
    };
  });
}

export async function auditRows(table: Table, filter: AuditFilter, most = MAX_EXPORTED_ENTRIES): Promise<Csv["rows"]> {
  const entries: LoggedEntry[] = [];
  for await (const page of eachPage((cursor) => readEntries(table, { ...filter, limit: 2000, cursor }))) {
    entries.push(...page.items);
    if (entries.length > most) {
      throw new Refusal("too-large", `A file holds ${most} entries. Choose fewer days, or one action.`);
    }
  }
  const rows = (await withNames(table, entries)).map((entry) => {
    const { at, action, operation, staffName, staffId, role, studentName, subjects } = entry;
    const ids = Object.entries(subjects).map(([name, id]) => `${name}=${id}`);
    const details = [entry.about, entry.changes?.join("; "), entry.unfinished ? "no" : "yes"];
    return [at, action, operation, staffName, staffId, role, studentName, ids.join(" "), ...details];
  });
  const header = ["Time (UTC)", "Action", "Operation", "Staff", "Staff id", "Role", "Student", "About"];
  return [[...header, "Names", "Changes", "Finished"], ...rows];
}
