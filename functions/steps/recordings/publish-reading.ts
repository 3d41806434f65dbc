import { type Scored, Tally } from "../../contract/score.ts";
import { placementOn } from "../../domain/district/student.ts";
import { checkedWords, isCheckedByPerson, markByPerson } from "../../domain/recordings/corrections.ts";
import type { Edits } from "../../domain/recordings/recording.ts";
import { skippedLines } from "../../engine/marks/parts.ts";
import type { Table } from "../../ports/table.ts";
import { doubtfulWords, isUnconfirmed, type Outcome } from "./outcome.ts";
import { evidence, ratingFeatures, type Reading, readings, type WordEvidence } from "./readings.ts";

const Counts = Tally.omit({ clock: true });

function wordEvidence(score: Scored, edits: Edits): WordEvidence[] {
  // A person marks a skipped line by leaving out each of its words.
  const skipped = skippedLines(score.words, (word) => score.words[word]!.mark === "omitted");
  const checked = checkedWords(score, edits).values();
  const words = score.words.flatMap((token, word) =>
    (token.parts ?? [token]).map((part, place): WordEvidence => {
      const { text, mark, isName, probability, pauseBefore, start, end, phones, saidPhones } = part;
      const cause = skipped.has(token.line) ? "skipped-line" : part.cause;
      const byPerson = checked.next().value || markByPerson(edits.marks ?? [], word, place) ? true : undefined;
      const soundsRight = phones.some(({ credited }) => credited !== undefined)
        ? phones.map(({ credited }) => !!credited)
        : undefined;
      const sounds = {
        phones: phones.map(({ phone }) => phone),
        phoneScores: phones.map((phone) => phone.score),
        saidPhones,
        soundsRight,
      };
      return { text, word, mark, byPerson, cause, isName, probability, pauseBefore, start, end, ...sounds };
    }),
  );
  return words.filter(({ mark }) => mark !== "not-reached");
}

export function readingOf(outcome: Outcome): Reading | undefined {
  const { recording, student, passage, score, tally } = outcome;
  const { recordedOn, recordedTime, excluded, byEar } = recording.edits;
  if (!student || !passage || !tally || !recordedOn || excluded) return undefined;
  return {
    studentId: student.id,
    recordingId: recording.recordingId,
    recordedOn,
    recordedTime,
    ...placementOn(student, recordedOn),
    passageId: passage.id,
    passageVersion: passage.version,
    task: passage.task,
    ...(passage.language !== "english" && { language: passage.language }),
    ...(isUnconfirmed(outcome) && { unconfirmed: true, verdict: outcome.own?.verdict }),
    ...Counts.parse(tally),
    doubtfulWords: doubtfulWords(outcome),
    reviewed: isCheckedByPerson(recording.edits),
    byEar: byEar !== undefined,
    ...(score?.status === "scored" && { timing: score.timing, rating: score.rating }),
  };
}

export async function removeReading(table: Table, key: { studentId: string; recordingId: string }): Promise<void> {
  await Promise.all([table.remove(readings, key), table.remove(evidence, key), table.remove(ratingFeatures, key)]);
}

/** Returns the student whose reading it is, or undefined if the recording does not count. */
export async function saveReading(table: Table, outcome: Outcome): Promise<string | undefined> {
  const reading = readingOf(outcome);
  if (!reading) return undefined;
  const { studentId, recordingId, recordedOn, recordedTime, task, reviewed } = reading;
  const key = { studentId, recordingId, recordedOn, recordedTime };
  const { recording, own, score } = outcome;
  // The student models know English words only.
  const isEvidence = score?.status === "scored" && !reading.unconfirmed && !reading.language;
  const words = isEvidence ? wordEvidence(score, recording.edits) : undefined;
  const manifest = own?.score.status === "scored" ? own.score.model : undefined;
  const madeBy = !outcome.byHand && { manifest, verdict: own?.verdict };
  const base64 = words && own?.ratingFeatures;
  await Promise.all([
    table.put(readings, reading),
    words ? table.put(evidence, { ...key, task, reviewed, ...madeBy, words }) : table.remove(evidence, key),
    base64 ? table.put(ratingFeatures, { ...key, manifest, base64 }) : table.remove(ratingFeatures, key),
  ]);
  return studentId;
}
