import type { Phone } from "../../contract/score.ts";
import { TASKS } from "../../contract/tasks.ts";
import type { Prompt } from "../align/grammar.ts";
import type { PassageWord } from "../languages/passage.ts";
import { isVowel, soundKey } from "../languages/phones.ts";
import type { AlignedPhone } from "./follow-items.ts";
import { likelihoodOf, logSum, phonesIn, type Recognized, type RecognizedPhone } from "./recognize-talkspurts.ts";
import { acceptedAt, bare, rightWays } from "./right-answers.ts";

/** The log odds that an answer is right, before it is heard. */
const RIGHT_LOG_ODDS = 2.2;
/** The same for a sound, against each that looks or sounds like it. Accents move vowels more than consonants. */
const [CONSONANT_LOG_ODDS, VOWEL_LOG_ODDS] = [1.8, 3.2];
/**
 * A task that is timed to its end has five items that the child knows. About one answer in a hundred slips to one of
 * the other four, and hardly any is not on the form.
 */
const [SLIP_LOG_ODDS, OFF_FORM_LOG_ODDS] = [6, 8.5];
/** How often a child gives any other sound, against one that looks or sounds like the right one. */
const UNLIKE_SHARE = 0.01;
/** In nats: how much less often a child says something that is no letter's name or sound. */
const NO_ANSWER = 6;

/** The log odds that a phone is one of `accepted`, against the sounds that a child would give in its place. */
export function soundOdds({ language }: Prompt, { logShares }: RecognizedPhone, accepted: Phone[]): number {
  const likely = accepted.flatMap((phone) => language.alphabet.mistakenFor(phone));
  const right = language.phones.labelsOf(accepted).map((label) => logShares[label]!);
  const wrong = language.phones.list.flatMap((phone, label) =>
    accepted.includes(phone) ? [] : logShares[label]! + Math.log(likely.includes(phone) ? 1 : UNLIKE_SHARE),
  );
  return (isVowel(accepted[0]) ? VOWEL_LOG_ODDS : CONSONANT_LOG_ODDS) + logSum(right) - logSum(wrong);
}

/** That a talkspurt is one of those sounds and no more: "b" or "buh", but neither "bee" nor "ball". */
export function loneOdds(prompt: Prompt, { lone, phones }: Recognized, accepted: Phone[]): number {
  if (!lone) return -Infinity;
  const names = accepted.flatMap((phone) => prompt.language.alphabet.namesOfSound(phone));
  const whole = phones.length > 0 ? phones : [lone];
  const named = names.map((name) => (name.length > 1 ? likelihoodOf(whole, name) : -Infinity));
  const asName = Math.max(...named.map((each) => each - likelihoodOf(whole, phonesIn(phones))), -NO_ANSWER);
  return Math.min(soundOdds(prompt, lone, accepted), RIGHT_LOG_ODDS - lone.against - asName);
}

/** That the phones are the whole item in one, against what they were taken for. */
export function wholeOdds(word: PassageWord, phones: RecognizedPhone[]): number {
  const ways = rightWays(word).filter((way) => bare(word, way).length > 1);
  return RIGHT_LOG_ODDS + logSum(ways.map((way) => likelihoodOf(phones, way))) - likelihoodOf(phones);
}

/** That a try is a letter's sound. */
export function letterSoundOdds(prompt: Prompt, word: PassageWord, tried: AlignedPhone[]): number {
  const phones = tried.flatMap((each) =>
    "against" in each && each.talkspurt.phones.length > 0 ? each.talkspurt.phones : each,
  );
  const [accepted, ...further] = acceptedAt(word);
  if (further.length > 0) return wholeOdds(word, phones);
  const { talkspurt } = tried.find(({ place }) => place !== undefined) ?? tried[0]!;
  const isRunOn = talkspurt.phones.some((phone) => !phones.some(({ window }) => window === phone.window));
  const asOne = isRunOn ? soundOdds(prompt, phones[0]!, accepted!) : loneOdds(prompt, talkspurt, accepted!);
  return Math.max(wholeOdds(word, phones), asOne);
}

/** That a try is a letter's or a digit's name, against the other names, its sound, and what it was taken for. */
export function nameOdds({ language, task, words }: Prompt, word: PassageWord, tried: RecognizedPhone[]): number {
  const [ways, heard] = [rightWays(word), phonesIn(tried)];
  // What has a sound of the right name is far more often that name, misheard, than something else.
  const isNear = heard.some((phone) => ways.flat().includes(phone));
  const unnamed = { phones: heard, share: Math.exp(-NO_ANSWER * (isNear ? Math.max(heard.length, 2) : 1)) };
  const logPrior = ({ phones, share }: typeof unnamed) => {
    if (TASKS[task].limitSeconds) return Math.log(share) - RIGHT_LOG_ODDS;
    const isOnForm = words.some(({ pronunciations }) => soundKey(pronunciations[0]!) === soundKey(phones));
    return isOnForm ? -SLIP_LOG_ODDS : Math.log(share) - OFF_FORM_LOG_ODDS;
  };
  const wrong = [...language.alphabet.wrongNames(word), unnamed]
    .filter(({ phones }) => ways.every((way) => soundKey(way) !== soundKey(phones)))
    .map((rival) => logPrior(rival) + likelihoodOf(tried, rival.phones));
  return logSum(ways.map((way) => likelihoodOf(tried, way))) - logSum(wrong);
}
