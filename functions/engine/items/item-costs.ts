import { TASKS } from "../../contract/tasks.ts";
import type { Prompt } from "../align/grammar.ts";
import { soundKey } from "../languages/phones.ts";
import { phonesIn, type Recognized } from "./recognize-talkspurts.ts";
import { rightWays } from "./right-answers.ts";

/** In nats, against the next sound of the form. They decide only where the child is, and not what is right. */
export const COSTS = {
  wrongSound: 3,
  dropped: 2.5,
  /** For all the rest of an item: a beginner often gives only its first sound. */
  brokenOff: 2.5,
  added: 3,
  addedApart: 1.5,
  /** The heads are too sure that a lone sound is several. */
  eachNatAgainst: 0.5,
  /** Speech that answers nothing: for its first sound, and for each further one. */
  aside: 4,
  asideSound: 2,
  filler: 3,
  /** Passing over what may be only a breath. */
  faint: 1,
  /** A talkspurt of about an item's length is a wrong answer sooner than an aside. */
  wrongAnswer: 3.5,
  /** A right way of another length, such as an accent's, whose sounds have no places to take. */
  otherWay: 2,
  again: 1.5,
  back: 6,
  rowAgain: 8,
  skippedItem: 4.5,
  /** In a task that is timed to its end, whose items the child knows. */
  skippedKnown: 6.5,
  skippedRow: 7,
  furtherRow: 1.5,
  restOfRow: 4,
  /** Ending before the form does, in a task with a minute and in one without. */
  stopping: 3,
  givingUp: 8,
};
const MOST_ADDED_SOUNDS = 2;
const MOST_SKIPPED_ITEMS = 4;
const MOST_SKIPPED_ROWS = 3;

/** The items that a child may try after `item`, which is -1 before the first, and what each move costs. */
export function movesFrom({ words, task }: Prompt, item: number): [item: number, cost: number][] {
  const line = words[item]?.line ?? -1;
  const startOf = (row: number) => words.findIndex((word) => word.line === row);
  const leaving = words[item + 1]?.line === line ? COSTS.restOfRow : 0;
  const moves: [number, number][] = [
    [item, COSTS.again],
    [item - 1, COSTS.back],
    [item - 2, COSTS.back + 1],
    [startOf(line), COSTS.rowAgain],
  ];
  for (let skipped = 0; skipped <= MOST_SKIPPED_ITEMS; skipped++)
    moves.push([item + 1 + skipped, skipped * (TASKS[task].limitSeconds ? COSTS.skippedItem : COSTS.skippedKnown)]);
  for (let rows = 0; rows <= MOST_SKIPPED_ROWS; rows++)
    moves.push([startOf(line + 1 + rows), leaving + COSTS.skippedRow + Math.max(0, rows - 1) * COSTS.furtherRow]);
  return moves.filter(([next]) => next >= 0 && next < words.length);
}

export function asideCost({ language }: Prompt, { phones }: Recognized): number {
  if (phones.length > 1 && language.soundsLikeFiller(phonesIn(phones))) return COSTS.filler;
  return COSTS.aside + COSTS.asideSound * Math.max(0, phones.length - 1);
}

/** For a talkspurt as the whole answer to an item, without matching their sounds. */
export function answerCost({ words, task }: Prompt, item: number, { phones }: Recognized): number {
  const { unit, asksNames } = TASKS[task];
  const { length } = words[item]!.pronunciations[0]!;
  const heard = soundKey(phonesIn(phones));
  if (phones.length !== length && rightWays(words[item]!).some((way) => soundKey(way) === heard)) return COSTS.otherWay;
  if (phones.length > length + MOST_ADDED_SOUNDS || (phones.length < 2 && unit !== "letter")) return Infinity;
  // Most names have two sounds, and any name is as likely a wrong answer as another.
  return COSTS.wrongAnswer + COSTS.asideSound * Math.max(0, phones.length - (asksNames && phones.length === 2 ? 2 : 1));
}

/**
 * What a pause of so many seconds costs inside one try, and between two. Names run together, and sounds do not.
 * `unfinished` is the further cost between two if the first is broken off, which a child does only at a real pause.
 */
export function pauseCosts({ task }: Prompt, pause: number): Record<"inside" | "between" | "unfinished", number> {
  const { unit, asksNames } = TASKS[task];
  if (unit === "letter") {
    const unfinished = pause === 0 && asksNames ? COSTS.brokenOff : 0;
    return { inside: Math.min(8 * pause, 8), between: pause > 0 ? 0 : asksNames ? 0.5 : 3, unfinished };
  }
  const closeness = Math.max(0, 1 - pause / 0.8);
  return { inside: Math.min(0.8 * pause, 2), between: 3 * closeness, unfinished: COSTS.brokenOff * closeness };
}
