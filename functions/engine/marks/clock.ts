import type { ScoredPart } from "../../contract/score.ts";
import { sum } from "../../maths/numbers.ts";

/** Times are rounded, so a recording may fall short of the minute by this much and still last it. */
const SLACK_SECONDS = 0.05;
/** No one reads a word faster, and the rate must stay finite. */
const LEAST_SECONDS = 0.1;

export interface Clock {
  start: number;
  end: number;
  /** The time that it ran, less that of words which were not recorded. */
  seconds: number;
  isFinished: boolean;
  /** The recording ends before the time limit and the text do. */
  isCutOff: boolean;
  /** For each part, whether the reader came to it while the clock ran. */
  counts: boolean[];
}

/** `recordedSeconds` is when the recording ends, or the microphone died. */
export function runClock(
  parts: readonly ScoredPart[],
  recordedSeconds: number,
  limitSeconds = Infinity,
  clockStart?: number,
): Clock {
  const isFinished = parts.at(-1)?.mark !== "not-reached";
  const starts = parts.flatMap((part) => (part.mark === "not-reached" ? [] : (part.start ?? [])));
  const start = clockStart ?? (starts.length > 0 ? Math.min(...starts) : 0);
  const isCutOff = !isFinished && recordedSeconds - start < limitSeconds - SLACK_SECONDS;
  const stoppingAt = (time: number) => {
    const end = Math.max(time, start + LEAST_SECONDS);
    const lost = unrecordedSpans(parts).map((gap) => Math.max(0, Math.min(end, gap.end) - Math.max(start, gap.start)));
    return { start, end, seconds: Math.max(LEAST_SECONDS, end - start - sum(lost)), isFinished, isCutOff };
  };

  // Without times nothing tells which words fell in the first minute, so the rate is taken over all of them.
  if (starts.length === 0)
    return { ...stoppingAt(recordedSeconds), counts: parts.map(({ mark }) => mark !== "not-reached") };

  const spans = spansOf(parts, start, recordedSeconds);
  const lastEnd = Math.max(...spans.map((span) => span?.end ?? 0));
  const end = isCutOff ? recordedSeconds : Math.min(start + limitSeconds, isFinished ? lastEnd : Infinity);
  const counts = spans.map((span) => span !== undefined && span.end >= start && span.start < start + limitSeconds);
  return { ...stoppingAt(end), counts };
}

/** The time that went on words which were not recorded: for each run, from the word before it to the word after. */
function unrecordedSpans(parts: readonly ScoredPart[]): Span[] {
  const spans: Span[] = [];
  let [lastEnd, isLost] = [Infinity, false];
  for (const { cause, start, end } of parts) {
    isLost ||= cause === "not-recorded";
    if (start === undefined) continue;
    if (isLost) spans.push({ start: lastEnd, end: start });
    [lastEnd, isLost] = [end ?? start, false];
  }
  return spans;
}

type Span = { start: number; end: number };

/**
 * When the reader came to each word. One that was left out counts from when the next was begun. Those that a person
 * marked without times share the gap between their neighbours, or after the last timed word go on at the reader's pace.
 */
function spansOf(parts: readonly ScoredPart[], clockStart: number, seconds: number): (Span | undefined)[] {
  const spans = parts.map(({ mark, start, end }) =>
    mark === "not-reached" || start === undefined ? undefined : { start, end: end ?? start },
  );
  const timed = spans.filter((span) => span !== undefined);
  const secondsPerWord = (timed.at(-1)!.end - timed[0]!.start) / timed.length;

  let untimed: number[] = [];
  let from = clockStart;
  const fillUpTo = (next: number | undefined) => {
    const said = untimed.filter((index) => parts[index]!.mark !== "omitted");
    const to = next ?? Math.min(seconds, from + said.length * Math.max(0, secondsPerWord));
    const step = Math.max(0, to - from) / said.length;
    for (const index of untimed) spans[index] = { start: to, end: to };
    for (const [toGo, index] of said.toReversed().entries())
      spans[index] = { start: to - (toGo + 1) * step, end: to - toGo * step };
    untimed = [];
  };
  parts.forEach(({ mark }, index) => {
    const span = spans[index];
    if (span) {
      fillUpTo(span.start);
      from = span.end;
    } else if (mark !== "not-reached") untimed.push(index);
  });
  fillUpTo(undefined);
  return spans;
}
