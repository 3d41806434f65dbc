import { type Task, TASKS } from "../../contract/tasks.ts";
import type { LanguagePack } from "../languages/language-pack.ts";
import type { Passage, PassageWord } from "../languages/passage.ts";
import type { PhoneSet } from "../languages/phone-set.ts";

/** What the reader may say, and when. */
export interface Grammar {
  words: PassageWord[];
  task: Task;
  title?: PassageWord[];
  /** For each word of a timed list: when it was shown, and when the next one was or the recording ended. */
  shown?: { start: number; end: number }[];
}

/** What the reader was asked to read. */
export interface Prompt extends Grammar, Passage {
  language: LanguagePack;
}

export type Costs = typeof COSTS;

/**
 * What each departure from the text costs, in nats, against the likeliest phones. They decide only where the reader
 * is: whether a word was right is judged afterwards.
 */
export const COSTS = {
  changedPhone: 3.8,
  droppedPhone: 2.6,
  addedPhone: 4.4,
  /** For each second of a long silence inside a word, so that a false start is not joined to the word that follows it. */
  silenceInWord: 16,
  /** Speech between words: once, and then for each phone. */
  aside: 2.5,
  asidePhone: 3.2,
  /** For each phone before the reading starts and after it stops. Any dearer, and talk is taken for the text. */
  talkPhone: 2.7,
  skippedWord: 5,
  skippedLine: 9,
  /** A jump to any later word. */
  leap: 18,
  /** A return to an earlier word: once, and then for each word passed. */
  goingBack: 7,
  goingBackWord: 0.15,
};

/** A passage is often left unfinished, a sentence hardly ever. */
export function stoppingCost(task: Task, costs: Costs): number {
  return TASKS[task].items === "sentence" ? costs.leap : 3;
}

/** The labels of every right way to say a word, the dictionary's first. */
export function waysOf({ pronunciations, variants }: PassageWord, { labelsOf }: PhoneSet): number[][] {
  return [...pronunciations, ...variants].map(labelsOf);
}
