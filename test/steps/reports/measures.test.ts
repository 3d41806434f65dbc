import assert from "node:assert/strict";
import { after, test } from "node:test";
import { parse } from "csv-parse/sync";
import { settings, students } from "../../../functions/steps/district/records.ts";
import { openSchoolYear } from "../../../functions/steps/reports/new-year.ts";
import { refreshOutbox } from "../../../functions/steps/reports/outbox.ts";
import { openTestStore } from "../../support/store.ts";
import { applied } from "../rosters/importing.ts";

const store = await openTestStore({ now: () => new Date("2027-01-20T17:00:00Z") });
after(() => store.close());
const { call, ports } = store;

const change = (body) => call("changeSettings", { body }).finally(() => store.drain());
await change({ keepsDemographics: true, measures: [{ id: "own-retell", name: "Retell" }] });
const ROSTER = `id,state id,first name,last name,grade,school,class,home language,exempt
1,S1,Teal,Otter,K,North,Owls,es,
2,S2,Lime,Gecko,K,North,Wrens,,
3,S3,Mint,Yak,K,North,Wrens,,yes
4,S4,Aqua,Zebra,K,South,Larks,,`;
await applied(store, { "list.csv": ROSTER }, { effectiveOn: "2026-08-20" });
const [lime, teal, mint, aqua] = (await call("listStudents")).students;
const [north, south] = [teal.school, aqua.school];

const type = ({ id }, season, scores, more = {}) =>
  call("typeScores", { params: { studentId: id }, body: { year: 2026, season, scores, ...more } }).finally(() =>
    store.drain(),
  );
await type(teal, "fall", { "letter-names": 10 });
await type(teal, "winter", { "letter-names": 34, "own-retell": 2 });
await type(lime, "fall", { "letter-names": 20 });
await type(lime, "winter", { "letter-names": 40 });

const report = (query = {}) => call("getScreeningReport", { query });
const levels = async (season, query = {}) => {
  const { high, some, low } = (await report(query)).total.risk[season];
  return [high, some, low];
};
const planOf = async (year = 2026) => (await call("getCutTable", { query: { year } })).plan;
const table = (text) => parse(text, { bom: true, columns: true });
const exported = async (name, query = {}) => table(await call("exportTable", { params: { table: name }, query }));
const importCuts = (text, save) =>
  call("importCuts", { body: { year: 2026, save, base64: Buffer.from(text).toString("base64") } }).finally(() =>
    store.drain(),
  );

test("a report has each measure's median and growth, and the moves between levels by class", async () => {
  const { measures, moves, classes, choices, total } = await report({ schoolId: north.id });
  assert.deepEqual(
    measures.map(({ name, median }) => [name, median]),
    [
      ["Letter names", 37],
      ["Retell", 2],
    ],
  );
  assert.deepEqual(measures[0].growth, { from: "fall", students: 2, before: 15, after: 37, gain: 22, goalGain: 12 });
  assert.deepEqual([moves.high.some, moves.some.low], [1, 1]);
  assert.deepEqual(
    classes.map((row) => [row.class.name, row.moves.high.some]),
    [
      ["Owls", 1],
      ["Wrens", 0],
    ],
  );
  assert.deepEqual(choices, { years: [2026], seasons: ["fall", "winter"], grades: [0], flags: ["exempt"] });
  assert.deepEqual([total.risk.fall.provisional, total.risk.winter.provisional], [0, 2]);
});

test("a typed score is refused if it is out of range, early, of no measure, or over one that its sender had not seen", async () => {
  await assert.rejects(type(teal, "winter", { "passage-accuracy": 101 }), /no score is above 100/);
  await assert.rejects(type(teal, "spring", { "letter-names": 1 }), /has not opened/);
  await assert.rejects(type(teal, "winter", { spelling: 1 }), /no measure "spelling"/);
  await assert.rejects(type(teal, "winter", { "own-retell": 5 }, { seen: { "own-retell": null } }), /Someone changed/);
});

