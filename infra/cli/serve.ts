import { setTimeout } from "node:timers/promises";
import { isTimeZone } from "../../functions/domain/district/calendar.ts";
import type { Ports } from "../../functions/ports/ports.ts";
import { changeSettings } from "../../functions/steps/district/settings.ts";
import { listings } from "../../functions/steps/recordings/listing.ts";
import { dataFolder } from "../laptop/data-folder.ts";
import { loadHandler } from "../laptop/invoke.ts";
import { startServer } from "../laptop/server.ts";
import { buildSiteIfStale } from "../laptop/site-build.ts";
import { explain, reportFailure } from "../laptop/failure.ts";
import type { ServeOptions } from "./serve-command.ts";

const SAMPLE_WAIT_MS = 60_000;

/** Reports need no model, so Earmark starts without one, and says what that means. */
async function fetchModel(): Promise<boolean> {
  try {
    await (await import("../../functions/adapters/onnx/encoder-file.ts")).encoderFile();
    return true;
  } catch (error) {
    if (explain(error) === undefined) throw error;
    console.error(`earmark: ${explain(error)}\nUntil then, uploads are kept and cannot be scored.`);
    return false;
  }
}

async function scoreSample(ports: Ports): Promise<void> {
  console.error("Scoring a synthetic sample reading…");
  const recordingId = await (await import("../laptop/sample.ts")).addSample(ports);
  const deadline = Date.now() + SAMPLE_WAIT_MS;
  while (Date.now() < deadline && !(await ports.table.get(listings, { recordingId }))?.basis) await setTimeout(100);
}

export async function serve({ port, data, audioDays, publicUrl }: ServeOptions): Promise<void> {
  const folder = dataFolder(data);
  let stopping: Promise<void> | undefined;
  const [hasModel] = await Promise.all([fetchModel(), buildSiteIfStale()]);
  const server = await startServer({ folder, port, audioDays, publicUrl });
  // One Ctrl-C arrives twice, from the terminal and from npm.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(
      signal,
      () =>
        void (stopping ??= server
          .stop()
          .catch(reportFailure)
          .then(() => process.exit())),
    );
  }
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (server.isNew && timeZone && isTimeZone(timeZone)) await changeSettings(server.ports, { timeZone });
  if (server.isNew && hasModel) await scoreSample(server.ports);
  console.error(`Data:  ${folder}\nInbox: ${server.inbox}`);
  if (publicUrl) console.error(`Proxy: ${publicUrl} to ${server.listening}`);
  console.error(`Earmark is ready. Ctrl-C stops it. Sign in with this link${publicUrl ? ", which works once" : ""}:`);
  console.log(server.signInLink);
  await loadHandler("api");
  if (!server.isNew && hasModel) await server.warmUp();
}
