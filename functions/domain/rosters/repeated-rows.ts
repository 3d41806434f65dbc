import { sameYear } from "../district/timeline.ts";
import { isConfirmed } from "./doubts.ts";
import type { Choices } from "./mapping/choices.ts";
import type { Period, Person } from "./formats/roster.ts";
import { nameOf } from "./same-child.ts";

const traitsOf = (person: Person) =>
  [person.role, nameOf(person), person.grade, person.schoolKeys?.[0], person.birthMonth, person.hasLeft].join("\n");

/** A flag that any of a student's rows sets is set. */
function merged(first: Person, other: Person): Person {
  const setFlags = Object.entries(other.flags ?? {}).filter(([, isSet]) => isSet);
  return {
    ...first,
    flags: { ...first.flags, ...Object.fromEntries(setFlags) },
    groups: first.groups && [...new Set([...first.groups, ...(other.groups ?? [])])],
    listed: first.listed && { ...first.listed, classes: [...first.listed.classes, ...(other.listed?.classes ?? [])] },
  };
}

const beginsOn = ({ period }: Person, day: string) => (period?.from && period.from > day ? period.from : undefined);

/** One child's rows, of which some begin later, as rows of today that carry the move. Undefined if they are no one move. */
function withMove(present: Person[], coming: Person[], day: string): Person[] | undefined {
  const next = coming[0]!;
  const { from, until } = next.period as Period & { from: string };
  const isOneMove = coming.every((row) => traitsOf(row) === traitsOf(next) && beginsOn(row, day) === from);
  const isOneChild = !next.key.startsWith("name:") && present.every((row) => nameOf(row) === nameOf(next));
  // A move into the next school year would roll the district over.
  if (!isOneMove || !isOneChild || !sameYear(from, day) || present.some(({ problem }) => problem)) return undefined;

  const schoolKey = next.schoolKeys?.[0];
  const ends = (row: Person) =>
    row.period?.until !== undefined || (schoolKey ?? row.schoolKeys?.[0]) !== row.schoolKeys?.[0];
  const move = { from, until: present.every(ends) ? until : undefined, schoolKey, grade: next.grade };
  const classesOf = ({ listed }: Person, period: Period) => listed!.classes.map((each) => ({ ...each, period }));
  const joined = coming.flatMap((row) => classesOf(row, { from }));
  return present.map((row) => ({
    ...row,
    move,
    listed: { ...row.listed!, classes: [...classesOf(row, ends(row) ? { until: from } : {}), ...joined] },
  }));
}

/** The rows that speak for today. One that ends is kept from making the child leave while another is yet to begin. */
function currentRows(rows: Person[], day: string): Person[] {
  // A row for a school that the student has left must not outrank the row for the school that they are at.
  const staying = rows.filter(({ hasLeft }) => !hasLeft);
  const { present, coming } = Object.groupBy(staying, (row) => (beginsOn(row, day) ? "coming" : "present"));
  if (!present || !coming) return present ?? coming ?? rows;
  const moving = withMove(present, coming, day);
  if (moving) return moving;
  for (const next of coming) {
    next.problem ??= `The row begins on ${beginsOn(next, day)}. Import the list again to take effect on that day.`;
    for (const row of present) if (nameOf(row) === nameOf(next)) row.period = undefined;
  }
  return staying;
}

/** A list may repeat a student once for each class. Rows that differ in name, grade or school are two children. */
export function withoutRepeats(people: Person[], choices: Choices, day: string): Person[] {
  function isRepeat(first: Person, other: Person): boolean {
    if (first.problem || other.problem || traitsOf(first) !== traitsOf(other)) return false;
    const isSameClass = first.listed?.classes[0]?.name === other.listed?.classes[0]?.name;
    return !first.key.startsWith("name:") || isSameClass || isConfirmed(choices, "repeated", other);
  }

  return [...Map.groupBy(people, ({ key }) => key).values()].flatMap((rows) => {
    if (rows.length === 1) return rows;
    const kept = new Map<string, Person>();
    for (const row of currentRows(rows, day)) {
      const [traits, first] = [traitsOf(row), kept.get(traitsOf(row))];
      if (first && isRepeat(first, row)) kept.set(traits, merged(first, row));
      else kept.set(first || row.problem ? `${row.at.file} ${row.at.row}` : traits, row);
    }
    return [...kept.values()];
  });
}
