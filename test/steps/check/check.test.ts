import assert from "node:assert/strict";
import { after, test } from "node:test";
import { CheckReport } from "../../../functions/contract/check.ts";
import type { Caller } from "../../../functions/contract/route.ts";
import { tally } from "../../../functions/engine/marks/tally.ts";
import { failedChecks, isTrusted } from "../../../functions/steps/models/trust.ts";
import { addScoredRecording } from "../../../functions/steps/recordings/add-scored.ts";
import { checkedReadingsOf } from "../../../functions/steps/recordings/checked-readings.ts";
import { saveRecording } from "../../../functions/steps/recordings/record.ts";
import { markedScore } from "../../support/marked-readings.ts";
import { openTestStore } from "../../support/store.ts";

// One district's checks, in order.
let now = Date.parse("2026-10-20T15:00:00Z");
const store = await openTestStore({ now: () => new Date(now++) });
const { ports, call, admin } = store;
after(() => store.close());

const [TASK, TEXT, ERRORS] = ["letter-names", "b d f g h k m n p r s t v w x z", [3, 6, 9, 12]] as const;
const { id: passageId } = await call("addPassage", { body: { title: "Letters", text: TEXT, task: TASK } });
const { school } = await call("addStudent", { body: { givenName: "Unscreened", grade: 0 } });
const { id: classId } = await call("addClass", { body: { name: "Larks", schoolId: school.id } });
const [teacher, colleague] = [
  await store.addStaff("teacher", { classIds: [classId] }),
  await store.addStaff("district-admin"),
];
const idOf = (number: number) => String(number).padStart(32, "0");
const studentIds: string[] = [];

async function addReading(number: number, studentId: string, hasAudio = true) {
  const judge = (word: number) =>
    ERRORS.includes(word as 3) ? { mark: "substituted", probability: 0 } : { mark: "correct", probability: 1 };
  const heard = { ...markedScore(TEXT, judge as never), task: TASK };
  const labels = { recordingId: idOf(number), filename: "a.wav", studentId, passageId, recordedOn: "2026-09-15" };
  await addScoredRecording(ports, labels, { score: { ...heard, ...tally(heard) } });
  if (hasAudio) await ports.objects.put("uploads", idOf(number), Buffer.from("audio"));
}

// Children 0 to 2 are the teacher's. Child 32 has lost their audio, and child 33 was scored live.
for (let number = 0; number < 34; number++) {
  const body = {
    number: String(number),
    givenName: "Simulated",
    grade: number % 2,
    classIds: number < 3 ? [classId] : [],
  };
  studentIds.push((await call("addStudent", { body })).id);
  await addReading(number, studentIds[number], number !== 32);
}
const marking = (errors: readonly number[]) => ({
  items: TEXT.split(" ").map((_, item) => ({ mark: errors.includes(item) ? "substituted" : "correct" })),
  seconds: 7.9,
});
await call("changeRecording", { params: { recordingId: idOf(33) }, body: { marking: marking([3]) } });
await saveRecording(ports, idOf(33), (now) => ({
  ...now!,
  edits: { ...now!.edits, byHand: { ...now!.edits.byHand!, isLive: true } },
}));

const queue = (as: Caller, skip = 0) => call("getBlindQueue", { query: { skip } }, as);
const mark = (recordingId: string, errors: readonly number[], as: Caller) =>
  call("saveBlindMarks", { params: { recordingId }, body: marking(errors) }, as);
const report = async () => CheckReport.parse(await call("getCheck")).check!.tasks[0];
const trust = () => call("setTrust", { params: { task: TASK }, body: { isTrusted: true } });
async function markAll(errors: readonly number[], as: Caller) {
  for (let { next } = await queue(as); next; { next } = await queue(as)) await mark(next.recordingId, errors, as);
}

test("a draw takes readings that can be heard, gives some to two people, and keeps live ones apart", async () => {
  assert.deepEqual(await call("drawSample", { body: {} }), { drawn: 32, live: 1 });
  assert.partialDeepStrictEqual(await report(), {
    drawn: 32,
    owed: 40,
    standing: "too-few",
    earmark: { readings: 0 },
    live: { readings: 1, falseAlarms: { value: 0.2 } },
  });
  await assert.rejects(call("drawSample", { body: {} }), /no reading to draw/);
  await assert.rejects(trust(), { kind: "conflict" });
});

