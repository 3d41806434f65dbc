import { hash } from "node:crypto";
import pMap from "p-map";
import { MANIFEST_ID } from "../../adapters/shipped-manifest.ts";
import { groupsOf } from "../../domain/agreement/groups.ts";
import { type Marks, marksOf } from "../../domain/agreement/marks.ts";
import { type DistrictVerdict, heardWords } from "../../domain/nightly/district-verdict.ts";
import { fitVerdict, VERDICT_MINIMUM } from "../../domain/nightly/verdict-candidate.ts";
import type { MarkedWords } from "../../domain/nightly/verdict-weights.ts";
import { checkedWords } from "../../domain/recordings/corrections.ts";
import { countedParts } from "../../engine/marks/parts.ts";
import type { Ports } from "../../ports/ports.ts";
import type { Table } from "../../ports/table.ts";
import { sampleOf } from "../check/sample.ts";
import { type CheckedReading, checks } from "../recordings/checked-readings.ts";
import { outcomeOf } from "../recordings/outcome.ts";
import { readingsOf } from "../recordings/readings.ts";
import { recordings } from "../recordings/record.ts";
import type { NightlyModel } from "./nightly-model.ts";
import { sampleOfStudents } from "./sample.ts";
import { shippedScore } from "./shipped-score.ts";

/** Ample for a hundred weights. More would only cost time. */
const MOST_READINGS_A_TASK = 1000;
/** So that the sample is of many children, and of their latest readings. */
const MOST_OF_A_STUDENT = 4;

/** Without `blind` marks, the reading was reviewed. */
type Source = Pick<CheckedReading, "recordingId" | "task" | "recordedOn"> & Partial<Pick<CheckedReading, "blind">>;

/**
 * Elsewhere people check the doubtful words alone, which would bias the fit. Blind marks come first and then the latest,
 * so that what earlier models scored, which teaches nothing, crowds nothing out.
 */
async function markedReadings(table: Table): Promise<Source[]> {
  const all = await table.all(checks, {}, { descending: true });
  const usable = all.filter(({ simulated, manifest }) => !simulated && manifest === MANIFEST_ID);
  const drawn = (await pMap(usable, (check) => sampleOf(table, check))).flat().filter(({ blind }) => blind.length > 0);
  async function reviewedOf(studentId: string): Promise<Source[]> {
    const own = (await readingsOf(table, studentId)).filter(({ reviewed, byEar }) => reviewed && !byEar);
    return [...Map.groupBy(own, ({ task }) => task).values()]
      .flatMap((ofTask) => ofTask.slice(-MOST_OF_A_STUDENT))
      .map(({ recordingId, task, recordedOn }) => ({ recordingId, task, recordedOn }));
  }
  const reviewed = await sampleOfStudents(table, reviewedOf, { most: Infinity, sizeOf: ({ length }) => length });
  const latestFirst = reviewed.flat().sort((a, b) => b.recordedOn.localeCompare(a.recordedOn));
  const byRecording = Map.groupBy<string, Source>([...drawn, ...latestFirst], ({ recordingId }) => recordingId);
  return [...byRecording.values()].map(([first]) => first!);
}

async function markedWordsOf(ports: Ports, { recordingId, task, blind }: Source): Promise<MarkedWords[]> {
  const recording = await ports.table.get(recordings, { recordingId });
  const shipped = recording && (await shippedScore(ports, recording));
  if (!recording || !shipped) return [];
  const { student, score } = await outcomeOf(ports, recording);
  if (!student || score?.status !== "scored") return [];
  const heard = heardWords(shipped);
  const markedBy = (scorer: string, marks: Marks): MarkedWords => ({
    studentId: student.id,
    scorer,
    task,
    groups: groupsOf(student, recording.edits.recordedOn!),
    words: heard.flatMap((word, i) =>
      word && /[01]/.test(marks.charAt(i)) ? { ...word, correct: marks[i] === "1" } : [],
    ),
  });
  if (blind) return [markedBy(blind[0]!.staffId, blind[0]!.marks)];
  const reviewer = recording.history.findLast(({ after }) => after.reviewed)?.by;
  const checked = checkedWords(score, recording.edits);
  const marks = marksOf(countedParts(score.words)).replaceAll(/./g, (mark, at: number) => (checked[at] ? mark : "?"));
  return [markedBy(recording.edits.byHand?.staffId ?? reviewer ?? "", marks)];
}

export const verdictNightly: NightlyModel<MarkedWords[], DistrictVerdict> = {
  metric: "log loss of the word verdict against a person's",
  minimumSample: `blind or fully reviewed readings of one task by ${VERDICT_MINIMUM.students} students, with ${VERDICT_MINIMUM.misreadings} misread words`,
  async load(ports) {
    const byTask = Map.groupBy(await markedReadings(ports.table), ({ task }) => task);
    const chosen = [...byTask.values()].flatMap((own) => own.slice(0, MOST_READINGS_A_TASK));
    return (await pMap(chosen, (source) => markedWordsOf(ports, source), { concurrency: 16 })).flat();
  },
  identity: (all) =>
    all.map(({ words, ...about }) => [
      about,
      hash("sha256", words.map((word) => `${word.logOdds} ${word.correct}`).join()),
    ]),
  fit: fitVerdict,
};
