import { editDistance } from "../../maths/edit-distance.ts";
import type { ComparableWord, SaidWord } from "../languages/passage.ts";
import { findMatches, type Match } from "./word-matches.ts";

/** What became of one word of the text. `said` indexes the said words that stand for it. */
export interface AlignedWord {
  match: "accepted" | "rejected" | "omitted" | "not-reached";
  said: number[];
}

export interface WordAlignment {
  words: AlignedWord[];
  /** Said words that stand for none, each with the word that the reader came to next. */
  leftover: { said: number; before: number }[];
}

/**
 * Roughly how unlikely each event is. A wrong word costs a little less than an extra one, and less still if it looks
 * like the text's. Stopping is free, so a stray word at the end cannot pull the alignment ahead.
 */
const COST = {
  likeWord: 0.6,
  unlikeWord: 0.95,
  swap: 1,
  extraWord: 1,
  titleWord: 0.05,
  repeatOrFalseStart: 0.4,
  omission: 0.75,
  furtherOmission: 0.4,
  line: 1.1,
  wordOfLine: 0.07,
};
/** Of two equal tries at a word the later is kept, so that the earlier is the false start. */
const LATENESS_BONUS = 1e-7;
/** Paths this far behind the best are dropped, which keeps time linear. It still allows a jump of a dozen lines. */
const BEAM = 25;

interface Path {
  /** The next word of the text, and the next said word. */
  at: number;
  said: number;
  cost: number;
  move: "start" | "match" | "substitute" | "swap" | "insert" | "omit";
  previous?: Path;
}

/** Aligns what was said to the text, for a person's transcript and for a recognizer's alike. The first `titleWords` may be the title. */
export function alignWords(words: readonly ComparableWord[], said: readonly SaidWord[], titleWords = 0): WordAlignment {
  const matches = findMatches(words, said);
  const lineEnds = endsOfLines(words);
  const rows = Array.from({ length: said.length + 1 }, (): (Path | undefined)[] => []);
  rows[0]![0] = { at: 0, said: 0, cost: 0, move: "start" };
  const isOneToOne = (at: number, index: number) =>
    matches[index]?.get(at)?.some((match) => match.words * match.said === 1);

  let limit = BEAM;
  const offer = (previous: Path, move: Path["move"], step: Omit<Match, "at">, stepCost: number) => {
    const [at, next, cost] = [previous.at + step.words, previous.said + step.said, previous.cost + stepCost];
    if (cost <= limit && cost < (rows[next]![at]?.cost ?? Infinity))
      rows[next]![at] = { at, said: next, cost, move, previous };
  };

  for (const [index, word] of said.entries()) {
    const row = rows[index]!;
    const insertionCost =
      word.kind === "filler" || word.kind === "fragment" || isRepeated(said, index)
        ? COST.repeatOrFalseStart
        : COST.extraWord;
    limit = (cheapest(row)?.cost ?? 0) + BEAM;
    for (let at = 0; at < row.length; at++) {
      const path = row[at];
      if (!path) continue;
      offer(path, "insert", { words: 0, said: 1 }, at === 0 && index < titleWords ? COST.titleWord : insertionCost);
      if (at === words.length) continue;
      for (const match of matches[index]!.get(at) ?? []) offer(path, "match", match, -LATENESS_BONUS * index);
      // Saying the next word of the text is leaving this one out, not misreading it.
      const couldMisread = word.kind !== "filler" && !isOneToOne(at, index) && !isOneToOne(at + 1, index);
      if (couldMisread) offer(path, "substitute", { words: 1, said: 1 }, substitutionCost(words[at]!, word));
      if (isOneToOne(at + 1, index) && isOneToOne(at, index + 1)) offer(path, "swap", { words: 2, said: 2 }, COST.swap);
      offer(path, "omit", { words: 1, said: 0 }, path.move === "omit" ? COST.furtherOmission : COST.omission);
      const lineLength = (lineEnds.get(at) ?? at) - at;
      if (lineLength > 1) offer(path, "omit", { words: lineLength, said: 0 }, COST.line + lineLength * COST.wordOfLine);
    }
    rows[index] = [];
  }
  return readBack(cheapest(rows.at(-1)!)!, words.length);
}

function cheapest(row: (Path | undefined)[]): Path | undefined {
  return row.reduce((best, path) => (path && (!best || path.cost < best.cost) ? path : best), undefined);
}

/** From each line's first word to the word after its last. */
function endsOfLines(words: readonly ComparableWord[]): Map<number, number> {
  const lines = Map.groupBy(words.keys(), (index) => words[index]!.line);
  return new Map([...lines.values()].map((indexes) => [indexes[0]!, indexes.at(-1)! + 1]));
}

/** 0 for the same spelling, 1 for nothing in common. */
export function unlikeness(word: ComparableWord, said: ComparableWord): number {
  return editDistance(word.text, said.text) / Math.max(1, word.text.length, said.text.length);
}

function substitutionCost(word: ComparableWord, said: SaidWord): number {
  return COST.likeWord + (COST.unlikeWord - COST.likeWord) * unlikeness(word, said);
}

/** How far apart the two sayings of a word, and of a phrase, may be. */
const REPEAT_REACH = { word: 2, phrase: 30 };

function isRepeated(said: readonly SaidWord[], index: number): boolean {
  const isSame = (a: number, b: number) => said[a] !== undefined && said[a].text === said[b]?.text;
  for (let shift = -REPEAT_REACH.phrase; shift <= REPEAT_REACH.phrase; shift++) {
    if (shift === 0 || !isSame(index, index + shift)) continue;
    if (Math.abs(shift) <= REPEAT_REACH.word || [-1, 1].some((side) => isSame(index + side, index + shift + side)))
      return true;
  }
  return false;
}

const MATCHES = { match: "accepted", substitute: "rejected", swap: "rejected", omit: "omitted" } as const;

function readBack(last: Path, wordCount: number): WordAlignment {
  const words = Array.from({ length: wordCount }, (): AlignedWord => ({ match: "not-reached", said: [] }));
  const leftover: WordAlignment["leftover"] = [];
  for (let path = last; path.previous && path.move !== "start"; path = path.previous) {
    const from = path.previous;
    const said = Array.from({ length: path.said - from.said }, (_, offset) => from.said + offset);
    if (path.move === "insert") leftover.push({ said: from.said, before: from.at });
    else {
      for (let at = from.at; at < path.at; at++) {
        words[at] = { match: MATCHES[path.move], said: path.move === "swap" ? [said[at - from.at]!] : said };
      }
    }
  }
  return { words, leftover: leftover.reverse() };
}
