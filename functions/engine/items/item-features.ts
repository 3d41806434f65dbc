import { clamp, mean } from "../../maths/numbers.ts";
import type { PassageWord } from "../languages/passage.ts";
import type { PhoneSet } from "../languages/phone-set.ts";
import type { Credit } from "./credit-sounds.ts";
import type { RecognizedPhone } from "./recognize-talkspurts.ts";

/** About a standard deviation of log odds and of log-probabilities. Features are stored within ±5 of these. */
const NATS = 3;

/**
 * What an item was judged by, for a district's own verdict: the evidence on its weakest sound, which sound that is, and
 * which it was heard as, since children's voices will differ from adults' sound by sound.
 */
export function itemFeatures(word: PassageWord, credits: Credit[], parts: number, { list }: PhoneSet): Float32Array {
  const odds = credits.map(({ logOdds }) => clamp(logOdds / NATS, -5, 5));
  const place = odds.indexOf(Math.min(...odds));
  const [expected, heard] = [word.pronunciations[0]![place]!, credits[place]!.heard];
  const { phones = [], lone } = heard?.talkspurt ?? {};
  const logShare = (each?: RecognizedPhone) => (each?.logShares[list.indexOf(expected)] ?? -Infinity) / NATS + 1;
  return Float32Array.of(
    mean(odds),
    logShare(heard),
    Math.max(...phones.map(logShare), -2),
    Number(heard !== undefined && "against" in heard),
    (lone?.against ?? 0) / NATS,
    heard ? Math.log((heard.end - heard.start + 0.02) / 0.25) : 0,
    parts / credits.length - 1,
    ...list.map((phone) => Number(phone === expected)),
    ...list.map((phone) => Number(phone === heard?.phone && phone !== expected)),
  ).map((value) => clamp(value, -5, 5));
}
