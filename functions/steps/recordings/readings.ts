import type { Language, Mark, Phone, Rating, ScoredPart, Tally, Timing } from "../../contract/score.ts";
import type { Task } from "../../contract/tasks.ts";
import { recordOf, type Table } from "../../ports/table.ts";

interface ReadingKey {
  studentId: string;
  recordingId: string;
  /** YYYY-MM-DD, and the local time of day if it is known. */
  recordedOn: string;
  recordedTime?: string;
}

/** A recording that is scored, by Earmark or a person, with its corrections, and not excluded. */
export interface Reading extends ReadingKey, Omit<Tally, "clock"> {
  /** Where the student was on that date. Kindergarten is grade 0. */
  grade?: number;
  schoolId?: string;
  classIds: string[];
  passageId: string;
  passageVersion: number;
  task: Task;
  /** The text's. Absent for English. */
  language?: Language;
  /** Its marks are suggestions that nobody has confirmed yet, so it does not count. */
  unconfirmed?: true;
  /** Of an unconfirmed reading, which has no evidence: the district's verdict that gave its marks. */
  verdict?: string;
  doubtfulWords: number;
  /** A person has checked every word. */
  reviewed: boolean;
  /** A person gave the counts, so there is no evidence about single words. */
  byEar: boolean;
  timing?: Timing;
  rating?: Rating;
}

/** One counted word that the child reached, in the passage's order. */
export interface WordEvidence {
  text: string;
  /** Its token's index in the score's `words`. */
  word: number;
  /** After any correction. */
  mark: Mark;
  /** A person set the mark, or vouched for it in a review. */
  byPerson?: true;
  cause?: ScoredPart["cause"];
  isName?: boolean;
  /** Earmark's own probability that it was read correctly, whatever a person said. */
  probability: number;
  pauseBefore?: number;
  start?: number;
  end?: number;
  phones: Phone[];
  phoneScores: number[];
  /** In a task that is scored by sounds: which of `phones` were credited. */
  soundsRight?: boolean[];
  /** What was said in its place. */
  saidPhones?: Phone[];
}

export interface Evidence extends ReadingKey {
  task: Task;
  reviewed: boolean;
  /** Of the models that made the marks. Absent for a person's marks, and for models older than manifests. */
  manifest?: string;
  /** The version of the district's verdict that re-marked them. */
  verdict?: string;
  words: WordEvidence[];
}

export interface RatingFeatures extends ReadingKey {
  /** The bytes of the assessment's `ratingFeatures`. */
  base64: string;
  manifest?: string;
}

const byStudent = { version: 1, partition: ["studentId"], sort: ["recordingId"] } as const;

// Three records, so that reports do not pay to read words, nor the student model to read features.
export const readings = recordOf<Reading>()({ name: "reading", ...byStudent });
export const evidence = recordOf<Evidence>()({ name: "evidence", ...byStudent });
export const ratingFeatures = recordOf<RatingFeatures>()({ name: "rating-features", ...byStudent });

/** The id breaks ties, so that the order never depends on when a recording arrived. */
function inRecordedOrder<Item extends ReadingKey>(items: Item[]): Item[] {
  const order = (item: Item) => `${item.recordedOn} ${item.recordedTime ?? ""} ${item.recordingId}`;
  return items.sort((a, b) => (order(a) < order(b) ? -1 : 1));
}

/** Unconfirmed ones too. */
export async function allReadingsOf(table: Table, studentId: string): Promise<Reading[]> {
  return inRecordedOrder(await table.all(readings, { studentId }));
}

/** Those that count. */
export async function readingsOf(table: Table, studentId: string): Promise<Reading[]> {
  return (await allReadingsOf(table, studentId)).filter(({ unconfirmed }) => !unconfirmed);
}

export async function evidenceOf(table: Table, studentId: string): Promise<Evidence[]> {
  return inRecordedOrder(await table.all(evidence, { studentId }));
}

export function packFeatures(features: Float32Array): string {
  return Buffer.from(features.buffer, features.byteOffset, features.byteLength).toString("base64");
}

export function unpackFeatures(base64: string): Float32Array {
  return new Float32Array(Uint8Array.from(Buffer.from(base64, "base64")).buffer);
}
