import pMap from "p-map";
import { type Scored, Tally } from "../../contract/score.ts";
import { type Task, TASKS } from "../../contract/tasks.ts";
import { disagreementsOf } from "../../domain/agreement/disagreements.ts";
import { type Marks, marksOf } from "../../domain/agreement/marks.ts";
import type { StudentRecord } from "../../domain/district/student.ts";
import type { Recording } from "../../domain/recordings/recording.ts";
import { type CountedPart, countedParts, isReadCorrectly } from "../../engine/marks/parts.ts";
import { MANIFEST_ID } from "../../adapters/shipped-manifest.ts";
import type { Objects } from "../../ports/objects.ts";
import type { Table } from "../../ports/table.ts";
import { students } from "../district/records.ts";
import { loadHistory } from "../models/live-models.ts";
import {
  type Check,
  type CheckedReading,
  checkedReadings,
  checks,
  type PersonsMarks,
  type ScorersMarks,
} from "../recordings/checked-readings.ts";
import { hasUpload } from "../recordings/files.ts";
import { recordings } from "../recordings/record.ts";

export async function latestCheck(table: Table): Promise<Check | undefined> {
  return (await table.page(checks, {}, { limit: 1, descending: true })).items[0];
}

export async function modelsInUse(table: Table): Promise<Pick<Check, "manifest" | "verdict">> {
  return { manifest: MANIFEST_ID, verdict: (await loadHistory(table, "calibration")).live };
}

export async function isOfModelsInUse(table: Table, check: Check): Promise<boolean> {
  const { manifest, verdict } = await modelsInUse(table);
  return check.manifest === manifest && check.verdict === verdict;
}

/** Each item's sounds take this many places, since two scorers may give it different pronunciations. */
const MOST_SOUNDS = 12;

function soundMarks({ mark, phones }: CountedPart): Marks {
  const marks = phones.map(({ credited = isReadCorrectly(mark) }) => (mark === "not-reached" ? "-" : Number(credited)));
  return marks.join("").padEnd(MOST_SOUNDS, "?").slice(0, MOST_SOUNDS);
}

export function scorersMarks(score: Scored): ScorersMarks {
  const parts = countedParts(score.words);
  const sounds = TASKS[score.task].unit === "sound" ? parts.map(soundMarks).join("") : undefined;
  return { marks: marksOf(parts), sounds, tally: Tally.parse(score) };
}

/** `heard` is Earmark's score, for the times of its words. */
export function personsMarks(staffId: string, byHand: Scored, heard: Scored, earmark: ScorersMarks): PersonsMarks {
  const own = scorersMarks(byHand);
  return { ...own, staffId, disagreements: disagreementsOf(heard, own.marks, earmark.marks) };
}

export interface Sampled extends CheckedReading {
  recording: Recording;
  student: StudentRecord;
}

/** Leaves out any that has since been excluded, or given to another child or text. */
export async function withRecordings(table: Table, readings: CheckedReading[]): Promise<Sampled[]> {
  const [found, readers] = await Promise.all([
    table.getMany(recordings, readings),
    table.getMany(
      students,
      readings.map(({ studentId }) => ({ id: studentId })),
    ),
  ]);
  return readings.flatMap((reading, index) => {
    const [recording, student] = [found[index], readers[index]];
    if (!recording || !student || recording.deleted || recording.edits.excluded) return [];
    const isSame = (["studentId", "passageId", "passageVersion"] as const).every(
      (label) => recording.edits[label] === reading[label],
    );
    return isSame ? { ...reading, recording, student } : [];
  });
}

export async function sampleOf(table: Table, check: Check, task?: Task): Promise<Sampled[]> {
  const drawn = await table.all(checkedReadings, check);
  return withRecordings(
    table,
    drawn.filter((each) => each.task === (task ?? each.task)),
  );
}

export const owedMarkings = ({ wanted, blind }: CheckedReading) => wanted - blind.length;

/** Nobody can mark a reading whose audio has gone. It keeps the marks that it has, or else leaves the sample. */
export async function lessWhatCannotBeHeard(objects: Objects, sample: Sampled[]): Promise<Sampled[]> {
  async function kept(reading: Sampled) {
    if (owedMarkings(reading) === 0 || (await hasUpload(objects, reading.recordingId))) return [reading];
    return reading.blind.length > 0 ? [{ ...reading, wanted: reading.blind.length }] : [];
  }
  return (await pMap(sample, kept, { concurrency: 32 })).flat();
}
