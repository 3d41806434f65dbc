import { Refusal } from "../../contract/route.ts";
import type { StaffChange } from "../../contract/staff.ts";
import { schoolOfGroup } from "../../domain/district/group.ts";
import { mergeChange } from "../../domain/district/merge-change.ts";
import { mayManageSchool, mayManageStaff, maySeeClass } from "../../domain/district/scope.ts";
import { type StaffRecord, withDutiesOfRole } from "../../domain/district/staff.ts";
import type { Ports } from "../../ports/ports.ts";
import { loadByIds } from "../../ports/table-reads.ts";
import type { Table } from "../../ports/table.ts";
import { managedSchool, notFound, visibleClass } from "./access.ts";
import { groups, staff } from "./records.ts";
import { today } from "./settings.ts";

export function addToDirectory({ directory }: Ports, { id, email, role }: StaffRecord) {
  return directory.invite({ staffId: id, email, role });
}

/** Nobody can hand out, or take away, what they do not have themselves. */
export async function checkDuties(table: Table, manager: StaffRecord, after: StaffRecord, before?: StaffRecord) {
  if (manager.role !== "district-admin" && after.role !== "teacher") {
    throw new Refusal("forbidden", "Only a district administrator can appoint administrators.");
  }
  if (after.role === "school-admin" && after.schoolIds.length === 0) {
    throw new Refusal("invalid", "Choose at least one school for a school administrator.");
  }
  const newClasses = after.classIds.filter((id) => !before?.classIds.includes(id));
  const newSchools = after.schoolIds.filter((id) => !before?.schoolIds.includes(id));
  await Promise.all([
    ...newClasses.map((id) => visibleClass(table, manager, id)),
    ...newSchools.map((id) => managedSchool(table, manager, id)),
  ]);
  if (!mayManageStaff(manager, after) && !before) {
    throw new Refusal("invalid", "Choose at least one of your school's classes for this teacher.");
  }
}

/** A sign-in link opens all of a teacher's classes and groups, so a school administrator must answer for all of them. */
async function checkWhollyManaged(ports: Ports, manager: StaffRecord, member: StaffRecord): Promise<void> {
  const day = await today(ports);
  const led = (await loadByIds(ports.table, groups, member.groupIds ?? [])).filter(
    ({ leaderId, to }) => leaderId === member.id && to >= day,
  );
  if (
    member.classIds.some((classId) => !maySeeClass(manager, classId)) ||
    led.some((group) => !mayManageSchool(manager, schoolOfGroup(group)))
  ) {
    throw new Refusal("forbidden", "This teacher also works at another school. Ask a district administrator.");
  }
}

export async function updateStaff(
  ports: Ports,
  manager: StaffRecord,
  id: string,
  change: (member: StaffRecord) => StaffRecord | Promise<StaffRecord>,
): Promise<StaffRecord> {
  const updated = await ports.table.update(staff, { id }, async (member) => {
    if (!member || !mayManageStaff(manager, member)) throw notFound("member of staff");
    await checkWhollyManaged(ports, manager, member);
    return change(member);
  });
  return updated!;
}

const isDistrictsBlock = ({ status, disabledBy }: StaffRecord) =>
  status === "disabled" && disabledBy !== "school-admin";

export const signedOut = (member: StaffRecord, now: Date) => ({ ...member, signInsFrom: now.toISOString() });

/** Whoever is turned on again has no sign-in until they are invited: their earlier ones stay ended. */
export function enabled(manager: StaffRecord, member: StaffRecord, now: Date): StaffRecord {
  if (member.status !== "disabled") return member;
  if (isDistrictsBlock(member) && manager.role !== "district-admin") {
    throw new Refusal("forbidden", "Only a district administrator can turn this person's access on again.");
  }
  return { ...signedOut(member, now), status: "listed", disabledBy: undefined };
}

function disabled(manager: StaffRecord, member: StaffRecord, now: Date): StaffRecord {
  if (isDistrictsBlock(member)) return member;
  return { ...signedOut(member, now), status: "disabled", disabledBy: manager.role };
}

export function changeStaff(ports: Ports, manager: StaffRecord, id: string, change: StaffChange) {
  return updateStaff(ports, manager, id, async (before) => {
    const lists = { schoolIds: before.schoolIds.toSorted(), classIds: before.classIds.toSorted() };
    const stored = { ...before, ...lists, disabled: before.status === "disabled" };
    const { disabled: isOff, ...duties } = mergeChange(`${before.name}'s details`, stored, change);
    let after = withDutiesOfRole({ ...before, ...duties });
    if (isOff !== undefined) after = (isOff ? disabled : enabled)(manager, after, ports.now());
    if (after.id === manager.id && (after.role !== before.role || isOff)) {
      throw new Refusal("invalid", "You cannot change your own role or disable yourself. Ask another administrator.");
    }
    await checkDuties(ports.table, manager, after, before);
    // The directory goes first: if it fails, nothing has changed and the request can be repeated.
    if (isOff) await ports.directory.remove({ staffId: after.id, email: after.email });
    else if (after.status === "invited" && after.role !== before.role) await addToDirectory(ports, after);
    return after;
  });
}
