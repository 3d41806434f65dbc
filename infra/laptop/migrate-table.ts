import { existsSync, globSync, statSync } from "node:fs";
import { mkdir, readdir, rename, rm, stat, statfs } from "node:fs/promises";
import { basename, join } from "node:path";
import { Level } from "level";
import { type Attributes, fromAttributes } from "../../functions/adapters/dynamo-items.ts";
import type { Item } from "../../functions/adapters/item-table.ts";
import { Refusal } from "../../functions/contract/route.ts";
import { pathsIn } from "./data-folder.ts";
import { SqliteStore } from "./sqlite-store.ts";
import { syncFolder, writeWholeFile } from "./whole-file.ts";

/** Where 0.1.0 and 0.2.0 kept the items in LevelDB, each as DynamoDB's JSON. */
const OLD_KEYS = { gt: "item-earmark~", lt: "item-earmark\u007f" };
const OLD_FILE = /^(\d+\.(ldb|log)|MANIFEST-\d+|LOCK|LOG(\.old)?)$/;
const BATCH_ITEMS = 2000;
/** LevelDB's files are compressed, and so are the larger items in them. */
const GROWTH = 10;
/** With no line's end, LevelDB takes this for damage. So an earlier release refuses the folder, and starts no empty table. */
const NOTICE = "This table is in items.sqlite, and needs Earmark 0.3 or later.";

export class TableDamaged extends Error {
  override name = "TableDamaged";
}

/** SQLite would take an empty file, such as a failed copy leaves, for a new table. */
const isThere = (database: string) => Boolean(statSync(database, { throwIfNoEntry: false })?.size);

async function* oldItems(table: string): AsyncIterable<Item[]> {
  try {
    await using old = new Level<string, Attributes>(table, { valueEncoding: "json", createIfMissing: false });
    await old.open();
    await using values = old.values(OLD_KEYS);
    for (let batch; (batch = await values.nextv(BATCH_ITEMS)).length > 0;) {
      yield batch.map(({ data, ...rest }) => {
        const base64 = data!.B as string | undefined;
        return fromAttributes({ ...rest, data: base64 ? { B: Buffer.from(base64, "base64") } : data! });
      });
    }
  } catch (cause) {
    throw new TableDamaged(`The table in ${table} cannot be read. Restore a backup.`, { cause });
  }
}

async function requireRoom(table: string, files: string[]): Promise<void> {
  const sizes = await Promise.all(files.map(async (name) => (await stat(join(table, name))).size));
  const neededBytes = GROWTH * sizes.reduce((sum, size) => sum + size, 0);
  const { bavail, bsize } = await statfs(table);
  if (bavail * bsize >= neededBytes) return;
  const needed = `${Math.ceil(neededBytes / 1e6)} MB`;
  throw new Refusal(
    "no-room",
    `Upgrading ${table} needs ${needed} of free disk. Nothing was changed. Free some space.`,
  );
}

async function copy(table: string, file: string): Promise<void> {
  using store = new SqliteStore(file);
  for await (const items of oldItems(table)) await store.put(items);
}

/** Reads both afresh from their files. */
async function verify(table: string, file: string): Promise<void> {
  using store = new SqliteStore(file);
  const textOf = (item?: Item) => JSON.stringify([item?.format, item?.revision, item?.expirySeconds, item?.json]);
  for await (const items of oldItems(table)) {
    const copies = await store.get(items);
    if (items.some((item, index) => textOf(item) !== textOf(copies[index]))) {
      throw new TableDamaged(`The copy of ${table} came out different. Nothing was changed. Check the disk.`);
    }
  }
}

/** Whether the table is still as 0.1.0 or 0.2.0 left it. */
export function awaitsMigration(folder: string): boolean {
  const { table, database } = pathsIn(folder);
  return !isThere(database) && ["CURRENT", "MANIFEST-*"].every((name) => globSync(name, { cwd: table }).length > 0);
}

/**
 * Moves a LevelDB table to SQLite, and prepares a new folder. The one rename is the switch: a run that is killed before it
 * starts again, and one that is killed after it only has to tidy up. Call this with the folder's lock held.
 */
export async function migrateTable(folder: string): Promise<void> {
  const { table, database, partial, erasuresOwed } = pathsIn(folder);
  await mkdir(table, { recursive: true });
  const oldFiles = async () => (await readdir(table)).filter((name) => OLD_FILE.test(name));
  const current = join(table, "CURRENT");
  if (!isThere(database) && (existsSync(current) || (await oldFiles()).length > 0)) {
    await requireRoom(table, await oldFiles());
    const file = join(partial, basename(database));
    await copy(table, file);
    await verify(table, file);
    // SQLite says nothing when it has no room to move its log into the file, and only the file is renamed.
    if (existsSync(`${file}-wal`)) {
      throw new Refusal(
        "no-room",
        `The disk filled up while ${table} was upgraded. Nothing was changed. Free some space.`,
      );
    }
    await writeWholeFile(folder, erasuresOwed, "");
    await rename(file, database);
    await syncFolder(table);
  }
  if (!isThere(database)) new SqliteStore(database)[Symbol.dispose]();
  const leftOver = await oldFiles();
  if (leftOver.length > 0 || !existsSync(current)) await writeWholeFile(folder, current, NOTICE);
  for (const name of leftOver) await rm(join(table, name));
}
