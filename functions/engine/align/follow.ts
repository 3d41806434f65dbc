import { TASKS } from "../../contract/tasks.ts";
import { withoutClosingRemark, withoutFalseStart } from "./chance-matches.ts";
import { decode } from "./decode.ts";
import type { Costs, Grammar } from "./grammar.ts";
import { isHeard, isSpokenWord, isWordSegment, type Segment } from "./segment.ts";
import { segmentsOf } from "./segments.ts";
import { couldBe } from "./passed-words.ts";
import type { PassageWord } from "../languages/passage.ts";
import { type Emissions, secondsAt } from "../acoustic/emissions.ts";
import { ADULT_GAP, adultness, adultSegments, pauseBetween, turnsOf } from "./voices.ts";

/** A word must have been on show this long for a reader to have reached it. */
const SEEN_SECONDS = 1;

/** Follows the reader through the text: all that was said, and which of it an adult said. */
export function follow(
  emissions: Emissions,
  grammar: Grammar,
  costs: Costs,
): { segments: Segment[]; adult: Set<Segment> } {
  const { words, shown = [] } = grammar;
  const { items, waitSeconds } = TASKS[grammar.task];
  const found = withoutFalseStart(emissions, decode(emissions, grammar, costs));
  const paths = items === "prose" ? withoutClosingRemark(emissions, words, found) : found;
  const seen = shown.findLastIndex(({ start, end }) => end - start >= SEEN_SECONDS) + 1;
  const begun = segmentsOf(emissions, words, paths, costs, seen);
  // A sentence's last word may have been run into the one before, which the judge can tell.
  const isAtEnd = begun.some(({ word = -1 }) => word >= words.length - 2);
  const isWordByWord = items === "list" || (items === "prose" && isReadWordByWord(emissions, begun));
  const listed = isWordByWord && shown.length === 0 ? itemsTried(emissions, words, begun, waitSeconds) : 0;
  const due = items === "sentence" && isAtEnd ? words.length : Math.max(seen, listed);
  const segments = due === seen ? begun : segmentsOf(emissions, words, paths, costs, due);
  const adult = adultSegments(emissions, segments);

  // An adult who reads the opening to show where to begin, or reads on after the child stops, reaches no word.
  const spoken = segments.filter(isSpokenWord);
  const own = spoken.filter((segment) => !adult.has(segment));
  const opening = spoken.slice(0, spoken.indexOf(own[0]!));
  const closing = spoken.slice(spoken.indexOf(own.at(-1)!) + 1);
  const isInTalk = adult.has(segments[segments.indexOf(opening[0]!) - 1]!);
  const isModelled = opening.length > 1 || isInTalk || opening[0]?.word === own[0]?.word;
  // Words given one at a time are supplied.
  const readsOn = turnsOf(emissions, closing).some(({ length }) => length > 1);
  const dropped = [...(isModelled ? opening : []), ...(readsOn ? closing : [])];
  if (dropped.length === 0) return { segments, adult };
  const frames = new Set(dropped.flatMap(({ heard }) => heard.map(({ frame }) => frame)));
  const kept = paths.filter((path) => !path.frames.some((frame) => frames.has(frame!)));
  const resaid = segmentsOf(emissions, words, kept, costs, due);
  return { segments: resaid, adult: adultSegments(emissions, resaid) };
}

/** The items of a list are said apart, and a sound of one is not. */
const ITEM_GAP_SECONDS = 0.4;

function isReadWordByWord(emissions: Emissions, segments: Segment[]): boolean {
  const said = segments.filter(isSpokenWord);
  const apart = said.slice(1).filter((word, at) => pauseBetween(emissions, said[at]!, word) >= ITEM_GAP_SECONDS);
  return apart.length > said.length / 2;
}

/** Where words are said one by one, each word that the reader goes on to say is a try at the next, however unlike it. */
function itemsTried(emissions: Emissions, words: PassageWord[], segments: Segment[], waitSeconds: number): number {
  const last = segments.findLastIndex(isSpokenWord);
  if (last < 0) return 0;
  const voice = adultness(emissions, segments.filter(isWordSegment));
  const reached = Math.max(...segments.map(({ word = -1 }) => word)) + 1;
  let [tried, frame] = [reached, segments[last]!.heard.at(-1)!.frame];
  for (const stray of segments.slice(last + 1).filter(isHeard)) {
    const gap = secondsAt(emissions, stray.heard[0]!.frame) - secondsAt(emissions, frame);
    const isTry =
      tried < words.length && couldBe(stray, words[tried]!) && adultness(emissions, [stray]) < voice + ADULT_GAP;
    if (!isTry || gap > waitSeconds) break;
    if (gap >= ITEM_GAP_SECONDS && stray.heard.length > 1) tried++;
    frame = stray.heard.at(-1)!.frame;
  }
  return tried > reached ? tried : 0;
}
