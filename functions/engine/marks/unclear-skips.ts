import type { Flaw } from "../../contract/score.ts";
import { splitBefore } from "../../maths/batches.ts";
import { sum } from "../../maths/numbers.ts";
import { FRAME_SECONDS } from "../acoustic/frames.ts";
import type { Speech } from "../acoustic/speech.ts";
import { SKIPPED_RUN_WORDS } from "../align/passed-words.ts";
import { timesOf } from "./mark-parts.ts";
import type { Marking } from "./mark-reading.ts";

/** Against the speech level: the reader's vowels reach this, and voices in the background seldom do. */
const READER_DB = -15;
/** Speech that no word explains. An uneven pace makes up to 8 phones of it around a true skip in `passages`. */
const UNEXPLAINED_PHONES = 12;
/** A decoder that has lost its place stretches this many words on each side over what it missed. */
const NEIGHBOURS = 3;

/** Runs of words that are marked as left out, though the reader was speaking in their place. */
export function unclearSkips({ prompt, marked, attempts }: Marking, { frames, loudness }: Speech): Flaw[] {
  const loud = [...frames].filter((_, at) => loudness[at]! > READER_DB).map((frame) => frame * FRAME_SECONDS);
  const framesIn = (spans: { start: number; end: number }[]) =>
    sum(spans.map(({ start, end }) => loud.filter((second) => second >= start && second < end).length));
  const phonesIn = (words: number[]) => sum(words.map((at) => prompt.words[at]!.pronunciations[0]!.length));
  const wordsMarked = (mark: string) => [...marked.keys()].filter((at) => marked[at]!.mark === mark);
  const [right, readingOf] = [wordsMarked("correct"), (at: number) => marked[at]!.reading!];
  return splitBefore(wordsMarked("omitted"), (at, before) => at > before + 1).flatMap((run) => {
    const before = right.filter((at) => at < run[0]!).at(-NEIGHBOURS);
    const after = right.filter((at) => at > run[0]!)[NEIGHBOURS - 1];
    if (run.length < SKIPPED_RUN_WORDS || before === undefined || after === undefined) return [];
    const span = { start: readingOf(before).start, end: readingOf(after).end };
    const said = attempts.filter(
      ({ start, end, phones }) => phones.length > 0 && start >= span.start && end <= span.end,
    );
    const phones =
      ((framesIn([span]) - framesIn(said.filter(({ isAdult }) => isAdult))) * phonesIn(right)) /
      framesIn(right.map(readingOf));
    const unexplained = phones - phonesIn(said.flatMap(({ word, isAdult }) => (isAdult ? [] : (word ?? []))));
    return unexplained > UNEXPLAINED_PHONES ? [{ cause: "unclear" as const, ...timesOf(span) }] : [];
  });
}
