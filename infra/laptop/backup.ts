import { createWriteStream, existsSync, globSync } from "node:fs";
import { cp, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { create, extract } from "tar";
import { Refusal } from "../../functions/contract/route.ts";
import { dataFolder, lockDataFolder, pathsIn, STORED_PARTS } from "./data-folder.ts";
import { awaitsMigration } from "./migrate-table.ts";
import { openStore } from "./open-store.ts";
import { writeWholeFile } from "./whole-file.ts";

async function whileLocked(folder: string, work: () => Promise<void>): Promise<void> {
  const unlock = await lockDataFolder(folder);
  await work().finally(unlock);
}

/** The signing key is left out, so a backup lets nobody sign in to the original. */
export async function backUp(file: string, data?: string): Promise<void> {
  const folder = dataFolder(data);
  if (!existsSync(pathsIn(folder).table)) throw new Refusal("not-found", `${folder} holds no Earmark data.`);
  if (existsSync(file)) throw new Refusal("conflict", `${file} exists already. Choose another name.`);
  // Closing leaves the table in one file, rid of erased items. Opening would upgrade an old one before it had been saved.
  if (!awaitsMigration(folder)) await (await openStore(folder)).close();
  await whileLocked(folder, async () => {
    const parts = STORED_PARTS.filter((part) => existsSync(join(folder, part)));
    const partial = `${file}.partial`;
    try {
      // Audio hardly compresses: gzip is here for its checksum.
      const archive = create({ cwd: folder, gzip: { level: 1 }, strict: true }, parts);
      await pipeline(archive, createWriteStream(partial, { mode: 0o600, flush: true }));
      await rename(partial, file);
    } finally {
      await rm(partial, { force: true });
    }
  });
}

async function unpack(file: string, into: string): Promise<void> {
  const notABackup = new Refusal("invalid", `${file} is not a whole Earmark backup. Nothing was changed.`);
  const isData = (path: string, entry: object) =>
    STORED_PARTS.includes(path.split("/")[0]!) && "type" in entry && ["File", "Directory"].includes(String(entry.type));
  await mkdir(into);
  await extract({ file, cwd: into, strict: true, preserveOwner: false, filter: isData }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.syscall ? error : notABackup;
    },
  );
  if (!existsSync(join(into, "table/CURRENT"))) throw notABackup;
}

/** The present data is touched only once the whole backup has been unpacked, and its erasures carried out again. */
export async function restore(file: string, { data, replace }: { data?: string; replace?: boolean }): Promise<void> {
  const folder = dataFolder(data);
  const paths = pathsIn(folder);
  if (existsSync(paths.table) && !replace) {
    throw new Refusal(
      "conflict",
      `${folder} holds data already. Add --replace to discard it, or choose another with --data.`,
    );
  }
  await whileLocked(folder, async () => {
    const unpacked = join(paths.partial, "restored");
    try {
      await unpack(file, unpacked);
      const tombstones = join(folder, "tombstones");
      await mkdir(tombstones, { recursive: true });
      await cp(tombstones, join(unpacked, "tombstones"), { recursive: true });
      await writeFile(pathsIn(unpacked).erasuresOwed, "");
      await (await openStore(unpacked)).close();

      await writeFile(paths.restoring, "");
      // Not `cp`, which deletes a file before it copies over it: these may be the only record of an erasure.
      for (const name of globSync("tombstones/**/*.json.gz", { cwd: unpacked })) {
        await writeWholeFile(folder, join(folder, name), await readFile(join(unpacked, name)));
      }
      for (const part of STORED_PARTS.filter((each) => each !== "tombstones")) {
        await rm(join(folder, part), { recursive: true, force: true });
        if (existsSync(join(unpacked, part))) await rename(join(unpacked, part), join(folder, part));
      }
      // Staff who have since been disabled are back on the list, and their links must not come back with them.
      await rm(paths.key, { force: true });
      await rm(paths.restoring);
    } finally {
      await rm(unpacked, { recursive: true, force: true });
    }
  });
}
