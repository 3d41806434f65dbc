import type { Phone } from "../../contract/score.ts";
import { sigmoid } from "../../maths/numbers.ts";
import { STOPS } from "../acoustic/boundaries/boundary-model.ts";
import type { Prompt } from "../align/grammar.ts";
import { passes } from "../judge/verdict.ts";
import type { PassageWord } from "../languages/passage.ts";
import { loneOdds, soundOdds, wholeOdds } from "./answer-odds.ts";
import type { AlignedPhone } from "./follow-items.ts";
import { acceptedAt } from "./right-answers.ts";
import { CLOSURE_SECONDS } from "./talkspurts.ts";

/** A part counts away from where it was expected only if it is this surely right. */
const SURE_LOG_ODDS = 8;

/** The best that was heard for one of an item's sounds. */
export interface Credit {
  logOdds: number;
  heard?: AlignedPhone;
  /** Right, but within a part that has earned its point already. */
  isSpent?: boolean;
}

export const isRight = (logOdds: number) => passes(sigmoid(logOdds));

/** A try's phones, parted at its silences, but for a stop's closure in a word that was blended until then. */
export function partsOf(tried: AlignedPhone[]): AlignedPhone[][] {
  const parts: AlignedPhone[][] = [];
  for (const [{ pauseBefore }, own] of Map.groupBy(tried, ({ talkspurt }) => talkspurt)) {
    const last = parts.at(-1) ?? [];
    const isClosure = placedIn(last).length > 1 && [last.at(-1)!, own[0]!].some(({ phone }) => STOPS.has(phone));
    if (isClosure && pauseBefore < CLOSURE_SECONDS) last.push(...own);
    else parts.push(own);
  }
  return parts;
}

/** That a part is the item said as one word. */
export function blendOdds(word: PassageWord, part: AlignedPhone[]): number {
  return part.length > 1 ? wholeOdds(word, part) : -Infinity;
}

/** Reading: each sound that is right and in its place, blended or not, once however often it is said. */
export function creditSounds(prompt: Prompt, word: PassageWord, parts: AlignedPhone[][]): Credit[] {
  const whole = Math.max(...parts.map((part) => blendOdds(word, part)));
  return acceptedAt(word).map((accepted, place) => {
    const offers = parts
      .map(placedIn)
      .flatMap((part) =>
        part.flatMap((heard) =>
          heard.place === place ? { heard, logOdds: oddsOf(prompt, heard, part, accepted) } : [],
        ),
      );
    const [best = { logOdds: -Infinity }] = offers.sort((a, b) => b.logOdds - a.logOdds);
    return isRight(whole) ? { ...best, logOdds: Math.max(best.logOdds, whole) } : best;
  });
}

/** Segmenting: one for each different part that is right, given to its first sound without one. The whole word is no part. */
export function creditParts(prompt: Prompt, word: PassageWord, parts: AlignedPhone[][]): Credit[] {
  const accepted = acceptedAt(word);
  const credits = accepted.map((): Credit => ({ logOdds: -Infinity }));
  const found = parts.flatMap((part) => {
    if (part.length >= accepted.length || isRight(blendOdds(word, part))) return [];
    const oddsFrom = (from: number) =>
      Math.min(...part.map((heard, at) => oddsOf(prompt, heard, part, accepted[from + at]!)));
    const starts = [...accepted.keys()].filter((from) => from + part.length <= accepted.length);
    const expected = starts.find((from) => from === part[0]!.place);
    const sure = starts.find((from) => oddsFrom(from) > SURE_LOG_ODDS);
    const from = expected !== undefined && isRight(oddsFrom(expected)) ? expected : (sure ?? expected);
    return from === undefined ? [] : { from, part, logOdds: oddsFrom(from) };
  });
  const counted = new Set<string>();
  for (const { from, part, logOdds } of found.sort((a, b) => a.part.length - b.part.length || b.logOdds - a.logOdds)) {
    const free = part.findIndex((_, at) => credits[from + at]!.isSpent ?? !isRight(credits[from + at]!.logOdds));
    if (free < 0 || counted.has(`${from} ${part.length}`)) continue;
    counted.add(`${from} ${part.length}`);
    part.forEach((heard, at) => {
      const isEarned = at === free && isRight(logOdds);
      if (isEarned || !isRight(credits[from + at]!.logOdds))
        credits[from + at] = { heard, logOdds, isSpent: (isRight(logOdds) && !isEarned) || undefined };
    });
  }
  return credits;
}

function placedIn(part: AlignedPhone[]): AlignedPhone[] {
  return part.filter(({ place }) => place !== undefined);
}

/** A part that gives only one of the item's sounds must be that sound alone, and not the letter's name. */
function oddsOf(prompt: Prompt, heard: AlignedPhone, part: AlignedPhone[], accepted: Phone[]): number {
  const { talkspurt } = heard;
  const isLone = part.length === 1 && (talkspurt.lone !== undefined || talkspurt.phones.length <= 2);
  return isLone ? loneOdds(prompt, talkspurt, accepted) : soundOdds(prompt, heard, accepted);
}
