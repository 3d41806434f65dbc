import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { schoolYearOf } from "../../../functions/contract/calendar.ts";
import { idOf } from "../../../functions/domain/district/ids.ts";
import { exportPath } from "../../../functions/steps/privacy/student-data.ts";
import { fillDistrict } from "../../../infra/demo/fill-district.ts";
import "../../support/same-day.ts";
import { openTestStore } from "../../support/store.ts";
import { kindsMentioning } from "../../support/stored-text.ts";
import { addText, arrive, clip, scriptedAssessor, upload } from "../../support/uploads.ts";
import { previewed } from "../rosters/importing.ts";
import { everythingIn } from "./everything.ts";

// One child of the demo's district is put through every feature and erased. A new record about a child belongs here.

const folder = await mkdtemp(join(tmpdir(), "earmark-test-"));
await fillDistrict(folder, { schools: 1, grades: [3], classesPerGrade: 1, classSize: 4 });
const assessor = scriptedAssessor();
const store = await openTestStore({ assessor: async () => assessor }, folder);
after(() => store.close().then(() => rm(folder, { recursive: true })));
const { call } = store;

const NUMBER = "SIM00002";
const [studentId, classmateId] = [NUMBER, "SIM00003"].map((number) => idOf("student", number));
const params = { studentId };
const { today } = await call("getMe");
const TYPED = {
  givenName: "Zephyrine",
  familyName: "Quillfeather",
  stateId: "STATE-4471",
  homeLanguage: "Kabuverdianu",
  exemptReason: "A reason of her own",
};

await call("changeSettings", { body: { keepsDemographics: true, writesOutbox: true } });
await call("changeStudent", { params, body: TYPED });
const labels = { studentId, passageId: (await addText(store)).id, recordedOn: today };
const { recordingId } = await upload(store, { ...labels, name: "Zephyrine.wav", bytes: clip({ doubtful: 1 }) });
await call("rateRecording", { params: { recordingId }, body: { overall: 4 } });
const mistaken = await upload(store, { ...labels, name: "Quillfeather 2.wav" });
await call("changeRecording", { params: mistaken, body: { studentId: classmateId } });
await arrive(store, "inbox", `${NUMBER} take 2.wav`, clip());
await arrive(store, "inbox", "manifest.csv", `audio,student,date\nto-come.wav,${NUMBER},${today}\n`);
const plan = { tier: 2, programme: "Early Words", checkEveryWeeks: 2, measure: "passage", from: today, to: today };
const group = await call("addGroup", { body: { ...plan, name: "Robins", studentIds: [studentId, classmateId] } });
await call("startSitting", { query: { groupId: group.id, passageId: labels.passageId } });
const notices = {
  year: schoolYearOf(today),
  season: "fall",
  sentOn: today,
  students: [{ id: studentId, risk: "some" }],
};
await call("markNoticesSent", { query: params, body: notices });
await previewed(store, { "list.csv": `student id,first name,last name,grade\n${NUMBER},Zephyrine,Quillfeather,4\n` });
await store.ports.queue.send("screen", { kind: "outbox" });
await store.drain();
await call("exportStudent", { params });

const stored = await everythingIn(store);
const recordingIds = (await call("listRecordings", { query: params })).items.map((each) => each.recordingId);
const words = [NUMBER, ...Object.values(TYPED)];

test("this child is in every kind of record that is keyed by a student", () => {
  const sources = globSync(join(import.meta.dirname, "../../../functions/steps/**/*.ts")).map((file) =>
    readFileSync(file, "utf8"),
  );
  const declared = [...sources.join().matchAll(/name: "([a-z-]+)",\s+version: \d+,([^}]*)/g)];
  const keyed = declared.filter(([, , keys]) => /"studentId"/.test(keys)).map(([, name]) => name);
  const present = kindsMentioning(stored, [studentId, ...words]);
  assert.ok(keyed.includes("student-state"));
  const expected = [...keyed, "group", "outbox", "inbox-pair", "scratch"];
  assert.deepEqual(
    expected.filter((kind) => !present.includes(kind)),
    ["tombstone"],
  );
});

test("their export holds what was typed, their support and their notices, and nothing of a classmate", async () => {
  const files = unzipSync(await store.ports.objects.get("scratch", exportPath(studentId)));
  const text = Object.values(files)
    .map((bytes) => strFromU8(bytes))
    .join();
  assert.deepEqual(
    [...words, "Early Words", '"sentOn"'].filter((word) => !text.includes(word)),
    [],
  );
  assert.ok(!text.includes(classmateId));
});

test("once they are erased, no stored item or file names them, and only the log and the tombstone hold an id", async () => {
  await call("eraseStudent", { params });
  await store.drain();
  const left = await everythingIn(store);
  assert.deepEqual(kindsMentioning(left, words), []);
  assert.deepEqual(kindsMentioning(left, [studentId, ...recordingIds]), [
    "audit",
    "erased-recording",
    "tombstone",
    "tombstones",
  ]);
  assert.deepEqual(
    kindsMentioning(left, ["SIM00003"]).filter((kind) => kind === "outbox"),
    ["outbox"],
  );
  assert.equal((await call("getRecording", { params: mistaken })).studentId, classmateId);
});
