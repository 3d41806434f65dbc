import { TASKS } from "../../contract/tasks.ts";
import type { Attempt } from "../align/attempt.ts";
import type { Prompt } from "../align/grammar.ts";
import { passes } from "../judge/verdict.ts";
import { CORRECTION_SECONDS } from "../marks/mark-words.ts";
import { blendOdds, isRight, partsOf } from "./credit-sounds.ts";
import type { AlignedPhone } from "./follow-items.ts";
import { judgeItem } from "./judge-item.ts";
import { phonesIn } from "./recognize-talkspurts.ts";

/** No child makes more in the time for a correction, and a transcript has no times. */
const MOST_TRIES = 8;

export interface ItemAttempt extends Attempt {
  /** It is the item, said rightly as one word. */
  isBlended?: boolean;
  isInParts?: boolean;
}

/** The tries at items and the asides between them, in order. */
export function itemAttempts(prompt: Prompt, aligned: AlignedPhone[], isTimed: boolean): ItemAttempt[] {
  const tries = triesOf(aligned, isTimed ? TASKS[prompt.task].waitSeconds : Infinity);
  const byItem = Map.groupBy(tries, ([first]) => (first!.talkspurt.isAdult ? undefined : first!.item));
  const attempts = [...byItem].flatMap(([item, own]): ItemAttempt[] => {
    if (item === undefined) return own.map((tried) => asideOf(prompt, tried));
    const word = prompt.words[item]!;
    const deadline = isTimed ? own[0]!.at(-1)!.end + CORRECTION_SECONDS : Infinity;
    const inTime = own.filter(([first]) => first!.start <= deadline).slice(0, MOST_TRIES);
    const judged = inTime.map((_, at) => judgeItem(prompt, word, inTime.slice(0, at + 1)));
    // A try that completes the item is right, and one that falls short has all that the child came to earn.
    return own.map((tried, at) => {
      const sofar = judged[at] ?? judged.at(-1)!;
      const [isComplete, isInParts] = [passes(sofar.probability), partsOf(tried).length > 1];
      const isBlended = !isInParts && ((isComplete && at === 0) || isRight(blendOdds(word, tried)));
      const judgement = isComplete ? sofar : judged.at(-1);
      return { ...attemptOf(prompt, tried), word: item, isRight: isComplete, isBlended, isInParts, judgement };
    });
  });
  return attempts.sort((a, b) => a.start - b.start);
}

/** A child's try goes on past asides, until another begins or the child is stuck. An aside is one talkspurt. */
function triesOf(aligned: AlignedPhone[], waitSeconds: number): AlignedPhone[][] {
  const isAside = ({ item, talkspurt }: AlignedPhone) => item === undefined || talkspurt.isAdult;
  const tries: AlignedPhone[][] = [];
  for (const each of aligned) {
    const open = isAside(each) ? tries.at(-1) : tries.findLast(([first]) => !isAside(first!));
    const last = open?.at(-1);
    const goesOn = isAside(each)
      ? last?.talkspurt === each.talkspurt
      : last?.item === each.item && each.start - last!.end <= waitSeconds;
    if (goesOn && !each.opensTry) open!.push(each);
    else tries.push([each]);
  }
  return tries;
}

/** An adult's speech is a try at an item only where it gives the child the answer. */
function asideOf(prompt: Prompt, tried: AlignedPhone[]): ItemAttempt {
  const { item } = tried[0]!;
  const word = TASKS[prompt.task].given === "printed" ? prompt.words[item ?? -1] : undefined;
  const isSupplied = word !== undefined && passes(judgeItem(prompt, word, [tried]).probability);
  return { ...attemptOf(prompt, tried), word: isSupplied ? item : undefined, isRight: isSupplied };
}

function attemptOf({ language, task }: Prompt, tried: AlignedPhone[]) {
  const parts = partsOf(tried).map((part) => language.alphabet.written(phonesIn(part), task));
  return {
    phones: tried.map(({ phone, start, end }) => ({ phone, start, end })),
    start: tried[0]!.start,
    end: tried.at(-1)!.end,
    breaks: [],
    isAdult: tried[0]!.talkspurt.isAdult === true,
    said: parts.join("-"),
    saidPhones: phonesIn(tried),
  };
}
