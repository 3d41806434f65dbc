import assert from "node:assert/strict";
import { after, test } from "node:test";
import { MANIFEST_ID } from "../../../functions/adapters/shipped-manifest.ts";
import { ScoringSettings } from "../../../functions/contract/score.ts";
import { isHeldOut } from "../../../functions/domain/nightly/held-out.ts";
import { fitVerdict } from "../../../functions/domain/nightly/verdict-candidate.ts";
import { markedByHand } from "../../../functions/domain/recordings/marking.ts";
import { tally } from "../../../functions/engine/marks/tally.ts";
import { addStudent } from "../../../functions/steps/district/add-student.ts";
import { modelBodies, publications } from "../../../functions/steps/models/live-models.ts";
import { addScoredRecording } from "../../../functions/steps/recordings/add-scored.ts";
import { checkedReadingsOf } from "../../../functions/steps/recordings/checked-readings.ts";
import { storedScores } from "../../../functions/steps/recordings/files.ts";
import { marksIn } from "../../../functions/steps/recordings/outcome.ts";
import { publishRecording } from "../../../functions/steps/recordings/publish.ts";
import { readings } from "../../../functions/steps/recordings/readings.ts";
import { recordings } from "../../../functions/steps/recordings/record.ts";
import { markedScore } from "../../support/marked-readings.ts";
import { openTestStore } from "../../support/store.ts";

let now = Date.parse("2026-10-20T15:00:00Z");
const store = await openTestStore({ now: () => new Date(now++) });
after(() => store.close());
const { ports, call } = store;

const ids = [];
for (let number = 0; number < 36; number++)
  ids.push((await addStudent(ports, { number: `${number}`, givenName: "Sample", grade: 1 })).id);

let made = 0;
async function add(studentId, passageId, score) {
  const recordingId = String(++made).padStart(32, "0");
  await addScoredRecording(
    ports,
    { recordingId, filename: "a.wav", studentId, passageId, recordedOn: "2026-09-15" },
    { score },
  );
  await ports.objects.put("uploads", recordingId, Buffer.from("audio"));
  return recordingId;
}
async function offer(version, body) {
  const comparison = { metric: "", current: 1, candidate: 0.5, students: 9, p: 0 };
  const awaiting = { version, night: new Date(now).toISOString(), manifest: MANIFEST_ID, comparison };
  await modelBodies.put(ports.objects, `calibration/${version}`, body);
  await ports.table.put(publications, { calibration: { live: "shipped", versions: [], awaiting } });
}
const approve = (version) => call("setLiveModel", { params: { kind: "calibration" }, body: { version } });
const erase = (studentId) => call("eraseStudent", { params: { studentId } }).then(() => store.drain());

const TEXT = "The cat made a big cake for the old dog and his two fat pups.";
const { id: passageId } = await call("addPassage", { body: { title: "Cake", text: TEXT } });
const heard = (text = TEXT) =>
  markedScore(text, (word) =>
    word > 4 ? { mark: "substituted", probability: 0.4 } : { mark: "correct", probability: 0.99 },
  );

test("a task that is scored by sounds is checked by sounds, and its result follows readings that leave the check", async () => {
  const text = "cat dog sun map pig bed fan top";
  const form = await call("addPassage", { body: { title: "Sounds", text, task: "segmentation" } });
  const marking = (sounds) => ({
    items: text.split(" ").map((_, at) => (at < 2 ? { mark: "correct" } : { mark: "substituted", sounds })),
    seconds: 10,
  });
  const score = markedByHand(
    { text, task: "segmentation" },
    marking([false, false, false]),
    ScoringSettings.parse({}),
    {},
  );
  const drawn = [];
  for (const id of ids.slice(0, 30)) drawn.push(await add(id, form.id, { ...score, model: MANIFEST_ID }));
  await call("drawSample", { body: {} });
  for (const recordingId of drawn)
    await call("saveBlindMarks", { params: { recordingId }, body: marking([true, true, false]) });
  assert.equal((await call("getCheck")).check.tasks[0].standing, "failed");
  await assert.rejects(call("setTrust", { params: { task: "segmentation" }, body: { isTrusted: true } }));

  await call("changeRecording", { params: { recordingId: drawn[5] }, body: { studentId: ids[35] } });
  await store.drain();
  await erase(ids[5]);
  assert.deepEqual(await checkedReadingsOf(ports.table, drawn[5]), []);
  assert.equal((await call("getCheck")).check.tasks[0].standing, "too-few");
  assert.deepEqual((await call("getFailedChecks")).checks, []);
});

for (const [index, route] of ["getStudentKnowledge", "exportStudent"].entries()) {
  test(`someone who has seen a reading's marks through ${route} cannot mark it blind`, async () => {
    const studentId = ids[30 + index];
    const recordingId = await add(studentId, passageId, heard());
    await call("drawSample", { body: { task: "passage" } });
    await Promise.all([call(route, { params: { studentId } }), store.drain()]);
    const body = { items: TEXT.split(" ").map(() => ({ mark: "correct" })), seconds: 8 };
    await assert.rejects(call("saveBlindMarks", { params: { recordingId }, body }), { name: "Refusal" });
  });
}

