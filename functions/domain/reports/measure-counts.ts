import { median, quantile } from "simple-statistics";
import { Season } from "../../contract/calendar.ts";
import type { CutRow } from "../../contract/cuts.ts";
import { byMeasure, definitionOf, isOtherLanguage } from "../../contract/measures.ts";
import type { MeasureFigures } from "../../contract/report-figures.ts";
import { rounded, sum } from "../../maths/numbers.ts";
import type { Plan } from "../district/settings.ts";
import { riskBy, standardIn, standardOf } from "./cuts.ts";
import { percentileOf } from "./norms.ts";
import type { ScreenedStudent } from "./window-result.ts";

/** Fewer scores than this give percentiles too unsteady to cut at. */
const FEWEST_FOR_PERCENTILES = 100;

/** One measure's scores in one grade and window: of all students, or of those who have one flag. */
export interface MeasureCounts {
  grade: number;
  flag?: string;
  measure: string;
  /** In rising order, so that they say nothing of whose each is. */
  values: number[];
  /** Of the students who also have a score in an earlier window: their number, and their sums then and now. */
  since: Partial<Record<Season, [students: number, before: number, after: number]>>;
}

export function countMeasures(students: ScreenedStudent[], season: Season): MeasureCounts[] {
  const groups = new Map<string, MeasureCounts>();
  const earlierSeasons = Season.options.slice(0, Season.options.indexOf(season));
  for (const { student, results } of students) {
    const { schoolId, grade = 0, score } = results[season] ?? {};
    if (schoolId !== student.schoolId || !score) continue;
    for (const flag of [undefined, ...student.flags]) {
      for (const { measure, value } of score.measures) {
        const key = `${grade} ${measure} ${flag ?? ""}`;
        const group = groups.get(key) ?? { grade, flag, measure, values: [], since: {} };
        groups.set(key, group);
        group.values.push(value);
        for (const from of earlierSeasons) {
          const earlier = results[from]?.score?.measures.find((each) => each.measure === measure);
          const [matched, before, after] = group.since[from] ?? [0, 0, 0];
          if (earlier) group.since[from] = [matched + 1, rounded(before + earlier.value, 1), rounded(after + value, 1)];
        }
      }
    }
  }
  return [...groups.values()].map((group) => ({ ...group, values: group.values.sort((a, b) => a - b) }));
}

function pooled(groups: MeasureCounts[]) {
  return [...Map.groupBy(groups, ({ grade, measure }) => `${grade} ${measure}`).values()]
    .map((parts) => ({ ...parts[0]!, parts, values: ([] as number[]).concat(...parts.map(({ values }) => values)) }))
    .sort((a, b) => a.grade - b.grade || byMeasure(a.measure, b.measure));
}

/** Each grade's measures in one window, over any number of schools. Growth is from the earliest window that has any. */
export function measureFigures(groups: MeasureCounts[], plan: Plan, season: Season): MeasureFigures[] {
  return pooled(groups).map(({ grade, measure, values, parts }) => {
    const { name, lowerIsBetter } = definitionOf(measure, plan.ownMeasures);
    const cutsIn = (window: Season) => standardIn(plan, grade, window).cuts.get(measure);
    const [cuts, middle] = [cutsIn(season), rounded(median(values), 1)];
    const risk = { high: 0, some: 0, low: 0, "no-norm": 0 };
    for (const value of values) risk[riskBy(value, cuts, lowerIsBetter)]++;

    function growthSince(from: Season): MeasureFigures["growth"] {
      const total = (index: number) => sum(parts.map(({ since }) => since[from]?.[index] ?? 0));
      const each = (value: number) => rounded(value / total(0), 1);
      const [goalBefore, goalNow] = [cutsIn(from)?.goal, cuts?.goal];
      return {
        from,
        students: total(0),
        before: each(total(1)),
        after: each(total(2)),
        gain: each(total(2) - total(1)),
        goalGain: goalBefore === undefined || goalNow === undefined ? undefined : rounded(goalNow - goalBefore, 1),
      };
    }
    const from = Season.options.find((window) => parts.some(({ since }) => since[window]));
    return {
      grade,
      measure,
      name,
      students: values.length,
      median: middle,
      percentile: measure === "passage" ? percentileOf(middle, grade, season) : "no-norm",
      cuts,
      risk: { high: risk.high, some: risk.some, low: risk.low, noNorm: risk["no-norm"] },
      growth: from && growthSince(from),
    };
  });
}

/** Cuts at the plan's percentiles of the district's own scores, for each measure that has enough of them and no cuts. */
export function localCuts(groups: MeasureCounts[], plan: Plan, season: Season): CutRow[] {
  const { highRiskBelow, someRiskBelow } = plan.cutPoints;
  return pooled(groups).flatMap(({ grade, measure, values }) => {
    const hasCuts = standardOf(plan, grade, season).cuts.has(measure);
    if (hasCuts || isOtherLanguage(measure) || values.length < FEWEST_FOR_PERCENTILES) return [];
    const { lowerIsBetter } = definitionOf(measure, plan.ownMeasures);
    const at = (percentile: number) =>
      rounded(quantile(values, (lowerIsBetter ? 100 - percentile : percentile) / 100), 1);
    const source = `percentiles ${highRiskBelow} and ${someRiskBelow} of ${values.length} of its own scores`;
    return { measure, grade, season, goal: at(someRiskBelow), cut: at(highRiskBelow), source };
  });
}
