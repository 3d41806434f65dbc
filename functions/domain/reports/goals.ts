import { definitionOf } from "../../contract/measures.ts";
import type { MeasureGoal, Point } from "../../contract/progress.ts";
import { clamp } from "../../maths/numbers.ts";
import { daysBetween } from "../district/calendar.ts";
import type { Plan } from "../district/settings.ts";
import type { StudentRecord } from "../district/student.ts";
import { standardIn } from "./cuts.ts";
import { normBand } from "./norms.ts";
import { baselineOn } from "./progress.ts";

/** From one window's norms to the next's. */
const WEEKS_BETWEEN_WINDOWS = 16;
/** A student who is behind must outgrow the typical reader to catch up. */
const CATCH_UP_PACE = 1.5;

export function goalsOf({
  goal,
  measureGoals,
}: Pick<StudentRecord, "goal" | "measureGoals">): Map<string, MeasureGoal> {
  const goals = new Map(Object.entries(measureGoals ?? {}));
  return goal ? goals.set("passage", { value: goal.wcpm, from: goal.from, by: goal.by }) : goals;
}

/** Without a goal, the measure's is taken away. */
export function withGoal(student: StudentRecord, measure: string, goal?: MeasureGoal): StudentRecord {
  if (measure === "passage") return { ...student, goal: goal && { wcpm: goal.value, from: goal.from, by: goal.by } };
  const { [measure]: _, ...others } = student.measureGoals ?? {};
  return { ...student, measureGoals: goal ? { ...others, [measure]: goal } : others };
}

/** The score from which a student is at low risk in the spring. */
export function springGoal(plan: Plan, measure: string, grade: number): number | undefined {
  return standardIn(plan, grade, "spring").cuts.get(measure)?.goal;
}

/** The spring median if a catching-up pace reaches it, and never less than the typical reader's gain. */
function suggestedWcpm(baseline: Point, grade: number, by: string): number | undefined {
  const [fall, winter, spring] = [normBand(grade, "fall"), normBand(grade, "winter"), normBand(grade, "spring")];
  if (!winter || !spring) return undefined;
  const weeklyGain = (spring.p50 - (fall ?? winter).p50) / (WEEKS_BETWEEN_WINDOWS * (fall ? 2 : 1));
  const typicalGain = (weeklyGain * daysBetween(baseline.day, by)) / 7;
  const wcpm = clamp(spring.p50, baseline.value + typicalGain, baseline.value + CATCH_UP_PACE * typicalGain);
  return clamp(Math.round(wcpm), 1, 300);
}

/** For a measure without norms, the spring's benchmark goal, unless the student has reached it. */
export function suggestedGoal(
  measure: string,
  scores: Point[],
  { grade, plan, today }: { grade: number; plan: Plan; today: string },
): MeasureGoal | undefined {
  const [baseline, by] = [baselineOn(today, scores), plan.windows.spring.to];
  if (!baseline || by <= today) return undefined;
  const value = measure === "passage" ? suggestedWcpm(baseline, grade, by) : springGoal(plan, measure, grade);
  if (value === undefined) return undefined;
  const isAhead = definitionOf(measure, plan.ownMeasures).lowerIsBetter
    ? value < baseline.value
    : value > baseline.value;
  return isAhead ? { value, from: today, by } : undefined;
}