test("a closed window keeps its levels under new cuts, until someone asks for them to be worked out again", async () => {
  const file =
    "Measure,Grade,Window,Goal,Cut\nLetter names,K,Fall,60,50\nletter-names,KG,MOY,60,50\nSegmentation,K,Fall,5,1";
  const { changes, unchanged } = await importCuts(file, false);
  assert.deepEqual([changes.length, unchanged, await levels("winter")], [2, 1, [0, 1, 1]]);
  await importCuts(file, true);
  assert.deepEqual(
    [await levels("fall"), await levels("winter")],
    [
      [1, 1, 0],
      [2, 0, 0],
    ],
  );
  assert.equal((await report({ season: "fall" })).kept, true);
  await change({ relevel: [{ year: 2026, season: "fall" }] });
  assert.deepEqual(await levels("fall"), [2, 0, 0]);
});

test("a file of cuts with a bad row names it and saves nothing, and the exported table imports unchanged", async () => {
  const file =
    "Measure,Grade,Window,Goal,Cut\nRetell,K,Winter,4,2\nSpelling,K,Fall,1,1\nRetell,K,Fall,2,4\nRetell,K,Winter,5,2\nRetell,1,Fall,1.200,1\nPassage: accuracy,2,Fall,0.96,0.91";
  assert.deepEqual(
    (await importCuts(file, false)).problems.map(({ row }) => row),
    [3, 4, 5, 6, 7],
  );
  await assert.rejects(importCuts(file, true), /Nothing was saved. Row 3/);
  const again = await importCuts(await call("exportTable", { params: { table: "cuts" } }), false);
  assert.deepEqual([again.changes, again.problems], [[], []]);
});

test("a file that gives cuts a source of the district's own is a change, even where the figures stay", async () => {
  const file = "Measure,Grade,Window,Goal,Cut,Source\nSegmentation,K,Spring,44,37,State list";
  assert.equal((await importCuts(file, true)).changes.length, 1);
  const { cells } = await call("getCutTable", { query: {} });
  const cell = cells.find(({ measure, grade, season }) => measure === "segmentation" && !grade && season === "spring");
  assert.deepEqual([cell.source, (await importCuts(file, false)).changes], ["The district's table: State list", []]);
});

test("cuts for a past or a coming year leave this year's alone, and level the past year's scores", async () => {
  const before = await planOf();
  await importCuts(
    "School year,Measure,Grade,Window,Goal,Cut\n2024-25,Retell,PK,Fall,4,2\n2025-26,Retell,PK,Fall,9,8\n2027-28,Retell,1,Fall,4,2",
    true,
  );
  await type(teal, "fall", { "own-retell": 3 }, { year: 2025 });
  assert.deepEqual([await planOf(), await levels("fall", { year: 2025 })], [before, [1, 0, 0]]);
  assert.equal((await planOf(2027)).cuts.length, before.cuts.length + 1);
});

test("two tabs can change different settings, cells and grades, and the second to change the same one is refused", async () => {
  const seen = await call("getSettings");
  const plan = seen.screening.find(({ year }) => year === 2026);
  const withCut = (season, goal) => ({
    ...plan,
    cuts: [...plan.cuts, { measure: "own-retell", grade: 1, season, goal }],
  });
  await change({ districtName: "First", screening: [withCut("winter", 3)], seen });
  await change({ districtName: seen.districtName, forgetting: true, screening: [withCut("spring", 4)], seen });
  assert.deepEqual(
    [(await call("getSettings")).districtName, (await planOf()).cuts.length],
    ["First", plan.cuts.length + 2],
  );
  await assert.rejects(change({ screening: [withCut("winter", 9)], seen }), /Someone changed/);
});

test("a notice is owed until it is marked as sent, and again if the level changes", async () => {
  const query = { schoolId: north.id };
  const owed = async () => (await call("listNotices", { query })).notices.filter((each) => each.owed);
  assert.deepEqual(
    (await owed()).map(({ name, homeLanguage }) => [name, homeLanguage]),
    [
      ["Lime Gecko", undefined],
      ["Teal Otter", "Spanish"],
    ],
  );
  const body = { year: 2026, season: "winter", sentOn: "2027-01-19", students: [{ id: teal.id, risk: "high" }] };
  await call("markNoticesSent", { query, body });
  await store.drain();
  assert.deepEqual([(await owed()).length, (await report()).noticesOwed], [1, 1]);
  await type(teal, "winter", { "letter-names": 55 });
  assert.equal((await owed()).length, 2);
});

