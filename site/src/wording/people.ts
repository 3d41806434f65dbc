import { ALL_GRADES } from "../../../functions/contract/calendar.ts";
import type { Role } from "../../../functions/contract/route.ts";
import type { Named } from "../../../functions/contract/schools.ts";
import type { Option } from "./labels.ts";

export const ROLES: Record<Role, string> = {
  teacher: "Teacher",
  "school-admin": "School administrator",
  "district-admin": "District administrator",
};

export const gradeName = (grade: number) => (grade < 0 ? "Pre-K" : grade === 0 ? "Kindergarten" : `Grade ${grade}`);

export const GRADES: Option[] = ALL_GRADES.map((grade) => [grade, gradeName(grade)]);

const FLAGS: Record<string, string> = {
  "english-learner": "English learner",
  iep: "IEP",
  "do-not-record": "Do not record",
  exempt: "Exempt",
};

/** A district's own groups are shown as it named them. */
export const flagName = (flag: string) => (Object.hasOwn(FLAGS, flag) && FLAGS[flag]) || flag;

export const namedOptions = (items: readonly Named[]): Option[] => items.map(({ id, name }) => [id, name]);
export const namesOf = (items: readonly Named[]) => items.map(({ name }) => name).join(", ");

/** The built-in flags, then a district's own groups. */
export const flagOptions = (groups: readonly string[]): Option[] =>
  [...new Set([...Object.keys(FLAGS), ...groups])].map((flag) => [flag, flagName(flag)]);
