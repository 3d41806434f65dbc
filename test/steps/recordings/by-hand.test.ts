import assert from "node:assert/strict";
import { after, test } from "node:test";
import { allReadingsOf, evidenceOf, readingsOf } from "../../../functions/steps/recordings/readings.ts";
import { recordings } from "../../../functions/steps/recordings/record.ts";
import { openTestStore } from "../../support/store.ts";
import { addReader, announced, arrive, clip, scriptedAssessor, TEXT, TODAY, upload } from "../../support/uploads.ts";

const assessor = scriptedAssessor();
const store = await openTestStore({ assessor: async () => assessor, now: () => TODAY });
after(store.close);
const { table } = store.ports;
const recordedOn = "2026-09-14";
let count = 0;
const newChild = async (more?: object) => (await addReader(store, `h${++count}`, more)).id;
const newText = async (task: string, text: string, more?: object) =>
  (await store.call("addPassage", { body: { title: `Text ${++count}`, task, text, ...more } })).id;
const passageId = await newText("passage", TEXT);

const MARKS = { "+": "correct", x: "substituted", "-": "omitted" };
const itemsOf = (marks: string) => marks.split("").map((mark) => ({ mark: MARKS[mark] }));

async function settled(recordingId: string, body?: object) {
  if (body) await store.call("changeRecording", { params: { recordingId }, body });
  await store.drain();
  return store.call("getRecording", { params: { recordingId } });
}

async function live(marking: object, more: object = {}) {
  const body = {
    key: crypto.randomUUID(),
    studentId: await newChild(),
    passageId,
    passageVersion: 1,
    recordedOn,
    marking,
    ...more,
  };
  const { recordingId, form } = await store.call("scoreLive", { body });
  return { body, form, recording: await settled(recordingId) };
}

test("marks tapped live count with no audio, once however often they are sent, and can be corrected", async () => {
  const { body, recording } = await live({ items: itemsOf("++x++++"), seconds: 60 });
  await store.call("scoreLive", { body });
  const wcpms = async () => (await readingsOf(table, body.studentId)).map(({ wcpm }) => wcpm);
  assert.deepEqual(
    [recording.status, recording.byHand, recording.hasAudio, recording.review],
    ["scored", "live", false, undefined],
  );
  assert.deepEqual(await wcpms(), [6]);
  const [{ words }] = await evidenceOf(table, body.studentId);
  assert.deepEqual(
    [words.length, words.every(({ byPerson }) => byPerson), words[1].phones],
    [7, true, ["D", "AO", "G"]],
  );
  await settled(recording.recordingId, { marks: [{ word: 2, mark: "correct" }] });
  assert.deepEqual(await wcpms(), [7]);
  await assert.rejects(
    settled(recording.recordingId, { passageId: await newText("passage", "One two three.") }),
    /no audio/,
  );
});

test("every task is counted by its own rules", async () => {
  const figures = async (task: string, text: string, items: object[], seconds: number) =>
    (await live({ items, seconds }, { passageId: await newText(task, text) })).recording.score;
  assert.equal((await figures("passage", TEXT, itemsOf("+++++++++x"), 30)).wcpm, 18);
  assert.equal((await figures("sentence", "I like cats.", itemsOf("++x"), 3)).errors, 1);
  assert.equal((await figures("repeat", "I like big cats.", itemsOf("+++-"), 3)).repeat.correct, 0.75);
  assert.equal((await figures("word-list", "cat dog sun\nmap red big", itemsOf("+x++"), 60)).wcpm, 3);
  assert.equal((await figures("letter-names", "a B c\nD e F\ng H i", itemsOf("++x---+"), 60)).errors, 1);
  assert.equal((await figures("letter-sounds", "a b c\nd e f", itemsOf("xxx+"), 60)).discontinued, true);
  assert.equal((await figures("rapid-naming", "2 4 6\n7 9 2", itemsOf("+++x++"), 72.5)).secondsTaken, 72.5);
  const partly = { mark: "substituted", sounds: [true, false, true] };
  const nonsense = await figures(
    "nonsense-words",
    "sig mip tob\nruz hef vab",
    [{ mark: "correct" }, { mark: "correct", isSoundedOut: true }, partly],
    60,
  );
  assert.deepEqual([nonsense.soundsPerMinute, nonsense.wcpm], [8, 1]);
  assert.equal((await figures("segmentation", "fish cat sun", [partly, { mark: "correct" }], 60)).soundsPerMinute, 5);
});

