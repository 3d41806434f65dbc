import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { startServer } from "../../infra/laptop/server.ts";

const scratch = await mkdtemp(join(tmpdir(), "earmark-test-"));
after(() => rm(scratch, { recursive: true }));

async function isNewOnStarting(folder: string) {
  const { isNew, stop } = await startServer({ folder, port: 0 });
  await stop();
  return isNew;
}

test("a first start that found its port in use leaves the next start the first", async (context) => {
  const other = await startServer({ folder: join(scratch, "other"), port: 0 });
  context.after(other.stop);
  const folder = join(scratch, "busy port");
  await assert.rejects(startServer({ folder, port: Number(new URL(other.origin).port) }), { name: "PortUnavailable" });
  assert.deepEqual([await isNewOnStarting(folder), await isNewOnStarting(folder)], [true, false]);
});

test("a start that fails after it has begun to listen gives up its port and its folder", async () => {
  const folder = join(scratch, "blocked");
  const earlier = await startServer({ folder, port: 0 });
  const port = Number(new URL(earlier.origin).port);
  await earlier.stop();
  await rm(join(folder, "inbox"), { recursive: true });
  await writeFile(join(folder, "inbox"), "");
  await assert.rejects(startServer({ folder, port }), { code: "ENOTDIR" });
  await rm(join(folder, "inbox"));
  await (await startServer({ folder, port })).stop();
});
