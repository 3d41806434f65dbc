import { itemTable } from "../../functions/adapters/item-table.ts";
import { jobQueue } from "../../functions/adapters/job-queue.ts";
import { onFirstUse } from "../../functions/adapters/on-first-use.ts";
import type { Platform, Ports } from "../../functions/ports/ports.ts";
import type { Transport } from "../../functions/ports/queue.ts";
import { folderObjects } from "./folder-objects.ts";
import { loadKeys } from "./keys.ts";
import { linkDirectory } from "./sign-in.ts";
import type { SqliteStore } from "./sqlite-store.ts";

/** All that a process needs to find a laptop's store. */
export interface Place {
  folder: string;
  origin: string;
  districts: string[];
  /** For the acoustic model. By default, one a core. */
  threads?: number;
}

export interface Runner {
  transport: Transport;
  startNightly(district: string): Promise<void>;
  onFault(during: string, error: unknown): void;
}

export async function localPlatform(
  { folder, origin, districts, threads }: Place,
  items: SqliteStore,
  runner: Runner,
): Promise<Platform> {
  const keys = await loadKeys(folder, origin);
  const now = () => new Date();
  const assessor = onFirstUse(async () =>
    (await import("../../functions/adapters/assessor.ts")).openAssessor({ threads }),
  );

  function portsFor(district: string): Ports {
    const table = itemTable(items, district);
    return {
      district,
      table,
      objects: folderObjects({ folder, district, origin, keys, items }),
      queue: jobQueue({ table, transport: runner.transport, district, now }),
      now,
      assessor,
      directory: linkDirectory({ origin, district, keys, table }),
      startNightly: () => runner.startNightly(district),
    };
  }

  return {
    districts,
    portsFor,
    verifyToken: keys.verifyToken,
    // The proxy writes the last entry. Any before it are the caller's own word.
    callerAddress: (peerAddress, headers) => headers["x-forwarded-for"]?.split(",").at(-1)?.trim() || peerAddress,
    onFault: (during, error) => runner.onFault(during, error),
  };
}
