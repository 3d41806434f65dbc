import { splitBefore } from "../../maths/batches.ts";
import type { PassageWord } from "../languages/passage.ts";
import { isVowel } from "../languages/phones.ts";
import type { WordPath } from "./decode.ts";
import type { Costs } from "./grammar.ts";
import { couldBe, standFor, withPassedWords } from "./passed-words.ts";
import type { HeardPhone, Segment, WordSegment } from "./segment.ts";
import { posteriorAt } from "../acoustic/posteriors.ts";
import { secondsAt, silenceBetween, type Emissions, type Spike } from "../acoustic/emissions.ts";

/** Stray phones with this much silence between them were said apart. */
const APART_SECONDS = 0.15;
/** Before the reading starts and after it stops, only speech this near can be a try at the next word. */
const NEAR_SECONDS = 1.5;
const FAINT = 0.5;

/**
 * All that was said, in order. Words that the reader passed over stand where they were due, apart from long runs
 * of them. `due` words count as reached even if nothing follows them.
 */
export function segmentsOf(
  emissions: Emissions,
  words: PassageWord[],
  paths: WordPath[],
  costs: Costs,
  due = 0,
): Segment[] {
  const tried = new Set(paths.map(({ word }) => word));
  const segments: Segment[] = [];
  let nextSpike = 0;
  const spikesUntil = (isIncluded: (spike: Spike) => boolean) => {
    const from = nextSpike;
    while (nextSpike < emissions.spikes.length && isIncluded(emissions.spikes[nextSpike]!)) nextSpike++;
    return emissions.spikes.slice(from, nextSpike);
  };
  let reached = 0;
  const passedBefore = (word: number) => {
    const passed = Array.from({ length: word - reached }, (_, i) => reached + i).filter((index) => !tried.has(index));
    reached = Math.max(reached, word + 1);
    return passed;
  };

  for (const path of paths) {
    const frames = path.frames.filter((frame) => frame !== undefined);
    const before = spikesUntil(({ to }) => to <= frames[0]!);
    const own = spikesUntil(({ from }) => from <= frames.at(-1)!);
    const [strays, passed] = [straysOf(emissions, before), passedBefore(path.word)];
    const missed = passed.map((index) => words[index]!);
    if (path === paths[0]) segments.push(...strays.splice(0, openingTalk(emissions, strays, missed, frames[0]!)));
    segments.push(
      ...withPassedWords(emissions, words, passed, strays, costs),
      wordSegment(emissions, path, own, costs),
    );
  }

  const strays = straysOf(emissions, emissions.spikes.slice(nextSpike));
  const tail = triedAtEnd(emissions, words, reached, segments.at(-1)?.heard.at(-1)?.frame, strays);
  const passed = passedBefore(Math.max(due, reached + tail));
  return [...segments, ...withPassedWords(emissions, words, passed, strays, costs)];
}

/** How many more words the speech that runs on from the last word found was a try at. */
function triedAtEnd(
  emissions: Emissions,
  words: PassageWord[],
  reached: number,
  lastFrame: number | undefined,
  strays: Segment[],
): number {
  const [first] = strays;
  const rest = words.slice(reached);
  if (lastFrame === undefined || !first || rest.length === 0) return 0;
  if (secondsAt(emissions, first.heard[0]!.frame) - secondsAt(emissions, lastFrame) >= NEAR_SECONDS) return 0;
  const restOfLine = rest.filter(({ line }) => line === words[reached - 1]!.line);
  if (standFor(emissions, strays, restOfLine)) return restOfLine.length;
  return Number(strays.length === 1 && (rest.length === 1 || restOfLine.length > 0) && couldBe(first, rest[0]!));
}

/** How many of the strays before the first word that was found are talk, and not tries at the words before it. */
function openingTalk(emissions: Emissions, strays: Segment[], passed: PassageWord[], firstFrame: number): number {
  const tries = strays.slice(-passed.length);
  if (standFor(emissions, tries, passed)) return strays.length - tries.length;
  const last = strays.at(-1)?.heard.at(-1);
  const isNear = last && secondsAt(emissions, firstFrame) - secondsAt(emissions, last.frame) < NEAR_SECONDS;
  return strays.length - (isNear ? 1 : 0);
}

function wordSegment(
  emissions: Emissions,
  { word, labels, frames }: WordPath,
  spikes: Spike[],
  costs: Costs,
): WordSegment {
  const unclaimed = new Set(spikes);
  const heard = frames.flatMap((frame, expected): HeardPhone[] => {
    if (frame === undefined) return [];
    const spike = spikes.find(({ from, to }) => from <= frame && frame < to);
    const label = labels[expected]!;
    if (!spike || !unclaimed.delete(spike)) return [{ label, frame, expected }];
    const odds =
      posteriorAt(emissions.posteriors, frame, label) / posteriorAt(emissions.posteriors, frame, spike.label);
    return [{ label: odds > Math.exp(-costs.changedPhone) ? label : spike.label, frame, expected }];
  });
  const added = [...unclaimed].map(({ label, frame }) => ({ label, frame }));
  return { word, labels, heard: [...heard, ...added].sort((a, b) => a.frame - b.frame) };
}

function straysOf(emissions: Emissions, spikes: Spike[]): Segment[] {
  const runs = splitBefore(
    spikes,
    ({ frame }, before) => silenceBetween(emissions, before.frame, frame) >= APART_SECONDS,
  );
  return runs.map((run) => ({ labels: [], heard: run.map(({ label, frame }) => ({ label, frame })) }));
}

/** A faint spike on its own, or one consonant at a word's edge, is a click, a breath or a stop's release. */
export function isDebris(emissions: Emissions, segments: Segment[], index: number): boolean {
  const { word, heard } = segments[index]!;
  if (word !== undefined || heard.length > 1) return false;
  const { label, frame } = heard[0]!;
  const touching = [segments[index - 1]?.heard.at(-1), segments[index + 1]?.heard[0]]
    .filter((other) => other !== undefined)
    .filter(
      (other) => silenceBetween(emissions, Math.min(frame, other.frame), Math.max(frame, other.frame)) < APART_SECONDS,
    );
  const isFaint = posteriorAt(emissions.posteriors, frame, label) < FAINT;
  return isFaint || touching.some((other) => other.label === label || !isVowel(emissions.phones.list[label]));
}
