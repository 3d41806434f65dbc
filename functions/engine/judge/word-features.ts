import type { Miscue, Phone } from "../../contract/score.ts";
import { mean } from "../../maths/numbers.ts";
import type { PassageWord } from "../languages/passage.ts";
import type { LanguagePack } from "../languages/language-pack.ts";
import { ARTICULATION, phoneDistance } from "../languages/articulation.ts";
import { type Evidence, NO_PHONE, type Rival, SUREST } from "./evidence.ts";
import type { phoneFeatures } from "./phone-features.ts";
import { familiarity, pooled } from "./rivals.ts";
import { phoneShare, secondsAt, silenceBetween, type Emissions } from "../acoustic/emissions.ts";
import { LOUD_DB } from "../acoustic/speech.ts";

/** What speaks for and against one try at a word, leaving the rest of the reading aside. */
export function wordFeatures(
  emissions: Emissions,
  evidence: Evidence,
  word: PassageWord,
  phones: ReturnType<typeof phoneFeatures>,
  language: LanguagePack,
) {
  const { segment, rivals, omitted, free, own, before, after } = evidence;
  const [[left], [right]] = [before.context, after.context];
  const [looseBefore = [], looseAfter = []] = [before, after].map(({ loose }) =>
    loose?.heard.map(({ label }) => label),
  );
  const { labels, heard } = segment;
  const last = labels.length - 1;
  const { list, labelsOf, phonesOf } = emissions.phones;
  const way = phonesOf(labels);
  const among = (test: (rival: Rival) => boolean) => pooled(rivals.filter(test));
  const real = rivals.filter((rival) => rival.real);
  const likeliest = real.reduce<Rival | undefined>((best, rival) => {
    return best && best.odds + familiarity(best) >= rival.odds + familiarity(rival) ? best : rival;
  }, undefined);
  const worstFirst = phones.map(({ odds }) => odds).sort((a, b) => b - a);
  const seconds =
    heard.length > 0 ? secondsAt(emissions, heard.at(-1)!.frame) - secondsAt(emissions, heard[0]!.frame) : 0;
  const frequencyOf = (sounds: number[]) => Math.log(language.wordsSounding(phonesOf(sounds))[0]?.perMillion ?? 0.01);
  const heardLabels = heard.map(({ label }) => label);
  const differs = heardLabels.join() !== labels.join();
  return {
    phoneCount: labels.length,
    isVariant: Number(!word.pronunciations.some((listed) => labelsOf(listed).join() === labels.join())),
    heardShare: heard.length / labels.length,
    omitted,
    omittedPerPhone: omitted / labels.length,
    free,
    own,
    ownPerPhone: own / (labels.length + 4),
    bestPath: own + free,
    bestEdit: own + Math.max(0, pooled(rivals)),
    bestRealWord: own + pooled(real, familiarity),
    ...roomFeatures(emissions, evidence),
    stressedAgainst: among(({ kind, at }) => kind !== "added" && phones[at]!.stress === 1),
    qualityAtRival: phones[Math.min(rivals[0]?.at ?? 0, last)]!.quality,
    loudest: Math.max(...phones.map(({ loudness }) => loudness)),
    freePerPhone: free / labels.length,
    against: pooled(rivals),
    beyondOneEdit: free - Math.max(0, pooled(rivals)),
    worstPhone: worstFirst[0]!,
    secondWorstPhone: worstFirst[1] ?? -SUREST - 1,
    meanPhone: mean(worstFirst),
    wrongShare: mean(worstFirst.map((odds) => 1 / (1 + Math.exp(-odds)))),
    vowelChanged: among(({ kind, at }) => kind === "changed" && phones[at]!.manner > 6),
    consonantChanged: among(({ kind, at }) => kind === "changed" && phones[at]!.manner < 6),
    farChanged: among((rival) => rival.distance > 1.6),
    firstChanged: among(({ kind, at }) => kind === "changed" && at === 0),
    firstDropped: among(({ kind, at }) => kind === "dropped" && at === 0),
    lastDropped: among(({ kind, at }) => kind === "dropped" && at === last),
    innerDropped: among(({ kind, at }) => kind === "dropped" && at > 0 && at < last),
    addedFirst: among(({ kind, at }) => kind === "added" && at === 0),
    addedLast: among(({ kind, at }) => kind === "added" && at > last),
    addedInside: among(({ kind, at }) => kind === "added" && at > 0 && at <= last),
    realAgainst: pooled(real),
    familiarAgainst: pooled(real, familiarity),
    unlikeAgainst: pooled(
      real,
      (rival) => familiarity(rival) - (rival.kind === "changed" ? 2 * Math.max(0, 2 - rival.distance) : 0),
    ),
    realOverAny: pooled(real, familiarity) - pooled(rivals),
    realOverFree: pooled(real) - free,
    ...describe(likeliest, way, list),
    ...misreadingFeatures(evidence),
    ...layerFeatures(evidence),
    realAdded: pooled(
      real.filter(({ kind }) => kind === "added"),
      familiarity,
    ),
    realDropped: pooled(
      real.filter(({ kind }) => kind === "dropped"),
      familiarity,
    ),
    silenceBefore: Math.log(before.silence + 0.05),
    silenceAfter: Math.log(after.silence + 0.05),
    alone: Math.log(Math.min(before.silence, after.silence) + 0.05),
    isFunctionWord: Number(word.isFunctionWord),
    heardFrequency: differs ? frequencyOf(heardLabels) : -6,
    leftDistance: left === undefined ? 12 : phoneDistance(list[left]!, way[0]!),
    rightDistance: right === undefined ? 12 : phoneDistance(list[right]!, way[last]!),
    looseBefore: looseBefore.length,
    looseAfter: looseAfter.length,
    looseFrequency: Math.max(frequencyOf(looseBefore), frequencyOf(looseAfter)),
    joinedFrequency:
      looseBefore.length + looseAfter.length > 0 ? frequencyOf([...looseBefore, ...labels, ...looseAfter]) : -6,
    worstQuality: Math.min(...phones.map(({ quality }) => quality)),
    meanQuality: mean(phones.map(({ quality }) => quality)),
    wordQuality: mean(phones.map(({ localWordQuality }) => localWordQuality)),
    worstWordQuality: Math.min(...phones.map(({ localWordQuality }) => localWordQuality)),
    rating: mean(phones.map(({ localRating }) => localRating)),
    pace: Math.log((seconds + 0.1) / labels.length),
    innerSilence: Math.max(
      0,
      ...heard.slice(1).map(({ frame }, i) => silenceBetween(emissions, heard[i]!.frame, frame)),
    ),
  };
}