test("the state's file has a row for each student, window and measure, with the reason for an exemption", async () => {
  await call("changeStudent", { params: { studentId: mint.id }, body: { exemptReason: "Alternate assessment" } });
  const rows = await exported("state", { season: "winter" });
  const of = (id) => rows.filter((row) => row["State student ID"] === id);
  assert.partialDeepStrictEqual(of("S1")[0], {
    "Last name": "Otter",
    "First name": "Teal",
    Measure: "Letter names",
    Date: "2027-01-20",
    Score: "55",
    "Risk level": "some",
    "Home language": "Spanish",
  });
  assert.deepEqual([of("S1").length, of("S4").length, of("S4")[0]["Risk level"]], [6, 5, "not screened"]);
  assert.partialDeepStrictEqual(of("S3")[0], { Exempt: "yes", "Exemption reason": "Alternate assessment" });
  assert.equal((await exported("state")).length, rows.length + 20);
});

test("a school's list says how many of those whom it counts have moved out of the caller's sight", async () => {
  await call("changeStudent", { params: { studentId: lime.id }, body: { schoolId: south.id, movedOn: "2026-12-15" } });
  await store.drain();
  const principal = await store.addStaff("school-admin", { schoolIds: [north.id] });
  const query = { season: "fall", status: "high" };
  const { students: listed, movedAway } = await call(
    "getSchoolStudents",
    { params: { schoolId: north.id }, query },
    principal,
  );
  assert.deepEqual([listed.length, movedAway, await levels("fall", { schoolId: north.id })], [1, 1, [2, 0, 0]]);
});

test("the outbox holds the state's file, less demographics once they are turned off and less a child who is erased", async () => {
  const outbox = async () => Buffer.from((await ports.objects.get("outbox", "screening.csv")) ?? []).toString();
  await change({ writesOutbox: true });
  assert.deepEqual(table(await outbox()), await exported("state"));
  await change({ keepsDemographics: false });
  assert.doesNotMatch(await outbox(), /Spanish/);
  assert.equal((await ports.table.get(students, teal)).homeLanguage, undefined);

  await call("eraseStudent", { params: { studentId: teal.id } });
  assert.doesNotMatch(await outbox(), /Otter/);
  await store.drain();
  assert.deepEqual([/Otter/.test(await outbox()), /Gecko/.test(await outbox())], [false, true]);
  await change({ writesOutbox: false });
  assert.equal(await outbox(), "");
});

test("the sweeper asks for the outbox's file once a day", async () => {
  await change({ writesOutbox: true });
  const { modifiedAt } = await ports.objects.stat("outbox", "screening.csv");
  const isAskedAfter = async (hours) => {
    await refreshOutbox({ ...ports, now: () => new Date(modifiedAt.getTime() + hours * 3_600_000) });
    return ports.queue.isPending("screen", { kind: "outbox" });
  };
  assert.deepEqual([await isAskedAfter(0), await isAskedAfter(25)], [false, true]);
});

test("windows that closed under 0.2.0 keep their levels, and the open one takes the new rules", async () => {
  const old = await openTestStore({ now: () => new Date("2027-01-20T17:00:00Z") });
  after(() => old.close());
  await old.ports.table.put(settings, { districtName: "Old", timeZone: "UTC", screening: [], groups: [] });
  const { id: studentId } = await old.call("addStudent", { body: { givenName: "Teal", grade: 2 } });
  const importedScores = ["fall", "winter"].map((season) => ({
    year: 2026,
    season,
    grade: 2,
    wcpm: 100,
    accuracy: 0.7,
  }));
  await old.ports.table.update(students, { id: studentId }, (student) => ({ ...student, importedScores }));
  await old.drain();
  const risks = async () =>
    (await old.call("getStudentReport", { params: { studentId } })).screenings.map(({ risk, provisional }) => [
      risk,
      provisional,
    ]);
  const expected = [
    ["low", false],
    ["some", false],
  ];
  assert.deepEqual(await risks(), expected);
  await openSchoolYear(old.ports);
  await old.drain();
  assert.deepEqual([await risks(), "measures" in (await old.ports.table.get(settings, {}))], [expected, true]);
});
