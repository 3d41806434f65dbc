import type { Phone, ScoredPhone } from "../../contract/score.ts";
import { mean, rounded } from "../../maths/numbers.ts";
import type { Attempt } from "../align/attempt.ts";
import type { Verdict } from "../judge/verdicts.ts";
import type { PassageWord } from "../languages/passage.ts";
import type { PhoneSet } from "../languages/phone-set.ts";
import { unlikeness } from "./mark-efforts.ts";
import { timesOf } from "./mark-parts.ts";

/** The dictionary's phones, even where a shortened form was said. */
export function scoredPhones(
  { pronunciations }: PassageWord,
  attempt: Attempt,
  { evidence, phoneScores }: Verdict,
  { phonesOf }: PhoneSet,
): ScoredPhone[] {
  const way = phonesOf(evidence.segment.labels);
  const full = pronunciations.filter(({ length }) => length >= way.length);
  const listed =
    way.length < pronunciations[0]!.length
      ? pronunciations[0]!
      : (full.toSorted((a, b) => unlikeness(a, way) - unlikeness(b, way))[0] ?? way);
  return placesIn(way, listed).map((place, index) => {
    const timed = place === undefined ? undefined : attempt.phones.find(({ expected }) => expected === place);
    const score = place === undefined ? mean(phoneScores) : phoneScores[place]!;
    return { phone: listed[index]!, score: rounded(score, 3), ...(timed && timesOf(timed)) };
  });
}

/** For each listed phone, its index in a way that may lack some. */
function placesIn(way: Phone[], listed: Phone[]): (number | undefined)[] {
  let next = 0;
  return listed.map((phone, index) => {
    const canDrop = listed.length - index > way.length - next;
    return canDrop && way[next] !== phone && (next === way.length || listed.includes(way[next]!, index + 1))
      ? undefined
      : next++;
  });
}
