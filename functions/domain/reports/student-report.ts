import { schoolYearOf, Season } from "../../contract/calendar.ts";
import { definitionOf } from "../../contract/measures.ts";
import type { Point, Progress } from "../../contract/progress.ts";
import type { Percentile } from "../../contract/screening.ts";
import type { Settings } from "../../contract/settings.ts";
import type { ReadingPoint, StudentReport } from "../../contract/student-report.ts";
import type { SupportPhase } from "../../contract/support.ts";
import { bandOf } from "../../engine/marks/tally.ts";
import { addDays } from "../district/calendar.ts";
import { latestSeason, nearestSeason, type Plan, planFor } from "../district/settings.ts";
import { placementOn, type StudentRecord } from "../district/student.ts";
import { isBenchmark } from "./benchmarks.ts";
import { standardIn } from "./cuts.ts";
import { goalsOf, suggestedGoal } from "./goals.ts";
import { normBand, percentileOf } from "./norms.ts";
import { STANDARD_ERROR_WCPM, trendLineOf } from "./progress.ts";
import { inTenths, isEnglishPassage, valuesOf } from "./reading-measures.ts";
import { screeningScore } from "./screening.ts";
import { type ReportedReading, withRereadings } from "./student-year.ts";
import { scoresOfYear, yearProgress } from "./year-progress.ts";

export type TitledReading = ReportedReading & { passageTitle: string; adjustedWcpm?: number };

export function readingPercentile(student: StudentRecord, reading: ReportedReading, plan: Plan): Percentile {
  if (!isEnglishPassage(reading)) return "no-norm";
  return percentileOf(reading.wcpm, placementOn(student, reading.day).grade, nearestSeason(plan, reading.day));
}

function readingPoint(student: StudentRecord, reading: TitledReading, plan: Plan): ReadingPoint {
  const { recordingId, day, task, wcpm, adjustedWcpm, accuracy, readBefore } = reading;
  return {
    recordingId,
    day,
    passage: { id: reading.passageId, name: reading.passageTitle },
    task,
    wcpm,
    adjustedWcpm,
    accuracy,
    values: Object.fromEntries(valuesOf(reading).map(({ measure, value }) => [measure, inTenths(measure, value)])),
    band: bandOf(accuracy),
    percentile: readingPercentile(student, reading, plan),
    provisional: reading.bandProvisional || reading.cutOff,
    benchmark: isBenchmark(plan, placementOn(student, day).grade, reading),
    readBefore,
  };
}

/** A trend for each stretch in which the student's support stayed the same, none included. */
function phaseTrends(measure: string, points: Point[], support: SupportPhase[]) {
  const changes = support.flatMap(({ from, to }) => [from, addDays(to, 1)]);
  const phases = Map.groupBy(points, ({ day }) => changes.filter((change) => change <= day).length);
  return [...phases.values()].flatMap((ofPhase) => trendLineOf(measure, ofPhase) ?? []);
}

/** The passage's progress under the names that it has always had. */
export function inWcpm(progress: Progress[]): Pick<StudentReport, "trend" | "aimLine"> {
  const { trend, aim } = progress.find(({ measure }) => measure === "passage") ?? {};
  const point = ({ day, value }: Point) => ({ day, wcpm: value });
  return {
    trend: trend && { direction: trend.direction, wcpmPerWeek: trend.perWeek },
    aimLine: aim && { ...aim, from: point(aim.from), to: point(aim.to) },
  };
}

export function studentReport(
  student: StudentRecord,
  {
    readings: read,
    toConfirm,
    support = [],
  }: { readings: TitledReading[]; toConfirm?: ReportedReading[]; support?: SupportPhase[] },
  settings: Settings,
  today: string,
): Omit<StudentReport, "student"> {
  const [thisYear, readings] = [schoolYearOf(today), withRereadings(read)];
  const years = [...student.importedScores.map(({ year }) => year), ...readings.map(({ day }) => schoolYearOf(day))];
  const plans = new Map([...years, thisYear].sort((a, b) => a - b).map((year) => [year, planFor(settings, year)]));
  const windows = [...plans].flatMap(([year, plan]) =>
    Season.options.map((season) => {
      const score = screeningScore({ ...student, readings, toConfirm }, plan, season, today);
      const { from, to } = plan.windows[season];
      const grade = score?.grade ?? placementOn(student, to).grade;
      return { year, season, from, to, score, grade, standard: standardIn(plan, grade, season) };
    }),
  );

  const progress = [...plans].flatMap(([year, plan]) => {
    const scores = scoresOfYear(student, readings, plan);
    const now = { grade: placementOn(student, today).grade, plan, today };
    return yearProgress(student, readings, plan, `${year + 1}-06-30`).map(({ measure, ...course }) => ({
      measure,
      ...course,
      year,
      lowerIsBetter: definitionOf(measure, settings.measures).lowerIsBetter ?? false,
      suggestedGoal: suggestedGoal(measure, scores.get(measure)!, now),
      phases: phaseTrends(measure, course.points, support),
      cuts: windows.flatMap(({ year: of, from, to, standard: { cuts } }) =>
        of === year && cuts.has(measure) ? { from, to, ...cuts.get(measure)! } : [],
      ),
    }));
  });
  const thisYears = progress.filter(({ year }) => year === thisYear);
  const suggested = thisYears.find(({ measure }) => measure === "passage")?.suggestedGoal;

  return {
    window: { year: thisYear, season: latestSeason(plans.get(thisYear)!, today) },
    readings: readings.map((reading) => readingPoint(student, reading, plans.get(schoolYearOf(reading.day))!)),
    screenings: windows.flatMap(({ score }) => score ?? []),
    progress,
    goals: Object.fromEntries(goalsOf(student)),
    support,
    standardErrorWcpm: STANDARD_ERROR_WCPM,
    normBands: windows.flatMap(({ year, season, grade, from, to }) => {
      const band = normBand(grade, season);
      return band ? { year, season, grade, from, to, ...band } : [];
    }),
    ...inWcpm(thisYears),
    suggestedGoal: suggested && { wcpm: suggested.value, from: suggested.from, by: suggested.by },
  };
}
