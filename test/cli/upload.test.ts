import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { addStudent } from "../../functions/steps/district/add-student.ts";
import { upload } from "../../infra/cli/upload.ts";
import { startServer } from "../../infra/laptop/server.ts";

const scratch = await mkdtemp(join(tmpdir(), "earmark-test-"));
const [data, week] = [join(scratch, "data"), join(scratch, "week")];
const server = await startServer({ folder: data, port: 0 });
after(() => server.stop().then(() => rm(scratch, { recursive: true })));
await addStudent(server.ports, { givenName: "Test", number: "1042", grade: 2 });

// No row has a date, so these wait in the tray and no model is needed.
await mkdir(week);
const FILES = {
  "A.wav": "a",
  "b.wav": "b",
  ".DS_Store": "",
  "list.csv": "File,Student\na,1042\nb.wav,999\nc.wav,1042\n",
};
for (const [name, text] of Object.entries(FILES)) await writeFile(join(week, name), text);

async function run(context, paths: string[], options: object = {}) {
  const log = context.mock.method(console, "log", () => {});
  await upload(paths, { data, wait: true, ...options });
  const { exitCode } = process;
  process.exitCode = 0;
  return { lines: log.mock.calls.map((call) => call.arguments[0]), exitCode };
}

test("a manifest sends the files that it lists, and a missing one fails the command but stops no other", async (context) => {
  assert.deepEqual(await run(context, [], { manifest: join(week, "list.csv") }), {
    lines: [
      "c.wav: refused: There is no such file.",
      "a: in the tray: Give the date of the reading.",
      "b.wav: in the tray: No student has the number or name “999”. Choose the one who read.",
    ],
    exitCode: 1,
  });
});

test("a folder sent again, by a sign-in link, is all duplicates", async (context) => {
  const { lines, exitCode } = await run(context, [week], { url: server.signInLink, json: true });
  const results = lines
    .map((line) => JSON.parse(line))
    .map(({ name, outcome, studentName }) => [name, outcome, studentName]);
  assert.deepEqual(results, [
    ["week/A.wav", "duplicate", "Test"],
    ["week/b.wav", "duplicate", undefined],
  ]);
  assert.equal(exitCode, 0);
});

test("with no server, or an address that would send the token in the clear, it says what to do", async () => {
  await assert.rejects(upload([week], { data: scratch, wait: true }), /earmark serve/);
  await assert.rejects(upload([week], { url: "ftp://earmark.invalid", wait: true }), /https/);
});

test("control characters in a manifest do not reach the terminal", async (context) => {
  const manifest = join(scratch, "escapes.csv");
  await writeFile(manifest, "File,Student\nd\u001b[2J.wav,1042\n");
  assert.deepEqual((await run(context, [], { manifest })).lines, ["d[2J.wav: refused: There is no such file."]);
});
