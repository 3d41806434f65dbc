import assert from "node:assert/strict";
import { test } from "node:test";
import { onFirstUse } from "../../functions/adapters/on-first-use.ts";

test("what failed to open is tried again, and what has opened is kept", async () => {
  let tries = 0;
  const model = onFirstUse(async () => {
    if (++tries === 1) throw new Error("no memory");
    return tries;
  });
  await assert.rejects(model(), /no memory/);
  assert.deepEqual([await model(), await model()], [2, 2]);
});