test("an erasure withdraws a model that awaits approval", async () => {
  await offer("v1", { passage: [0, 1] });
  await erase(ids[30]);
  await assert.rejects(approve("v1"), { kind: "not-found" });
});

test("a new verdict reaches unconfirmed readings, ends trust in marks that it changes, and is checked on held-out children", async () => {
  const text = "b d f g h k m n";
  const form = await call("addPassage", { body: { title: "Letters", text, task: "letter-names" } });
  const score = { ...heard(text), task: "letter-names" };
  const keys = [];
  for (const [studentId, trusted] of [
    [ids[32], true],
    [ids[33], false],
  ]) {
    const recordingId = await add(studentId, form.id, { ...score, ...tally(score) });
    const path = `${recordingId}/${(await ports.table.get(recordings, { recordingId })).scorings[0].basis}`;
    const stored = await storedScores.get(ports.objects, path);
    await storedScores.put(ports.objects, path, { ...stored, trusted, trustedMarks: marksIn(stored) });
    await publishRecording(ports, { recordingId });
    keys.push({ studentId, recordingId });
  }
  const standing = async () =>
    (await ports.table.getMany(readings, keys)).map(({ wordsCorrect, unconfirmed }) => [wordsCorrect, unconfirmed]);
  await store.drain();
  assert.deepEqual(await standing(), [
    [5, undefined],
    [5, true],
  ]);
  await offer("v2", { "letter-names": [3, 1], passage: [0, 1] });
  const { largestChanges } = await call("previewCalibration", { params: { version: "v2" } });
  assert.deepEqual(new Set(largestChanges.map(({ studentId }) => studentId)), new Set([ids[32], ids[33]]));
  await approve("v2");
  await store.drain();
  assert.deepEqual(await standing(), [
    [8, true],
    [8, true],
  ]);

  const fresh = new Map();
  for (const id of ids.slice(6, 30)) fresh.set(await add(id, passageId, heard()), id);
  await call("drawSample", { body: { task: "passage" } });
  for (const [recordingId, id] of fresh)
    assert.equal((await checkedReadingsOf(ports.table, recordingId)).length, Number(isHeldOut(id)));
});

test("a preview counts no change in a reading that a person marked, since no verdict touches it", async () => {
  const text = "one two three four five six seven eight";
  const list = await call("addPassage", { body: { title: "Numbers", text, task: "word-list" } });
  const score = { ...heard(text), task: "word-list" };
  const recordingId = await add(ids[34], list.id, { ...score, ...tally(score) });
  const marking = { items: [{ mark: "correct" }, { mark: "substituted" }], seconds: 60 };
  await call("changeRecording", { params: { recordingId }, body: { marking } });
  await store.drain();
  await offer("v3", { "word-list": [3, 1] });
  const preview = await call("previewCalibration", { params: { version: "v3" } });
  assert.deepEqual([preview.readingsChanged, preview.meanWcpmAfter - preview.meanWcpmBefore], [0, 0]);
});

test("a word that a verdict faults loses its weakest sound alone, as shown and once it is confirmed", async () => {
  const text = "sig mip tob";
  const form = await call("addPassage", { body: { title: "Made up", text, task: "nonsense-words" } });
  const read = markedScore(text, (word) => ({ mark: "correct", probability: word === 1 ? 0.9 : 0.9999 }));
  const words = read.words.map((word) => ({
    ...word,
    sounds: 3,
    phones: word.phones.map((phone, at) => ({ ...phone, score: at === 1 ? word.probability : 1, credited: true })),
  }));
  const score = { ...read, words, task: "nonsense-words" };
  const params = { recordingId: await add(ids[34], form.id, { ...score, ...tally(score) }) };
  await offer("v4", { "nonsense-words": [-4, 1] });
  await approve("v4");
  const shown = (await call("getRecording", { params })).score;
  const confirmed = (await call("changeRecording", { params, body: { reviewed: true } })).score;
  assert.deepEqual([shown.soundsCorrect, confirmed.soundsCorrect], [8, 8]);
  assert.deepEqual(
    shown.words[1].phones.map(({ credited }) => credited),
    [true, false, true],
  );
});

test("a verdict that is worse for a group is not offered, though that group's one scorer was set aside", () => {
  const words = (length, logOdds, correct) =>
    Array.from({ length }, () => ({ logOdds, correct, features: new Int8Array() }));
  const markings = Array.from({ length: 200 }, (_, at) => {
    const isLearner = at % 10 === 0;
    const telling = isLearner ? [...words(6, 1.2, true), ...words(3, -4, true)] : words(2 + (at % 2), 1.2, false);
    return {
      studentId: `s${at}`,
      scorer: isLearner ? "specialist" : `teacher ${at % 5}`,
      task: "passage",
      groups: isLearner ? ["English learners"] : [],
      words: [...words(60, 5, true), ...telling, ...words(3, -4, false)],
    };
  });
  assert.match(fitVerdict(markings).objection, /English learners/);
});
