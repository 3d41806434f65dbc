import { isDeepStrictEqual } from "node:util";
import pMap from "p-map";
import type { CalibrationPreview } from "../../contract/models.ts";
import { Task } from "../../contract/tasks.ts";
import { countedParts, isReadCorrectly } from "../../engine/marks/parts.ts";
import { type DistrictVerdict, underVerdict } from "../../domain/nightly/district-verdict.ts";
import { mean, rounded, sum } from "../../maths/numbers.ts";
import { corrected } from "../../domain/recordings/corrections.ts";
import type { Ports } from "../../ports/ports.ts";
import { outcomeOf } from "../recordings/outcome.ts";
import { allReadingsOf, type Reading } from "../recordings/readings.ts";
import { recordings } from "../recordings/record.ts";
import { liveModel, modelBody } from "../models/live-models.ts";
import { sampleOfStudents } from "./sample.ts";
import { shippedScore } from "./shipped-score.ts";

const MOST_READINGS = 300;
/** So that the sample is of many students, not of a few who are monitored weekly. */
const READINGS_A_STUDENT = 3;
/** So that the request ends in time in a large district where few have read. */
const MOST_STUDENTS = 4000;
const LARGEST_CHANGES = 10;

/** Rescores a sample of readings as accepting this version would, people's corrections included, and stores nothing. */
export async function previewCalibration(ports: Ports, version: string): Promise<CalibrationPreview> {
  const verdict = await modelBody<DistrictVerdict>(ports, "calibration", version);
  const live = await liveModel<DistrictVerdict>(ports, "calibration");
  const tasks = Task.options.filter((task) => !isDeepStrictEqual(verdict?.[task], live.body?.[task]));
  const latestOf = async (studentId: string) =>
    (await allReadingsOf(ports.table, studentId))
      .filter(({ task, byEar }) => tasks.includes(task) && !byEar)
      .slice(-READINGS_A_STUDENT);
  const sample = await sampleOfStudents(ports.table, latestOf, {
    most: MOST_READINGS,
    mostStudents: MOST_STUDENTS,
    sizeOf: ({ length }) => length,
  });
  const changes = (
    await pMap(sample.flat(), (reading) => changeOf(ports, reading, verdict), { concurrency: 16 })
  ).flat();
  const changed = changes.filter((change) => change.wordsNowCorrect + change.wordsNowErrors > 0);
  return {
    version,
    tasks,
    readings: changes.length,
    readingsChanged: changed.length,
    wordsNowCorrect: sum(changes.map((change) => change.wordsNowCorrect)),
    wordsNowErrors: sum(changes.map((change) => change.wordsNowErrors)),
    bandsChanged: changes.filter((change) => change.bandChanged).length,
    meanWcpmBefore: rounded(mean(changes.map(({ scores }) => scores.wcpmBefore)), 1),
    meanWcpmAfter: rounded(mean(changes.map(({ scores }) => scores.wcpmAfter)), 1),
    largestChanges: changed
      .map(({ scores }) => scores)
      .sort((a, b) => Math.abs(b.wcpmAfter - b.wcpmBefore) - Math.abs(a.wcpmAfter - a.wcpmBefore))
      .slice(0, LARGEST_CHANGES),
  };
}

async function changeOf(ports: Ports, { recordingId, studentId }: Reading, verdict?: DistrictVerdict) {
  const recording = await ports.table.get(recordings, { recordingId });
  if (!recording) return [];
  const [{ score: before }, shipped] = await Promise.all([outcomeOf(ports, recording), shippedScore(ports, recording)]);
  if (!shipped || before?.status !== "scored") return [];
  const { edits } = recording;
  const after = edits.byHand ? before : corrected(underVerdict(shipped, verdict), edits, shipped.settings);

  const wasCorrect = countedParts(before.words).map(({ mark }) => isReadCorrectly(mark));
  const isCorrect = countedParts(after.words).map(({ mark }) => isReadCorrectly(mark));
  return {
    scores: { readingId: recordingId, studentId, wcpmBefore: before.wcpm, wcpmAfter: after.wcpm },
    wordsNowCorrect: isCorrect.filter((correct, i) => correct && !wasCorrect[i]).length,
    wordsNowErrors: isCorrect.filter((correct, i) => !correct && wasCorrect[i]).length,
    bandChanged: before.band !== after.band,
  };
}
