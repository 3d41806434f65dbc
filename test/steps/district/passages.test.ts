import assert from "node:assert/strict";
import { after, test } from "node:test";
import { passages } from "../../../functions/steps/district/records.ts";
import { openTestStore } from "../../support/store.ts";
import { addReader, clip, scriptedAssessor, TODAY, upload } from "../../support/uploads.ts";

let now = TODAY;
const store = await openTestStore({ assessor: async () => scriptedAssessor(), now: () => now });
after(() => store.close());
const { call } = store;

const SPANISH = "El perro corre por el parque y juega con una pelota roja. Después vuelve a casa para comer.";
const file = (name, content) => ({ name, base64: Buffer.from(content).toString("base64") });

test("a save from a page that is out of date keeps the other person's change, or is refused", async () => {
  const seen = await call("addPassage", { body: { title: "Pond", text: "A frog sat.", grade: 1 } });
  const save = (change) =>
    call("changePassage", { params: { passageId: seen.id }, body: { ...seen, ...change, seen } });
  await save({ text: "A toad sat." });
  const merged = await save({ title: "The Pond", grade: undefined });
  assert.deepEqual(
    [merged.title, merged.text, merged.grade, merged.version],
    ["The Pond", "A toad sat.", undefined, 3],
  );
  await assert.rejects(save({ text: "A newt sat." }), { kind: "conflict" });
});

test("two texts in use never share a title, however they come by it", async () => {
  const add = (title) => call("addPassage", { body: { title, text: "We ran up." } });
  const atOnce = await Promise.allSettled([add("The Hill"), add("The Hill")]);
  assert.deepEqual(atOnce.map(({ status }) => status).sort(), ["fulfilled", "rejected"]);
  await assert.rejects(add("the  hill!"), /already a text called/);

  const params = { passageId: (await add("The Slope")).id };
  await assert.rejects(call("changePassage", { params, body: { title: "The Hill", text: "We ran up." } }), /already/);
  await call("archivePassage", { params, body: { archived: true } });
  await add("The Slope");
  await assert.rejects(call("archivePassage", { params, body: { archived: false } }), /already/);
});

test("a Spanish text is kept as Spanish, also one that was stored before texts had a language", async () => {
  const added = await call("addPassage", { body: { title: "El perro", text: SPANISH } });
  assert.equal(added.language, "spanish");
  await store.ports.table.put(passages, { ...added, id: "old", title: "Viejo", language: undefined });
  assert.equal((await call("getPassage", { params: { passageId: "old" }, query: {} })).language, "spanish");
});

test("a table of texts can give the language, which letters do not show", async () => {
  const table = "title,text,kind,language\nLetras,m p s t,letter sounds,Spanish\nLettres,m p s t,letter sounds,Klingon";
  const { added, problems } = await call("importPassages", { body: { files: [file("letters.csv", table)] } });
  assert.deepEqual(
    added.map(({ language }) => language),
    ["spanish"],
  );
  assert.match(problems[0].message, /language "Klingon" is not one of/);
});

test("a starter text's grade and use stay cleared", async () => {
  const params = { passageId: "starter-letter-names-k-form-1" };
  const seen = await call("getPassage", { params, query: {} });
  await call("changePassage", { params, body: { ...seen, grade: undefined, use: undefined, seen } });
  const { grade, use, generated } = await call("getPassage", { params, query: {} });
  assert.deepEqual([seen.use, grade, use, generated], ["monitoring", undefined, undefined, seen.generated]);
});

test("many texts are imported at once, a bad one is named, and a second import adds nothing", async () => {
  const table =
    'Title;Text;Grade;Use\r\nRain;"It rains.\r\nWe stay in.";2nd;Benchmark\r\nSnow;It snows.;twelve-ish;\r\nFog;;;\r\n';
  const body = {
    use: "monitoring",
    grade: 3,
    files: [
      file("Wind.txt", "\uFEFFWind\r\n\r\nThe wind blows."),
      file("more.csv", table),
      file("scan.txt", "%PDF-1.4"),
    ],
  };
  const { added, problems } = await call("importPassages", { body });
  const texts = await Promise.all(added.map(({ id }) => call("getPassage", { params: { passageId: id }, query: {} })));
  assert.deepEqual(
    texts.map(({ title, text, grade, use }) => [title, text, grade, use]),
    [
      ["Wind", "The wind blows.", 3, "monitoring"],
      ["Rain", "It rains.\nWe stay in.", 2, "benchmark"],
    ],
  );
  assert.deepEqual(
    problems.map(({ place }) => place),
    ["scan.txt", "more.csv, row 3", "more.csv, row 4"],
  );
  const again = await call("importPassages", { body });
  assert.deepEqual([again.added, again.unchanged], [[], 2]);
});

test("the next text is a monitoring one that the child has not read, at the nearest grade that has any", async () => {
  const { id: studentId } = await addReader(store, "77", { grade: 2 });
  const next = async (query = {}) => (await call("nextText", { params: { studentId }, query })).passage;
  const first = await next();
  assert.deepEqual([first.use, first.grade], ["monitoring", 2]);
  await upload(store, { bytes: clip(), studentId, passageId: first.id, recordedOn: "2026-10-19" });
  assert.notEqual((await next()).id, first.id);
  assert.equal((await next({ task: "letter-names" })).title, "Letter names 1, form 1");
});

test("a benchmark text is kept back outside its own window", async () => {
  const offered = async () =>
    new Set(
      (await call("listPassages")).passages
        .filter(({ use, keptBack }) => use === "benchmark" && !keptBack)
        .map(({ season }) => season),
    );
  assert.deepEqual(await offered(), new Set([undefined, "fall"]));
  now = new Date("2027-07-15T15:00:00Z");
  assert.deepEqual(await offered(), new Set());
});
