import { schoolYearOf } from "../../contract/calendar.ts";
import type { Group, GroupList, GroupQuery } from "../../contract/groups.ts";
import { definitionOf } from "../../contract/measures.ts";
import { covers, type GroupRecord, phasesIn, schoolOfGroup } from "../../domain/district/group.ts";
import { schoolOfClass } from "../../domain/district/ids.ts";
import { mayManageSchool, maySee } from "../../domain/district/scope.ts";
import type { Viewer } from "../../domain/district/staff.ts";
import { byName, fullName } from "../../domain/district/student.ts";
import { type Course, memberOf, planGrowth, programmeGrowth } from "../../domain/groups/growth.ts";
import { yearProgress } from "../../domain/reports/year-progress.ts";
import type { Ports } from "../../ports/ports.ts";
import { loadByIds } from "../../ports/table-reads.ts";
import type { Table } from "../../ports/table.ts";
import { notFound, visibleClass } from "../district/access.ts";
import { classesOf } from "../district/classes.ts";
import { inNameOrder, namerOf } from "../district/names.ts";
import { groups } from "../district/records.ts";
import { loadStudents } from "../district/students.ts";
import { withReadings } from "../reports/class-report.ts";
import { type Period, periodOf } from "../reports/period.ts";

const MOST_LISTED = 200;

/** How the ids of a school's groups of one year start. */
export const groupPrefix = (schoolId: string, year: number) => `${schoolId}-${year}-`;

export function groupsOfSchool(table: Table, schoolId: string, year: number): Promise<GroupRecord[]> {
  return table.all(groups, {}, { startsWith: [groupPrefix(schoolId, year)] });
}

export function mayEdit(viewer: Viewer, group: GroupRecord): boolean {
  return group.leaderId === viewer.id || mayManageSchool(viewer, schoolOfGroup(group));
}

const studentIdsOf = ({ members }: GroupRecord) => [...new Set(members.map(({ studentId }) => studentId))];

/** Each group's children whom the viewer may see, by name. */
async function coursesOf(ports: Ports, viewer: Viewer, found: GroupRecord[], period: Period) {
  const students = (await loadStudents(ports.table, found.flatMap(studentIdsOf))).filter((each) =>
    maySee(viewer, each),
  );
  const { plan, today } = period;
  const members = new Map((await withReadings(ports.table, students, period)).map((each) => [each.student.id, each]));
  const ofGroup = (group: GroupRecord): Course[] =>
    studentIdsOf(group)
      .flatMap((id) => members.get(id) ?? [])
      .sort((a, b) => byName(a.student, b.student))
      .map(({ student, readings }) => ({
        student: { id: student.id, name: fullName(student) },
        group,
        phases: phasesIn(group, student),
        progress: yearProgress(student, readings, plan, today, phasesIn(group, student)[0]?.from).find(
          ({ measure }) => measure === group.measure,
        ),
      }))
      .filter(({ phases }) => phases.length > 0);
  return found.map((group) => ({
    group,
    courses: ofGroup(group),
    unseen: studentIdsOf(group).filter((id) => !members.has(id)).length,
  }));
}

async function shown(
  table: Table,
  viewer: Viewer,
  found: Awaited<ReturnType<typeof coursesOf>>,
  { plan, today }: Period,
) {
  const named = await namerOf(table, {
    schoolIds: found.map(({ group }) => schoolOfGroup(group)),
    staffIds: found.map(({ group }) => group.leaderId),
  });
  return found.map(({ group, courses, unseen }): Group => {
    const { id, name, from, to, leaderId, measure } = group;
    const definition = definitionOf(measure, plan.ownMeasures);
    const plans = group.plans.map((each, at) => ({
      from,
      ...each,
      growth: planGrowth(courses, at, definition.lowerIsBetter),
    }));
    return {
      ...plans.at(-1)!,
      id,
      name,
      from,
      to,
      school: named(schoolOfGroup(group)),
      leader: named(leaderId),
      measure: { id: measure, name: definition.name },
      plans,
      members: courses.map((course) => memberOf(course, today)),
      unseenMembers: unseen,
      editable: mayEdit(viewer, group),
    };
  });
}

/** A group is for its leader, its school's administrators, and whoever may see one of its children. */
export async function loadGroup(ports: Ports, viewer: Viewer, group: GroupRecord | undefined): Promise<Group> {
  if (!group) throw notFound("group");
  const period = await periodOf(ports, { year: schoolYearOf(group.from) });
  const [view] = await shown(ports.table, viewer, await coursesOf(ports, viewer, [group], period), period);
  if (!view!.editable && view!.members.length === 0) throw notFound("group");
  return view!;
}

async function candidates(table: Table, viewer: Viewer, { schoolId, classId }: GroupQuery, year: number) {
  const ofSchool = (id: string) => groupsOfSchool(table, id, year);
  const ofSchools = async (ids: string[]) => (await Promise.all([...new Set(ids)].map(ofSchool))).flat();
  if (classId || viewer.role === "teacher") {
    const classes = classId ? [await visibleClass(table, viewer, classId)] : await classesOf(table, viewer);
    const theirs = new Set(classes.flatMap(({ studentIds }) => studentIds));
    const nearby = await ofSchools(classes.map(({ id }) => schoolOfClass(id)));
    const holding = nearby.filter((group) => studentIdsOf(group).some((id) => theirs.has(id)));
    const led = classId ? [] : await loadByIds(table, groups, viewer.groupIds ?? []);
    return [...new Map([...holding, ...led].map((group) => [group.id, group])).values()];
  }
  if (schoolId) return mayManageSchool(viewer, schoolId) ? ofSchool(schoolId) : [];
  return viewer.role === "school-admin" ? ofSchools(viewer.schoolIds) : table.all(groups, {});
}

export async function listGroups(ports: Ports, viewer: Viewer, query: GroupQuery): Promise<GroupList> {
  const period = await periodOf(ports, { year: query.year });
  const { year, today, plan } = period;
  const wanted = inNameOrder(await candidates(ports.table, viewer, query, year))
    .filter(
      (group) => schoolYearOf(group.from) === year && schoolOfGroup(group) === (query.schoolId ?? schoolOfGroup(group)),
    )
    .sort((a, b) => Number(covers(b, today)) - Number(covers(a, today)));
  const isListed = !query.programmesOnly && (wanted.length <= MOST_LISTED || query.schoolId !== undefined);
  const found = (await coursesOf(ports, viewer, isListed || query.programmesOnly ? wanted : [], period)).filter(
    ({ group, courses }) => courses.length > 0 || mayEdit(viewer, group),
  );
  return {
    year,
    groups: isListed ? await shown(ports.table, viewer, found, period) : [],
    unlisted: isListed ? 0 : query.programmesOnly ? found.length : wanted.length,
    programmes: programmeGrowth(
      found.flatMap(({ courses }) => courses),
      plan.ownMeasures,
    ),
  };
}
