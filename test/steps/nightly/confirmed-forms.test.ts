import assert from "node:assert/strict";
import { after, test } from "node:test";
import { tally } from "../../../functions/engine/marks/tally.ts";
import { verdictNightly } from "../../../functions/steps/nightly/nightly-verdict.ts";
import { addScoredRecording } from "../../../functions/steps/recordings/add-scored.ts";
import { evidenceOf } from "../../../functions/steps/recordings/readings.ts";
import { markedScore } from "../../support/marked-readings.ts";
import { openTestStore } from "../../support/store.ts";
import { addReader, TODAY } from "../../support/uploads.ts";

const store = await openTestStore({ now: () => TODAY });
after(() => store.close());
const { ports, call } = store;

/** Five items fall within the minute and three after it. A person marks the last, and vouches for the reading. */
async function learnedFrom(number: string, task: string) {
  const text = "b d f g h k m n";
  const { id: passageId } = await call("addPassage", { body: { title: task, text, task } });
  const { id: studentId } = await addReader(store, number);
  const words = markedScore(text, () => ({ mark: "correct", probability: 0.9 })).words.map((word, at) => ({
    ...word,
    start: 13 * at,
    end: 13 * at + 1,
  }));
  const read = { words, seconds: 95, task };
  const score = { status: "scored", ...read, ...tally(read), extras: [], transcript: [], transcriber: "given" };
  const recordingId = number.padStart(32, "0");
  const labels = { recordingId, filename: "a.wav", studentId, passageId, recordedOn: "2026-09-15" };
  await addScoredRecording(ports, labels, { score });
  const body = { marks: [{ word: 7, mark: "substituted" }], reviewed: true };
  await call("changeRecording", { params: { recordingId }, body });
  await store.drain();
  const [evidence] = await evidenceOf(ports.table, studentId);
  return {
    verdict: (await verdictNightly.load(ports)).find((each) => each.studentId === studentId).words.length,
    byPerson: evidence.words.map(({ byPerson }) => (byPerson ? 1 : 0)).join(""),
  };
}

test("confirming a form vouches for its minute, which is all that a quick listen plays", async () => {
  assert.deepEqual(await learnedFrom("1", "letter-sounds"), { verdict: 5, byPerson: "11111001" });
});

test("a full review of a passage vouches for all of it", async () => {
  assert.deepEqual(await learnedFrom("2", "passage"), { verdict: 8, byPerson: "11111111" });
});
