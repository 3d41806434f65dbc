import assert from "node:assert/strict";
import { mkdtempDisposable, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { readModels, writeModels } from "../../functions/adapters/model-files.ts";
import { MANIFEST_ID } from "../../functions/adapters/shipped-manifest.ts";
import { COSTS } from "../../functions/engine/align/grammar.ts";

const FITTED = {
  heads: [Uint8Array.of(1, 2)],
  verdict: { a: 1 },
  timing: {},
  ratings: {},
  sounds: {},
  speakers: [[1]],
  costs: { ...COSTS, leap: 20 },
};

async function written(models = FITTED) {
  const folder = await mkdtempDisposable(join(tmpdir(), "earmark-test-"));
  await writeModels(folder.path, models);
  return folder;
}

async function editManifest(folder, edit) {
  const manifest = JSON.parse(await readFile(join(folder, "manifest.json"), "utf8"));
  edit(manifest);
  await writeFile(join(folder, "manifest.json"), JSON.stringify(manifest));
}

test("the shipped models pass their check, under the id that is known without loading them", async () => {
  assert.equal((await readModels()).manifest.id, MANIFEST_ID);
});

test("models come back as they were written, and other weights or costs have another id", async () => {
  const ids = new Set();
  for (const models of [FITTED, { ...FITTED, verdict: { a: 2 } }, { ...FITTED, costs: COSTS }]) {
    await using folder = await written(models);
    const { manifest, verdict, heads } = await readModels(folder.path);
    assert.deepEqual([manifest.costs, verdict, [...heads[0]]], [models.costs, models.verdict, [1, 2]]);
    ids.add(manifest.id);
  }
  assert.equal(ids.size, 3);
});

test("models that were fitted for another engine are refused, with the part that differs", async () => {
  const edits = [
    [/in: encoder\./, ({ encoder }) => (encoder.sha256 = "0".repeat(64))],
    [/in: encoder\./, ({ encoder }) => (encoder.width = 512)],
    [/in: encoder\./, ({ encoder }) => (encoder.framesPerSecond = 25)],
    [/in: phones\./, ({ phones }) => phones.reverse()],
    [/in: head\./, ({ head }) => head.dilations.pop()],
    [/in: thresholds\./, ({ thresholds }) => (thresholds.misreadBelow = 0.5)],
    [/changed after/, ({ costs }) => (costs.leap = 1)],
    [/cannot be read/, ({ costs }) => delete costs.leap],
    [/cannot be read/, (manifest) => delete manifest.files],
  ];
  for (const [message, edit] of edits) {
    await using folder = await written();
    await editManifest(folder.path, edit);
    await assert.rejects(readModels(folder.path), { name: "ModelUnavailableError", message });
  }
});

test("a file that is missing, or comes from another refit, is refused by name", async () => {
  await using folder = await written();
  await writeFile(join(folder.path, "timing.json"), "[]");
  await assert.rejects(readModels(folder.path), /timing\.json is not the file/);
  await rm(join(folder.path, "head-0.f16"));
  await assert.rejects(readModels(folder.path), /head-0\.f16 is missing/);
});

test("a folder from an earlier refit, which has no manifest, is refused with what to do", async () => {
  await using folder = await written();
  await rm(join(folder.path, "manifest.json"));
  await assert.rejects(readModels(folder.path), /an earlier version of Earmark fitted them.*earmark refit/);
});
