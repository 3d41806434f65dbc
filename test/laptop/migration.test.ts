import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import files, { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync, gzipSync, inflateRawSync } from "node:zlib";
import { Level } from "level";
import { extract } from "tar";
import { recordNameOf } from "../../functions/adapters/item-keys.ts";
import { backUp, restore } from "../../infra/laptop/backup.ts";
import { explain } from "../../infra/laptop/failure.ts";
import { makeKeyOnce } from "../../infra/laptop/keys.ts";
import { migrateTable } from "../../infra/laptop/migrate-table.ts";
import { openStore } from "../../infra/laptop/open-store.ts";
import { SqliteStore } from "../../infra/laptop/sqlite-store.ts";

const scratch = await mkdtemp(join(tmpdir(), "earmark-test-"));
after(() => rm(scratch, { recursive: true }));
const kept = (name: string) => join(import.meta.dirname, "../stores", name);

/** A data folder as that release left it. */
async function folderOf(name: string) {
  const folder = await mkdtemp(join(scratch, "data-"));
  await extract({ file: kept(`${name}.tar.gz`), cwd: folder });
  await mkdir(join(folder, "partial"));
  return folder;
}

async function levelItems(folder: string) {
  await using level = new Level(join(folder, "table"), { valueEncoding: "json" });
  await level.open();
  return (await level.values().all()).filter((value: any) => value.pk) as any[];
}

async function itemsOnOpening(folder: string) {
  const { items, close } = await openStore(folder);
  const all = [...items.everyItem()];
  await close();
  return all;
}

for (const name of ["0.1.0", "0.1.0-district", "0.2.0", "0.2.0-district"]) {
  test(`every item of ${name} is carried over as it was, and the old files go`, async () => {
    const folder = await folderOf(name);
    const before = (await levelItems(folder)).map(({ pk, sk, format, ttl, data }) =>
      JSON.stringify([
        pk.S,
        sk.S,
        Number(format.N),
        ttl ? Number(ttl.N) : null,
        data.S ?? String(inflateRawSync(Buffer.from(data.B, "base64"))),
      ]),
    );
    await migrateTable(folder);
    assert.deepEqual(await readdir(join(folder, "table")), ["CURRENT", "items.sqlite"]);
    using store = new SqliteStore(join(folder, "table/items.sqlite"));
    const now = [...store.everyItem()].map(({ pk, sk, format, expirySeconds, json }) =>
      JSON.stringify([pk, sk, format, expirySeconds, json]),
    );
    assert.ok(before.length > 20);
    assert.deepEqual(now.sort(), before.sort());
  });
}

test("an earlier release cannot open the upgraded table, and its try does no harm", async () => {
  const folder = await folderOf("0.2.0");
  const before = await itemsOnOpening(folder);
  await assert.rejects(levelItems(folder), { code: "LEVEL_DATABASE_NOT_OPEN" });
  assert.deepEqual(await itemsOnOpening(folder), before);
});

test("killed before any one of its steps, the upgrade ends the same, with the tombstones applied", async () => {
  const original = await folderOf("0.2.0");
  await makeKeyOnce(original);
  // As if that release had been killed just after it wrote this student's tombstone.
  const { studentId } = JSON.parse(String(gunzipSync(await readFile(kept("0.2.0.json.gz"))))).ids;
  const tombstone = { version: 1, value: { studentId, erasedAt: "2026-09-20T12:00:00.000Z", recordingIds: [] } };
  await writeFile(
    join(original, `tombstones/local/tombstone/${studentId}.json.gz`),
    gzipSync(JSON.stringify(tombstone)),
  );
  const isStudent = (item) => recordNameOf(item) === "student" && item.json.includes(studentId);
  assert.ok((await levelItems(original)).some(({ pk, data }) => isStudent({ pk: pk.S, json: data.S ?? "" })));

  async function outcome(step: number) {
    const folder = join(scratch, `killed-${step}`);
    await cp(original, folder, { recursive: true });
    const program = join(import.meta.dirname, "killed-upgrade.ts");
    const { signal, status, stderr } = spawnSync(process.execPath, [program, folder, String(step)]);
    assert.ok(signal === "SIGKILL" || status === 0, String(stderr));
    const items = await itemsOnOpening(folder);
    assert.ok(!items.some(isStudent));
    assert.deepEqual(await readdir(join(folder, "table")), ["CURRENT", "items.sqlite"]);
    // Jobs and audit entries have random keys.
    const lasting = items.filter((item) => !["job", "audit"].includes(recordNameOf(item)));
    return { wasKilled: signal !== null, keys: lasting.map(({ pk, sk }) => pk + sk) };
  }

  const { keys } = await outcome(0);
  let step = 1;
  for (let killed; (killed = await outcome(step)).wasKilled; step++)
    assert.deepEqual(killed.keys, keys, `step ${step}`);
  assert.ok(step > 8);
});

