import type { PassageRecord } from "../../domain/district/passage-record.ts";
import type { ReportedReading } from "../../domain/reports/student-year.ts";
import type { Table } from "../../ports/table.ts";
import { loadPassage } from "../district/passages.ts";
import { allReadingsOf, type Reading } from "./readings.ts";

export interface ReadingOfPassage {
  reading: Reading;
  /** The version that was read. */
  passage?: PassageRecord;
}

/** In recorded order: those that count, and those that await confirmation. A spoiled one is to be made again instead. */
export async function readingsWithPassages(table: Table, studentId: string) {
  const readings = await allReadingsOf(table, studentId);
  const versionOf = ({ passageId, passageVersion }: Reading) => `${passageId}@${passageVersion}`;
  const distinct = new Map(readings.map((reading) => [versionOf(reading), reading]));
  const loaded = [...distinct].map(
    async ([key, { passageId, passageVersion }]) => [key, await loadPassage(table, passageId, passageVersion)] as const,
  );
  const passages = new Map(await Promise.all(loaded));
  const all = readings.map((reading): ReadingOfPassage => ({ reading, passage: passages.get(versionOf(reading)) }));
  return {
    counting: all.filter(({ reading }) => !reading.unconfirmed),
    toConfirm: all.filter(({ reading }) => reading.unconfirmed && !reading.provisional).map(reported),
  };
}

export function reported({ reading, passage }: ReadingOfPassage): ReportedReading {
  const { recordingId, recordedOn: day, passageId, task, wcpm, accuracy, reviewed } = reading;
  return {
    recordingId,
    day,
    passageId,
    passageGrade: passage?.grade,
    passageUse: passage?.use,
    language: passage?.language,
    task,
    wcpm,
    soundsPerMinute: reading.soundsPerMinute,
    secondsTaken: reading.secondsTaken,
    accuracy,
    wcpmRange: reviewed ? [wcpm, wcpm] : reading.wcpmRange,
    bandProvisional: reading.bandProvisional && !reviewed,
    cutOff: reading.provisional && !reviewed,
  };
}
