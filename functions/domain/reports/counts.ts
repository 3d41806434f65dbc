import { Season } from "../../contract/calendar.ts";
import type { GroupFigures, Growth, Moves, SkillNeed } from "../../contract/report-figures.ts";
import { type Level, LEVELS, type RiskCounts, type ScreeningScore } from "../../contract/screening.ts";
import { rounded } from "../../maths/numbers.ts";
import { namedSkill, TAUGHT_SKILLS } from "./skills.ts";

export const GROWTH_SPANS = [
  { from: "fall", to: "winter" },
  { from: "winter", to: "spring" },
  { from: "fall", to: "spring" },
] as const;

type GrowthSum = "students" | "fromWcpm" | "toWcpm" | "normed" | "typicalGain";
export type CountName =
  | `${Season}:${keyof RiskCounts | "noticesOwed" | `${Level}>${Level}`}`
  | `${Season}-${Season}:${GrowthSum}`
  | `${string}:${"assessed" | "inNeed"}`;

/** Sums over students, so that those of two groups add up to those of both. What is absent is 0. */
export type Counts = Partial<Record<CountName, number>>;

export function addTo(total: Counts, more: Counts): Counts {
  for (const name of Object.keys(more) as CountName[]) total[name] = (total[name] ?? 0) + (more[name] ?? 0);
  return total;
}

export function totalOf(groups: { counts: Counts }[]): Counts {
  return groups.reduce<Counts>((total, { counts }) => addTo(total, counts), {});
}

/** What one student adds to a window's counts. */
export function riskCountsOf(season: Season, score: ScreeningScore | undefined, isExcused: boolean): Counts {
  if (!score) return { [`${season}:${isExcused ? "excused" : "notScreened"}`]: 1 };
  const level = score.risk === "no-norm" ? "noNorm" : score.risk;
  const awaited = score.awaits[0] === "review" ? "provisional" : "incomplete";
  return { [`${season}:${level}`]: 1, ...(score.provisional && { [`${season}:${awaited}`]: 1 }) };
}

export function moveCountsOf(earlier: ScreeningScore | undefined, later: ScreeningScore | undefined): Counts {
  if (!earlier || !later || earlier.risk === "no-norm" || later.risk === "no-norm") return {};
  return { [`${later.season}:${earlier.risk}>${later.risk}`]: 1 };
}

/** Undefined where nobody has a level in both this window and the one before. */
export function movesIn(counts: Counts, season: Season): Moves | undefined {
  const moved = (from: Level, to: Level) => counts[`${season}:${from}>${to}`] ?? 0;
  if (!LEVELS.some((from) => LEVELS.some((to) => moved(from, to) > 0))) return undefined;
  const row = (from: Level) => ({ high: moved(from, "high"), some: moved(from, "some"), low: moved(from, "low") });
  return { high: row("high"), some: row("some"), low: row("low") };
}

/** The counts as they read once these windows have closed, when no measure is due in them any more. */
export function afterClosing(counts: Counts, closed: Season[]): Counts {
  const settled = closed
    .filter((season) => counts[`${season}:incomplete`])
    .map((season) => [`${season}:incomplete`, 0]);
  return settled.length === 0 ? counts : { ...counts, ...Object.fromEntries(settled) };
}

export function riskIn(counts: Counts, season: Season): RiskCounts {
  const count = (name: keyof RiskCounts) => counts[`${season}:${name}`] ?? 0;
  return {
    high: count("high"),
    some: count("some"),
    low: count("low"),
    noNorm: count("noNorm"),
    provisional: count("provisional") + count("incomplete"),
    incomplete: count("incomplete"),
    notScreened: count("notScreened"),
    excused: count("excused"),
  };
}

export function riskByWindow(counts: Counts): Record<Season, RiskCounts> {
  return { fall: riskIn(counts, "fall"), winter: riskIn(counts, "winter"), spring: riskIn(counts, "spring") };
}

export function growthIn(counts: Counts): Growth[] {
  return GROWTH_SPANS.flatMap(({ from, to }) => {
    const total = (name: GrowthSum) => counts[`${from}-${to}:${name}`] ?? 0;
    const students = total("students");
    if (students === 0) return [];
    const each = (wcpm: number) => rounded(wcpm / students, 1);
    return {
      from,
      to,
      students,
      fromWcpm: each(total("fromWcpm")),
      toWcpm: each(total("toWcpm")),
      gain: each(total("toWcpm") - total("fromWcpm")),
      typicalGain: total("normed") === students ? each(total("typicalGain")) : undefined,
    };
  });
}

function skillsIn(counts: Counts): SkillNeed[] {
  return TAUGHT_SKILLS.map((skill) => ({
    skill: namedSkill(skill),
    assessed: counts[`${skill}:assessed`] ?? 0,
    inNeed: counts[`${skill}:inNeed`] ?? 0,
  }))
    .filter(({ assessed }) => assessed > 0)
    .sort((a, b) => b.inNeed / b.assessed - a.inNeed / a.assessed);
}

export function figuresOf(counts: Counts): GroupFigures {
  return { risk: riskByWindow(counts), growth: growthIn(counts), skills: skillsIn(counts) };
}
