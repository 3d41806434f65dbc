import { stat, writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { DAY_MS } from "../../functions/domain/district/calendar.ts";
import { objectKey } from "../../functions/ports/objects.ts";
import type { Ports } from "../../functions/ports/ports.ts";
import { FUNCTIONS, NIGHTLY } from "../../functions/wiring.ts";
import { objectCreatedEvent, scheduledEvent } from "./aws-events.ts";
import { pathsIn } from "./data-folder.ts";
import { removeExpiredFiles } from "./expiry.ts";
import type { Invoke } from "./invoke.ts";
import { printFault } from "./print-fault.ts";
import type { SqliteStore } from "./sqlite-store.ts";

/** A file that has not changed for this long is taken to be whole. */
const SETTLE_MS = 3000;

/** Raises S3's event once for each file that has come to rest in the inbox. */
function inboxWatcher(ports: Ports, invoke: Invoke) {
  let raised = new Set<string>();
  return async () => {
    const entries = await Array.fromAsync(ports.objects.list("inbox"));
    const settled = entries.filter(({ modifiedAt }) => Date.now() - modifiedAt.getTime() > SETTLE_MS);
    const before = raised;
    raised = new Set(settled.map((entry) => JSON.stringify(entry)));
    for (const entry of settled.filter((each) => !before.has(JSON.stringify(each)))) {
      const event = objectCreatedEvent(objectKey("inbox", ports.district, entry.path));
      await invoke("intake", event).catch(() => raised.delete(JSON.stringify(entry)));
    }
  };
}

/** A laptop is often shut at night, so a night that it missed is made up for. */
export async function runNightIfDue(ports: Ports, folder: string): Promise<void> {
  const nightOf = (time: number) => Math.floor(time / DAY_MS - NIGHTLY.hourUtc / 24);
  const last = await stat(pathsIn(folder).lastNight).catch(() => undefined);
  if (last && nightOf(last.mtimeMs) === nightOf(Date.now())) return;
  await writeFile(pathsIn(folder).lastNight, "");
  if (last) await ports.startNightly();
}

export function startTimers(parts: {
  ports: Ports;
  invoke: Invoke;
  folder: string;
  items: SqliteStore;
  audioDays: number;
  signal: AbortSignal;
}) {
  const { ports, invoke, folder, items, audioDays, signal } = parts;
  async function every(seconds: number, name: string, task: () => Promise<unknown>): Promise<void> {
    // The first round waits a little, so that it does not slow the start.
    for (let wait = Math.min(seconds, 10); !signal.aborted; wait = seconds) {
      const work = setTimeout(wait * 1000, undefined, { signal }).then(task);
      await work.catch((error: unknown) => signal.aborted || printFault(name, error));
    }
  }
  const { trigger } = FUNCTIONS.sweeper;
  if (trigger.kind === "schedule")
    void every(trigger.everyMinutes * 60, "the sweeper", () => invoke("sweeper", scheduledEvent()));
  void every(1, "the inbox", inboxWatcher(ports, invoke));
  void every(600, "the nightly job", () => runNightIfDue(ports, folder));
  void every(6 * 3600, "audio expiry", () => removeExpiredFiles(ports, audioDays));
  void every(24 * 3600, "the table's expiry", async () => items.removeExpired(ports.now()));
}
