import type { Phone } from "../../contract/score.ts";
import { clamp } from "../../maths/numbers.ts";
import type { TimedPhone } from "../acoustic/boundaries/phone-run.ts";
import { logLikelihood, replacementsIn, windowOf } from "../acoustic/ctc-likelihood.ts";
import { type Emissions, secondsAt } from "../acoustic/emissions.ts";
import { joinFloats } from "../acoustic/frames.ts";
import { type Posteriors, posteriorsAt } from "../acoustic/posteriors.ts";
import type { WrittenAnswer } from "../languages/alphabet.ts";
import type { PhoneSet } from "../languages/phone-set.ts";
import { isVowel } from "../languages/phones.ts";
import type { Talkspurt } from "./talkspurts.ts";

/** A head may put a phone this many frames outside its sound. */
const REACH_FRAMES = 4;
/** What the heads make of the slight vowel in "buh". */
const SLIGHT_VOWELS: Phone[] = ["AH", "IH", "UH", "EH", "AE", "AA", "ER"];
/** The heads learned from words, so beside the classifier of lone sounds their log-likelihoods count for this much. */
const HEADS_WEIGHT = 0.4;
/** With more phones than this, a talkspurt is no lone sound. */
const MOST_LONE_PHONES = 4;
/** In nats: a person who wrote one thing down did not hear another. */
const RULED_OUT = -80;
/** The pauses that a hyphen and a space stand for, in seconds. */
const [JOINED_PAUSE, SPACED_PAUSE] = [0.3, 1];

export interface RecognizedPhone extends TimedPhone {
  /** For each phone by its label, the log-probability that it was that one. */
  logShares: number[];
  /** The posteriors of its frames. */
  window: Posteriors;
}

/** What was said in one talkspurt, before it is known which item that answers. */
export interface Recognized extends Pick<Talkspurt, "isFaint"> {
  pauseBefore: number;
  isAdult?: boolean;
  phones: RecognizedPhone[];
  /** All of it taken as one sound, perhaps with a slight vowel after it, and the nats that speak against that. */
  lone?: RecognizedPhone & { against: number };
}

/** That what was recognized is exactly `said`, which without that is the phones that it was taken for. */
export function likelihoodOf(recognized: RecognizedPhone[], said: Phone[] = phonesIn(recognized)): number {
  const { phones } = recognized[0]!.window;
  return logLikelihood(
    { data: joinFloats(recognized.map(({ window }) => window.data)), phones },
    phones.labelsOf(said),
  );
}

export function phonesIn(recognized: RecognizedPhone[]): Phone[] {
  return recognized.map(({ phone }) => phone);
}

/** `classify` gives a lone sound's logit of each phone, in the tasks that have lone sounds. */
export function recognizeHeard(
  emissions: Emissions,
  talkspurts: Talkspurt[],
  classify?: (talkspurt: Talkspurt) => number[],
): (Talkspurt & Recognized)[] {
  const { posteriors, speech } = emissions;
  const recognized = talkspurts.map((own, at) => {
    const [before, after, { start, end }] = [talkspurts[at - 1], talkspurts[at + 1], own];
    const from = Math.max(own.from - REACH_FRAMES, before ? Math.ceil((before.to + own.from) / 2) : 0);
    const to = Math.min(own.to + REACH_FRAMES, after ? Math.ceil((own.to + after.from) / 2) : speech.frames.length);
    // The spikes share out the frames between them.
    const spikes = emissions.spikes.filter(({ frame }) => frame >= from && frame < to);
    const cuts = spikes.slice(1).map((next, i) => Math.ceil((spikes[i]!.to + next.from) / 2));
    const times = [start, ...cuts.map((cut) => clamp(secondsAt(emissions, cut), start, end)), end];
    const phones = spikes.map(({ frame }, i) => ({
      ...likeliest(emissions.phones, Array.from(posteriorsAt(posteriors, frame).subarray(0, -1), Math.log)),
      start: times[i]!,
      end: times[i + 1]!,
      window: windowOf(posteriors, { from: cuts[i - 1] ?? from, to: cuts[i] ?? to }),
    }));
    const logits = phones.length <= MOST_LONE_PHONES ? classify?.(own) : undefined;
    const lone = logits && { start, end, ...asOneSound(windowOf(posteriors, { from, to }), phones, logits) };
    return { ...own, from, to, pauseBefore: start - (before?.end ?? -Infinity), phones, lone };
  });
  return recognized.filter(({ phones, lone }) => lone ?? phones.length > 0);
}

/** A transcript is what a faultless model would recognize. It has no times, so it is spread evenly over the seconds. */
export function recognizeWritten(written: WrittenAnswer[], seconds: number, set: PhoneSet): Recognized[] {
  const surely = (label: number) =>
    Array.from({ length: set.labelCount }, (_, each) => (each === label ? 0 : RULED_OUT));
  return written.map(({ phones: said, isJoined }, at) => {
    const phones = set.labelsOf(said).map((label) => ({
      ...likeliest(set, surely(label).slice(0, -1)),
      start: (at * seconds) / written.length,
      end: ((at + 1) * seconds) / written.length,
      window: { data: Float32Array.from([...surely(label), ...surely(set.blank)], Math.exp), phones: set },
    }));
    const isLone = said.length === 1 || (said.length === 2 && !isVowel(said[0]) && said[1] === "AH");
    const lone = isLone ? { ...phones[0]!, against: 0 } : undefined;
    return { pauseBefore: isJoined ? JOINED_PAUSE : SPACED_PAUSE, phones, lone };
  });
}

function asOneSound(window: Posteriors, phones: RecognizedPhone[], logits: number[]) {
  const bare = replacementsIn(window, [])(0, 0);
  const voiced = window.phones.labelsOf(SLIGHT_VOWELS).map((vowel) => replacementsIn(window, [vowel])(0, 0));
  // The heads often give a held sound no phone at all, which then speaks for none of them.
  const floor = logLikelihood(window, []) - Math.log(1e4);
  const byHeads = window.phones.list.map((phone, label) =>
    logSum([floor, bare[label]!, ...(isVowel(phone) ? [] : voiced.map((each) => each[label]!))]),
  );
  return {
    ...likeliest(
      window.phones,
      logits.map((logit, label) => logit + HEADS_WEIGHT * byHeads[label]!),
    ),
    window,
    against: phones.length > 1 ? Math.max(0, likelihoodOf(phones) - logSum(byHeads)) : 0,
  };
}

function likeliest({ list }: PhoneSet, logits: number[]): Pick<RecognizedPhone, "phone" | "logShares"> {
  const total = logSum(logits);
  return { phone: list[logits.indexOf(Math.max(...logits))]!, logShares: logits.map((each) => each - total) };
}

export function logSum(logs: readonly number[]): number {
  const largest = Math.max(...logs, -Number.MAX_VALUE);
  return largest + Math.log(logs.reduce((total, each) => total + Math.exp(each - largest), 0));
}