test("with too little room, or a copy that comes out wrong, the old table stays", async (context) => {
  const folder = await folderOf("0.2.0");
  const before = await levelItems(folder);
  context.mock.method(files, "statfs", async () => ({ bavail: 1, bsize: 4096 }), { times: 1 });
  syncBuiltinESMExports();
  await assert.rejects(openStore(folder), { kind: "no-room", message: /needs 1 MB/ });
  syncBuiltinESMExports();

  const put = Reflect.get(SqliteStore.prototype, "put");
  context.mock.method(SqliteStore.prototype, "put", function (items) {
    return put.call(this, items.slice(1));
  });
  await assert.rejects(openStore(folder), /came out different/);
  assert.deepEqual(await levelItems(folder), before);
  assert.ok(!existsSync(join(folder, "table/items.sqlite")));
});

test("a copy whose log could not be moved into its file does not replace the table", async (context) => {
  const folder = await folderOf("0.2.0");
  const before = await levelItems(folder);
  // A store that is never closed keeps its log, as one does that has no room.
  const unclosed = [];
  const close = Reflect.get(SqliteStore.prototype, Symbol.dispose);
  context.after(() => (SqliteStore.prototype[Symbol.dispose] = close));
  SqliteStore.prototype[Symbol.dispose] = function () {
    unclosed.push(this);
  };
  await assert.rejects(openStore(folder), { kind: "no-room", message: /filled up/ });
  for (const store of unclosed) close.call(store);
  assert.deepEqual(await levelItems(folder), before);
  assert.ok(!existsSync(join(folder, "table/items.sqlite")));
});

test("a table that has lost a file is refused, and not taken for a new one", async () => {
  const [old, upgraded] = [await folderOf("0.2.0"), await folderOf("0.2.0")];
  await mkdir(join(old, "lock"));
  await rm(join(old, "table/CURRENT"));
  await itemsOnOpening(upgraded);
  await rm(join(upgraded, "table/items.sqlite"));
  for (const folder of [old, upgraded]) await assert.rejects(openStore(folder), { name: "TableDamaged" });
});

test("a table whose file is empty or damaged is refused with advice, and not taken for a new one", async () => {
  const [old, upgraded] = [await folderOf("0.2.0-district"), await folderOf("0.2.0")];
  const isAdvised = (error: unknown) => /Restore a backup/.test(explain(error) ?? "");
  await itemsOnOpening(upgraded);
  const file = join(upgraded, "table/items.sqlite");
  const whole = await readFile(file);
  for (const bytes of [Buffer.alloc(0), Buffer.alloc(whole.length), whole.subarray(0, 8192)]) {
    await writeFile(file, bytes);
    await assert.rejects(itemsOnOpening(upgraded), isAdvised, `${bytes.length} bytes`);
  }

  await levelItems(old);
  for (const name of (await readdir(join(old, "table"))).filter((each) => each.endsWith(".ldb"))) {
    await writeFile(join(old, "table", name), (await readFile(join(old, "table", name))).fill(255, 0, 1000));
  }
  await assert.rejects(openStore(old), isAdvised);
});

test("a backup of an earlier release's folder leaves it as that release can open it, and restores whole", async () => {
  const [folder, elsewhere, file] = [await folderOf("0.2.0"), join(scratch, "restored"), join(scratch, "old.tar.gz")];
  const before = await levelItems(folder);
  await backUp(file, folder);
  assert.deepEqual(await levelItems(folder), before);
  await restore(file, { data: elsewhere });
  const students = async (of: string) => (await itemsOnOpening(of)).filter((item) => recordNameOf(item) === "student");
  assert.notDeepEqual(await students(folder), []);
  assert.deepEqual(await students(elsewhere), await students(folder));
});
