import { schoolYearOf, Season } from "../../contract/calendar.ts";
import { definitionOf } from "../../contract/measures.ts";
import type { ReportQuery } from "../../contract/report-query.ts";
import type { ScreeningReport } from "../../contract/reports.ts";
import { mayManageSchool } from "../../domain/district/scope.ts";
import { flagsOf, rulesIn } from "../../domain/district/settings.ts";
import type { StaffRecord } from "../../domain/district/staff.ts";
import { afterClosing } from "../../domain/reports/counts.ts";
import { measureFigures } from "../../domain/reports/measure-counts.ts";
import {
  classFigures,
  type CountedSchool,
  type Filter,
  filteredSchools,
  passing,
  screeningFigures,
} from "../../domain/reports/screening-report.ts";
import { screenSchool } from "../../domain/reports/window-result.ts";
import type { Ports } from "../../ports/ports.ts";
import { jobs } from "../../ports/queue.ts";
import { loadByIds } from "../../ports/table-reads.ts";
import type { Key, RecordType, Table } from "../../ports/table.ts";
import { managedSchool } from "../district/access.ts";
import { schools } from "../district/records.ts";
import { compareNames, namerOf } from "../district/names.ts";
import { YEARS_OF_SCHOOL, yearsFrom } from "../district/plans.ts";
import { choicesOf, type Period, periodOf } from "./period.ts";
import { schoolWindows, studentYears } from "./records.ts";
import { schoolYears } from "../district/school-years.ts";

/** The schools that a report covers. Undefined stands for the whole district. */
export async function schoolsInScope(
  table: Table,
  member: StaffRecord,
  schoolId?: string,
): Promise<string[] | undefined> {
  if (schoolId) return [(await managedSchool(table, member, schoolId)).id];
  return member.role === "district-admin" ? undefined : member.schoolIds.filter((id) => mayManageSchool(member, id));
}

/** What is kept for each of these schools, or for every school. */
export async function ofSchools<V extends { schoolId: string }, P extends keyof V>(
  table: Table,
  type: RecordType<V, P, "schoolId">,
  partition: Key<V, P>,
  schoolIds?: string[],
): Promise<V[]> {
  if (!schoolIds) return table.all(type, partition);
  const keys = schoolIds.map((schoolId) => ({ ...partition, schoolId }) as Key<V, P | "schoolId">);
  return (await table.getMany(type, keys)).filter((school) => school !== undefined);
}

export async function countedSchools(
  table: Table,
  { year, plan, today }: Period,
  schoolIds?: string[],
): Promise<(CountedSchool & { asOf?: string })[]> {
  const [named, counted] = await Promise.all([
    schoolIds ? loadByIds(table, schools, schoolIds) : table.all(schools, {}),
    ofSchools(table, schoolYears, { year }, schoolIds),
  ]);
  const bySchool = new Map(counted.map((each) => [each.schoolId, each]));
  const closed = Season.options.filter((season) => plan.windows[season].to < today);
  const groupsOf = (schoolId: string) =>
    bySchool.get(schoolId)?.groups.map((group) => ({ ...group, counts: afterClosing(group.counts, closed) })) ?? [];
  return named.map((school) => ({ school, groups: groupsOf(school.id), asOf: bySchool.get(school.id)?.asOf }));
}

async function isUpdating(table: Table): Promise<boolean> {
  const pages = await Promise.all(
    (["trace", "screen", "rollup"] as const).map((queue) => table.page(jobs, { queue }, { limit: 10 })),
  );
  return pages.some(({ items }) => items.some(({ failure }) => !failure));
}

/** The earlier years in which any of these schools has been counted. */
export async function countedYears(table: Table, today: string, schoolIds?: string[]): Promise<number[]> {
  const years = yearsFrom(schoolYearOf(today) - YEARS_OF_SCHOOL, schoolYearOf(today) - 1);
  const pageOf = (year: number) =>
    schoolIds
      ? ofSchools(table, schoolYears, { year }, schoolIds)
      : table.page(schoolYears, { year }, { limit: 1 }).then(({ items }) => items);
  const found = await Promise.all(years.map(pageOf));
  return years.filter((_, index) => found[index]!.length > 0);
}

/** A class is counted on request. */
async function classesOf(table: Table, schoolId: string, { year, season, plan, today }: Period, filter: Filter) {
  const seasons = Season.options.slice(0, Season.options.indexOf(season) + 1);
  const screened = screenSchool(await table.all(studentYears, { year, schoolId }), plan, { seasons, today });
  const figures = classFigures(screened, season, filter);
  const named = await namerOf(table, { classIds: figures.map(({ classId }) => classId) });
  return figures
    .map(({ classId, ...rest }) => ({ class: named(classId), ...rest }))
    .filter((each) => each.class.name !== "")
    .sort((a, b) => compareNames(a.class.name, b.class.name));
}

export async function loadScreeningReport(
  ports: Ports,
  member: StaffRecord,
  query: ReportQuery,
): Promise<ScreeningReport> {
  const { table } = ports;
  const [period, schoolIds, updating] = await Promise.all([
    periodOf(ports, query),
    schoolsInScope(table, member, query.schoolId),
    isUpdating(table),
  ]);
  const { year, season, plan, settings, today } = period;
  const [counted, measured, years] = await Promise.all([
    countedSchools(table, period, schoolIds),
    ofSchools(table, schoolWindows, { year, season }, schoolIds),
    countedYears(table, today, schoolIds),
  ]);
  const groups = counted.flatMap((school) => school.groups);
  const shown = filteredSchools(counted, query);
  const { rule = "median" } = rulesIn(plan, season);
  return {
    title: schoolIds ? counted.map(({ school }) => school.name).join(", ") : settings.districtName,
    year,
    season,
    windows: plan.windows,
    asOf: counted
      .flatMap(({ asOf }) => asOf ?? [])
      .sort()
      .at(-1),
    updating,
    flags: flagsOf(settings),
    choices: choicesOf(period, {
      years,
      grades: groups.map(({ grade }) => grade),
      flags: groups.flatMap(({ flag }) => flag ?? []),
    }),
    rule: definitionOf(rule, settings.measures).name,
    kept: plan.kept?.[season] !== undefined,
    measures: measureFigures(
      measured.flatMap((school) => school.groups.filter(passing(query))),
      plan,
      season,
    ),
    classes: shown.length === 1 ? await classesOf(table, shown[0]!.school.id, period, query) : [],
    ...screeningFigures(shown, season),
  };
}