test("a line that a person marks as skipped is no evidence of misreading", async () => {
  const more = { passageId: await newText("passage", "The dog ran.\nIt was big.\nWe sat down.") };
  const { body } = await live({ items: itemsOf("+++---+-"), seconds: 60 }, more);
  const [{ words }] = await evidenceOf(table, body.studentId);
  assert.deepEqual(
    words.filter(({ cause }) => cause === "skipped-line").map(({ text }) => text),
    ["It", "was", "big."],
  );
});

test("audio that follows is kept and heard by Earmark, and the person's marks stand", async () => {
  const bytes = clip({ misread: 5 });
  const { form, recording } = await live(
    { items: itemsOf("+++++++++x"), seconds: 30 },
    { audio: announced("", bytes) },
  );
  assert.ok(form);
  assert.match(recording.reason, /audio has not arrived/);
  await arrive(store, "uploads", recording.recordingId, bytes);
  const heard = await settled(recording.recordingId);
  assert.deepEqual(
    [heard.wcpm, heard.earmarkGave.wcpm, heard.hasAudio, heard.reason, heard.score.words[1].start],
    [18, 30, true, undefined, 1],
  );
});

test("a child who may not be recorded is scored, and no audio is taken", async () => {
  const more = { studentId: await newChild({ flags: ["do-not-record"] }), audio: announced("", clip()) };
  const { form, recording } = await live({ items: itemsOf("+++"), seconds: 60 }, more);
  assert.deepEqual([form, recording.wcpm, recording.reason], [undefined, 3, undefined]);
});

test("a marking that cannot be of the text, or of a reader, is refused", async () => {
  await assert.rejects(live({ items: itemsOf("+".repeat(11)), seconds: 60 }), /only 10 items/);
  await assert.rejects(live({ items: itemsOf("+".repeat(10)), seconds: 1 }), /Nobody reads/);
  await assert.rejects(live({ items: [{ mark: "correct", sounds: [true] }], seconds: 60 }), /not scored as 1 sounds/);
});

test("an early task's marks are suggestions, and count once a person has confirmed them", async () => {
  const studentId = await newChild();
  const labels = { studentId, passageId: await newText("letter-sounds", "a b c d"), recordedOn };
  const recording = await upload(store, { bytes: clip({ misread: 1 }), ...labels });
  assert.deepEqual([recording.unconfirmed, recording.review], [true, "unconfirmed"]);
  assert.deepEqual([await readingsOf(table, studentId), await evidenceOf(table, studentId)], [[], []]);
  assert.equal((await allReadingsOf(table, studentId))[0].unconfirmed, true);
  assert.equal((await settled(recording.recordingId, { marks: [{ word: 3, mark: "correct" }] })).unconfirmed, true);

  const confirmed = await settled(recording.recordingId, { reviewed: true });
  assert.deepEqual([confirmed.unconfirmed, confirmed.review, confirmed.earmarkGave.errors], [undefined, undefined, 1]);
  assert.deepEqual(
    [(await readingsOf(table, studentId))[0].errors, (await evidenceOf(table, studentId)).length],
    [0, 1],
  );
});

test("a confirmation is refused if the marks are no longer those that were shown", async () => {
  const labels = { studentId: await newChild(), passageId: await newText("letter-sounds", "a b c d"), recordedOn };
  const { recordingId, marksId } = await upload(store, labels);
  const confirm = (id: string) =>
    settled(recordingId, { reviewed: true, shown: { passageId: labels.passageId, passageVersion: 1, marksId: id } });
  assert.equal((await settled(recordingId, { marks: [{ word: 0, mark: "omitted" }] })).marksId, marksId);

  await store.ports.objects.put("uploads", recordingId, clip({ misread: 2 }));
  await store.call("rescoreRecording", { params: { recordingId } });
  const rescored = await settled(recordingId);
  await assert.rejects(confirm(marksId), /marks have changed/);
  assert.deepEqual(await readingsOf(table, labels.studentId), []);
  assert.equal((await confirm(rescored.marksId)).unconfirmed, undefined);
});

