import { type Season, seasonBefore } from "../../../functions/contract/calendar.ts";
import type { Growth } from "../../../functions/contract/report-figures.ts";
import type { ScreeningReport } from "../../../functions/contract/reports.ts";
import type { Level, RiskCounts } from "../../../functions/contract/screening.ts";
import { count, listOf, percent, whole } from "../wording/numbers.ts";

/** A share of fewer students than this is too unsteady to single a school out. */
const FEWEST_TO_NAME = 10;
const CLEARLY_ABOVE = 0.03;

export type Levels = Pick<RiskCounts, "high" | "some" | "low" | "noNorm">;

export const withLevel = ({ high, some, low }: Levels) => high + some + low;
export const screened = (counts: RiskCounts) => withLevel(counts) + counts.noNorm;

/** Of the students who have a risk level. */
export const shareAt = (counts: Levels, level: Level) =>
  withLevel(counts) > 0 ? counts[level] / withLevel(counts) : undefined;

/** The longest stretch of the year that ends in this window. */
export const growthTo = (growth: Growth[], season: Season) => {
  const ending = growth.filter(({ to, students }) => to === season && students > 0);
  return ending.find(({ from }) => from === "fall") ?? ending[0];
};

export function riskHeadline(counts: RiskCounts, season: Season): string {
  if (screened(counts) === 0) return `Nobody has a ${season} screening score yet.`;
  if (withLevel(counts) === 0)
    return `${count(counts.noNorm, "student has", "students have")} a ${season} score, and none of them has a risk level.`;
  const whose = counts.noNorm + counts.notScreened > 0 ? " with a level" : "";
  return `${whole(counts.high)} of ${count(withLevel(counts), "student")}${whose} (${percent(shareAt(counts, "high"))}) ${counts.high === 1 ? "is" : "are"} at high risk.`;
}

/** Compares like with like: a grade that joins in winter would pass for progress. It gives no second share for now. */
function changeSinceLastWindow({ season, grades }: ScreeningReport): string | false {
  const earlier = seasonBefore(season);
  if (!earlier) return false;
  const present = grades.filter(({ risk }) => withLevel(risk[season]) > 0);
  const shared = grades.filter(({ risk }) => withLevel(risk[season]) > 0 && withLevel(risk[earlier]) > 0);
  if (shared.length === 0) return false;
  const total = (window: Season, of: (counts: RiskCounts) => number) =>
    shared.reduce((sum, { risk }) => sum + of(risk[window]), 0);
  const share = (window: Season) => total(window, ({ high }) => high) / total(window, withLevel);
  if (shared.length === present.length) return `In ${earlier} it was ${percent(share(earlier))}.`;
  const points = Math.round(100 * (share(season) - share(earlier)));
  const change =
    points === 0 ? "not changed" : `${points > 0 ? "risen" : "fallen"} by ${count(Math.abs(points), "point")}`;
  return `In the grades that also had ${earlier} levels, the share has ${change}.`;
}

/** What a superintendent asks next: is that better than before, where is it worst, and what should be taught? */
export function findings(report: ScreeningReport): string[] {
  const { total, season, schools } = report;
  const now = shareAt(total.risk[season], "high");
  if (now === undefined) return [];
  const worst = schools
    .filter(({ risk }) => withLevel(risk[season]) >= FEWEST_TO_NAME)
    .map(({ school, risk }) => ({ name: school.name, share: shareAt(risk[season], "high") ?? 0 }))
    .filter(({ share }) => share >= now + CLEARLY_ABOVE)
    .toSorted((a, b) => b.share - a.share)
    .slice(0, 3);
  const skills = total.skills.filter(({ inNeed }) => inNeed > 0).slice(0, 2);
  return [
    changeSinceLastWindow(report),
    schools.length > 1 &&
      worst.length > 0 &&
      `The need is greatest at ${listOf(worst.map(({ name, share }) => `${name} (${percent(share)})`))}.`,
    skills.length > 0 &&
      `The weakest phonics ${skills.length === 1 ? "skill is" : "skills are"} ${listOf(skills.map(({ skill }) => skill.name.toLowerCase()))}.`,
  ].filter((sentence) => sentence !== false);
}
