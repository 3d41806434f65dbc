import { Season } from "../../contract/calendar.ts";
import type { Cuts, LevelRules } from "../../contract/cuts.ts";
import { byMeasure } from "../../contract/measures.ts";
import type { Risk } from "../../contract/screening.ts";
import { ScreeningPlan } from "../../contract/settings.ts";
import type { TaskMeasure } from "../../contract/tasks.ts";
import { rulesIn } from "../district/settings.ts";
import { wcpmAtPercentile } from "./norms.ts";

/** Goal and cut in the fall, winter and spring, by grade. DIBELS 8th Edition benchmark goals (University of Oregon, 2020). */
// oxfmt-ignore
const DIBELS: Partial<Record<TaskMeasure, Record<number, [goal: number, cut?: number][]>>> = {
  "letter-names":     { 0: [[25, 16], [37, 31], [42, 35]], 1: [[42, 32], [57, 51], [59, 53]] },
  segmentation:       { 0: [[5, 1], [29, 23], [44, 37]],   1: [[31, 19], [43, 34], [45, 37]] },
  "nonsense-sounds":  { 0: [[9, 4], [25, 16], [31, 24]],   1: [[30, 25], [52, 41], [55, 45]], 2: [[50, 41], [68, 54], [76, 54]], 3: [[76, 52], [94, 78], [105, 80]] },
  "nonsense-words":   { 0: [[1], [3, 1], [7, 4]],          1: [[5, 1], [14, 10], [15, 11]],   2: [[15, 10], [20, 15], [22, 17]], 3: [[24, 18], [30, 23], [31, 24]] },
  "word-list":        { 0: [[1], [4, 1], [10, 6]],         1: [[12, 8], [17, 14], [25, 17]],  2: [[26, 18], [36, 23], [43, 27]], 3: [[40, 30], [50, 40], [55, 47]] },
  passage:            {                                    1: [[10, 5], [21, 10], [39, 26]],  2: [[49, 29], [78, 59], [94, 77]], 3: [[73, 55], [105, 85], [114, 96]] },
  "passage-accuracy": {                                    1: [[67, 41], [87, 54], [91, 85]], 2: [[92, 84], [96, 91], [96, 91]], 3: [[96, 91], [96, 91], [96, 91]] },
};
const LAST_DIBELS_GRADE = 3;
const BORROWED = "DIBELS 8th Edition, borrowed (set on its forms, not on Earmark's)";

function dibelsCuts(measure: string, grade: number, season: Season): Cuts | undefined {
  const row = measure === "passage-accuracy" ? Math.min(grade, LAST_DIBELS_GRADE) : grade;
  const cell = DIBELS[measure as TaskMeasure]?.[row]?.[Season.options.indexOf(season)];
  return cell && { goal: cell[0], cut: cell[1], origin: "dibels", source: BORROWED };
}

function normCuts(
  { cutPoints: { highRiskBelow, someRiskBelow } }: LevelRules,
  grade: number,
  season: Season,
): Cuts | undefined {
  const [goal, cut] = [someRiskBelow, highRiskBelow].map((percentile) => wcpmAtPercentile(percentile, grade, season));
  const source = `Hasbrouck and Tindal's 2017 norms, at percentiles ${highRiskBelow} and ${someRiskBelow}`;
  return goal === undefined ? undefined : { goal, cut, origin: "norms", source };
}

function defaultCuts(rules: LevelRules, measure: string, grade: number, season: Season): Cuts | undefined {
  const norms = measure === "passage" ? normCuts(rules, grade, season) : undefined;
  if (rules.preset === "norms-only") return norms;
  const dibels = dibelsCuts(measure, grade, season);
  return rules.preset === "dibels" ? (dibels ?? norms) : (norms ?? dibels);
}

/** The rules of one grade in one window. */
export interface Standard {
  cuts: Map<string, Cuts>;
  due: string[];
  /** `median`, `worst`, or the measure that decides. */
  rule: string;
  /** A student's level is never better than the passage's. */
  passageLeads: boolean;
}

function standardFrom(rules: LevelRules, grade: number, season: Season): Standard {
  const isHere = (row: { grade: number; season: Season }) => row.grade === grade && row.season === season;
  const cuts = new Map<string, Cuts>();
  for (const measure of Object.keys(DIBELS)) {
    const found = defaultCuts(rules, measure, grade, season);
    if (found) cuts.set(measure, found);
  }
  const usual = grade > 0 ? new Set([...cuts.keys(), "passage"]) : cuts.keys();
  const due = (rules.due?.find(isHere)?.measures ?? [...usual]).toSorted(byMeasure);
  for (const { measure, goal, cut, source } of rules.cuts?.filter(isHere) ?? []) {
    if (goal === undefined) cuts.delete(measure);
    else
      cuts.set(measure, {
        goal,
        cut,
        origin: "district",
        source: source ? `The district's table: ${source}` : "The district's table",
      });
  }
  const { rule = "median" } = rules;
  return {
    cuts,
    due,
    rule: rule === "worst" || (due.includes(rule) && cuts.get(rule)?.cut !== undefined) ? rule : "median",
    passageLeads: grade > 1 || (grade === 1 && season !== "fall"),
  };
}

const standards = new WeakMap<LevelRules, Map<string, Standard>>();

/** Remembered, because a school's count asks for it once for each student. */
export function standardOf(rules: LevelRules, grade: number, season: Season): Standard {
  const known = standards.get(rules) ?? new Map<string, Standard>();
  const standard = known.get(season + grade) ?? standardFrom(rules, grade, season);
  standards.set(rules, known.set(season + grade, standard));
  return standard;
}

/** By the rules that the window keeps, if it closed under earlier ones. */
export const standardIn = (plan: ScreeningPlan, grade: number, season: Season) =>
  standardOf(rulesIn(plan, season), grade, season);

/** A score that misses a goal which has no cut has no level. */
export function riskBy(value: number, cuts: Cuts | undefined, lowerIsBetter = false): Risk {
  const isWorse = (than: number) => (lowerIsBetter ? value > than : value < than);
  if (cuts?.goal === undefined) return "no-norm";
  if (!isWorse(cuts.goal)) return "low";
  if (cuts.cut === undefined) return "no-norm";
  return isWorse(cuts.cut) ? "high" : "some";
}
