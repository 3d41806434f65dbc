import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "earmark-fit-"));
after(() => rmSync(folder, { recursive: true }));

function fit(files: Record<string, string>, ...args: string[]) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const earmark = join(import.meta.dirname, "../../../infra/setup/earmark.mjs");
  const { stdout, stderr, status } = spawnSync(process.execPath, [earmark, "fit", ...args], {
    cwd: folder,
    encoding: "utf8",
  });
  return {
    rows: stdout
      .trim()
      .split("\n")
      .map((line) => line.split(",")),
    stderr,
    status,
  };
}

const TRAIN = "student,skill,correct\na,007,0\nb,007,0E+00\na,007,1\nb,=sh,1\na,007,1\nb,007,1\n";

test("fit prints each skill's parameters, with its name kept as text", () => {
  const { rows } = fit({ "train.csv": TRAIN }, "train.csv", "--forget");
  assert.deepEqual(rows[0], ["skill", "prior", "learn", "guess", "slip", "forget"]);
  assert.deepEqual(
    rows.slice(1).map(([skill]) => skill),
    ["007", "'=sh"],
  );
  assert.ok(rows[1].slice(1).every((value) => Number(value) > 0 && Number(value) < 1));
});

test("predictions keep the file's rows and order, with students interleaved, a new skill and an unanswered row", () => {
  const lines = ["note,student,skill,correct", "w,x,007,1", "w,y,007,0", "w,x,007,", "w,y,007,", "w,z,new,1"];
  const { rows } = fit({ "train.csv": TRAIN, "test.csv": lines.join("\n") }, "train.csv", "--predict", "test.csv");
  assert.deepEqual(
    rows.map((row) => row.slice(0, -1).join()),
    lines,
  );
  assert.equal(rows[0].at(-1), "predicted");
  const [xFirst, yFirst, xAfterRight, yAfterWrong, unseen] = rows.slice(1).map((row) => Number(row.at(-1)));
  assert.equal(xFirst, yFirst);
  assert.ok(yAfterWrong < xFirst && xFirst < xAfterRight);
  assert.ok(unseen > 0 && unseen < 1);
});

test("an outcome that is not 1 or 0 is refused with its row", () => {
  const { stderr, status } = fit({ "bad.csv": "student,skill,correct\na,b,1\na,b,0.5\n" }, "bad.csv");
  assert.deepEqual([status, stderr], [1, 'earmark: bad.csv, row 3: correct is "0.5", and must be 1 or 0.\n']);
});

test("a predicted file has its cells as they were, so predicting it again changes nothing", () => {
  const train = "student,skill,correct\na,-ing,1\na,-ing,1\nb,sh,0\n";
  const lines = ["student,skill,correct,z", "a,-ing,1,-0.5", "a,-ing,-,2"];
  const predict = (text: string) => fit({ "train.csv": train, "test.csv": text }, "train.csv", "--predict", "test.csv");
  const { rows } = predict(lines.join("\n"));
  assert.deepEqual(
    rows.map((row) => row.slice(0, -1).join()),
    lines,
  );
  assert.deepEqual(predict(rows.join("\n")).rows, rows);
});

test("an x, which may be a tick or a cross, is not taken for a right answer", () => {
  const { stderr, status } = fit({ "bad.csv": "student,skill,correct\na,b,1\na,b,X\n" }, "bad.csv");
  assert.deepEqual([status, stderr], [1, 'earmark: bad.csv, row 3: correct is "X", and must be 1 or 0.\n']);
});

test("a formula in a log stays text in both outputs", () => {
  const log = "student,skill,correct\n-1+cmd|x!A1,=SUM(A1),1\n";
  assert.equal(fit({ "log.csv": log }, "log.csv").rows[1][0], "'=SUM(A1)");
  const { rows } = fit({ "log.csv": log }, "log.csv", "--predict", "log.csv");
  assert.deepEqual(rows[1].slice(0, 2), ["'-1+cmd|x!A1", "'=SUM(A1)"]);
});