test("a reading goes only to staff who may see the child and have not opened it", async () => {
  const first = await queue(teacher);
  assert.deepEqual([first.waiting, Object.keys(first.next)], [3, ["recordingId", "passageId", "passageVersion"]]);
  await assert.rejects(mark(idOf(5), ERRORS, teacher), { kind: "not-found" });
  await call("getRecording", { params: { recordingId: idOf(0) } }, teacher);
  await call("getReadingKnowledge", { params: { recordingId: idOf(1) } }, teacher);
  assert.partialDeepStrictEqual(await queue(teacher), { waiting: 1, next: { recordingId: idOf(2) } });
  await assert.rejects(mark(idOf(0), ERRORS, teacher), /have seen Earmark's marks/);
  await assert.rejects(call("getCheck", {}, teacher), { kind: "forbidden" });
});

test("blind marks are final, count once, and change no score", async () => {
  for (const _ of [1, 2]) await mark(idOf(2), [...ERRORS, 14], teacher);
  await assert.rejects(mark(idOf(2), ERRORS, teacher), /already marked/);
  const retimed = { params: { recordingId: idOf(2) }, body: { ...marking([...ERRORS, 14]), seconds: 33 } };
  await assert.rejects(call("saveBlindMarks", retimed, teacher), /already marked/);
  assert.partialDeepStrictEqual(await report(), {
    owed: 39,
    earmark: { readings: 1, detected: { value: 0.8 } },
    needs: { students: 29, errors: 95 },
  });
  assert.equal((await call("getRecording", { params: { recordingId: idOf(2) } }, teacher)).score.errors, 4);
});

test("a task that meets the standard can be trusted, and its report has both people and each disagreement", async () => {
  await markAll(ERRORS, admin);
  await markAll(ERRORS, colleague);
  const { disagreements, groups, ...found } = await report();
  assert.partialDeepStrictEqual(found, {
    owed: 0,
    standing: "passed",
    earmark: { students: 32, errors: 129 },
    people: { readings: 8 },
  });
  assert.deepEqual(disagreements[0], {
    recordingId: idOf(2),
    word: 14,
    text: "x",
    rightToPerson: false,
    start: 6.5,
    end: 7.9,
  });
  assert.deepEqual(
    groups.map(({ group, finding }) => [group, finding]),
    [
      ["English learners", "too-few"],
      ["Grade 1", "not-harsher"],
      ["Kindergarten", "not-harsher"],
    ],
  );
  assert.equal(await isTrusted(ports.table, TASK), false);
  await trust();
  assert.equal(await isTrusted(ports.table, TASK), true);
});

test("an erased or excluded child leaves the check", async () => {
  await call("eraseStudent", { params: { studentId: studentIds[2] } });
  await store.drain();
  await call("changeRecording", { params: { recordingId: idOf(3) }, body: { excluded: true } }, colleague);
  assert.deepEqual(await checkedReadingsOf(ports.table, idOf(2)), []);
  assert.partialDeepStrictEqual(await report(), { earmark: { students: 30, detected: { value: 1 } } });
});

test("a later check that fails takes the trust away, and is reported", async () => {
  for (const [place, studentId] of studentIds.slice(4).entries()) await addReading(100 + place, studentId);
  assert.equal((await call("drawSample", { body: { startsNewCheck: true } })).drawn, 30);
  await markAll([...ERRORS, 14], await store.addStaff("district-admin"));
  assert.equal(await isTrusted(ports.table, TASK), false);
  assert.partialDeepStrictEqual(await failedChecks(ports.table), [{ task: TASK, detected: 0.8, falseAlarms: 0 }]);
  await assert.rejects(trust(), { kind: "conflict" });
  // Those that someone is still to mark keep their disagreements hidden.
  assert.equal((await report()).disagreements.filter(({ text }) => text === "x").length, 22);
});

test("a reading whose audio has gone is owed no more marks, and keeps those that it has", async () => {
  await addReading(200, studentIds[4]);
  await addReading(201, studentIds[5]);
  assert.equal((await call("drawSample", { body: { startsNewCheck: true } })).drawn, 2);
  const [[first], [second]] = await Promise.all([200, 201].map((each) => checkedReadingsOf(ports.table, idOf(each))));
  await mark((first.wanted === 2 ? first : second).recordingId, ERRORS, admin);
  assert.equal((await queue(colleague)).waiting, 2);
  for (const number of [200, 201]) await ports.objects.remove("uploads", idOf(number));
  assert.deepEqual(await queue(colleague), { waiting: 0 });
  assert.partialDeepStrictEqual(await report(), { drawn: 1, owed: 0, earmark: { readings: 1 } });
});