/** A beginner's errors are mostly of a few kinds, and often no real word. */
function misreadingFeatures({ misreadings, rivals, own, free }: Evidence) {
  const of = (kind: Miscue) => pooled(misreadings.filter((each) => each.kind === kind));
  const predictable = pooled(misreadings);
  return {
    predictable,
    bestPredictable: own + predictable,
    predictableOverAny: predictable - pooled(rivals),
    predictableOverFree: predictable - free,
    asSpelled: of("as-spelled"),
    wrongEnding: of("ending"),
    wrongVowel: of("vowel"),
    simplifiedBlend: of("blend"),
    otherSmallWord: of("small-word"),
  };
}

/** The last layer expects words, and so hears the printed one more readily than the middle layer does. */
function layerFeatures({ rivals, leans }: Evidence) {
  const real = rivals.filter((rival) => rival.real);
  return {
    lastAgainst: pooled(rivals, ({ lean }) => lean),
    middleAgainst: pooled(rivals, ({ lean }) => -lean),
    bothAgainst: pooled(rivals, ({ lean }) => -Math.abs(lean)),
    lastFamiliar: pooled(real, (rival) => familiarity(rival) + rival.lean),
    middleFamiliar: pooled(real, (rival) => familiarity(rival) - rival.lean),
    leanAtRival: rivals[0]?.lean ?? 0,
    ownLean: leans.own,
    omittedLean: leans.omitted,
  };
}

/** How much sound there is for the word, whatever it was heard as. */
function roomFeatures({ speech, posteriors }: Emissions, { room, segment: { labels } }: Evidence) {
  let [loudFrames, phones] = [0, 0];
  for (let frame = room.from; frame < room.to; frame++) {
    loudFrames += Number(speech.loudness[frame]! > LOUD_DB);
    phones += phoneShare(posteriors, frame);
  }
  return { room: Math.log((loudFrames + 1) / (labels.length + 1)), phonesInRoom: phones / labels.length };
}

/** Accents make some differences often and others never. */
function describe(rival: Rival | undefined, way: Phone[], list: readonly Phone[]) {
  const expected = rival && rival.kind !== "added" ? ARTICULATION[way[rival.at]!] : undefined;
  const found = rival && rival.kind !== "dropped" ? ARTICULATION[list[rival.label]!] : undefined;
  return {
    rivalDistance: rival?.distance ?? NO_PHONE,
    rivalPosition: rival ? rival.at / Math.max(1, way.length - 1) : NO_PHONE,
    expectedManner: expected?.[0] ?? NO_PHONE,
    expectedPlace: expected?.[1] ?? NO_PHONE,
    rivalManner: found?.[0] ?? NO_PHONE,
    rivalPlace: found?.[1] ?? NO_PHONE,
  };
}
