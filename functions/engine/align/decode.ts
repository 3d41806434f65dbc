import type { PassageWord } from "../languages/passage.ts";
import { type Costs, type Grammar, stoppingCost, waysOf } from "./grammar.ts";
import type { PhoneSet } from "../languages/phone-set.ts";
import { secondsAt, type Emissions } from "../acoustic/emissions.ts";
import { type Step, stepsOf } from "./steps.ts";

/** Only words this near the reader's place are searched, which keeps time linear in the recording's length. */
const WORDS_BEHIND = 60;
const WORDS_AHEAD = 90;
/** No word is begun by a path this many nats behind the best. */
export const BEAM = 30;
/** A word of a timed list may be begun this long before it is said to have been shown, and after it was replaced. */
const EARLY_SECONDS = 0.2;
const LATE_SECONDS = 0.3;

/** One try at a word of the text. */
export interface WordPath {
  word: number;
  /** The way of saying it that fits best. */
  labels: number[];
  /** For each label, its frame, unless it was dropped. */
  frames: (number | undefined)[];
}

/** A path's phones, the latest first. Paths that lose are collected as garbage. */
interface Trail {
  chain: Chain;
  phone: number;
  frame: number;
  startsWord: boolean;
  before: Trail | undefined;
}

/** The best path into a state. */
interface Token {
  score: number;
  trail: Trail | undefined;
}

/** One way to say a word: a state for each phone, and one for the blank after it. */
interface Chain {
  word: number;
  labels: number[];
  phones: Token[];
  blanks: Token[];
}

/** The place before a word, where the reader waits or says something else. */
interface Place {
  waiting: Token;
  aside: Token;
  chains: Chain[];
  /** Where the next line starts, if this place starts a line. */
  nextLine: number | undefined;
}

/** Viterbi search through the reading grammar. Returns the tries at the text's words, in the order spoken. */
export function decode(
  emissions: Emissions,
  { task, shown, title = [], words: text }: Grammar,
  costs: Costs,
): WordPath[] {
  const words = [...title.map((word) => ({ ...word, line: -1 })), ...text];
  const places = placesOf(words, emissions.phones);
  const talkBefore: Token = { score: 0, trail: undefined };
  const talkAfter = unreached();
  let [first, last, best] = [0, Math.min(WORDS_AHEAD, words.length), 0];
  const openings = [places[0]!.waiting, places[title.length]!.waiting];
  for (const opening of openings) offer(opening, talkBefore, 0);
  move(places, first, last, costs);

  for (const step of stepsOf(emissions)) {
    talkBefore.score += between(step, costs.talkPhone);
    talkAfter.score += between(step, costs.talkPhone);
    const seconds = secondsAt(emissions, step.frame);
    // Backwards, so that a word still finds its place as it was before this step.
    for (let index = last; index >= first; index--) {
      const place = places[index]!;
      const onShow = shown?.[index - title.length];
      const isHidden = onShow && (seconds < onShow.start - EARLY_SECONDS || seconds > onShow.end + LATE_SECONDS);
      const entry = isHidden ? unreached() : place.waiting;
      for (const chain of place.chains) advance(chain, entry, step, best - BEAM, places[index + 1]!.waiting, costs);
      linger(place, step, costs);
    }
    for (const opening of openings) offer(opening, talkBefore, 0);
    move(places, first, last, costs);

    let reader = first;
    for (let index = first; index <= last; index++) {
      const { waiting } = places[index]!;
      if (waiting.score > places[reader]!.waiting.score) reader = index;
      offer(talkAfter, waiting, index === words.length ? 0 : stoppingCost(task, costs));
    }
    best = places[reader]!.waiting.score;
    const [from, to] = [Math.max(0, reader - WORDS_BEHIND), Math.min(words.length, reader + WORDS_AHEAD)];
    for (let index = first; index <= Math.min(last + 1, words.length); index++) {
      if (index < from || index > to) forget(places[index]!);
    }
    [first, last] = [from, to];
  }
  return pathsOf(talkAfter.trail)
    .map((path) => ({ ...path, word: path.word - title.length }))
    .filter(({ word }) => word >= 0);
}

function unreached(): Token {
  return { score: -Infinity, trail: undefined };
}

