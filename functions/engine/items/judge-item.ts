import { TASKS } from "../../contract/tasks.ts";
import { clamp, rounded, sigmoid } from "../../maths/numbers.ts";
import type { Judgement } from "../align/attempt.ts";
import type { Prompt } from "../align/grammar.ts";
import { verdictOf } from "../judge/verdict.ts";
import type { PassageWord } from "../languages/passage.ts";
import { timesOf } from "../marks/mark-parts.ts";
import { letterSoundOdds, nameOdds } from "./answer-odds.ts";
import { blendOdds, type Credit, creditParts, creditSounds, isRight, partsOf } from "./credit-sounds.ts";
import type { AlignedPhone } from "./follow-items.ts";
import { itemFeatures } from "./item-features.ts";

const SUREST_LOG_ODDS = 20;

const chance = (logOdds: number) => sigmoid(clamp(logOdds, -SUREST_LOG_ODDS, SUREST_LOG_ODDS));

/** What some tries at one item have earned between them. */
export function judgeItem(prompt: Prompt, word: PassageWord, tries: AlignedPhone[][]): Judgement {
  const { unit, given, asksNames } = TASKS[prompt.task];
  const parts = tries.flatMap(partsOf);
  const credits =
    unit === "letter"
      ? creditLetter(prompt, word, tries)
      : (given === "spoken" ? creditParts : creditSounds)(prompt, word, parts);
  const phones = credits.map(({ logOdds, heard, isSpent }, place) => ({
    phone: word.pronunciations[0]![place]!,
    score: rounded(chance(logOdds), 3),
    ...(!asksNames && { credited: isRight(logOdds) && !isSpent }),
    ...(heard && timesOf(heard)),
  }));
  const odds = credits.map(({ logOdds, isSpent }) => (isSpent ? -logOdds : logOdds));
  // A word with a sound added has all of its own, and is still not the word.
  const isClean = (part: AlignedPhone[]) => part.length <= credits.length || isRight(blendOdds(word, part));
  const isOtherWord = unit === "sound" && !tries.some((tried) => partsOf(tried).every(isClean));
  const probability = chance(Math.min(...odds, ...(isOtherWord ? parts.map((part) => blendOdds(word, part)) : [])));
  return {
    probability,
    score: probability,
    doubtful: [probability, ...phones.map(({ score }) => score)].some((each) => verdictOf(each).doubtful),
    phones,
    ...(unit === "sound" && { sounds: phones.filter(({ credited }) => credited).length }),
    features: itemFeatures(word, credits, parts.length, prompt.language.phones),
  };
}

/** A letter is right or wrong as a whole. */
function creditLetter(prompt: Prompt, word: PassageWord, tries: AlignedPhone[][]): Credit[] {
  const odds = tries.map((tried) => (TASKS[prompt.task].asksNames ? nameOdds : letterSoundOdds)(prompt, word, tried));
  const logOdds = Math.max(...odds);
  const best = tries[odds.indexOf(logOdds)]!;
  return word.pronunciations[0]!.map((_, at) => ({
    logOdds,
    heard: best.find(({ place }) => place === at) ?? best[at],
  }));
}
