import { Season } from "../../contract/calendar.ts";
import { isOtherLanguage, taskOfMeasure } from "../../contract/measures.ts";
import type { Language } from "../../contract/score.ts";
import type { ScreeningScore } from "../../contract/screening.ts";
import type { ScreeningPlan } from "../../contract/settings.ts";
import { Task, TASKS } from "../../contract/tasks.ts";
import { seasonOn } from "../district/settings.ts";
import { STARTER_SET } from "../district/starter/starter-set.ts";
import { standardIn } from "./cuts.ts";
import type { ReportedReading } from "./student-year.ts";

/** A text, as far as the choice of benchmarks goes. */
export interface Form {
  id: string;
  task: Task;
  grade?: number;
  use?: ReportedReading["passageUse"];
  season?: Season;
  language?: Language;
  archived?: boolean;
}

function tasksDue(plan: ScreeningPlan, grade: number, season: Season): Task[] {
  return [...new Set(standardIn(plan, grade, season).due.flatMap((id) => taskOfMeasure(id) ?? []))];
}

/** `named`: the district chose it. `fit`: it counts because the district chose none of its task. */
function standingOf(form: Form, plan: ScreeningPlan, grade: number, season: Season): "named" | "fit" | undefined {
  if (Object.keys(TASKS[form.task].measures).length === 0) return undefined;
  const chosen = plan.windows[season].benchmarks.filter((each) => each.grade === grade && each.passageIds.length > 0);
  if (chosen.some(({ passageIds }) => passageIds.includes(form.id))) return "named";
  const isEnglish = (form.language ?? "english") === "english";
  // A list that was saved without its tasks chose passages.
  if (isEnglish && chosen.some(({ tasks = ["passage"] }) => tasks.includes(form.task))) return undefined;
  if (form.use === "monitoring" || (form.grade ?? grade) !== grade) return undefined;
  // A text that may have been read to settle a phonics skill is no screening, unless somebody marked it or asked for one.
  const isAskedFor = !STARTER_SET.has(form.id) && tasksDue(plan, grade, season).includes(form.task);
  const isMeant = !TASKS[form.task].checksSkills || form.use === "benchmark" || isAskedFor;
  return isMeant ? "fit" : undefined;
}

type Assignment = Pick<ReportedReading, "day" | "task" | "passageId" | "passageGrade" | "passageUse" | "language">;

/** Whether a reading by a student of this grade counts towards the screening of its window. */
export function isBenchmark(plan: ScreeningPlan, grade: number, reading: Assignment): boolean {
  const season = seasonOn(plan, reading.day);
  const { passageId: id, task, passageGrade, passageUse: use, language } = reading;
  return Boolean(season && standingOf({ id, task, grade: passageGrade, use, language }, plan, grade, season));
}

/**
 * The window's own form, then benchmarks of no window, then other texts, and last another window's form. Equals take
 * turns through the year, so that a child does not meet one text three times.
 */
function bestFirst<Text extends Form>(texts: Text[], season: Season): Text[] {
  const rank = (text: Text) => (text.season ? (text.season === season ? 0 : 3) : text.use === "benchmark" ? 1 : 2);
  const ranked = Map.groupBy(
    texts.toSorted((a, b) => rank(a) - rank(b)),
    rank,
  );
  return [...ranked.values()].flatMap((equals) => {
    const turn = Season.options.indexOf(season) % equals.length;
    return [...equals.slice(turn), ...equals.slice(0, turn)];
  });
}

export interface FormsDue<Text> {
  task: Task;
  /** To be read now. Several only where the district chose several, whose median is the score. */
  forms: Text[];
  /** Others that would count, for a reading that must be made again. */
  spares: Text[];
  /** The district chose the forms. */
  isChosen: boolean;
}

/** The tasks of a grade and window, each with its benchmark texts. */
export function formsDue<Text extends Form>(
  texts: Text[],
  plan: ScreeningPlan,
  { grade, season }: { grade: number; season: Season },
): FormsDue<Text>[] {
  return tasksDue(plan, grade, season).map((task) => {
    const usable = texts.filter(
      (text) => text.task === task && !text.archived && (text.language ?? "english") === "english",
    );
    const { named = [], fit = [] } = Object.groupBy(usable, (text) => standingOf(text, plan, grade, season) ?? "none");
    const [first, ...spares] = bestFirst(fit, season);
    return { task, forms: first ? [first] : named, spares, isChosen: !first };
  });
}

/**
 * Less what `score` has already, or will have once the window's `unconfirmed` readings count. Each text that the district
 * chose is owed, unless a score was typed in their place.
 */
export function stillDue<Text extends Form>(
  due: FormsDue<Text>[],
  score: ScreeningScore | undefined,
  unconfirmed: { passageId: string }[] = [],
): FormsDue<Text>[] {
  const scored = score?.measures.filter(({ measure }) => !isOtherLanguage(measure)) ?? [];
  return due.flatMap((each) => {
    const done = scored.find(({ measure }) => taskOfMeasure(measure) === each.task);
    const wouldCount = (passageId: string) => [...each.forms, ...each.spares].some(({ id }) => id === passageId);
    const read = [...(done?.passageIds ?? []), ...unconfirmed.map(({ passageId }) => passageId).filter(wouldCount)];
    if (!done && read.length === 0) return each;
    const forms = each.isChosen && read.length > 0 ? each.forms.filter(({ id }) => !read.includes(id)) : [];
    return forms.length > 0 ? { ...each, forms } : [];
  });
}
