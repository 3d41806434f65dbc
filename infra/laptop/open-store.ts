import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { Refusal } from "../../functions/contract/route.ts";
import { restoreErasures } from "../../functions/steps/privacy/restore-erasures.ts";
import { QUEUES } from "../../functions/wiring.ts";
import { LOCAL_DISTRICT, lockDataFolder, pathsIn } from "./data-folder.ts";
import { inProcess } from "./in-process.ts";
import { makeKeyOnce } from "./keys.ts";
import { migrateTable } from "./migrate-table.ts";
import { printFault } from "./print-fault.ts";
import { scrubAfterErasure } from "./scrub.ts";
import { SqliteStore } from "./sqlite-store.ts";

async function applyTombstones(folder: string, items: SqliteStore): Promise<void> {
  const { platform, drain } = await inProcess(folder, items, [LOCAL_DISTRICT]);
  await restoreErasures(platform.portsFor(LOCAL_DISTRICT));
  // Scoring needs the model, and stays owed.
  await drain(QUEUES.filter((queue) => queue !== "score"));
  items.flush();
  await rm(pathsIn(folder).erasuresOwed);
}

/** Takes a data folder for this process. Makes it if it is new, and upgrades it if it is old. */
export async function openStore(folder: string) {
  const paths = pathsIn(folder);
  if (existsSync(paths.restoring)) {
    throw new Refusal("conflict", `A restore into ${folder} did not finish. Run "earmark restore --replace" again.`);
  }
  await using opening = new AsyncDisposableStack();
  opening.defer(await lockDataFolder(folder));
  await migrateTable(folder);
  await makeKeyOnce(folder);
  const items = opening.use(new SqliteStore(paths.database));
  if (existsSync(paths.erasuresOwed)) await applyTombstones(folder, items);
  try {
    scrubAfterErasure(folder, items);
  } catch (error) {
    // It stays owed, and Earmark must start so that room can be made.
    printFault("clearing erased data from the table's file", error);
  }
  opening.defer(() => scrubAfterErasure(folder, items));
  const open = opening.move();
  return { items, close: () => open.disposeAsync() };
}
