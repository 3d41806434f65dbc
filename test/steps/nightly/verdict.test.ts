import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { CalibrationPreview } from "../../../functions/contract/models.ts";
import { isHeldOut } from "../../../functions/domain/nightly/held-out.ts";
import { addStudent } from "../../../functions/steps/district/add-student.ts";
import { addPassage } from "../../../functions/steps/district/passages.ts";
import { publications } from "../../../functions/steps/models/live-models.ts";
import { runNight } from "../../../functions/steps/nightly/run-night.ts";
import { addScoredRecording } from "../../../functions/steps/recordings/add-scored.ts";
import { checkedReadings } from "../../../functions/steps/recordings/checked-readings.ts";
import { readingsOf } from "../../../functions/steps/recordings/readings.ts";
import { markedScore } from "../../support/marked-readings.ts";
import { openTestStore } from "../../support/store.ts";

// One district's nights, in order.
let now = Date.parse("2026-12-01T08:00:00Z");
const store = await openTestStore({ now: () => new Date(now++) });
const { ports } = store;
after(() => store.close());

const TEXT = "The cat made a big cake for the old dog and his two fat pups.";
const { id: passageId } = await addPassage(ports.table, { title: "Cake", text: TEXT, task: "passage" });
/** Earmark faults all of these alike. Only a feature tells the accented words from the misread ones. */
const [ACCENTED, MISREAD] = [
  [2, 5],
  [7, 9, 11],
];
let stored = 0;

async function addReading(studentId: string, change?: object, model?: string) {
  const recordingId = String(++stored).padStart(32, "0");
  const score = markedScore(TEXT, (word) =>
    [...ACCENTED, ...MISREAD].includes(word)
      ? { mark: "substituted", probability: 0.4 }
      : { mark: "correct", probability: 0.99 },
  );
  const wordFeatures = score.words.map((_, word) => Float32Array.of(ACCENTED.includes(word) ? 2 : 0));
  const labels = { recordingId, filename: "cake.wav", studentId, passageId, recordedOn: "2026-09-01" };
  await addScoredRecording(ports, labels, { score: { ...score, model }, wordFeatures });
  await ports.objects.put("uploads", recordingId, Buffer.from("audio"));
  if (change) await store.call("changeRecording", { params: { recordingId }, body: change });
}
const newStudent = async (number: string) => (await addStudent(ports, { number, givenName: "Simulated", grade: 2 })).id;
const verdict = async () => (await store.call("getModels")).models.find(({ kind }: any) => kind === "calibration");
const setLive = (version: string) => store.call("setLiveModel", { params: { kind: "calibration" }, body: { version } });
const outcomes = async () =>
  (await store.call("getModels")).nights.map(
    ({ results }: any) => results.find(({ kind }: any) => kind === "calibration").outcome,
  );
async function night(beforeStep?: (event) => unknown) {
  await store.drain(["publish"]);
  const invoke = async (event) => (await beforeStep?.(event), store.invoke("nightly", event));
  await runNight(invoke, { district: ports.district });
  store.throwFault();
}
async function wordsCorrect(studentId: string) {
  await store.drain(["publish", "trace"]);
  return (await readingsOf(ports.table, studentId)).map((reading) => reading.wordsCorrect);
}

const reviewed: string[] = [];
for (let number = 0; number < 45; number++) {
  reviewed.push(await newStudent(String(number)));
  await addReading(reviewed[number], { marks: ACCENTED.map((word) => ({ word, mark: "correct" })), reviewed: true });
}
const reader = await newStudent("reader");
for (const change of [undefined, { marks: [{ word: 2, mark: "hesitated" }] }]) await addReading(reader, change);

test("an offer is refitted once a child in it has been erased", async () => {
  await night();
  const first = (await verdict()).awaiting.version;
  await store.call("eraseStudent", { params: { studentId: reviewed.find((id) => !isHeldOut(id)) } });
  await store.drain();
  await night();
  assert.notEqual((await verdict()).awaiting.version, first);
  assert.deepEqual(await outcomes(), ["awaiting-approval", "lapsed"]);
  await assert.rejects(setLive(first), { kind: "not-found" });
});

test("a verdict is not offered if a child was erased while it was being fitted", async () => {
  const [studentId, next] = reviewed.filter((id) => !isHeldOut(id)).slice(1);
  const erase = (studentId: string) => store.call("eraseStudent", { params: { studentId } }).then(() => store.drain());
  await erase(studentId);
  await night((event) => event.step === "publish" && erase(next));
  assert.deepEqual([(await verdict()).awaiting, (await outcomes())[0]], [undefined, "withheld"]);
  await night();
});

test("a verdict waits for an administrator, does what its preview said, and spares people's marks", async () => {
  const { live, awaiting } = await verdict();
  assert.equal(live, "shipped");
  const preview = CalibrationPreview.parse(
    await store.call("previewCalibration", { params: { version: awaiting.version } }),
  );
  assert.partialDeepStrictEqual(preview, {
    tasks: ["passage"],
    readingsChanged: 2,
    wordsNowCorrect: 3,
    wordsNowErrors: 0,
  });
  assert.deepEqual(await wordsCorrect(reader), [10, 10]);
  await setLive(awaiting.version);
  assert.deepEqual(await wordsCorrect(reader), [12, 11]);
  assert.deepEqual(await outcomes(), ["approved", "withheld", "lapsed", "lapsed"]);
});

test("a check draws only the children whom the live verdict cannot have learned from", async () => {
  await store.call("drawSample", { body: { readings: 100 } });
  const drawn = await ports.table.all(checkedReadings, (await store.call("getCheck")).check);
  assert.deepEqual(new Set(drawn.map(({ studentId }) => studentId)), new Set([reader, ...reviewed].filter(isHeldOut)));
});

test("a rollback restores the marks, and stands in the history with the approval", async () => {
  await setLive("shipped");
  assert.deepEqual(await wordsCorrect(reader), [10, 10]);
  assert.partialDeepStrictEqual((await verdict()).changes, [
    { action: "rolled-back", version: "shipped", by: "Test Administrator" },
    { action: "approved" },
  ]);
  assert.equal((await store.call("getCheck")).check.isCurrent, false);
});

test("a calibration from 0.2.0 retires, says so, and holds only for the scores of its own time", async () => {
  const old = {
    version: "2026-01-01-0ld",
    night: "2026-01-01T08:00:00.000Z",
    comparison: (await verdict()).versions[0].comparison,
  };
  await ports.objects.put(
    "models",
    `model/calibration/${old.version}.json.gz`,
    gzipSync(JSON.stringify({ version: 1, value: { slope: 1, intercept: 3 } })),
  );
  await ports.table.put(publications, { calibration: { live: old.version, versions: [old] } });
  const studentId = await newStudent("upgraded");
  for (const model of ["7062febdb65b", "a-later-manifest", undefined]) await addReading(studentId, undefined, model);
  assert.deepEqual(await wordsCorrect(studentId), [15, 10, 10]);
  assert.partialDeepStrictEqual(await verdict(), { live: "shipped", retired: [old] });
  await assert.rejects(setLive(old.version), { kind: "not-found" });

  await night();
  await setLive((await verdict()).awaiting.version);
  assert.deepEqual(await wordsCorrect(studentId), [15, 10, 12]);
});
