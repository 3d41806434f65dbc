import { z } from "zod";
import { Day } from "./calendar.ts";
import { ADMINS, ALL_STAFF, Done, Role, type Route } from "./route.ts";
import { Id, Name, Named } from "./schools.ts";
import { SEEN } from "./seen.ts";

export const StaffMember = Named.extend({
  email: z.string(),
  role: Role,
  /** A school administrator sees these schools' students. */
  schools: z.array(Named),
  /** A teacher sees these classes' students. */
  classes: z.array(Named),
  /** `listed`: a roster named them, and nobody has invited them yet. */
  status: z.enum(["listed", "invited", "disabled"]),
});
export type StaffMember = z.infer<typeof StaffMember>;

const duties = { name: Name, role: Role, schoolIds: z.array(Id).max(200), classIds: z.array(Id).max(200) };

const StaffDraft = z.object({ ...duties, email: z.email().max(254) }).partial({ schoolIds: true, classIds: true });

export const StaffChange = z.object({ ...duties, disabled: z.boolean(), ...SEEN }).partial();
export type StaffChange = z.infer<typeof StaffChange>;

/** On AWS the invitation goes by email. On a laptop there is a link to pass on. */
export const Invitation = z.object({ staff: StaffMember, signInLink: z.string().optional() });
export type Invitation = z.infer<typeof Invitation>;

export const Me = z.object({
  staff: StaffMember,
  districtName: z.string(),
  simulated: z.boolean(),
  today: Day,
  timeZone: z.string(),
});
export type Me = z.infer<typeof Me>;

const params = z.object({ staffId: Id });

export const staffRoutes = {
  getMe: {
    method: "GET",
    path: "/api/me",
    summary: "Who is signed in, and where",
    roles: ALL_STAFF,
    audit: "none",
    response: Me,
  },
  listStaff: {
    method: "GET",
    path: "/api/staff",
    summary: "The district's staff, or the teachers of a school administrator's schools",
    roles: ADMINS,
    audit: "none",
    response: z.object({ staff: z.array(StaffMember) }),
  },
  addStaff: {
    method: "POST",
    path: "/api/staff",
    summary: "Add and invite a member of staff",
    roles: ADMINS,
    body: StaffDraft,
    response: Invitation,
  },
  changeStaff: {
    method: "PATCH",
    path: "/api/staff/{staffId}",
    summary: "Change a member of staff's role, schools or classes, or disable them",
    roles: ADMINS,
    params,
    body: StaffChange,
    response: StaffMember,
  },
  inviteStaff: {
    method: "POST",
    path: "/api/staff/{staffId}/invitation",
    summary: "Invite a member of staff, or invite them again",
    roles: ADMINS,
    params,
    response: Invitation,
  },
  endStaffSignIns: {
    method: "DELETE",
    path: "/api/staff/{staffId}/sign-ins",
    summary: "Sign a member of staff out everywhere, and void their links",
    roles: ADMINS,
    audit: "change",
    params,
    response: Done,
  },
} as const satisfies Record<string, Route>;
