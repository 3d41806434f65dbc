import { plainName, schoolOfClass } from "../district/ids.ts";
import { placementOn } from "../district/student.ts";
import type { Choices } from "./mapping/choices.ts";
import type { Row } from "./match-students.ts";
import { classFinder } from "./plan-places.ts";
import type { DistrictRecords } from "./plan.ts";
import { KNOWN_SCHOOL, type Membership, NO_SCHOOL, type Roster } from "./formats/roster.ts";

/**
 * Adds the schools, classes and teachers that a list's accepted rows name to the roster, so that a row which is passed
 * over changes nothing. A row with no school is at the student's own, or at the one that has its class.
 */
export function addListedPlaces(roster: Roster, rows: Row[], district: DistrictRecords, choices: Choices): void {
  const namedClasses = classFinder(district);
  const [schools, classes, teachings] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const isNew = (seen: Set<string>, key: string) => !seen.has(key) && Boolean(seen.add(key));

  function impliedSchoolKey({ person, student }: Row): string | undefined {
    if (district.schools.length <= 1) return NO_SCHOOL;
    const withClass = new Set(person.listed!.classes.flatMap(namedClasses).map(({ id }) => schoolOfClass(id)));
    const own = student && placementOn(student, roster.day).schoolId;
    if (own) return withClass.size === 0 || withClass.has(own) ? KNOWN_SCHOOL + own : undefined;
    return withClass.size === 1 ? KNOWN_SCHOOL + [...withClass][0] : undefined;
  }

  for (const row of rows) {
    const { person, student } = row;
    if (!person.listed || row.problem || row.isErased || (person.hasLeft && !student)) continue;
    const schoolKey = person.schoolKeys?.[0] ?? impliedSchoolKey(row);
    if (!student && person.grade === undefined) choices.need(person.at.file, "grade");
    if (schoolKey === undefined) {
      if (person.hasLeft) continue;
      choices.need(person.at.file, "school");
      row.problem = "The row does not say which school the student is at.";
      continue;
    }
    if (!student && (!person.givenName || person.grade === undefined)) continue;
    if (schoolKey !== NO_SCHOOL) person.schoolKeys = [schoolKey];
    if (isNew(schools, schoolKey))
      roster.schools.push({ key: schoolKey, name: person.listed.schoolName, number: person.listed.schoolNumber });

    const memberships = new Map<string, Membership>();
    for (const { period, ...listed } of person.hasLeft ? [] : person.listed.classes) {
      // The school of a coming move is not among the roster's own: the list does not speak for its other students.
      const at = (period?.from && person.move?.schoolKey) || schoolKey;
      const key = `${at}/${plainName(listed.name)}`;
      if (isNew(classes, key)) roster.classes.push({ key, name: listed.name, schoolKey: at, listed });
      // A class that is on both sides of a move goes on through it.
      const held = memberships.get(key);
      const days = held && (held.from !== period?.from || held.until !== period?.until) ? {} : period;
      memberships.set(key, { key, classKey: key, personKey: person.key, hasEnded: false, ...days });
      if (!listed.teacher || !isNew(teachings, `${key} ${listed.teacher.key}`)) continue;
      roster.people.push(listed.teacher);
      roster.memberships.push({ key, classKey: key, personKey: listed.teacher.key, hasEnded: false });
    }
    roster.memberships.push(...memberships.values());
  }
}
