import type { EarScore, RecordingChange } from "../../contract/recordings.ts";
import { Refusal } from "../../contract/route.ts";
import { TASKS } from "../../contract/tasks.ts";
import type { PassageRecord } from "../../domain/district/passage-record.ts";
import { marksIdOf, marksOfParts, partAt, soundsOfParts } from "../../domain/recordings/corrections.ts";
import { paceProblem, soundsProblem } from "../../domain/recordings/marking.ts";
import { type Edits, type Recording, statusOf } from "../../domain/recordings/recording.ts";
import type { Ports } from "../../ports/ports.ts";
import { loadPassage } from "../district/passages.ts";
import type { Outcome } from "./outcome.ts";

export async function textToMark({ table }: Ports, recording: Recording): Promise<PassageRecord> {
  const { passageId, passageVersion } = recording.edits;
  const isReady = passageId && !["waiting", "scoring"].includes(statusOf(recording).status);
  const passage = isReady && (await loadPassage(table, passageId, passageVersion));
  if (passage) return passage;
  throw new Refusal("conflict", "To score by ear, first give the student, passage and date, and let Earmark finish.");
}

export function checkCount({ task, wordCount }: PassageRecord, { wordsCorrect, errors, seconds }: EarScore): void {
  const problem =
    TASKS[task].unit === "sound"
      ? "This task is scored sound by sound, so mark its items instead of giving a count."
      : wordsCorrect + errors > wordCount
        ? `The text has only ${wordCount} words, and that count makes ${wordsCorrect + errors}.`
        : paceProblem(wordsCorrect, seconds);
  if (problem) throw new Refusal("invalid", problem);
}

export function checkCorrections(
  { recording, byHand, uncorrected }: Outcome,
  { marks = [], clockStart }: RecordingChange,
): void {
  if (marks.length === 0 && typeof clockStart !== "number") return;
  if (!uncorrected || recording.edits.byEar) throw new Refusal("conflict", "This recording has no marks to correct.");
  for (const mark of marks) {
    const part = partAt(uncorrected, mark);
    if (!part) throw new Refusal("invalid", `The passage has no word at position ${mark.word}, or no such part of it.`);
    const problem = soundsProblem(part.text, mark, TASKS[uncorrected.task].unit === "sound" ? part.phones.length : 0);
    if (problem) throw new Refusal("invalid", problem);
  }
  if (typeof clockStart !== "number") return;
  if (byHand) throw new Refusal("conflict", "A person timed this reading, so its clock cannot be moved.");
  const lastStart = uncorrected.words.findLast(({ start }) => start !== undefined)?.start ?? uncorrected.seconds;
  if (clockStart > lastStart) throw new Refusal("invalid", "The clock must start before the last word is read.");
}

/** What a person vouches for by reviewing the whole reading. */
export function marksSeen(
  { recording, uncorrected }: Outcome,
  { shown }: RecordingChange,
): Pick<Edits, "reviewed" | "reviewedSounds"> {
  if (!["scored", "unscorable"].includes(statusOf(recording).status)) {
    throw new Refusal("conflict", "A recording can be reviewed only once Earmark has listened to it.");
  }
  if (shown?.marksId && shown.marksId !== marksIdOf(uncorrected)) {
    throw new Refusal(
      "conflict",
      "Its marks have changed since you opened it. Reload the page, and check the new ones.",
    );
  }
  if (!uncorrected) return { reviewed: [] };
  const isBySounds = TASKS[uncorrected.task].unit === "sound";
  return { reviewed: marksOfParts(uncorrected), ...(isBySounds && { reviewedSounds: soundsOfParts(uncorrected) }) };
}