function offer(token: Token, source: Token, cost: number): void {
  if (source.score - cost <= token.score) return;
  token.score = source.score - cost;
  token.trail = source.trail;
}

export function placesOf(words: PassageWord[], phones: PhoneSet): Place[] {
  const lineStarts = words.flatMap((word, index) => (word.line === words[index - 1]?.line ? [] : [index]));
  const nextLines = new Map(lineStarts.map((start, line) => [start, lineStarts[line + 1]]));
  return [...words.map((word) => waysOf(word, phones)), []].map((ways, word) => ({
    waiting: unreached(),
    aside: unreached(),
    chains: ways.map((labels) => ({ word, labels, phones: labels.map(unreached), blanks: labels.map(unreached) })),
    nextLine: nextLines.get(word),
  }));
}

function forget({ waiting, aside, chains }: Place): void {
  const tokens = [waiting, aside, ...chains.flatMap(({ phones, blanks }) => [...phones, ...blanks])];
  for (const token of tokens) Object.assign(token, unreached());
}

/** The score of a step in which no phone of the text is said, where any other phone costs `phoneCost`. */
function between({ blankFit, spike }: Step, phoneCost: number): number {
  return spike === "peak" ? Math.max(blankFit, -phoneCost) : 0;
}

export function linger({ waiting, aside }: Place, step: Step, costs: Costs): void {
  offer(aside, waiting, costs.aside);
  aside.score += between(step, costs.asidePhone);
  waiting.score += between(step, Infinity);
  offer(waiting, aside, 0);
}

const arriving = unreached();

/** Takes one way to say a word through a step, from the place before it to the place after it. */
export function advance(chain: Chain, entry: Token, step: Step, lowest: number, exit: Token, costs: Costs): void {
  const { labels, phones, blanks } = chain;
  const { fits, spike, frame } = step;
  const blankScore = between(step, costs.addedPhone) - costs.silenceInWord * step.silenceSeconds;
  arriving.score = entry.score;
  arriving.trail = entry.trail;
  let startsWord = true;
  for (let index = 0; index < labels.length; index++) {
    const phone = phones[index]!;
    const blank = blanks[index]!;
    const { score, trail } = arriving;
    const isFirst = startsWord;

    offer(blank, phone, 0);
    arriving.score -= costs.droppedPhone;
    if (blank.score > arriving.score) startsWord = false;
    offer(arriving, blank, 0);
    blank.score += blankScore;

    const fit = fits ? fits[labels[index]!]! : -Infinity;
    phone.score += spike === "flank" ? 0 : fit;
    const entering = score + (spike === "peak" ? Math.max(fit, -costs.changedPhone) : fit);
    if (entering > phone.score && entering > lowest) {
      phone.score = entering;
      phone.trail = { chain, phone: index, frame, startsWord: isFirst, before: trail };
    }
    offer(exit, phone, costs.droppedPhone * (labels.length - 1 - index));
  }
}

/** The moves that take no time: going back, and skipping words and lines. */
function move(places: Place[], first: number, last: number, costs: Costs): void {
  const later = unreached();
  for (let index = last; index >= first; index--) {
    const { waiting } = places[index]!;
    later.score -= costs.goingBackWord;
    offer(waiting, later, costs.goingBack);
    offer(later, waiting, 0);
  }
  const earlier = unreached();
  for (let index = first; index <= last; index++) {
    const { waiting, nextLine } = places[index]!;
    offer(waiting, earlier, costs.leap);
    offer(earlier, waiting, 0);
    if (index < last) offer(places[index + 1]!.waiting, waiting, costs.skippedWord);
    if (nextLine !== undefined && nextLine <= last) offer(places[nextLine]!.waiting, waiting, costs.skippedLine);
  }
}

export function pathsOf(end: Trail | undefined): WordPath[] {
  const paths: WordPath[] = [];
  let path: WordPath | undefined;
  for (let trail = end; trail; trail = trail.before) {
    const { word, labels } = trail.chain;
    path ??= { word, labels, frames: labels.map(() => undefined) };
    path.frames[trail.phone] = trail.frame;
    if (!trail.startsWord) continue;
    paths.push(path);
    path = undefined;
  }
  return paths.reverse();
}
