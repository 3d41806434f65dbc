import pMap from "p-map";
import { schoolYearLabel } from "../../contract/calendar.ts";
import type { ExportQuery, ExportTable } from "../../contract/exports.ts";
import { type Caller, type Csv, Refusal } from "../../contract/route.ts";
import type { Settings } from "../../contract/settings.ts";
import type { StaffRecord } from "../../domain/district/staff.ts";
import {
  ALL_SCHOOLS,
  growthTable,
  measuresTable,
  movesTable,
  publicationTable,
  riskTable,
  skillsTable,
} from "../../domain/reports/district-tables.ts";
import { filteredSchools, passing } from "../../domain/reports/screening-report.ts";
import { maySee } from "../../domain/district/scope.ts";
import { riskIn, totalOf } from "../../domain/reports/counts.ts";
import { cutsTable } from "../../domain/reports/cut-table.ts";
import { measureFigures } from "../../domain/reports/measure-counts.ts";
import { sum } from "../../maths/numbers.ts";
import * as tables from "../../domain/reports/student-tables.ts";
import type { Ports } from "../../ports/ports.ts";
import { eachPage } from "../../ports/table-reads.ts";
import { staffOf, visibleStudent } from "../district/access.ts";
import { listStudents } from "../district/list-students.ts";
import { inNameOrder, namerOf } from "../district/names.ts";
import { allSchools } from "../district/schools.ts";
import { today } from "../district/settings.ts";
import { studentSummaries } from "../district/student-views.ts";
import { loadClassReport } from "./class-report.ts";
import { type Period, periodOf } from "./period.ts";
import { schoolWindows } from "./records.ts";
import { loadSchoolStudents } from "./school-students.ts";
import { countedSchools, loadScreeningReport, ofSchools, schoolsInScope } from "./screening-report.ts";
import { openedSeasons, stateFile } from "./state-file.ts";
import { loadStudentReport } from "./student-report.ts";

/** About 4 MB of CSV, where a Lambda's response can be 6 MB. */
const MOST_EXPORTED_STUDENTS = 60_000;

/** At up to eight rows of 250 bytes each, they too fit, once compressed. */
const MOST_STATE_SCREENINGS = 10_000;

interface Request {
  ports: Ports;
  caller: Caller;
  member: StaffRecord;
  /** As it was asked, and the year and window that it comes to. */
  query: ExportQuery;
  period: Period;
}

function needed(query: ExportQuery, name: "classId" | "studentId"): string {
  const id = query[name];
  if (id === undefined) throw new Refusal("invalid", `This table needs a ${name}.`);
  return id;
}

function scopeOf({ ports, member, query }: Request) {
  if (member.role === "teacher") throw new Refusal("forbidden", "Only administrators can export a school's figures.");
  return schoolsInScope(ports.table, member, query.schoolId);
}

async function schoolsOf(request: Request) {
  const { ports, query, period } = request;
  return filteredSchools(await countedSchools(ports.table, period, await scopeOf(request)), query);
}

async function publication(request: Request) {
  const { ports, query, period } = request;
  const shown = await scopeOf(request);
  if (query.flag !== undefined) {
    throw new Refusal(
      "invalid",
      "Clear the filter first. Subtracting a filtered table from the whole could reveal a small group.",
    );
  }
  return publicationTable(filteredSchools(await countedSchools(ports.table, period), {}), period.season, shown);
}

async function measures(request: Request) {
  const { ports, query, period } = request;
  const { year, season, plan } = period;
  const measured = await ofSchools(ports.table, schoolWindows, { year, season }, await scopeOf(request));
  const named = await namerOf(ports.table, { schoolIds: measured.map(({ schoolId }) => schoolId) });
  const each = inNameOrder(
    measured.map(({ schoolId, groups }) => ({ ...named(schoolId), groups: groups.filter(passing(query)) })),
  );
  const together = { name: ALL_SCHOOLS, groups: each.flatMap(({ groups }) => groups) };
  const listed = each.length > 1 ? [together, ...each] : each;
  return measuresTable(
    listed.map(({ name, groups }) => ({ name, measures: measureFigures(groups, plan, season) })),
    season,
  );
}

