import { sum } from "../../maths/numbers.ts";
import type { PassageWord } from "../languages/passage.ts";
import { ARTICULATION } from "../languages/articulation.ts";
import type { PhoneSet } from "../languages/phone-set.ts";
import { type Evidence, NO_PHONE, SUREST } from "./evidence.ts";
import { headColumns, posteriorAt } from "../acoustic/posteriors.ts";
import { pooled } from "./rivals.ts";
import { phoneShare, secondsAt, type Emissions } from "../acoustic/emissions.ts";

/** Rivals with lower log odds count for little. */
const NOTICEABLE = -4;

/** What speaks for and against each phone of one try at a word. */
export function phoneFeatures(
  emissions: Emissions,
  { segment: { labels, heard }, rivals, span }: Evidence,
  { stress }: PassageWord,
) {
  const { data, width } = emissions.outputs;
  const { phoneQuality, wordQuality, ratings } = headColumns(emissions.phones);
  return labels.map((label, at) => {
    const own = rivals.filter((rival) => rival.at === at && rival.kind !== "added");
    const changed = own.filter(({ kind }) => kind === "changed");
    const spoken = heard.findIndex(({ expected }) => expected === at);
    const nearest = heard[spoken] ?? heard.findLast(({ expected = at }) => expected < at) ?? heard[0];
    const frame = nearest?.frame ?? (span.from + span.to - 1) >> 1;
    const near = [frame - 1, frame, frame + 1].filter((each) => each >= 0 && each < emissions.speech.frames.length);
    const shares = near.map((each) => phoneShare(emissions.posteriors, each) * (each === frame ? 2 : 1));
    const output = (column: number) =>
      sum(near.map((each, i) => shares[i]! * data[each * width + column]!)) / sum(shares);
    const next = heard[spoken + 1];
    const [manner, place, source] = ARTICULATION[emissions.phones.list[label]!];
    return {
      manner,
      place,
      source,
      stress: stress.length === labels.length ? Math.min(stress[at]!, 1) : NO_PHONE,
      isHeard: spoken < 0 ? 0 : nearest!.label === label ? 2 : 1,
      peak: Math.log(posteriorAt(emissions.posteriors, frame, label)),
      loudness: emissions.speech.loudness[frame]!,
      farOdds: pooled(changed, (rival) => Math.log(rival.distance / 4 + 0.01)),
      fromStart: at,
      fromEnd: labels.length - 1 - at,
      odds: pooled(own),
      changedOdds: pooled(changed),
      changedDistance: changed[0]?.distance ?? NO_PHONE,
      droppedOdds: pooled(own.filter(({ kind }) => kind === "dropped")),
      addedOdds: pooled(rivals.filter((rival) => rival.kind === "added" && (rival.at === at || rival.at === at + 1))),
      quality: output(phoneQuality) + output(phoneQuality + 1 + label),
      anyQuality: output(phoneQuality),
      localWordQuality: output(wordQuality),
      localRating: output(ratings),
      secondsToNext:
        spoken >= 0 && next ? secondsAt(emissions, next.frame) - secondsAt(emissions, nearest!.frame) : NO_PHONE,
    };
  });
}

/** Which phones the likeliest rivals replace, and with what: among all rivals, and then among those that are real words. */
export function rivalPhones({ segment, rivals }: Evidence, { blank, labelCount }: PhoneSet): Float32Array {
  const features = new Float32Array(4 * labelCount);
  [rivals, rivals.filter(({ real }) => real)].forEach((some, half) => {
    const total = Math.log(Math.exp(pooled(some)) + Math.exp(NOTICEABLE));
    for (const { kind, at, label, odds } of some) {
      const share = Math.exp(odds - total);
      features[2 * half * labelCount + (kind === "added" ? blank : segment.labels[at]!)]! += share;
      features[(2 * half + 1) * labelCount + label]! += share;
    }
  });
  return features;
}

/** Which phone was expected, and then the odds of each label in its place. A network can use these, and trees hardly. */
export function rivalOdds({ segment, rivals }: Evidence, at: number, { blank, labelCount }: PhoneSet): Float32Array {
  const features = new Float32Array(blank + labelCount).fill(-SUREST, blank);
  features[segment.labels[at]!] = 1;
  for (const rival of rivals) if (rival.at === at && rival.kind !== "added") features[blank + rival.label] = rival.odds;
  return features;
}
