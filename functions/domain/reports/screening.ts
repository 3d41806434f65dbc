import { median } from "simple-statistics";
import { schoolYearOf, Season } from "../../contract/calendar.ts";
import { byMeasure, definitionOf } from "../../contract/measures.ts";
import type { Risk, ScreeningScore } from "../../contract/screening.ts";
import { bandOf } from "../../engine/marks/tally.ts";
import { givenValues } from "../district/screening-record.ts";
import { nearestSeason, type Plan, seasonOn } from "../district/settings.ts";
import { placementOn } from "../district/student.ts";
import { isBenchmark } from "./benchmarks.ts";
import { riskBy, standardIn } from "./cuts.ts";
import { combinedLevel } from "./level.ts";
import { percentileOf } from "./norms.ts";
import { inTenths, type Measurable, possibleValues, valuesOf } from "./reading-measures.ts";
import type { ReportedReading, StudentYear } from "./student-year.ts";

export type Screened = Pick<StudentYear, "enrolments" | "importedScores" | "readings" | "toConfirm">;

/** A score for a measure, with the least and the most that a review could make of it. */
interface Sample {
  measure: string;
  day: string;
  value: number;
  range: [number, number];
  reading?: ReportedReading;
}

/** The window's benchmark readings by measure. A typed or imported score stands only where there are none. */
function samplesIn(student: Screened, plan: Plan, season: Season) {
  const readings = student.readings.filter(
    (reading) =>
      seasonOn(plan, reading.day) === season && isBenchmark(plan, placementOn(student, reading.day).grade, reading),
  );
  const read = readings.flatMap((reading) =>
    valuesOf(reading).map(({ measure, field, value }): Sample => {
      return { measure, day: reading.day, value, range: possibleValues(reading, field, value), reading };
    }),
  );
  const samples = Map.groupBy(read, ({ measure }) => measure);
  const given = student.importedScores.find((each) => each.year === plan.year && each.season === season);
  const givenOn = given?.day ?? plan.windows[season].from;
  for (const [measure, value] of Object.entries(given ? givenValues(given) : {})) {
    if (!samples.has(measure))
      samples.set(measure, [{ measure, day: given!.days?.[measure] ?? givenOn, value, range: [value, value] }]);
  }
  const day = readings.at(-1)?.day;
  // A dated score follows the student's grade on its day, which staff may correct later.
  const isPlaced = given?.day && student.enrolments.some(({ from }) => schoolYearOf(from) === plan.year);
  const grade = day || isPlaced ? placementOn(student, day ?? givenOn).grade : given?.grade;
  return grade === undefined || samples.size === 0 ? undefined : { samples, grade, day: day ?? givenOn };
}

const middle = (samples: Sample[], value: (sample: Sample) => number) =>
  inTenths(samples[0]!.measure, samples.length === 1 ? value(samples[0]!) : median(samples.map(value)));

function judgeOf(plan: Plan, grade: number, season: Season) {
  const standard = standardIn(plan, grade, season);
  const riskOf = (measure: string, value: number) =>
    riskBy(value, standard.cuts.get(measure), definitionOf(measure, plan.ownMeasures).lowerIsBetter);

  /** The measures' risks if each were at its worst within `rangeOf`, and if each were at its best. */
  function extremes(measures: string[], rangeOf: (measure: string) => [number, number]): [string, Risk][][] {
    return [0, 1].map((end) =>
      measures.map((measure) => {
        const value = rangeOf(measure)[definitionOf(measure, plan.ownMeasures).lowerIsBetter ? 1 - end : end]!;
        return [measure, riskOf(measure, value)];
      }),
    );
  }
  const levelOf = (risks: [string, Risk][]) => combinedLevel(new Map(risks), standard).risk;
  return { standard, riskOf, extremes, levelOf };
}

// The median never falls when a reading rises, so its extremes are the medians of the readings' extremes.
const reviewRange = (samples: Sample[]): [number, number] => [
  middle(samples, ({ range }) => range[0]),
  middle(samples, ({ range }) => range[1]),
];

/** The samples as they will be once the window's forms are confirmed. A suggestion could turn out to be anything. */
function onceConfirmed({ toConfirm = [], ...student }: Screened, plan: Plan, season: Season) {
  const readings = [...student.readings, ...toConfirm.map((reading) => ({ ...reading, cutOff: true }))];
  return samplesIn({ ...student, readings }, plan, season)!.samples;
}

