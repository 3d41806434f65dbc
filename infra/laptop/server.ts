import { once } from "node:events";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { objectKey, SIGNED_URL_SECONDS } from "../../functions/ports/objects.ts";
import { staff } from "../../functions/steps/district/records.ts";
import { ensureAdministrator } from "../../functions/steps/district/staff.ts";
import { endStoppedNights } from "../../functions/steps/nightly/nights.ts";
import { AUDIO_DAYS } from "../../functions/wiring.ts";
import { startBackground } from "./background.ts";
import { LOCAL_ADMINISTRATOR, LOCAL_DISTRICT, pathsIn } from "./data-folder.ts";
import { fileOfKey } from "./folder-objects.ts";
import { invoker } from "./invoke.ts";
import { loadKeys } from "./keys.ts";
import { openStore } from "./open-store.ts";
import { startTimers } from "./timers.ts";
import { webApp } from "./web-app.ts";

export class PortUnavailable extends Error {
  override name = "PortUnavailable";
}

/** Longer than a proxy keeps an idle connection, so that it never sends on one that is being closed. */
const KEEP_ALIVE_MS = 150_000;

async function listen(port: number): Promise<Server> {
  const options = { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: SIGNED_URL_SECONDS * 1000 };
  const server = createServer(options).listen(port, "127.0.0.1");
  await once(server, "listening").catch(() => {
    throw new PortUnavailable(`Port ${port} is in use or not allowed. Choose another with --port.`);
  });
  return server;
}

/** The whole product on loopback. Port 0 takes any free one. `publicUrl` is the origin of a reverse proxy in front. */
export async function startServer(options: { folder: string; port: number; audioDays?: number; publicUrl?: string }) {
  const { folder, port, audioDays = AUDIO_DAYS, publicUrl } = options;
  await using started = new AsyncDisposableStack();
  const { items, close } = await openStore(folder);
  started.defer(close);
  started.defer(() => rm(pathsIn(folder).origin, { force: true }));
  const server = await listen(port);
  const listening = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = publicUrl ?? `http://${listening}`;
  const starting = Promise.all([
    startBackground({ folder, origin, districts: [LOCAL_DISTRICT] }, items),
    loadKeys(folder, origin),
  ]);
  started.defer(async () => (await starting.catch(() => undefined))?.[0].stop());
  started.defer(() => server.close().closeAllConnections());
  // A page that is still open asks at once, and its requests wait for the rest to start.
  const app = starting.then(([{ platform }, keys]) =>
    webApp({ folder, origin, keys, items, table: platform.portsFor(LOCAL_DISTRICT).table, invoke: invoker(platform) }),
  );
  const listener = getRequestListener(async (request, bindings) => (await app).fetch(request, bindings), {
    overrideGlobalObjects: false,
  });
  server.on("request", (request, response) => void listener(request, response));

  const [[background]] = await Promise.all([starting, app]);
  const ports = background.platform.portsFor(LOCAL_DISTRICT);
  await endStoppedNights(ports.table);
  const inbox = fileOfKey(folder, objectKey("inbox", LOCAL_DISTRICT, ""));
  await mkdir(`${inbox}rosters`, { recursive: true });
  await writeFile(pathsIn(folder).origin, origin);
  // A start that failed may have made the table, but it added nobody.
  const isNew = (await ports.table.page(staff, {}, { limit: 1 })).items.length === 0;
  const { signInLink } = await ensureAdministrator(ports, LOCAL_ADMINISTRATOR);
  const stopping = new AbortController();
  started.defer(() => stopping.abort());
  startTimers({ ports, invoke: background.invoke, folder, items, audioDays, signal: stopping.signal });

  const running = started.move();
  const stop = () => running.disposeAsync();
  return { origin, listening, signInLink: signInLink!, inbox, ports, isNew, warmUp: background.warmUp, stop };
}
