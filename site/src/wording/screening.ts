import { schoolYearLabel, type Season } from "../../../functions/contract/calendar.ts";
import { definitionOf, taskOfMeasure } from "../../../functions/contract/measures.ts";
import type { Slope } from "../../../functions/contract/progress.ts";
import type { Percentile, Risk, ScreeningScore } from "../../../functions/contract/screening.ts";
import type { Labelled } from "./labels.ts";
import { decimal, listOf, ordinal, signed, whole } from "./numbers.ts";
import { sentences } from "./phrases.ts";

export const SEASONS: Record<Season, string> = { fall: "Fall", winter: "Winter", spring: "Spring" };

export const RISKS: Record<Risk, Labelled> = {
  high: { label: "High risk", tone: "bad" },
  some: { label: "Some risk", tone: "warn" },
  low: { label: "Low risk", tone: "good" },
  "no-norm": { label: "No level", tone: "neutral" },
};

export const windowName = ({ season, year }: { season: Season; year: number }) =>
  `${SEASONS[season]} ${schoolYearLabel(year)}`;

const BEYOND = {
  "below-10": ["Below 10th", 9],
  "above-90": ["Above 90th", 91],
  "no-norm": ["No norm", undefined],
} as const;
export const percentileName = (percentile: Percentile) =>
  typeof percentile === "number" ? ordinal(percentile) : BEYOND[percentile][0];
export const percentileRank = (percentile: Percentile) =>
  typeof percentile === "number" ? percentile : BEYOND[percentile][1];

const ARROWS = { up: "↗", down: "↘" };
export const slopeName = ({ direction, perWeek }: Slope) =>
  direction === "flat" ? "→ no clear trend" : `${ARROWS[direction]} ${signed(perWeek, 1)} a week`;

const keepsTenth = (measure: string) => measure.startsWith("own-") || definitionOf(measure).lowerIsBetter;

/** Rounded down, so that a score just under a cut is never shown as on it. Seconds and people's own scores keep a tenth. */
export function measureValue(measure: string, value: number): string {
  if (measure.startsWith("passage-accuracy")) return `${Math.floor(value)}%`;
  return keepsTenth(measure) && !Number.isInteger(value) ? decimal(value) : whole(Math.floor(value));
}

/** Where scores are shown as whole numbers, the first that reaches the goal. */
export const goalValue = (measure: string, goal: number) =>
  measureValue(measure, keepsTenth(measure) ? goal : Math.ceil(goal));

export function unitName(measure: string): string {
  const { unit = "score" } = definitionOf(measure);
  return unit[0]!.toUpperCase() + unit.slice(1);
}

const HEADERS = new Map([
  ["passage", "WCPM"],
  ["passage-accuracy", "Accuracy"],
  ["nonsense-sounds", "Nonsense sounds"],
  ["nonsense-words", "Nonsense words"],
]);
export const measureHeader = ({ measure, name }: { measure: string; name: string }) => HEADERS.get(measure) ?? name;

/** "Word list and Passage (WCPM, accuracy)": the measures of one task go under its name. */
export function measureList(measures: { name: string }[]): string {
  const parts = [...new Set(measures.map(({ name }) => name))].map((name) => name.split(": "));
  const tasks = [...Map.groupBy(parts, ([task]) => task!)].map(([task, named]) => {
    const kinds = named.flatMap(([, kind]) => kind ?? []);
    return kinds.length > 0 ? `${task} (${kinds.join(", ")})` : task;
  });
  return listOf(tasks);
}

/** `rule` is `median`, `worst`, or the name of the measure that decides. */
export function ruleSentence(rule: string): string {
  if (rule === "worst") return "A student's level is that of their worst measure.";
  if (rule !== "median") return `A student's level is that of ${rule}, wherever it is due.`;
  return "A student's level is the median of the tasks' levels. High risk on any makes it at least some risk, and from the winter of grade 1 it is never better than the passage's.";
}

/** Which measures gave a level, and what could yet change it. */
export function levelReason({ measures, rule, missing, awaits }: ScreeningScore): string {
  const counted = measures.filter((each) => each.counted);
  const how = { median: "the median of", worst: "the worst of" }[rule] ?? "";
  const voters = new Set(counted.map(({ measure }) => taskOfMeasure(measure) ?? measure));
  const from = `From ${voters.size > 1 ? how : ""} ${measureList(counted)}.`;
  const isInaccurate = counted.some(({ measure, risk }) => measure === "passage-accuracy" && risk === "high");
  return sentences([
    counted.length > 0 ? from : "No measure that gives a level has a score, so this does not mean “not at risk”.",
    isInaccurate && "Accuracy is below its cut, which makes the passage at least some risk.",
    awaits.includes("review") && "A recording that awaits review could change it.",
    missing.length > 0 &&
      `Still due${awaits.includes("measure") ? ", and could change it" : ""}: ${measureList(missing)}.`,
  ]);
}
