import assert from "node:assert/strict";
import files, { mkdtemp, rm } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { backUp, restore } from "../../infra/laptop/backup.ts";
import { openTestStore } from "../support/store.ts";
import { addReader } from "../support/uploads.ts";

// In a file of its own, since `cp` takes hold of `copyFile` when it is first called.
test("a restore that fails while it writes the tombstones loses none, so the next brings back nobody erased", async (context) => {
  const scratch = await mkdtemp(join(tmpdir(), "earmark-test-"));
  context.after(() => rm(scratch, { recursive: true }));
  const [data, file] = [join(scratch, "data"), join(scratch, "backup.tar.gz")];
  async function withStore(work) {
    const store = await openTestStore({}, data);
    return work(store).finally(store.close);
  }
  const params = { studentId: (await withStore((store) => addReader(store, "1"))).id };
  await backUp(file, data);
  await withStore((store) => store.call("eraseStudent", { params }).then(() => store.drain()));

  let isFailing = true;
  for (const method of ["copyFile", "rename"] as const) {
    const write = files[method];
    context.mock.method(files, method, async (from: string, to: string) => {
      if (isFailing && to.startsWith(join(data, "tombstones"))) throw new Error("The disk failed");
      return write(from, to);
    });
  }
  syncBuiltinESMExports();
  await assert.rejects(restore(file, { data, replace: true }), /The disk failed/);
  isFailing = false;
  await restore(file, { data, replace: true });
  await withStore((store) => assert.rejects(store.call("getStudent", { params }), { kind: "not-found" }));
});
