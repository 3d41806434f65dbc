import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { apiClient } from "../../infra/cli/api-client.ts";

export const EARMARK = join(import.meta.dirname, "../../infra/setup/earmark.mjs");

/** The real `earmark serve` on a free port, once it has printed its link. `program` may be an installed copy's. */
export async function serve(data: string, program = EARMARK, nodeFlags: string[] = []) {
  const server = spawn(process.execPath, [...nodeFlags, program, "serve", "--port", "0", "--data", data]);
  const closed = once(server, "close");
  let log = "";
  server.stderr.on("data", (text) => (log += text));

  /** Returns the exit code. */
  async function stop(signals = ["SIGTERM"]) {
    for (const signal of signals) server.kill(signal);
    return (await closed)[0];
  }

  for await (const line of createInterface(server.stdout)) {
    const [link, token] = /http:\S+#token=(\S+)/.exec(line) ?? [];
    if (!link) continue;
    server.stdout.resume();
    const { origin } = new URL(link);
    return { link, origin, api: apiClient(origin, token), pid: server.pid, stop };
  }
  await stop();
  throw new Error(`earmark serve printed no sign-in link.\n${log}`);
}
