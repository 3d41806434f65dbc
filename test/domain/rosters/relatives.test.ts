import assert from "node:assert/strict";
import { test } from "node:test";
import { newDistrict } from "./planning.ts";

const csv = (...lines) => ({ "list.csv": lines.join("\n") });
const LIST = "Student ID,First Name,Last Name,Grade,School,Class";
const DATED = `${LIST},Entry Date,Exit Date`;
const TEAL = "71,Teal,Otter,2,Elm,2A";

async function withTeal() {
  const district = newDistrict();
  await district.take(csv(LIST, TEAL));
  return district;
}

test("a numbered parent's name is not the child's, and a bare name beside the student's is a question", async () => {
  const { take, student } = newDistrict();
  const own = "Student ID,Student First Name,Student Last Name,Grade";
  await take(csv(`${own},First Name (Parent 1),Last Name (Parent 1)`, "71,Teal,Otter,2,Rust,Heron"));
  assert.equal(student("Teal").familyName, "Otter");
  assert.ok((await newDistrict().take(csv(`${own},First Name,Last Name`, "71,Teal,Otter,2,Rust,Heron"))).blocker);
});

for (const columns of ["ORF Score,ORF %", "ORF Score,ORF (%ile)", "ORF Raw,ORF (Errors 1)"]) {
  test(`of the columns ${columns}, the first is the score`, async () => {
    const { take, student } = await withTeal();
    await take(csv(`Student ID,School Year,Window,${columns}`, "71,2025-26,Fall,55,12"), { kind: "scores" });
    assert.deepEqual(
      student("Teal").importedScores.map(({ wcpm }) => wcpm),
      [55],
    );
  });
}

test("a score is not stored when its row names another child, or a window that nobody has explained", async () => {
  const { take, student } = await withTeal();
  for (const file of [
    csv("Student ID,First Name,Last Name,School Year,Window,WCPM", "71,Lime,Gecko,2025-26,Fall,55"),
    csv("Student ID,Window,Date,WCPM", "71,Progress,2025-11-03,55"),
  ]) {
    assert.equal((await take(file, { kind: "scores" })).problems.length, 1);
  }
  assert.equal(student("Teal").importedScores?.length ?? 0, 0);
});

test("a sibling who shares a first name, or most of one, does not overwrite a child", async () => {
  const { take, records } = newDistrict();
  await take(csv(LIST, "71,Juan Carlos,Otter,2,Elm,2A", "72,Daniel,Gecko,2,Elm,2A"));
  const { problems, asked } = await take(csv(LIST, "71,Juan Pablo,Otter,4,Oak,4A", "72,Daniela,Gecko,2,Elm,2B"));
  assert.ok(problems.some(({ row }) => row === 2));
  assert.deepEqual([asked.length, records.students.map(({ givenName }) => givenName)], [1, ["Juan Carlos", "Daniel"]]);
});

test("a child who is registered for next year does not end this one", async () => {
  const { take, place } = newDistrict();
  await take(csv(DATED, `${TEAL},2026-08-20,`, "72,Lime,Gecko,K,Elm,,2027-08-19,"), { today: "2027-03-01" });
  await take(csv(DATED, "71,Teal,Otter,2,Elm,2B,2026-08-20,"), { today: "2027-03-02" });
  assert.equal(place("Teal"), "2 Elm 2B");
});

const moveOn = (day, to, ...others) =>
  csv(DATED, `${TEAL},2026-08-20,${day}`, `71,Teal,Otter,${to},${day},`, ...others);

for (const [to, there] of [
  ["2,Elm,2C", "2 Elm 2C"],
  ["2,Oak,2C", "2 Oak 2C"],
  ["3,Elm,2A", "3 Elm 2A"],
  ["2,Oak,", "2 Oak"],
]) {
  test(`a move to ${there} given as two rows waits for its day, and can be postponed`, async () => {
    const { take, place } = await withTeal();
    const around = (...days) => days.map((day) => place("Teal", day));
    assert.deepEqual((await take(moveOn("2026-11-02", to), { today: "2026-10-01" })).problems, []);
    assert.deepEqual(around("2026-11-01", "2026-11-02"), ["2 Elm 2A", there]);
    assert.equal((await take(moveOn("2026-11-02", to), { today: "2026-10-02" })).changes, 0);
    await take(moveOn("2026-11-09", to), { today: "2026-10-03" });
    assert.deepEqual(around("2026-11-08", "2026-11-09"), ["2 Elm 2A", there]);
    await take(moveOn("2026-11-09", to), { today: "2026-11-10" });
    assert.deepEqual(around("2026-11-08", "2026-11-09", "2026-11-10"), ["2 Elm 2A", there, there]);
  });
}

