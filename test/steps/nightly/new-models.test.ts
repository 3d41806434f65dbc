import assert from "node:assert/strict";
import { after, test } from "node:test";
import { tally } from "../../../functions/engine/marks/tally.ts";
import { addStudent } from "../../../functions/steps/district/add-student.ts";
import { modelBodies, publications } from "../../../functions/steps/models/live-models.ts";
import { checkResults, isTrusted } from "../../../functions/steps/models/trust.ts";
import { verdictNightly } from "../../../functions/steps/nightly/nightly-verdict.ts";
import { nights } from "../../../functions/steps/nightly/nights.ts";
import { addScoredRecording } from "../../../functions/steps/recordings/add-scored.ts";
import { checks } from "../../../functions/steps/recordings/checked-readings.ts";
import { storedScores } from "../../../functions/steps/recordings/files.ts";
import { publishRecording } from "../../../functions/steps/recordings/publish.ts";
import { readings } from "../../../functions/steps/recordings/readings.ts";
import { recordings } from "../../../functions/steps/recordings/record.ts";
import { refreshSchool } from "../../../functions/steps/tracing/refresh-school.ts";
import { markedScore } from "../../support/marked-readings.ts";
import { openTestStore } from "../../support/store.ts";

// A district that taught, checked and trusted the models of an earlier release.
const store = await openTestStore({ now: () => new Date("2026-12-01T08:00:00Z") });
after(() => store.close());
const { ports, call } = store;
const { table, objects } = ports;

const [manifest, task, text] = ["earlier", "letter-names", "b d f g h k m n"] as const;
const comparison = { metric: "", current: 1, candidate: 0.5, students: 9, p: 0 };
const version = (version: string) => ({ version, manifest, comparison, night: "2026-10-01T08:00:00.000Z" });
await modelBodies.put(objects, "calibration/taught", { [task]: [0, 1, 3] });
const changes = [{ at: "2026-09-02T08:00:00.000Z", by: "A", action: "approved", version: "first" }] as const;
const versions = [version("taught"), version("first")];
await table.put(publications, { calibration: { live: "taught", versions, awaiting: version("offered"), changes } });
const check = { checkId: "2026-10-02T08:00:00.000Z", manifest, verdict: "taught" };
await table.put(checks, check);
const ofEarlierCheck = { ...check, checkId: "2026-10-01T09:00:00.000Z" };
await table.put(checkResults, { ...ofEarlierCheck, task, passed: true, trusted: true, detected: 0.95, falseAlarms: 0 });
await table.put(checkResults, { ...ofEarlierCheck, task: "passage", passed: false, detected: 0.5, falseAlarms: 0 });

const { id: passageId } = await call("addPassage", { body: { title: "Letters", text, task } });
const student = await addStudent(ports, { givenName: "Simulated", grade: 0 });
let made = 0;
async function addReading(model?: string) {
  const key = { studentId: student.id, recordingId: String(++made).padStart(32, "0") };
  const judge = (word) => (word > 4 ? { mark: "substituted", probability: 0.4 } : { mark: "correct", probability: 1 });
  const heard = { ...markedScore(text, judge), task, model };
  await addScoredRecording(
    ports,
    { ...key, filename: "a.wav", passageId, recordedOn: "2026-10-15" },
    { score: { ...heard, ...tally(heard) }, wordFeatures: heard.words.map(() => Float32Array.of(1)) },
  );
  await objects.put("uploads", key.recordingId, Buffer.from("audio"));
  const path = `${key.recordingId}/${(await table.get(recordings, key)).scorings[0].basis}`;
  await storedScores.put(objects, path, { ...(await storedScores.get(objects, path)), trusted: false });
  await publishRecording(ports, key);
  return key;
}
const [earlier, later] = [await addReading(manifest), await addReading()];
await store.drain();

test("its verdict marks only what those models scored, and the night leaves those readings alone", async () => {
  assert.partialDeepStrictEqual(await table.getMany(readings, [earlier, later]), [
    { wordsCorrect: 8, unconfirmed: true },
    { wordsCorrect: 5, unconfirmed: true },
  ]);
  await refreshSchool(ports, student.enrolments[0].schoolId);
  assert.equal(store.waiting.length, 0);
});

test("the history says what retired, what had been accepted and which offer lapsed", async () => {
  const results = ["first", "offered"].map((version) => ({
    kind: "calibration",
    outcome: "awaiting-approval",
    detail: "",
    version,
  }));
  await table.put(nights, { night: "2026-10-01T08:00:00.000Z", status: "finished", results });
  const { models, nights: shown } = await call("getModels");
  const { live, versions, awaiting, retired } = models.find(({ kind }) => kind === "calibration");
  assert.deepEqual([live, versions, awaiting, retired], ["shipped", [], undefined, [version("taught")]]);
  assert.partialDeepStrictEqual(shown[0].results, [{ outcome: "approved" }, { outcome: "lapsed" }]);
});

test("its trust ends and its failure stands, and a new check holds only what the new models scored", async () => {
  assert.equal(await isTrusted(table, task), false);
  assert.equal((await call("getCheck")).check.isCurrent, false);
  assert.partialDeepStrictEqual((await call("getFailedChecks")).checks, [{ task: "passage" }]);
  assert.deepEqual(await call("drawSample", { body: {} }), { drawn: 1, live: 0 });
  assert.equal((await call("getCheck")).checkIds.length, 2);
});

test("no verdict is taught with the earlier models' features", async () => {
  for (const { recordingId } of [earlier, later])
    await call("changeRecording", { params: { recordingId }, body: { reviewed: true } });
  await store.drain();
  assert.equal((await verdictNightly.load(ports)).length, 1);
});
