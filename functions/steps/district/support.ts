import type { SupportPhase } from "../../contract/support.ts";
import { type GroupRecord, phasesIn } from "../../domain/district/group.ts";
import type { StudentRecord } from "../../domain/district/student.ts";
import { loadByIds } from "../../ports/table-reads.ts";
import type { Table } from "../../ports/table.ts";
import { namerOf } from "./names.ts";
import { groups, studentGroups } from "./records.ts";

/** All the support that a student has had or is to have, by its first day. Phases in different groups can overlap. */
export async function supportOf(table: Table, student: StudentRecord): Promise<SupportPhase[]> {
  const groupIds = (await table.all(studentGroups, { studentId: student.id })).map(({ groupId }) => groupId);
  const found = await loadByIds(table, groups, groupIds);
  const named = await namerOf(table, { staffIds: found.map(({ leaderId }) => leaderId) });
  const phases = found.flatMap((group) => {
    const whose = { group: { id: group.id, name: group.name }, leader: named(group.leaderId).name };
    return phasesIn(group, student).map((phase) => ({ ...phase, ...whose }));
  });
  return phases.sort((a, b) => a.from.localeCompare(b.from));
}

export async function forgetSupport(table: Table, studentId: string): Promise<void> {
  const links = await table.all(studentGroups, { studentId });
  const without = (group: GroupRecord) => ({
    ...group,
    members: group.members.filter((each) => each.studentId !== studentId),
  });
  for (const { groupId } of links) await table.update(groups, { id: groupId }, (group) => group && without(group));
  await table.removeMany(studentGroups, links);
}
