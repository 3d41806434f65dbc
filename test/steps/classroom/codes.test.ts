import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { routes } from "../../../functions/contract/routes.ts";
import { cards, codes } from "../../../functions/steps/classroom/records.ts";
import { addSample } from "../../../infra/laptop/sample.ts";
import { addText, clip, TEXT, upload } from "../../support/uploads.ts";
import { begin, call, checkIn, later, newClass, read, recordingOf, store } from "./support.ts";

const DAY = 86_400;

test("a screening holds each grade's forms due, for the children who are not yet screened", async () => {
  const room = await newClass({ grade: 0 }, {}, {}, { flags: ["exempt"] }, { flags: ["do-not-record"] });
  const [, , screened] = await room.start();
  await read(screened.code);
  later(DAY);

  const children = await room.start();
  assert.ok(children[0].forms.some(({ name }) => name === "Letter names K, fall"));
  assert.deepEqual(
    children.slice(1).map(({ forms }) => forms.length),
    [1, 0, 0, 1],
  );
  assert.deepEqual(
    children.map(({ code }) => code !== undefined),
    [true, true, false, false, false],
  );
  const { state, livePassageId } = await room.turn(4);
  assert.deepEqual([state, livePassageId], ["live", children[4].forms[0].id]);
  assert.deepEqual(await room.start(), children, "starting again changes nothing");
});

test("a form that awaits confirmation stands in for the one that is due only if it would count", async () => {
  const room = await newClass({ grade: 0 });
  async function isDueAfter(use: string) {
    const { id } = await call("addPassage", { body: { title: use, use, task: "letter-names", text: "a B c D" } });
    await upload(store, { studentId: room.ids[0], passageId: id, recordedOn: "2026-10-19" });
    const [{ due }, [{ due: forms }]] = [await call("getClassReport", { params: room }), await room.preview()];
    return [due.some(({ task }) => task === "letter-names"), forms.some(({ name }) => name.startsWith("Letter names"))];
  }
  assert.deepEqual(await isDueAfter("monitoring"), [true, true]);
  assert.deepEqual(await isDueAfter("benchmark"), [false, false]);
});

test("a group's children get what is due, and once screened their next progress check", async () => {
  const room = await newClass({}, {});
  await read((await room.start())[0].code);
  later(DAY);
  const plan = { name: "Owls", tier: 2, programme: "Phonics", checkEveryWeeks: 2, measure: "passage" };
  const body = { ...plan, from: "2026-09-01", to: "2027-05-31", studentIds: room.ids };
  const { id: groupId } = await call("addGroup", { body }, room.teacher);
  const children = await room.start({ classId: undefined, groupId });
  const texts = children.map(({ forms }) => call("getPassage", { params: { passageId: forms[0].id }, query: {} }));
  assert.deepEqual(
    (await Promise.all(texts)).map(({ use }) => use),
    ["monitoring", "benchmark"],
  );
  await assert.rejects(call("getSitting", { query: { groupId } }, (await newClass()).teacher), { kind: "not-found" });
});

test("the synthetic sample's reader is in no screening", async () => {
  const { studentId } = await recordingOf(await addSample(store.ports));
  const { children } = await call("startSitting", { query: {} });
  assert.ok(children.length > 0 && !children.some(({ id }) => id === studentId));
});

test("a Spanish text, and words that Earmark has no voice for, are sent to live scoring with no code", async () => {
  const room = await newClass({});
  const spanish = { title: "El perro", text: "El perro corre por el parque con su amigo.", language: "spanish" };
  for (const body of [
    spanish,
    { title: "Own sounds", text: "fish quilt", task: "segmentation" },
    { title: "Unsaid", text: TEXT, task: "repeat" },
  ]) {
    const { id: passageId } = await call("addPassage", { body });
    assert.equal((await room.start({ passageId }))[0].code, undefined);
    const { state, livePassageId } = await room.turn();
    assert.deepEqual([state, livePassageId], ["live", passageId]);
    await room.ask("endSitting");
  }
});

test("a benchmark that was chosen by hand is not asked for again as the one that is due", async () => {
  const room = await newClass({});
  const [{ due }] = await room.preview();
  const [{ code }] = await room.start({ passageId: due[0].id });
  assert.deepEqual((await room.start())[0].forms, due);
  await read(code, clip({ silent: true }));
  assert.deepEqual((await room.start())[0].forms, due);
  const { passageId } = await read(code);
  assert.equal((await call("getPassage", { params: { passageId }, query: {} })).use, "benchmark");
});

