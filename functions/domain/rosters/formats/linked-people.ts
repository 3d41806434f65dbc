import { parseYesNo } from "../../cells/number-cell.ts";
import { plainKey } from "../../district/ids.ts";
import type { SheetOf } from "../mapping/shape.ts";
import { listIn, type Person, type Roster } from "./roster.ts";
import {
  daysIn,
  flagsIn,
  given,
  gradeIn,
  idIn,
  idProblem,
  nameIn,
  roleIn,
  statusIn,
  UNREADABLE_BIRTHDAY,
} from "./cells.ts";
import { demographicsIn } from "./demographics.ts";
import { type linkedShapes, RACES } from "./linked-columns.ts";
import { periodsIn } from "./periods.ts";

type Shapes = ReturnType<typeof linkedShapes>;
export type LinkedSheets = { [Kind in keyof Shapes]: SheetOf<Shapes[Kind]>[] };
type RowOf<Kind extends keyof Shapes> = LinkedSheets[Kind][number]["rows"][number];
type PersonOf = (sourcedId: string, at: Person["at"]) => Person | undefined;

export const ENROLMENT_DAYS = { from: "beginDate", until: "endDate", lastDay: "lastDay" } as const;

/** The only ones of School Data Sync's flags that Earmark has a use for. */
const USER_FLAGS = { "english-learner": /^(ell|el|englishlearner)$/i, iep: /^iep$/i };

function personIn(file: string, { number: row, values, problem }: RowOf<"teachers">): Person {
  const { sourcedId } = values;
  const [status, account] = [statusIn(values.status), statusIn(values.enabledUser)];
  const unread = (problem && `The row cannot be read: ${problem}`) ?? (sourcedId ? undefined : "The row has no id.");
  return {
    key: plainKey(sourcedId),
    at: { file, row },
    sourcedId,
    givenName: nameIn(values.givenName),
    familyName: nameIn(values.familyName),
    email: [values.email, values.username].find((cell) => cell.includes("@"))?.toLowerCase(),
    hasLeft: status.hasLeft || account.hasLeft,
    isDisabled: values.enabledUser !== "",
    problem: unread ?? idProblem(sourcedId) ?? status.problem ?? (status.hasLeft ? undefined : account.problem),
  };
}

function userIn(file: string, row: RowOf<"users">): Person {
  const { values } = row;
  const person = personIn(file, row);
  const { grade, problem } = gradeIn(values.grades);
  return Object.assign(person, {
    role: roleIn(values.role),
    number: idIn(values.identifier),
    stateId: nameIn(given(values.stateId) ?? /\{(?:state\w*|ssid):([^}]+)\}/i.exec(values.userIds)?.[1] ?? ""),
    grade,
    flags: flagsIn(values),
    schoolKeys: values.orgSourcedIds ? listIn(values.orgSourcedIds) : undefined,
    problem: person.problem ?? idProblem(values.identifier) ?? problem,
  });
}

/** OneRoster 1.2 and School Data Sync 2.1 keep roles and schools in a file of their own. */
function addRoles(personOf: PersonOf, sheet: LinkedSheets["roles"][number], roster: Roster, isBulk: boolean): void {
  const periodOf = periodsIn(sheet, ENROLMENT_DAYS, roster, isBulk);
  for (const { number: row, values } of sheet.rows) {
    const [person, role] = [personOf(values.userSourcedId, { file: sheet.file, row }), roleIn(values.role)];
    // A teacher may also be a parent or an administrator.
    if (!person || (role === "other" && person.role)) continue;
    person.role = role;
    const [key, { from = roster.day, until }] = [values.orgSourcedId, periodOf(values)];
    if (values.status === "left" || (until !== undefined && until <= roster.day)) {
      person.formerSchoolKeys = [...(person.formerSchoolKeys ?? []), key];
      person.schoolKeys = person.schoolKeys?.filter((each) => each !== key);
      continue;
    }
    const [others, isPrimary] = [person.schoolKeys ?? [], /^(primary|true)$/i.test(values.roleType)];
    const { grade, problem } = gradeIn(values.grade);
    if (problem && !person.problem) Object.assign(person, { problem, at: { file: sheet.file, row } });
    person.grade = isPrimary && from <= roster.day ? (grade ?? person.grade) : (person.grade ?? grade);
    if (from > roster.day) {
      if (isPrimary || values.roleType === "") person.move = { from, schoolKey: key };
      continue;
    }
    person.schoolKeys = isPrimary ? [key, ...others] : [...others, key];
    if (person.schoolKeys[0] === key) person.period = { until };
  }
}

function addDemographics(personOf: PersonOf, sheet: LinkedSheets["demographics"][number], roster: Roster): void {
  const birthdayIn = daysIn(sheet, "birthDate");
  const races = (Object.keys(RACES) as (keyof typeof RACES)[]).filter((race) => sheet.found.has(race));
  for (const { number: row, values } of sheet.rows) {
    const [at, birthday] = [{ file: sheet.file, row }, birthdayIn(values.birthDate)];
    const person = personOf(values.userSourcedId, at);
    if (!person) continue;
    if (birthday === null) roster.problems.push({ ...at, message: UNREADABLE_BIRTHDAY });
    values.race ||= races.flatMap((race) => (parseYesNo(values[race]) ? RACES[race] : [])).join("; ");
    Object.assign(person, { birthMonth: birthday?.slice(0, 7) }, demographicsIn(values));
  }
}

/** A delta may mention someone in one file alone. In a whole export, only its list of people says who is there. */
export function addPeople(roster: Roster, sheets: LinkedSheets, isBulk: (file: string) => boolean): void {
  for (const { file, rows } of sheets.teachers)
    for (const row of rows) roster.people.push({ ...personIn(file, row), role: "teacher" });
  for (const { file, rows } of sheets.users) for (const row of rows) roster.people.push(userIn(file, row));
  const people = new Map(roster.people.map((person) => [person.key, person]));
  const personOf: PersonOf = (sourcedId, at) => {
    const key = plainKey(sourcedId);
    if (!people.has(key) && !roster.listsEveryone) {
      people.set(key, { key, at, sourcedId });
      roster.people.push(people.get(key)!);
    }
    return people.get(key);
  };

  for (const sheet of sheets.roles) addRoles(personOf, sheet, roster, isBulk("roles"));
  for (const sheet of sheets.demographics) addDemographics(personOf, sheet, roster);
  for (const { rows } of sheets.userFlags) {
    const byUser = Map.groupBy(rows, ({ values }) => plainKey(values.userSourcedId));
    for (const person of roster.people) {
      const has = (pattern: RegExp) => byUser.get(person.key)?.some(({ values }) => pattern.test(values.flag)) ?? false;
      const flags = Object.entries(USER_FLAGS).map(([flag, pattern]) => [flag, has(pattern)] as const);
      person.flags = { ...person.flags, ...Object.fromEntries(flags) };
    }
  }
}