test("a page that showed no marks cannot vouch for those that have come since", async () => {
  const labels = { studentId: await newChild(), passageId: await newText("letter-sounds", "a b c d"), recordedOn };
  const shown = await upload(store, { ...labels, bytes: clip({ silent: true }) });
  await store.ports.objects.put("uploads", shown.recordingId, clip({ misread: 2 }));
  await store.call("rescoreRecording", { params: shown });
  await store.drain();
  await assert.rejects(settled(shown.recordingId, { reviewed: true, shown }), /marks have changed/);
  assert.deepEqual(await readingsOf(table, labels.studentId), []);
});

test("a row that is skipped in rapid naming does not make the child seem faster", async () => {
  const reportedSeconds = async (marks: string) => {
    const { body } = await live({ items: itemsOf(marks), seconds: 40 }, { passageId: "starter-rapid-naming-k-fall" });
    return (await store.call("getStudentReport", { params: body })).readings[0].values["rapid-naming"];
  };
  const row = (mark: string) => mark.repeat(10);
  assert.equal(await reportedSeconds(`+x-+++++++${row("+").repeat(4)}`), 40);
  assert.equal(await reportedSeconds(row("+") + row("-") + row("+").repeat(3)), 50);
});

test("a Spanish text is never heard by Earmark, and a person's marks give a Spanish reading and no evidence", async () => {
  const [studentId, heard] = [await newChild(), assessor.requests.length];
  const spanish = await newText("passage", "El niño corrió por el jardín y encontró una mariposa azul.", {
    language: "spanish",
  });
  const recording = await upload(store, { studentId, passageId: spanish, recordedOn });
  assert.deepEqual([recording.status, recording.language, assessor.requests.length], ["unscorable", "spanish", heard]);
  await settled(recording.recordingId, { marking: { items: itemsOf("++x++"), seconds: 60 } });
  const [{ wcpm, language }] = await readingsOf(table, studentId);
  assert.deepEqual([wcpm, language, await evidenceOf(table, studentId)], [4, "spanish", []]);
});

test("a count by ear is the one score, must be possible, and does not follow the recording to another text", async () => {
  const studentId = await newChild();
  const { recordingId } = await upload(store, { bytes: clip({ misread: 2 }), studentId, passageId, recordedOn });
  await assert.rejects(settled(recordingId, { byEar: { wordsCorrect: 450, errors: 0, seconds: 60 } }), /only 10 words/);
  await assert.rejects(settled(recordingId, { byEar: { wordsCorrect: 10, errors: 0, seconds: 1 } }), /Nobody reads/);
  const counted = await settled(recordingId, { byEar: { wordsCorrect: 5, errors: 1 } });
  assert.deepEqual([counted.wcpm, counted.score, counted.earmarkGave.wcpm], [5, undefined, 48]);
  const moved = await settled(recordingId, { passageId: await newText("passage", "One two three four five.") });
  assert.deepEqual([moved.byEar, moved.wcpm, (await readingsOf(table, studentId))[0].wcpm], [undefined, 36, 36]);
});

test("a count by ear gives rapid naming a time only if the child reached the end", async () => {
  const form = await newText("rapid-naming", "2 4 6\n7 9 2");
  const labels = { studentId: await newChild(), passageId: form, recordedOn };
  const { recordingId } = await upload(store, { bytes: clip({ silent: true }), ...labels });
  await store.drain();
  const secondsOf = async (wordsCorrect: number) =>
    (await settled(recordingId, { byEar: { wordsCorrect, errors: 1, seconds: 8 } })).secondsTaken;
  assert.deepEqual([await secondsOf(2), await secondsOf(5)], [undefined, 8]);
});

test("taking a recording with no score off the review list vouches for no marks that it gets later", async () => {
  const { recordingId } = await upload(store, {
    bytes: clip({ silent: true }),
    studentId: await newChild(),
    passageId,
    recordedOn,
  });
  await settled(recordingId, { reviewed: true });
  await store.ports.objects.put("uploads", recordingId, clip({ doubtful: 1 }));
  await store.call("rescoreRecording", { params: { recordingId } });
  assert.equal((await settled(recordingId)).reviewed, false);
});

test("a recording knows who has been shown its marks, and its audio alone shows none", async () => {
  const { recordingId } = await upload(store, { studentId: await newChild(), passageId, recordedOn });
  await store.call("getRecordingAudio", { params: { recordingId } }, await store.addStaff("district-admin"));
  assert.deepEqual((await table.get(recordings, { recordingId })).openedBy, [store.admin.staffId]);
});