/** A student's measures in a window, and their level. Once `today` is past the window, no measure is due any more. */
export function screeningScore(student: Screened, plan: Plan, season: Season, today = ""): ScreeningScore | undefined {
  const found = samplesIn(student, plan, season);
  if (!found) return undefined;
  const { samples, grade, day } = found;
  const { standard, riskOf, extremes, levelOf } = judgeOf(plan, grade, season);
  const nameOf = (measure: string) => definitionOf(measure, plan.ownMeasures).name;
  const scored = [...samples.keys()].sort(byMeasure);
  const values = new Map(scored.map((measure) => [measure, middle(samples.get(measure)!, ({ value }) => value)]));
  const risks = new Map(scored.map((measure) => [measure, riskOf(measure, values.get(measure)!)]));
  const { risk, counted } = combinedLevel(risks, standard);

  const missing = today > plan.windows[season].to ? [] : standard.due.filter((measure) => !samples.has(measure));
  const possible = student.toConfirm?.length ? onceConfirmed(student, plan, season) : samples;
  const isInDoubt = [...possible.values()].some((some) => some.some(({ range: [least, most] }) => least < most));
  const reviewed = isInDoubt ? extremes([...possible.keys()], (measure) => reviewRange(possible.get(measure)!)) : [];
  const awaits: ScreeningScore["awaits"] = reviewed.some((found) => levelOf(found) !== risk) ? ["review"] : [];
  const ungiven = missing.filter((measure) => !possible.has(measure));
  const movesFrom = (found: [string, Risk][]) =>
    extremes(ungiven, () => [-Infinity, Infinity]).some((more) => levelOf([...found, ...more]) !== levelOf(found));
  if (ungiven.length > 0 && [[...risks], ...reviewed].some(movesFrom)) awaits.push("measure");

  const passages = samples.get("passage") ?? [];
  const [wcpm, accuracies] = [values.get("passage"), samples.get("passage-accuracy")];
  const accuracy = accuracies && median(accuracies.map(({ reading, value }) => reading?.accuracy ?? value / 100));
  const percentile = wcpm === undefined ? "no-norm" : percentileOf(wcpm, grade, season);
  return {
    year: plan.year,
    season,
    day,
    grade,
    measures: scored.map((measure) => ({
      measure,
      name: nameOf(measure),
      value: values.get(measure)!,
      day: samples.get(measure)!.at(-1)!.day,
      passageIds: samples.get(measure)!.flatMap(({ reading }) => reading?.passageId ?? []),
      readBefore: samples.get(measure)!.some(({ reading }) => reading?.readBefore),
      percentile: measure === "passage" ? percentile : "no-norm",
      cuts: standard.cuts.get(measure),
      risk: risks.get(measure)!,
      counted: counted.includes(measure),
    })),
    risk,
    rule: standard.rule,
    missing: missing.map((measure) => ({ measure, name: nameOf(measure) })),
    awaits,
    provisional: awaits.length > 0,
    imported: [...samples.values()].every(([first]) => !first!.reading),
    readings: passages.length,
    wcpm,
    accuracy,
    band: accuracy === undefined ? undefined : bandOf(accuracy),
    bandProvisional: passages.some(({ reading }) => reading?.bandProvisional),
    percentile,
  };
}

/** The samples whose doubts can move their median. */
function movers(samples: Sample[]): Sample[] {
  const sortedEnds = (end: 0 | 1) => samples.map(({ range }) => range[end]).sort((a, b) => a - b);
  const centre = (samples.length - 1) / 2;
  const [lowest, highest] = [sortedEnds(0)[Math.floor(centre)]!, sortedEnds(1)[Math.ceil(centre)]!];
  return samples.filter(({ range: [least, most] }) => least < most && most > lowest && least < highest);
}

/** For the review queue: the readings behind a level that a review could change, whose doubts can cross a cut. */
export function decidingReadings(student: Screened, plan: Plan): ReportedReading[] {
  const isSure = ({ cutOff, wcpmRange }: ReportedReading) => !cutOff && wcpmRange[0] === wcpmRange[1];
  if (student.readings.every(isSure)) return [];
  return Season.options.flatMap((season) => {
    const found = samplesIn(student, plan, season);
    if (!found) return [];
    const { extremes, levelOf } = judgeOf(plan, found.grade, season);
    const canDiffer = (measures: string[]) =>
      new Set(extremes(measures, (measure) => reviewRange(found.samples.get(measure)!)).map(levelOf)).size > 1;
    if (!canDiffer([...found.samples.keys()])) return [];
    const deciding = [...found.samples].flatMap(([measure, samples]) => (canDiffer([measure]) ? movers(samples) : []));
    return [...new Set(deciding.flatMap(({ reading }) => reading ?? []))];
  });
}

/** The level that one reading would give by itself, by the cuts of the window nearest its day. */
export function readingLevel(plan: Plan, grade: number, reading: Measurable & { day: string }): Risk {
  const { riskOf } = judgeOf(plan, grade, nearestSeason(plan, reading.day));
  const risks = valuesOf(reading).map(
    ({ measure, value }) => [measure, riskOf(measure, inTenths(measure, value))] as const,
  );
  return combinedLevel(new Map(risks), { rule: "worst", passageLeads: false }).risk;
}
