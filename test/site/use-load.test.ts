import assert from "node:assert/strict";
import { test } from "node:test";
import { inOrder } from "../../site/src/components/use-load.ts";

test("an answer counts though later questions have been asked, unless one of those has been answered", () => {
  const takeTurn = inOrder();
  const [first, second, third] = [takeTurn(), takeTurn(), takeTurn()];
  assert.deepEqual([first(), third(), second()], [true, true, false]);
});