async function moves(request: Request) {
  await scopeOf(request);
  return movesTable(await loadScreeningReport(request.ports, request.member, request.query));
}

async function state(request: Request) {
  const { ports, member, query, period } = request;
  const seasons = query.season ? [query.season] : openedSeasons(period);
  const counts = totalOf((await schoolsOf(request)).flatMap(({ groups }) => groups));
  const screenings = seasons.flatMap((season) => {
    const { high, some, low, noNorm, notScreened, excused } = riskIn(counts, season);
    return [high, some, low, noNorm, notScreened, excused];
  });
  if (sum(screenings) > MOST_STATE_SCREENINGS) {
    const advice =
      "Choose a school, or turn on the outbox in the settings and download the whole district's from there.";
    throw new Refusal("too-large", `That is too many students for one download. ${advice}`);
  }
  const wanted = { ...query, seasons, schoolIds: await scopeOf(request), isShown: maySee.bind(undefined, member) };
  return (await Array.fromAsync(stateFile(ports.table, period, wanted))).flat();
}

async function students({ ports, member, query }: Request) {
  const day = await today(ports);
  const found = [];
  for await (const page of eachPage((cursor) => listStudents(ports.table, member, { ...query, cursor }, day, 2000))) {
    found.push(...page.items.filter(({ flags }) => query.flag === undefined || flags.includes(query.flag)));
    if (found.length > MOST_EXPORTED_STUDENTS)
      throw new Refusal("too-large", "That is too many students for one file. Choose a school.");
  }
  return tables.studentsTable(await studentSummaries(ports.table, found, day));
}

async function schoolStudents(request: Request, status = request.query.status) {
  const { ports, member, query } = request;
  const schoolIds = (await scopeOf(request)) ?? (await allSchools(ports.table)).map(({ id }) => id);
  const pagesOf = (schoolId: string) =>
    Array.fromAsync(eachPage((cursor) => loadSchoolStudents(ports, member, schoolId, { ...query, status, cursor })));
  const pages = await pMap(schoolIds, pagesOf, { concurrency: 4 });
  return tables.schoolStudentsTable(pages.flat());
}

const classOf = ({ ports, member, query }: Request) => loadClassReport(ports, member, needed(query, "classId"), query);

const studentOf = async ({ ports, caller, query }: Request) =>
  loadStudentReport(ports, await visibleStudent(ports.table, caller, needed(query, "studentId")));

const ROWS: Record<ExportTable, (request: Request) => Promise<Csv["rows"]>> = {
  students,
  risk: (request) => schoolsOf(request).then(riskTable),
  growth: (request) => schoolsOf(request).then(growthTable),
  skills: (request) => schoolsOf(request).then(skillsTable),
  measures,
  moves,
  state,
  cuts: async ({ period }) => cutsTable(period.plan),
  publication,
  "school-students": schoolStudents,
  "not-screened": (request) => schoolStudents(request, "not-screened"),
  class: (request) => classOf(request).then(tables.classTable),
  "class-skills": (request) => classOf(request).then(tables.classSkillsTable),
  "class-groups": (request) => classOf(request).then(tables.classGroupsTable),
  "student-readings": (request) => studentOf(request).then(tables.readingsTable),
  "student-screenings": (request) => studentOf(request).then(tables.screeningsTable),
};

export function exportName({ simulated }: Settings, stem: string): string {
  return `${simulated ? "simulated-" : ""}${stem}.csv`;
}

export async function exportTable(ports: Ports, caller: Caller, table: ExportTable, query: ExportQuery): Promise<Csv> {
  const [member, period] = await Promise.all([staffOf(ports.table, caller), periodOf(ports, query)]);
  return {
    filename: exportName(period.settings, `${table}-${schoolYearLabel(period.year)}`),
    rows: await ROWS[table]({ ports, caller, member, query, period }),
  };
}
