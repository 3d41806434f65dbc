import { TASKS } from "../../contract/tasks.ts";
import { type Attempt, isSpoken } from "../align/attempt.ts";
import { effortAt, type Performance } from "./mark-efforts.ts";

/** A wait this near its limit is for a person to judge. */
const CLOSE_CALL_SECONDS = 0.15;

/** What lies between the last word of the text and the `first` attempt at this one. */
export function waitBefore(performance: Performance, word: number, first: Attempt) {
  const { prompt, attempts, seconds, isTimed } = performance;
  const { waitSeconds, items } = TASKS[prompt.task];
  const position = attempts.indexOf(first);
  const previous = attempts.findLastIndex((each, at) => at < position && each.word !== undefined && isSpoken(each));
  const shown = prompt.shown?.[word];
  // One wait is one error: that of the word which the child gave up on.
  const reached = Math.max(...attempts.slice(0, previous + 1).map((each) => (isSpoken(each) ? (each.word ?? -1) : -1)));
  const hasMovedOn = !shown && word > reached + 1;
  const due = shown?.start ?? (hasMovedOn && items === "list" ? first.start : attempts[previous]?.end);
  const lead = attempts
    .slice(previous + 1, position)
    .filter((each) => each.word === undefined && each.end > (due ?? first.start - waitSeconds));
  const isAside = (each: Attempt) => each.isAdult || effortAt(performance, word, each) === "unrelated";
  const strayEfforts = lead.filter((each) => !isAside(each) && effortAt(performance, word, each) !== "filler");
  if (due === undefined || !isTimed) return { strayEfforts, isStuck: false, isCloseCall: false };

  const isSilent = !isSpoken(first);
  const next = attempts.slice(position).find(isSpoken);
  const begun = strayEfforts[0]?.start ?? (isSilent ? shown?.end : undefined) ?? next?.start ?? seconds;
  const wait = longestWait(due, begun, lead.filter(isAside));
  const isLong = wait > waitSeconds - (shown && isSilent ? CLOSE_CALL_SECONDS : 0);
  const couldTurnPage = items === "prose" && !shown && prompt.words[word]!.line !== prompt.words[word - 1]?.line;
  return {
    strayEfforts,
    isStuck: isLong && !hasMovedOn,
    isCloseCall:
      Math.abs(wait - waitSeconds) < CLOSE_CALL_SECONDS || (isLong && (couldTurnPage || (hasMovedOn && !isSilent))),
    pauseBefore: isSilent ? undefined : Math.max(0, begun - due),
  };
}

/** The clock for a stuck reader starts again after an aside or an adult's remark. */
function longestWait(from: number, to: number, interruptions: Attempt[]): number {
  const before = interruptions.filter(({ start }) => start < to);
  const starts = [from, ...before.map(({ end }) => end)];
  return Math.max(...starts.map((start, i) => (before[i]?.start ?? to) - start));
}
