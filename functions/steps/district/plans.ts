import { schoolYearOf, Season } from "../../contract/calendar.ts";
import { Refusal } from "../../contract/route.ts";
import { LEVELS, type RiskCounts } from "../../contract/screening.ts";
import { MAX_PLANS, ScreeningPlan, type Settings, type SettingsChange } from "../../contract/settings.ts";
import { TASKS } from "../../contract/tasks.ts";
import { isSame } from "../../domain/district/merge-change.ts";
import { keepingLevels, mergedPlan, rulesProblem } from "../../domain/district/plan-change.ts";
import { type LoadedSettings, planFor, planProblem, withPlans } from "../../domain/district/settings.ts";
import type { Table } from "../../ports/table.ts";
import { loadPassage } from "./passages.ts";
import { seasonsWith, schoolYears } from "./school-years.ts";

/** A student is in school for no longer, so no earlier year has scores. */
export const YEARS_OF_SCHOOL = 14;

export const yearsFrom = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

/** The windows that have closed with levels given. Until one has any, a change of rules takes nothing from anyone. */
async function settledSeasons(
  table: Table,
  plan: ScreeningPlan,
  today: string,
  standings: readonly (keyof RiskCounts)[] = LEVELS,
) {
  return (await seasonsWith(table, plan.year, standings)).filter((season) => plan.windows[season].to < today);
}

/** Writes the rules of an earlier release into the plans of the windows that closed under them. */
export async function withLevelsKept(table: Table, loaded: LoadedSettings, today: string): Promise<Settings> {
  const { measuresSince, ...settings } = loaded;
  if (!measuresSince) return settings;
  const thisYear = schoolYearOf(today);
  const years = new Set([
    ...yearsFrom(thisYear - YEARS_OF_SCHOOL, thisYear),
    ...settings.screening.map(({ year }) => year),
  ]);
  const plans = [...years].map(async (year) => {
    const plan = planFor(loaded, year);
    // Nobody asked for an upgrade to change a past report, so even a lack of levels is kept.
    const settled = await settledSeasons(table, plan, today, [...LEVELS, "noNorm"]);
    const isNeeded = settled.length > 0 || year === thisYear || settings.screening.some((each) => each.year === year);
    return isNeeded ? [keepingLevels(plan, plan, settled)] : [];
  });
  return withPlans(settings, (await Promise.all(plans)).flat());
}

/** Notes the tasks of each list of benchmarks that differs from what was stored. */
async function withTasks(table: Table, plan: ScreeningPlan, stored: ScreeningPlan): Promise<ScreeningPlan> {
  const next = structuredClone(plan);
  for (const season of Season.options) {
    for (const list of next.windows[season].benchmarks) {
      if (stored.windows[season].benchmarks.some((each) => isSame(each, list))) continue;
      const texts = await Promise.all(list.passageIds.map((id) => loadPassage(table, id)));
      if (texts.includes(undefined)) {
        throw new Refusal("invalid", "One of the benchmark passages does not exist. Choose them again.");
      }
      list.tasks = [...new Set(texts.filter((text) => text!.language === "english").map((text) => text!.task))];
      if (texts.some((text) => Object.keys(TASKS[text!.task].measures).length === 0)) {
        throw new Refusal("invalid", "A single sentence gives no measure, so it cannot be a benchmark.");
      }
    }
  }
  return next;
}

/** A change to one year leaves every other year that has begun as it was, and closed windows keep their levels. */
export async function withChangedPlans(
  table: Table,
  settings: Settings,
  { screening = [], relevel = [], seen }: SettingsChange,
  today: string,
): Promise<Settings> {
  const seenPlans = ScreeningPlan.array().safeParse(seen?.screening).data ?? [];
  const years = new Set([...screening, ...relevel].map(({ year }) => year));
  const changed = [...years].map(async (year) => {
    const stored = planFor(settings, year);
    const wanted = screening.findLast((plan) => plan.year === year) ?? stored;
    const shown = seenPlans.find((plan) => plan.year === year);
    const plan = await withTasks(table, mergedPlan(stored, wanted, shown), stored);
    const problem = planProblem(plan) ?? rulesProblem(plan, settings.measures);
    if (problem) throw new Refusal("invalid", problem);
    const isRelevelled = (season: Season) =>
      plan.windows[season].to >= today || relevel.some((each) => each.year === year && each.season === season);
    const settled = (await settledSeasons(table, stored, today)).filter((season) => !isRelevelled(season));
    return keepingLevels(stored, plan, settled);
  });
  const following = [...years].map((year) => year + 1).filter((year) => year <= schoolYearOf(today));
  const untouched = following.map((year) => planFor(settings, year));
  const next = withPlans(settings, [...untouched, ...(await Promise.all(changed))]);
  // One more is shown for the present year, if that has none.
  if (next.screening.length >= MAX_PLANS)
    throw new Refusal("too-large", `A district can have plans for ${MAX_PLANS - 1} years.`);
  return next;
}

/** The first year that still has counts made by 0.2.0 or earlier. */
export async function firstOutdatedYear(table: Table, thisYear: number): Promise<number | undefined> {
  const years = yearsFrom(thisYear - YEARS_OF_SCHOOL, thisYear + 1);
  const counted = await Promise.all(years.map((year) => table.all(schoolYears, { year })));
  return counted.flat().find(({ outdated }) => outdated)?.year;
}