test("a class that begins later is added to one that does not end", async () => {
  const { take, place } = await withTeal();
  await take(csv(DATED, "71,Teal,Otter,2,Elm,Art,2026-11-02,", `${TEAL},2026-08-20,`), { today: "2026-10-01" });
  assert.deepEqual([place("Teal"), place("Teal", "2026-11-02")], ["2 Elm 2A", "2 Elm 2A Art"]);
});

test("a complete list with a coming move says nothing of the other school's students", async () => {
  const { take, place } = await withTeal();
  await take(csv(LIST, "72,Lime,Gecko,2,Oak,2C"));
  await take(moveOn("2026-11-02", "2,Oak,2C"), { today: "2026-10-01", complete: true });
  assert.deepEqual([place("Lime", "2026-11-02"), place("Teal", "2026-11-02")], ["2 Oak 2C", "2 Oak 2C"]);
});

test("a second row for next year neither rolls the district over nor makes the child leave", async () => {
  const { take, place } = await withTeal();
  const rows = csv(DATED, `${TEAL},2026-08-20,2027-06-04`, "71,Teal,Otter,3,Elm,3C,2027-08-19,");
  assert.match((await take(rows, { today: "2027-05-03" })).problems[0].message, /begins on 2027-08-19/);
  assert.deepEqual([place("Teal"), place("Teal", "2027-06-10")], ["2 Elm 2A", "2 Elm 2A"]);
});

test("a coming exit can be postponed or taken back, and a last day that all share takes nobody away", async () => {
  const { take, place } = newDistrict();
  const exits = (teal, lime, today) =>
    take(csv(DATED, `${TEAL},,${teal}`, `72,Lime,Gecko,2,Elm,2A,,${lime}`), { today });
  await exits("2026-11-02", "2026-11-02", "2026-09-01");
  await exits("2027-05-03", "", "2026-10-01");
  assert.deepEqual(
    [place("Teal", "2027-01-10"), place("Teal", "2027-05-04"), place("Lime", "2027-05-04")],
    ["2 Elm 2A", "left", "2 Elm 2A"],
  );
  await exits("2027-06-04", "2027-06-04", "2027-04-01");
  await exits("2027-06-04", "2027-06-04", "2027-06-05");
  assert.deepEqual([place("Teal"), place("Lime")], ["2 Elm 2A", "2 Elm 2A"]);
});

test("the old school's word that a child has gone does not take her from the new one", async () => {
  const { take, place } = await withTeal();
  await take(csv(LIST, "71,Teal,Otter,2,Oak,2C"), { today: "2026-10-01" });
  await take(csv(`${LIST},Status`, `${TEAL},Transferred out`), { today: "2026-10-03" });
  assert.equal(place("Teal"), "2 Oak 2C");
});

test("a row whose id cannot be read makes nobody leave a complete list", async () => {
  const { take, place } = await withTeal();
  await take(csv(LIST, "7.1E+11,Teal,Otter,2,Elm,2A", "73,Lime,Gecko,2,Elm,2A"), {
    today: "2026-10-01",
    complete: true,
  });
  assert.equal(place("Teal"), "2 Elm 2A");
});

test("two teachers of one name have a class each", async () => {
  const { take, records } = newDistrict();
  const rows = ["71,Teal,Otter,1,Elm,Heron,one@example.org", "72,Lime,Gecko,4,Elm,Heron,two@example.org"];
  await take(csv("Student ID,First Name,Last Name,Grade,School,Teacher,Teacher email", ...rows));
  assert.equal(new Set(records.staff.flatMap(({ classIds }) => classIds)).size, 2);
});

test("a header of unknown names is offered for mapping, whatever the rows below it say", async () => {
  const { blocker } = await newDistrict().take(csv("StuNum,GivenNm,FamNm,Lvl,Stat", "71,Teal,Otter,2,Active"));
  assert.ok(blocker);
});
