import type { ImportProblem } from "../../../contract/rosters.ts";
import type { Demographics } from "../../district/student.ts";

export type RowPlace = Omit<ImportProblem, "message">;

/** From its first day to the first day without it. */
export interface Period {
  from?: string;
  until?: string;
}

/** A class as a plain list names it. */
export interface ListedClass {
  title?: string;
  /** The title with its teacher's name, since two teachers' classes often share a title such as "Reading". */
  name: string;
  teacher?: Person;
  /** Where a coming move begins or ends the student's time in it. */
  period?: Period;
}

/** What a file says of a student or a teacher. What it leaves out stays as it is. */
export interface Person {
  /** How the roster's other rows refer to them. */
  key: string;
  at: RowPlace;
  /** A delta may not say. */
  role?: "student" | "teacher" | "other";
  sourcedId?: string;
  number?: string;
  givenName?: string;
  familyName?: string;
  stateId?: string;
  homeLanguage?: string;
  demographics?: Demographics;
  email?: string;
  grade?: number;
  birthMonth?: string;
  pretest?: number;
  /** The id cannot be read, so the row may be anyone's. */
  isUnidentified?: boolean;
  /** The list has exit dates, so the row's takes the place of one that is still to come. */
  statesExit?: boolean;
  /** Set or cleared. */
  flags?: Record<string, boolean>;
  /** All of the roster's own groups that they are in. */
  groups?: string[];
  /** The main one first. */
  schoolKeys?: string[];
  /** Schools at which their role has ended. */
  formerSchoolKeys?: string[];
  /** What a plain list says of the school and classes, which enters the roster only if the row is accepted. */
  listed?: { schoolName?: string; schoolNumber?: string; classes: ListedClass[] };
  hasLeft?: boolean;
  /** A teacher whose account is off has no classes. */
  isDisabled?: boolean;
  /** Their time at the school, where it begins or ends on a day of its own. */
  period?: Period;
  /** A coming move. What it leaves out stays as it is, and `until` is a departure after it. */
  move?: Period & { from: string; schoolKey?: string; grade?: number };
  /** Why the row is passed over. The person is still on the roster, and so has not left. */
  problem?: string;
}

export interface Membership extends Period {
  /** The enrolment's own id, by which a later delta can end it. */
  key: string;
  classKey: string;
  personKey: string;
  role?: Person["role"];
  hasEnded: boolean;
}

/** Every format of roster, in one shape. */
export interface Roster {
  format: string;
  /** When its moves take effect. */
  day: string;
  schools: { key: string; name?: string; number?: string }[];
  /** A class with `listed` has no id of its own, and is known by its name. */
  classes: {
    key: string;
    name: string;
    schoolKey: string;
    grade?: number;
    isRemoved?: boolean;
    listed?: ListedClass;
  }[];
  people: Person[];
  memberships: Membership[];
  /** Whoever its schools have, and it does not list, has left. */
  listsEveryone: boolean;
  /** `all`: a person's memberships here replace those from earlier rosters. */
  listsMemberships: "all" | "changes" | "none";
  /** Its memberships have days of their own, so it speaks for later days too. */
  isDated?: boolean;
  /**
   * They are kept after the files have gone, so they name rows and columns and never quote a cell: in a row whose cells
   * have slipped, any cell could be a password.
   */
  problems: ImportProblem[];
  warnings: string[];
}

/** The key of the school of those whose row names none. */
export const NO_SCHOOL = "";

/** Begins a key that is the id of one of the district's schools. */
export const KNOWN_SCHOOL = "\0";

export const PLAIN_LIST = "Plain list";

export const LONGEST_CELL = 120;

/** "a, b" and "a; b" are lists. */
export function listIn(cell: string): string[] {
  return cell
    .split(/[,;|]/)
    .map((item) => item.trim())
    .filter(Boolean);
}
