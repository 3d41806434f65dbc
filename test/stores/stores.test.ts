import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { MANIFEST_ID } from "../../functions/adapters/shipped-manifest.ts";
import { owedJobs } from "../../functions/steps/jobs/owed-jobs.ts";
import { livePassageDifficulty } from "../../functions/steps/models/live-models.ts";
import { studentStates } from "../../functions/steps/tracing/student-state.ts";
import { restore } from "../../infra/laptop/backup.ts";
import { openTestStore } from "../support/store.ts";
import { addReader, TODAY } from "../support/uploads.ts";

// A released store is never made again. When one fails here, give the changed record a new version and an `upgrade`.

const named = (pattern: RegExp) => readdirSync(import.meta.dirname).flatMap((name) => pattern.exec(name)?.[1] ?? []);
const [small, districts] = [named(/^([\d.]+)\.tar\.gz$/), named(/^([\d.]+)-district\.tar\.gz$/)];
assert.ok(small.length > 0 && districts.length > 0);

/** These kinds rest on the shipped models, so an earlier release's are kept in the history and no longer used. */
function asRetired(model) {
  const { kind, versions } = model;
  const isOutdated =
    ["ratings", "calibration"].includes(kind) && versions.some(({ manifest }) => manifest !== MANIFEST_ID);
  return isOutdated ? { kind, live: "shipped", retired: versions } : model;
}

/** The answers that differ because the shipped models are no longer those that the store was made with. */
const UNDER_NEW_MODELS = {
  getModels: ({ models }) => ({ models: models.map(asRetired) }),
  getCheck: (response) => ({ ...response, check: { ...response.check, isCurrent: false } }),
};

async function open(context, name: string) {
  const kept = join(import.meta.dirname, name);
  const { ids, facts, now = TODAY } = JSON.parse(gunzipSync(await readFile(`${kept}.json.gz`)).toString());
  const data = await mkdtemp(join(tmpdir(), "earmark-test-"));
  await restore(`${kept}.tar.gz`, { data });
  const store = await openTestStore({ now: () => new Date(now) }, data);
  context.after(() => store.close().then(() => rm(data, { recursive: true })));

  async function assertAnswers(...names: any[]) {
    for (const name of names) assert.equal((await store.request(name, { params: ids })).statusCode, 200, name);
  }
  async function assertFacts() {
    for (const { name, params, response } of facts) {
      const answer = await store.call(name, { params });
      assert.partialDeepStrictEqual(answer, UNDER_NEW_MODELS[name]?.(response) ?? response);
    }
  }
  await assertAnswers("getStudentReport", "getStudentKnowledge", "getScreeningReport", "getModels", "listAudit");
  return { store, ids, assertAnswers, assertFacts };
}

for (const release of small) {
  test(`a store written by release ${release} opens, says the same, and can be worked on`, async (context) => {
    const { store, ids, assertAnswers, assertFacts } = await open(context, release);
    await assertAnswers("getClassReport");
    const owed = await owedJobs(store.ports.table);
    assert.equal(owed.length, 1);
    await store.ports.queue.resend(owed[0]);
    await store.drain();
    await assertFacts();

    await assert.rejects(addReader(store, "1043"), /erased/);
    const undone = await store.call("undoRecordingChange", { params: ids });
    assert.deepEqual([undone.corrections, undone.reviewed], [[], false]);
    await store.drain();
    const { items } = await store.call("listRecordings");
    assert.equal(items.find(({ recordingId }) => recordingId === ids.recordingId).wcpm, undone.wcpm);
  });
}

for (const release of districts) {
  test(`release ${release}'s rosters and published models open, and are still used`, async (context) => {
    const { store, ids, assertFacts } = await open(context, `${release}-district`);
    await assertFacts();
    const { ports, call } = store;

    await ports.table.remove(studentStates, ids);
    await ports.queue.send("trace", { kind: "student", studentId: ids.studentId });
    await call("applyImport", { params: ids });
    await store.drain();

    const { live } = (await call("getModels")).models.find(({ kind }) => kind === "tracing");
    assert.notEqual(live, "shipped");
    assert.equal((await ports.table.get(studentStates, ids))!.model, live);
    const { words } = await call("getStudentKnowledge", { params: ids });
    assert.ok(words.length > 0);
    assert.ok(await livePassageDifficulty(ports));
    assert.equal((await call("listStudents", { query: { search: "9001" } })).students[0].name, "Test Newcomer");
  });
}
