/**
 * The verdict's fit on 5,000 simulated reviewed readings, through the handlers and a real store.
 *
 *     node test/bench/verdict-night.ts [READINGS]
 */
import { rounded } from "../../functions/maths/numbers.ts";
import { normal, seededRandom } from "../../functions/maths/random.ts";
import { addStudent } from "../../functions/steps/district/add-student.ts";
import { addPassage } from "../../functions/steps/district/passages.ts";
import { addScoredRecording } from "../../functions/steps/recordings/add-scored.ts";
import { markedScore } from "../support/marked-readings.ts";
import { wordSource } from "../support/simulated-readers.ts";
import { openTestStore } from "../support/store.ts";

const [READINGS, WORDS, FEATURES] = [Number(process.argv[2] ?? 5000), 110, 100];
const TASKS = ["passage", "word-list", "sentence"] as const;
const random = seededRandom(1);
const store = await openTestStore();
const { ports, call } = store;
const nextWord = wordSource(300);
const text = Array.from({ length: WORDS }, () => nextWord(random)).join(" ");
const passageIds: string[] = [];
for (const task of TASKS) passageIds.push((await addPassage(ports.table, { title: task, text, task })).id);

for (let number = 0; number < READINGS; number++) {
  const { id: studentId } = await addStudent(ports, {
    number: String(number),
    givenName: "Simulated",
    grade: 1 + (number % 4),
  });
  const score = markedScore(text, (word) =>
    word > 10 && random() < 0.12
      ? { mark: "substituted", probability: 0.6 * random() }
      : { mark: "correct", probability: 0.99 },
  );
  const wordFeatures = score.words.map(() => Float32Array.from({ length: FEATURES }, () => normal(random)));
  const recordingId = String(number).padStart(32, "0");
  const labels = {
    recordingId,
    filename: "a.wav",
    studentId,
    passageId: passageIds[number % 3],
    recordedOn: "2026-09-15",
  };
  await addScoredRecording(ports, labels, { score: { ...score, task: TASKS[number % 3] }, wordFeatures });
  const marks = score.words.flatMap(({ mark }, word) =>
    mark !== "correct" && wordFeatures[word][0] > 0.7 ? { word, mark: "correct" } : [],
  );
  await call("changeRecording", {
    params: { recordingId },
    body: { reviewed: true, ...(marks.length > 0 && { marks }) },
  });
  await store.drain(["publish"]);
  store.waiting.length = 0;
}

const { night } = await store.invoke("nightly", { step: "plan" });
const before = process.cpuUsage();
await store.invoke("nightly", { step: "fit", night, district: ports.district, kind: "calibration" });
const { user, system } = process.cpuUsage(before);
console.log((await call("getModels")).nights[0].results);

console.log({ cpuSeconds: rounded((user + system) / 1e6, 1), peakMegabytes: process.resourceUsage().maxRSS / 1024 });
await store.close();