test("a sentence gets a code once its prompt has been recorded", async () => {
  const room = await newClass({});
  const { id: passageId } = await call("addPassage", { body: { title: "Said late", text: TEXT, task: "repeat" } });
  await room.start({ passageId });
  await call("savePromptAudio", { params: { passageId }, body: { base64: clip().toString("base64") } });
  assert.equal((await room.preview({ passageId }))[0].due.length, 1);
  const [{ code, forms }] = await room.start({ passageId });
  assert.deepEqual([forms.length, (await begin(code)).form.lines], [1, []]);
});

test("a code shows a first name, and a form only as its recording starts, and opens no staff route", async () => {
  const room = await newClass({ givenName: "Maya" });
  const { id: passageId } = await addText(store, "Only now");
  const [{ code }] = await room.start({ passageId });
  assert.deepEqual(await checkIn(code), { firstName: "Maya", next: { step: "read", task: "passage", isAgain: false } });
  const { form, takeKey } = await begin(code);
  assert.deepEqual(form, { task: "passage", lines: [{ text: TEXT, wordsSoFar: 10 }] });
  assert.deepEqual(await call("beginReading", { body: { takeKey, task: "passage" } }, code), form);
  await assert.rejects(call("beginReading", { body: { takeKey: randomUUID(), task: "passage" } }, code), {
    kind: "conflict",
  });
  for (const name of Object.keys(routes).filter((each) => routes[each].roles.length > 0)) {
    assert.equal((await store.request(name, {}, code)).statusCode, 401, name);
  }
});

test("one child's code cannot hand in another's reading", async () => {
  const [first, second] = await (await newClass({}, {})).start();
  const { takeKey } = await begin(first.code);
  const body = { takeKey, bytes: 10, sha256: "0".repeat(64) };
  await assert.rejects(call("deliverReading", { body }, second.code), { kind: "not-found" });
});

test("a code ends when the teacher says, and a new one does not revive it", async () => {
  const room = await newClass({}, {});
  const [first, second] = await room.start();
  await room.ask("endSitting", { studentId: first.id });
  await assert.rejects(checkIn(first.code), { kind: "forbidden" });
  await checkIn(second.code);
  await checkIn((await room.start())[0].code);
  await assert.rejects(checkIn(first.code), { kind: "forbidden" });
  await room.ask("endSitting");
  await assert.rejects(checkIn(second.code), { kind: "forbidden" });
});

test("a code ends at the district's midnight, and delivers for seven days what it had begun, dated as begun", async () => {
  const [prompt, tardy] = await (await newClass({}, {})).start();
  later(13.5 * 3600);
  const [first, second] = [await begin(prompt.code), await begin(tardy.code)];
  later(3600);
  await assert.rejects(checkIn(prompt.code), { kind: "forbidden" });
  later(6 * DAY);
  const { recordedOn, recordedTime } = await recordingOf(await first.deliver());
  assert.deepEqual([recordedOn, recordedTime], ["2026-10-20", "23:30:00"]);
  later(DAY);
  await assert.rejects(second.ask(), { kind: "signed-out" });
});

test("wrong codes from an address are turned away, and never the right ones from there", async () => {
  const [{ code }] = await (await newClass({})).start();
  const kinds = [];
  for (let guess = 0; guess < 70; guess++) kinds.push(await checkIn(`BCDFGHJK${guess}`).catch(({ kind }) => kind));
  assert.deepEqual([kinds[0], kinds.at(-1)], ["signed-out", "too-many-requests"]);
  assert.equal((await read(code)).status, "scored");
  later(600);
  await assert.rejects(checkIn("BCDFGHJKMN"), { kind: "signed-out" });
});

test("a child flagged do-not-record in mid-turn has no code, and the reading is not kept", async () => {
  const room = await newClass({});
  const [{ code, id: studentId }] = await room.start();
  const reading = await begin(code);
  await reading.ask();
  await call("changeStudent", { params: { studentId }, body: { flags: ["do-not-record"] } });
  await assert.rejects(checkIn(code), { kind: "forbidden" });
  assert.deepEqual(await reading.ask(), {});
  await store.drain();
  assert.deepEqual((await call("listRecordings", { query: { studentId } })).items, []);
  assert.equal((await room.preview())[0].code, undefined);
  assert.equal((await room.turn()).state, "live");
});

test("a code's use is in the child's audit log, and erasure takes the card and the code", async () => {
  const [{ code, id: studentId }] = await (await newClass({})).start();
  await read(code, clip());
  const { items } = await call("listAudit", { query: { studentId } });
  const uses = items.filter(({ staffId }) => staffId === "student").map(({ operation }) => operation);
  assert.deepEqual(uses.sort(), ["beginReading", "checkIn", "deliverReading"]);
  await call("eraseStudent", { params: { studentId }, query: {} });
  assert.deepEqual(await store.ports.table.all(cards, { studentId }), []);
  assert.equal(await store.ports.table.get(codes, { code }), undefined);
});
