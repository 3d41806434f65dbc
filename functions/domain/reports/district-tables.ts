import { Season } from "../../contract/calendar.ts";
import type { MeasureFigures, Moves } from "../../contract/report-figures.ts";
import type { ScreeningReport } from "../../contract/reports.ts";
import type { Csv } from "../../contract/route.ts";
import { LEVELS } from "../../contract/screening.ts";
import { gradeLabel } from "../district/grades.ts";
import { rounded } from "../../maths/numbers.ts";
import { type Counts, figuresOf, growthIn, riskIn, totalOf } from "./counts.ts";
import { byGrade, type CountedSchool } from "./screening-report.ts";
import { ALL, type Cell, SMALLEST_PUBLISHED_GROUP, suppressSmallGroups } from "./suppression.ts";

type Rows = Csv["rows"];

export const ALL_SCHOOLS = "All schools";
const ALL_GRADES = "All grades";

/** `cells` for each school and grade, and for their totals. */
function bySchoolAndGrade(schools: CountedSchool[], header: string[], cells: (counts: Counts) => Rows): Rows {
  const named = schools.map(({ school, groups }) => ({ name: school.name, groups }));
  const together = { name: ALL_SCHOOLS, groups: byGrade(schools.flatMap(({ groups }) => groups)) };
  const rows = (named.length > 1 ? [together, ...named] : named).flatMap(({ name, groups }) => [
    ...cells(totalOf(groups)).map((row) => [name, ALL_GRADES, ...row]),
    ...groups.flatMap(({ grade, counts }) => cells(counts).map((row) => [name, gradeLabel(grade), ...row])),
  ]);
  return [["School", "Grade", ...header], ...rows];
}

export function riskTable(schools: CountedSchool[]): Rows {
  const header = ["Window", "High risk", "Some risk", "Low risk", "No norm", "Provisional", "Not screened", "Excused"];
  return bySchoolAndGrade(schools, header, (counts) =>
    Season.options.map((season) => {
      const { high, some, low, noNorm, provisional, notScreened, excused } = riskIn(counts, season);
      return [season, high, some, low, noNorm, provisional, notScreened, excused];
    }),
  );
}

export function growthTable(schools: CountedSchool[]): Rows {
  const header = ["From", "To", "Matched students", "Mean WCPM before", "Mean WCPM after", "Gain", "Typical gain"];
  return bySchoolAndGrade(schools, header, (counts) =>
    growthIn(counts).map((row) => [
      row.from,
      row.to,
      row.students,
      row.fromWcpm,
      row.toWcpm,
      row.gain,
      row.typicalGain,
    ]),
  );
}

export function skillsTable(schools: CountedSchool[]): Rows {
  return bySchoolAndGrade(schools, ["Skill", "Students assessed", "Not yet known", "Percent"], (counts) =>
    figuresOf(counts).skills.map(({ skill, assessed, inNeed }) => [
      skill.name,
      assessed,
      inNeed,
      rounded((100 * inNeed) / assessed, 1),
    ]),
  );
}

export function measuresTable(schools: { name: string; measures: MeasureFigures[] }[], season: Season): Rows {
  const levels = ["High risk", "Some risk", "Low risk", "No level"];
  const growth = ["Growth from", "Matched students", "Mean before", "Mean after", "Gain", "Rise in the goal"];
  return [
    ["School", "Grade", "Window", "Measure", "Students", "Median", "Goal", "Cut", "Cuts from", ...levels, ...growth],
    ...schools.flatMap(({ name: school, measures }) =>
      measures.map(({ grade, name, students, median, cuts, risk, growth: grew }) =>
        [
          [school, gradeLabel(grade), season, name, students, median, cuts?.goal, cuts?.cut, cuts?.source],
          [risk.high, risk.some, risk.low, risk.noNorm],
          [grew?.from, grew?.students, grew?.before, grew?.after, grew?.gain, grew?.goalGain],
        ].flat(),
      ),
    ),
  ];
}

export function movesTable({ season, moves: all, schools, classes }: ScreeningReport): Rows {
  const rowsOf = (school: string, className: string, moves?: Moves) =>
    moves ? LEVELS.map((from) => [school, className, season, from, ...LEVELS.map((to) => moves[from][to])]) : [];
  return [
    ["School", "Class", "Window", "Risk in the window before", "Now high risk", "Now some risk", "Now low risk"],
    ...(schools.length > 1 ? rowsOf(ALL_SCHOOLS, "All classes", all) : []),
    ...schools.flatMap(({ school, moves }) => rowsOf(school.name, "All classes", moves)),
    ...classes.flatMap(({ class: { name }, moves }) => rowsOf(schools[0]!.school.name, name, moves)),
  ];
}

/**
 * Pass every school, and choose whose rows to show with `shown`: two tables that were suppressed apart could be
 * subtracted from each other.
 */
export function publicationTable(schools: CountedSchool[], season: Season, shown?: string[]): Rows {
  const grades = byGrade(schools.flatMap(({ groups }) => groups)).map(({ grade }) => grade);
  const interior = schools.flatMap(({ groups }, school) =>
    groups.flatMap(({ grade, counts }) => {
      const risk = riskIn(counts, season);
      if (LEVELS.every((level) => risk[level] === 0)) return [];
      return LEVELS.map((level, index) => ({
        cell: [school, grades.indexOf(grade), index] as Cell,
        students: risk[level],
      }));
    }),
  );
  const published = suppressSmallGroups(interior)
    .filter(({ cell: [school] }) => !shown || (school !== ALL && shown.includes(schools[school]!.school.id)))
    .sort(({ cell: a }, { cell: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  const rows = [...Map.groupBy(published, ({ cell: [school, grade] }) => `${school} ${grade}`).values()].map(
    (cells) => {
      const [school, grade] = cells[0]!.cell;
      return [
        school === ALL ? ALL_SCHOOLS : schools[school]!.school.name,
        grade === ALL ? ALL_GRADES : gradeLabel(grades[grade]!),
        season,
        ...cells.map(({ students }) => students ?? "*"),
      ];
    },
  );
  const header = ["School", "Grade", "Window", "Students with a risk level", "High risk", "Some risk", "Low risk"];
  const note = `* Hidden: a group of fewer than ${SMALLEST_PUBLISHED_GROUP} students, or a figure that would reveal one.`;
  return [header, ...rows, [note, ...header.slice(1).map(() => "")]];
}
