import { type AccuracyBand, type Flaw, type ScoredWord, ScoringSettings, type Tally } from "../../contract/score.ts";
import { type Task, type TaskDefinition, TASKS } from "../../contract/tasks.ts";
import { rounded, sum } from "../../maths/numbers.ts";
import { nameOf } from "../languages/name-of.ts";
import { runClock } from "./clock.ts";
import { type CountedPart, countedParts, isError, isReadCorrectly, skippedLines } from "./parts.ts";

export interface MarkedReading {
  words: readonly ScoredWord[];
  /** Length of the recording. If no word has times, the time that the marked words took. */
  seconds: number;
  task: Task;
  flaws?: readonly Flaw[];
  settings?: ScoringSettings;
  /** Where a person has put the clock's start, in place of the first word's. */
  clockStart?: number;
}

/** Counts a reading by the rules of curriculum-based measurement. */
export function tally(reading: MarkedReading): Tally {
  const { words, seconds, flaws = [], settings = ScoringSettings.parse({}), clockStart } = reading;
  const task = TASKS[reading.task];
  const parts = withSkippedLines(countedParts(words));
  const died = flaws.find(({ cause }) => cause === "dead-microphone")?.start;
  const clock = runClock(parts, died ?? seconds, task.limitSeconds, clockStart);
  const timed = parts.filter((part, index) => clock.counts[index] && (task.countsSkippedLines || !isSkipped(part)));

  const marked = count(timed, task, settings);
  const worst = count(timed.map(doubtedWrong), task, settings);
  const best = count(timed.map(doubtedRight), task, settings);
  const perMinute = (credits: number) => rounded((credits * 60) / clock.seconds, 2);
  const isTimed = task.limitSeconds === undefined && clock.isFinished && !marked.discontinued;
  // At the child's pace, or a skipped row would make them seem the faster.
  const secondsForAll = ((clock.end - clock.start) * parts.length) / (parts.length - parts.filter(isSkipped).length);
  // A child who was cut off within the first line might yet have read a word of it.
  const isStopped = marked.discontinued && firstLine(parts, task).every(({ mark }) => mark !== "not-reached");
  const flaw = flaws.find(({ start }) => start < clock.start + (task.limitSeconds ?? Infinity));
  const provisionalCause = flaw?.cause ?? (clock.isCutOff && !isStopped ? "cut-off" : undefined);
  return {
    wcpm: perMinute(marked.wordsCorrect),
    wordsCorrect: marked.wordsCorrect,
    errors: marked.errors,
    ...(task.unit === "sound" && { soundsCorrect: marked.sounds, soundsPerMinute: perMinute(marked.sounds) }),
    ...(task.limitSeconds === undefined && { secondsTaken: isTimed ? rounded(secondsForAll, 2) : undefined }),
    accuracy: rounded(marked.accuracy, 4),
    band: bandOf(marked.accuracy),
    bandProvisional: bandOf(worst.accuracy) !== bandOf(best.accuracy),
    wcpmRange: [perMinute(worst.wordsCorrect), perMinute(best.wordsCorrect)],
    clock: { start: rounded(clock.start, 3), end: rounded(clock.end, 3) },
    provisional: provisionalCause !== undefined,
    provisionalCause,
    discontinued: marked.discontinued,
  };
}

/** A person who taps every word of a line as left out has marked a skipped line. */
function withSkippedLines(parts: CountedPart[]): CountedPart[] {
  const skipped = skippedLines(parts, (index) => parts[index]!.mark === "omitted");
  return parts.map((part) => (skipped.has(part.line) ? { ...part, cause: "skipped-line" } : part));
}

function doubtedWrong(part: CountedPart): CountedPart {
  return part.doubtful && isReadCorrectly(part.mark) ? { ...part, mark: "substituted" } : part;
}

function doubtedRight(part: CountedPart): CountedPart {
  return part.doubtful ? { ...part, mark: "correct" } : part;
}

export function bandOf(accuracy: number): AccuracyBand {
  if (accuracy >= 0.98) return "independent";
  if (accuracy >= 0.95) return "instructional";
  return accuracy >= 0.9 ? "marginal" : "frustration";
}

function count(parts: CountedPart[], task: TaskDefinition, settings: ScoringSettings) {
  const forgiven = task.unit === "word" ? forgivenErrors(parts, settings) : new Set();
  const isCredited = (part: CountedPart) => isReadCorrectly(part.mark) || forgiven.has(part);
  const soundsOf = (part: CountedPart) => part.sounds ?? (isCredited(part) ? part.phones.length : 0);
  const opening = firstLine(parts, task);
  if (task.discontinues && !opening.some((part) => isCredited(part) || soundsOf(part) > 0))
    return { wordsCorrect: 0, sounds: 0, errors: opening.length, accuracy: 0, discontinued: true };

  const [right, wrong] = [parts.filter(isCredited), parts.filter((part) => !isCredited(part))];
  const skipped = settings.skippedLine === "once" ? wrong.filter(isSkipped) : [];
  const errors = wrong.length - skipped.length + new Set(skipped.map(({ line }) => line)).size;
  const sounds = sum(parts.map(soundsOf));
  const isBySounds = task.unit === "sound";
  const [credits, chances] = isBySounds
    ? [sounds, sum(parts.map((part) => Math.max(part.phones.length, soundsOf(part))))]
    : [right.length, right.length + errors];
  const wordsCorrect = (isBySounds && task.given === "printed" ? right.filter(isWholeAtFirstTry) : right).length;
  return { wordsCorrect, sounds, errors, accuracy: credits && credits / chances, discontinued: false };
}

function isWholeAtFirstTry({ mark, cause }: CountedPart): boolean {
  return mark === "correct" && cause !== "sounded-out";
}

function isSkipped({ mark, cause }: CountedPart): boolean {
  return mark === "omitted" && cause === "skipped-line";
}

/** Misread words that the district's settings count as correct. */
function forgivenErrors(parts: CountedPart[], { swappedWords, misreadName }: ScoringSettings): Set<CountedPart> {
  const errors = parts.filter(({ mark }) => isError(mark));
  const swapped = swappedWords === "once" ? errors.filter(({ cause }) => cause === "swapped") : [];
  const names = errors.filter((part) => part.isName && part.mark !== "omitted" && part.cause !== "swapped");
  const charged = { "each-time": Infinity, once: 1, never: 0 }[misreadName];
  const byName = [...Map.groupBy(names, ({ text }) => nameOf(text)).values()];
  return new Set([
    ...swapped.filter((_, index) => index % 2 === 1),
    ...byName.flatMap((misreadings) => misreadings.slice(charged)),
  ]);
}

/** One or two words, such as a heading, are too few to stop a child on. */
const LEAST_LINE_WORDS = 3;
/** In a list with an item to a line, so many stand for the first row. */
const ROW_ITEMS = 5;

/** The first line that the child tried: skipping one says nothing of what they can read. */
function firstLine(parts: CountedPart[], { items }: TaskDefinition): CountedPart[] {
  const tried = parts.filter((part) => !isSkipped(part));
  const least = items === "list" && tried[0]?.line !== tried[1]?.line ? ROW_ITEMS : LEAST_LINE_WORDS;
  const line = tried.slice(0, least).at(-1)?.line ?? 0;
  return tried.filter((part) => part.line <= line);
}
