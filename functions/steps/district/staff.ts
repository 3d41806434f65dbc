import { Refusal } from "../../contract/route.ts";
import type { Invitation, StaffMember, staffRoutes } from "../../contract/staff.ts";
import { idOf } from "../../domain/district/ids.ts";
import { mayManageStaff } from "../../domain/district/scope.ts";
import { type StaffRecord, withDutiesOfRole } from "../../domain/district/staff.ts";
import type { Api, Ports } from "../../ports/ports.ts";
import type { Table } from "../../ports/table.ts";
import { staffOf } from "./access.ts";
import { addToDirectory, changeStaff, checkDuties, enabled, signedOut, updateStaff } from "./manage-staff.ts";
import { inNameOrder, namerOf } from "./names.ts";
import { staff } from "./records.ts";
import { settingsToday } from "./settings.ts";

async function shown(table: Table, members: StaffRecord[]): Promise<StaffMember[]> {
  const named = await namerOf(table, {
    schoolIds: members.flatMap(({ schoolIds }) => schoolIds),
    classIds: members.flatMap(({ classIds }) => classIds),
  });
  return members.map((each) => ({ ...each, schools: each.schoolIds.map(named), classes: each.classIds.map(named) }));
}

async function shownOne(table: Table, member: StaffRecord): Promise<StaffMember> {
  return (await shown(table, [member]))[0]!;
}

/** Makes or restores a district administrator, for the first sign-in. */
export async function ensureAdministrator(ports: Ports, { email, name }: { email: string; name: string }) {
  const id = idOf("staff", email);
  const duties = { role: "district-admin" as const, status: "invited" as const, schoolIds: [], classIds: [] };
  const member = await ports.table.update(staff, { id }, (current) => ({
    id,
    email: email.toLowerCase(),
    name,
    ...current,
    ...duties,
  }));
  return { staff: member!, ...(await addToDirectory(ports, member!)) };
}

async function invitationFor(ports: Ports, member: StaffRecord): Promise<Invitation> {
  return { staff: await shownOne(ports.table, member), ...(await addToDirectory(ports, member)) };
}

export const staffApi: Api<typeof staffRoutes> = {
  async getMe(ports, { caller }) {
    const [member, { settings, today }] = await Promise.all([staffOf(ports.table, caller), settingsToday(ports)]);
    const { districtName, simulated, timeZone } = settings;
    return { staff: await shownOne(ports.table, member), districtName, simulated, today, timeZone };
  },

  async listStaff({ table }, { caller }) {
    const [manager, everyone] = await Promise.all([staffOf(table, caller), table.all(staff, {})]);
    return { staff: await shown(table, inNameOrder(everyone.filter((member) => mayManageStaff(manager, member)))) };
  },

  async addStaff(ports, { caller, body: { email, name, role, schoolIds = [], classIds = [] } }) {
    const id = idOf("staff", email);
    const member = withDutiesOfRole({
      id,
      email: email.toLowerCase(),
      name,
      role,
      schoolIds,
      classIds,
      status: "invited",
    });
    await checkDuties(ports.table, await staffOf(ports.table, caller), member);
    await ports.table.update(staff, { id }, (current) => {
      if (current) throw new Refusal("conflict", `${email} is already on the staff list. Invite or change them there.`);
      return member;
    });
    return invitationFor(ports, member);
  },

  async changeStaff(ports, { caller, params, body }) {
    const manager = await staffOf(ports.table, caller);
    return shownOne(ports.table, await changeStaff(ports, manager, params.staffId, body));
  },

  async inviteStaff(ports, { caller, params }) {
    const manager = await staffOf(ports.table, caller);
    const invite = (member: StaffRecord) => ({ ...enabled(manager, member, ports.now()), status: "invited" as const });
    return invitationFor(ports, await updateStaff(ports, manager, params.staffId, invite));
  },

  async endStaffSignIns(ports, { caller, params }) {
    const manager = await staffOf(ports.table, caller);
    await updateStaff(ports, manager, params.staffId, (member) => signedOut(member, ports.now()));
    return {};
  },
};
