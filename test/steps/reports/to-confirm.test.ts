import assert from "node:assert/strict";
import { after, test } from "node:test";
import { parse } from "csv-parse/sync";
import { openTestStore } from "../../support/store.ts";
import { clip, scriptedAssessor, upload } from "../../support/uploads.ts";
import { applied } from "../rosters/importing.ts";

// The fall window has closed, so no measure is due in it any more.
const store = await openTestStore({
  assessor: async () => scriptedAssessor(),
  now: () => new Date("2026-12-03T17:00:00Z"),
});
after(store.close);
const { call } = store;

await applied(
  store,
  { "list.csv": "id,first name,last name,grade,school,class\n1,Teal,Otter,K,North,Owls" },
  { effectiveOn: "2026-08-20" },
);
const [[{ id: studentId }], { classes }] = [(await call("listStudents")).students, await call("listClasses")];
const [params, query] = [
  { studentId, classId: classes[0].id },
  { year: 2026, season: "fall" },
];
await call("typeScores", { params, body: { ...query, scores: { segmentation: 20 } } });

async function form(title: string, use: string) {
  const { id } = await call("addPassage", { body: { title, use, task: "letter-names", text: "a B c D" } });
  return (await upload(store, { bytes: clip({ misread: 3 }), studentId, passageId: id, recordedOn: "2026-11-30" }))
    .recordingId;
}

/** The level, which every report must give alike. */
async function level(): Promise<string> {
  await store.drain();
  const said = ({ risk, provisional }) => (provisional ? `${risk}, provisional` : risk);
  const counts = (await call("getScreeningReport", { query })).total.risk.fall;
  const [row] = parse(await call("exportTable", { params: { table: "state" }, query }), { bom: true, columns: true });
  const scores = [
    (await call("getStudentReport", { params })).screenings[0],
    (await call("getFamilyReport", { params })).screenings[0],
    (await call("getClassReport", { params, query })).students[0].screening,
    (await call("listNotices", { query: { ...query, studentId } })).notices[0].score,
    { risk: ["high", "some", "low"].find((risk) => counts[risk]), provisional: counts.provisional },
    { risk: row["Risk level"], provisional: row.Provisional === "yes" },
  ];
  return [...new Set(scores.map(said))].join(" or ");
}

test("a benchmark form that awaits confirmation gives no score, and keeps the level provisional after its window", async () => {
  await form("Practice", "monitoring");
  assert.equal(await level(), "low");
  const recordingId = await form("Fall", "benchmark");
  assert.equal(await level(), "low, provisional");
  await call("changeRecording", { params: { recordingId }, body: { reviewed: true } });
  assert.equal(await level(), "high");
});
