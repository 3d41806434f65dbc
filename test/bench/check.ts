/**
 * The agreement check's requests in a simulated district of 50,400 students with four readings each, through the API.
 *
 *     node test/bench/check.ts [KEPT_FOLDER]
 */
import { hash } from "node:crypto";
import { rounded } from "../../functions/maths/numbers.ts";
import { addStudent } from "../../functions/steps/district/add-student.ts";
import { addPassage } from "../../functions/steps/district/passages.ts";
import { schools, students } from "../../functions/steps/district/records.ts";
import { addScoredRecording } from "../../functions/steps/recordings/add-scored.ts";
import { listings, rows } from "../../functions/steps/recordings/listing.ts";
import { recordings } from "../../functions/steps/recordings/record.ts";
import { markedScore } from "../support/marked-readings.ts";
import { openTestStore } from "../support/store.ts";

const [SCHOOLS, STUDENTS_A_SCHOOL] = [84, 600];
const TASKS = ["passage", "word-list", "sentence", "letter-names"] as const;
const WORDS = Array.from({ length: 110 }, (_, at) => "bdfghkmnprs"[at % 11]);

// Each task's readings are copies of one, and share its files.
const overrides = {};
const store = await openTestStore(overrides, process.argv[2]);
const { ports, call } = store;
const { table, objects } = ports;
const original = (path: string) => path.replace(/\b(\d)[\da-f]{31}\b/, (_, task) => task.repeat(32));
const shared = (name) => (area, path) => objects[name](area, original(path));
Object.assign(overrides, { objects: { ...objects, get: shared("get"), stat: shared("stat") } });

async function fill() {
  const student = await addStudent(ports, { givenName: "Simulated", grade: 2 });
  const text = WORDS.join(" ");
  const score = markedScore(text, (word) => ({ mark: word % 12 < 11 ? "correct" : "substituted", probability: 0.5 }));
  const originals = [];
  for (const [number, task] of TASKS.entries()) {
    const [{ id: passageId }, recordingId] = [
      await addPassage(table, { title: task, text, task }),
      `${number}`.repeat(32),
    ];
    const labels = { recordingId, filename: "a.wav", studentId: student.id, passageId, recordedOn: "2026-09-15" };
    await addScoredRecording(ports, labels, { score: { ...score, task } });
    await objects.put("uploads", recordingId, Buffer.from("audio"));
    originals.push([await table.get(recordings, labels), await table.get(listings, labels)]);
  }
  for (let school = 0; school < SCHOOLS; school++) {
    const schoolId = `school-${school}`;
    const own = Array.from({ length: STUDENTS_A_SCHOOL }, (_, number) => ({
      ...student,
      id: `${schoolId}-${number}`,
      enrolments: [{ ...student.enrolments[0], schoolId, grade: number % 6 }],
    }));
    const copies = own.flatMap(({ id: studentId }) =>
      originals.map(([recording, listing], task) => {
        const recordingId = task + hash("md5", studentId).slice(1);
        return {
          recording: { ...recording, recordingId, edits: { ...recording.edits, studentId } },
          listing: { ...listing, recordingId, rows: [] },
          row: {
            list: "recent",
            scope: `school/${schoolId}`,
            order: recordingId,
            recordingId,
            filename: "a.wav",
            studentId,
          },
        };
      }),
    );
    await table.put(schools, { id: schoolId, name: schoolId });
    await table.putMany(students, own);
    for (const [field, type] of Object.entries({ recording: recordings, listing: listings, row: rows })) {
      await table.putMany(
        type,
        copies.map((copy) => copy[field]),
      );
    }
  }
}
if ((await table.all(schools, {})).length < SCHOOLS) await fill();

const cpuSeconds = {};
async function timed(step: string, work: () => Promise<unknown>) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  cpuSeconds[step] = rounded((user + system) / 1e6, 2);
}
const draw = (readings: number) => () => call("drawSample", { body: { readings, startsNewCheck: true } });
await timed("draw 40 of each task", draw(40));
await timed("draw 200 of each task", draw(200));
const body = { items: WORDS.map((_, at) => ({ mark: at % 10 < 9 ? "correct" : "substituted" })), seconds: 55 };
const markNext = async () => call("saveBlindMarks", { params: (await call("getBlindQueue")).next, body });
for (let marked = 0; marked < 100; marked++) await markNext();
await timed("fetch and mark a reading", markNext);
await timed("the report", () => call("getCheck"));
console.table(cpuSeconds);
await store.close();
