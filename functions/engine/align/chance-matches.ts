import { splitBefore } from "../../maths/batches.ts";
import { type Emissions, silenceBetween, type Spike } from "../acoustic/emissions.ts";
import type { PassageWord } from "../languages/passage.ts";
import type { WordPath } from "./decode.ts";
import { TURN_SECONDS } from "./voices.ts";

/** The most words of talk or of a title that can match the text by chance before the reader begins it properly. */
const FALSE_START_WORDS = 10;
/** A try at the text has this share of its phones right, or all but a few. */
const LEAST_MATCH = 0.7;
const FEW_PHONES = 3;
const TITLE_WORDS = 3;
/** A reader who passes over this many words has jumped, and shows it by reading on for more than the second. */
const JUMP_WORDS = 3;
const REMARK_WORDS = 5;
const FLAWLESS = 0.95;

/** A reader who starts again has said the text's own words and little else; any other opening is talk. */
export function withoutFalseStart(emissions: Emissions, paths: WordPath[]): WordPath[] {
  const restart = paths.slice(0, FALSE_START_WORDS + 1).findLastIndex(({ word }) => word === 0);
  if (restart <= 0) return paths;
  const opening = paths.slice(0, restart);
  const [from, to] = [firstFrame(opening[0]!), firstFrame(paths[restart]!)];
  // With what runs on into the opening.
  const heard = emissions.spikes.filter(
    ({ frame }) => frame < to && silenceBetween(emissions, frame, from) < TURN_SECONDS,
  );
  const matched = matchedIn(opening, heard);
  const isText = matched >= Math.min(LEAST_MATCH * heard.length, heard.length - FEW_PHONES);
  // Only a flawless opening, longer than most titles, may leave a word out.
  const mayOmit = Number(matched === heard.length && opening.length > TITLE_WORDS);
  return isText && opening.every(({ word }, at) => word <= at + mayOmit) ? paths : paths.slice(restart);
}

/**
 * "Is it time to stop?" may share words with a later line. A few words that follow both a pause and a jump, and end the
 * reading, are talk, unless they are flawless, or begin a line and are mostly right.
 */
export function withoutClosingRemark(emissions: Emissions, words: PassageWord[], paths: WordPath[]): WordPath[] {
  const isJump = (at: number) => at > 0 && paths.slice(0, at).every(({ word }) => paths[at]!.word - word > JUMP_WORDS);
  const jump = paths.findLastIndex((_, at) => at >= paths.length - REMARK_WORDS && isJump(at));
  if (jump < 0) return paths;
  const [from, to] = [firstFrame(paths[jump]!), lastFrame(paths.at(-1)!)];
  const isPause = (next: Spike, last: Spike) => silenceBetween(emissions, last.frame, next.frame) >= TURN_SECONDS;
  const heard = splitBefore(emissions.spikes, isPause)
    .filter((turn) => turn[0]!.from <= to && turn.at(-1)!.to > from)
    .flat();
  // The remark may have matched in more than one place.
  const start = paths.findIndex((path) => lastFrame(path) >= (heard[0]?.from ?? from));
  if (!isJump(start) || jump - start > REMARK_WORDS) return paths;
  const { word } = paths[jump]!;
  const beginsLine = start === jump && words[word]!.line !== words[word - 1]!.line;
  const isText = matchedIn(paths.slice(start), heard) >= (beginsLine ? LEAST_MATCH : FLAWLESS) * heard.length;
  return isText ? paths : paths.slice(0, start);
}

function firstFrame({ frames }: WordPath): number {
  return frames.find((frame) => frame !== undefined)!;
}

function lastFrame({ frames }: WordPath): number {
  return frames.findLast((frame) => frame !== undefined)!;
}

/** How many of `heard` are the phones that `paths` expect there. */
function matchedIn(paths: WordPath[], heard: Spike[]): number {
  return heard.filter(({ frame, label }) =>
    paths.some(({ labels, frames }) =>
      frames.some((own = -1, at) => Math.abs(own - frame) < 2 && labels[at] === label),
    ),
  ).length;
}
