import { hash } from "node:crypto";
import type { ItemMark } from "../../contract/marking.ts";
import type { EarScore, MarkCorrection } from "../../contract/recordings.ts";
import type { Language, Mark, Scored, ScoredPart, ScoredWord, ScoringSettings, Tally } from "../../contract/score.ts";
import { type Task, TASKS } from "../../contract/tasks.ts";
import { packOf } from "../../engine/languages/packs.ts";
import { runClock } from "../../engine/marks/clock.ts";
import { countedParts, isReadCorrectly, wordOfParts } from "../../engine/marks/parts.ts";
import { repeatScores } from "../../engine/marks/repeat-scores.ts";
import { bandOf, tally } from "../../engine/marks/tally.ts";
import { rounded } from "../../maths/numbers.ts";
import type { PassageRecord } from "../district/passage-record.ts";
import type { Edits } from "./recording.ts";

/** A mark for a whole token is a mark for each of its parts. */
export function markByPerson(marks: readonly MarkCorrection[], word: number, part: number): MarkCorrection | undefined {
  return marks.findLast((each) => each.word === word && (each.part ?? part) === part);
}

export function withMarks(earlier: readonly MarkCorrection[], later: readonly MarkCorrection[]): MarkCorrection[] {
  const all = [...earlier, ...later];
  const replaces = (a: MarkCorrection, b: MarkCorrection) => a.word === b.word && (a.part ?? b.part) === b.part;
  return all.filter((mark, index) => all.findLastIndex((other) => replaces(other, mark)) === index);
}

/** What a correction names, or undefined if the reading has no such word. */
export function partAt(score: Scored, { word, part }: MarkCorrection): ScoredPart | undefined {
  const token = score.words[word];
  return token && (part === undefined ? token : (token.parts ?? [token])[part]);
}

export function marksOfParts(score: Scored): Mark[][] {
  return score.words.map((word) => (word.parts ?? [word]).map(({ mark }) => mark));
}

export function soundsOfParts(score: Scored): Omit<ItemMark, "mark">[][] {
  return score.words.map((word) =>
    (word.parts ?? [word]).map(({ mark, cause, phones }) => ({
      sounds: phones.map(({ credited }) => credited ?? isReadCorrectly(mark)),
      isSoundedOut: cause === "sounded-out",
    })),
  );
}

export const marksIdOf = (score: Scored | undefined) =>
  score ? hash("sha256", JSON.stringify([marksOfParts(score), soundsOfParts(score)])).slice(0, 16) : "none";

/** A word with a person's mark. What Earmark heard in it goes with Earmark's mark. */
export function markedPart(part: ScoredPart, { mark, sounds, isSoundedOut }: ItemMark, task: Task): ScoredPart {
  if (mark === part.mark && !sounds && !isSoundedOut) return { ...part, doubtful: false };
  const { cause, said: _said, saidPhones: _saidPhones, miscue: _miscue, ...rest } = part;
  const isAgreed = mark === part.mark && cause !== "sounded-out";
  const marked = { ...(isAgreed ? part : rest), mark, doubtful: false };
  if (TASKS[task].unit !== "sound") return marked;
  const phones = part.phones.map((phone, place) => ({ ...phone, credited: sounds?.[place] ?? isReadCorrectly(mark) }));
  const credits = phones.filter(({ credited }) => credited).length;
  return { ...marked, phones, sounds: credits, ...(isSoundedOut && { cause: "sounded-out" }) };
}

function correctedWord(
  word: ScoredWord,
  index: number,
  { marks = [], reviewed, reviewedSounds }: Edits,
  task: Task,
): ScoredWord {
  const parts = (word.parts ?? [word]).map((part, place) => {
    const seen = reviewed?.[index]?.[place];
    const asSeen = seen ? markedPart(part, { mark: seen, ...reviewedSounds?.[index]?.[place] }, task) : part;
    const correction = markByPerson(marks, index, place);
    return correction ? markedPart(asSeen, correction, task) : asSeen;
  });
  return wordOfParts(word.text, word.line, parts);
}

/** Earmark gave no marks to review where a person only took a recording off the review list. */
export const isCheckedByPerson = ({ reviewed = [], byHand }: Edits) => reviewed.length > 0 || byHand !== undefined;

/** For each counted word, whether a person vouches for it. A form is confirmed on hearing its minute, and no more. */
export function checkedWords(score: Scored, edits: Edits): boolean[] {
  const parts = countedParts(score.words);
  const { marksAreSuggestions, limitSeconds } = TASKS[score.task];
  const isChecked = isCheckedByPerson(edits);
  if (!isChecked || edits.byHand || !marksAreSuggestions) return parts.map(() => isChecked);
  return runClock(parts, score.seconds, limitSeconds, edits.clockStart).counts;
}

/** The score with people's marks and clock, counted again. */
export function corrected(score: Scored, edits: Edits, settings: ScoringSettings, language?: Language): Scored {
  const isChecked = isCheckedByPerson(edits);
  if (!edits.marks?.length && !isChecked && edits.clockStart === undefined) return score;
  const words = score.words.map((word, index) => correctedWord(word, index, edits, score.task));
  const counts = tally({ ...score, words, settings, clockStart: edits.clockStart });
  const repeat = score.repeat && repeatScores(words, score.extras, packOf(language));
  return { ...score, ...counts, words, repeat, ...(isChecked && { provisional: false, provisionalCause: undefined }) };
}

export function tallyByEar(
  { wordsCorrect, errors, seconds }: EarScore,
  { task, wordCount }: Pick<PassageRecord, "task" | "wordCount">,
): Tally {
  // A child who stops early would otherwise seem the faster for it.
  const isTimed = TASKS[task].limitSeconds === undefined && wordsCorrect > 0 && wordsCorrect + errors >= wordCount;
  const wcpm = rounded((wordsCorrect * 60) / seconds, 2);
  const accuracy = wordsCorrect === 0 ? 0 : wordsCorrect / (wordsCorrect + errors);
  return {
    wcpm,
    wordsCorrect,
    errors,
    ...(isTimed && { secondsTaken: seconds }),
    accuracy: rounded(accuracy, 4),
    band: bandOf(accuracy),
    bandProvisional: false,
    wcpmRange: [wcpm, wcpm],
    clock: { start: 0, end: seconds },
    provisional: false,
    discontinued: false,
  };
}
