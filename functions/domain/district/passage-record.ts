import { Season } from "../../contract/calendar.ts";
import type { PassageDetail, Use } from "../../contract/passages.ts";
import type { Language } from "../../contract/score.ts";
import type { ScreeningPlan } from "../../contract/settings.ts";
import type { Task } from "../../contract/tasks.ts";
import { isToken, piecesOf, printedLines } from "../../engine/languages/lines.ts";
import { packOf } from "../../engine/languages/packs.ts";

/** One version of a passage, word list or sentence. A stored version never changes. */
export interface PassageRecord {
  id: string;
  version: number;
  title: string;
  text: string;
  task: Task;
  grade?: number;
  language: Language;
  use?: Use;
  /** Of a benchmark form: the window that it was made for. */
  season?: Season;
  generated?: true;
  savedOn?: string;
  wordCount: number;
  /** Its text is the one that ships. */
  starter: boolean;
  /** The member of staff who first added it. */
  authorId?: string;
  /** Hidden from lists. Readings of it stand. */
  archived: boolean;
}

/** Releases before 0.3.0 stored no language. */
export type StoredPassage = Omit<PassageRecord, "language"> & { language?: Language };

/** The lines by which a reading is scored, with the running count that an examiner's copy has in its margin. */
export function printedCopy(text: string, language?: Language): PassageDetail["lines"] {
  const wordsByLine = Map.groupBy(packOf(language).printedWords(text), ({ line }) => line);
  let [line, wordsSoFar] = [0, 0];
  return printedLines(text).map((printed) => {
    if (piecesOf(printed).some(isToken)) wordsSoFar += wordsByLine.get(line++)?.length ?? 0;
    return { text: printed, wordsSoFar };
  });
}

/** A benchmark text is for its own windows only: those that name it, or else the one that it was made for, or any. */
export function isKeptBack(passage: PassageRecord, plan: ScreeningPlan, open: Season | undefined): boolean {
  if (!isBenchmarkText(passage, plan)) return false;
  const named = seasonsNaming(passage, plan);
  return !open || !(named.length > 0 ? named : [passage.season ?? open]).includes(open);
}

function seasonsNaming({ id }: PassageRecord, { windows }: ScreeningPlan): Season[] {
  return Season.options.filter((season) =>
    windows[season].benchmarks.some(({ passageIds }) => passageIds.includes(id)),
  );
}

/** Made for screening, or named by one of the plan's windows. */
function isBenchmarkText(passage: PassageRecord, plan: ScreeningPlan): boolean {
  return passage.use === "benchmark" || seasonsNaming(passage, plan).length > 0;
}

/** The monitoring texts that are not among the ids `read`, in the order given. */
export function unreadTexts(
  texts: PassageRecord[],
  plan: ScreeningPlan,
  wanted: { task: Task; grade: number },
  read: ReadonlySet<string | undefined>,
): PassageRecord[] {
  const offered = texts.filter(
    (text) =>
      text.use === "monitoring" &&
      text.task === wanted.task &&
      text.language === "english" &&
      !text.archived &&
      !isBenchmarkText(text, plan),
  );
  // A task's texts may begin above the student's grade, or end below it.
  const distance = ({ grade = wanted.grade }: PassageRecord) => Math.abs(grade - wanted.grade);
  const nearest = Math.min(...offered.map(distance));
  return offered.filter((text) => distance(text) === nearest && !read.has(text.id));
}
