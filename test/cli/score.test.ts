import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { stringify } from "csv-stringify/sync";
import { Accent, Score } from "../../functions/contract/score.ts";
import { Task } from "../../functions/contract/tasks.ts";
import { STRATEGIES } from "../../functions/engine/measures/recognition.ts";
import { readSamples } from "../../functions/training/corpus/corpus.ts";
import sample from "../../functions/models/english/sample/reading.json" with { type: "json" };
import { encodeSamples, OPUS } from "../../functions/training/voices/encode.ts";

const ROOT = join(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "earmark-score-"));
after(() => rmSync(folder, { recursive: true }));

function earmark(args: string[]) {
  const options = { cwd: folder, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } } as const;
  return spawnSync(process.execPath, [join(ROOT, "infra/setup/earmark.mjs"), "score", ...args], options);
}
const lines = (output: string) =>
  output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const DOG = "The dog ran behind the house.";

test("without --json it prints the marked passage and the scores", () => {
  const { stdout, status } = earmark(["--text", DOG, "--transcript", "the dig dog ran the horse", "--seconds", "5"]);
  assert.equal(status, 0);
  assert.deepEqual(stdout.split("\n").slice(0, 4), [
    'The [dog: self-corrected] ran [behind: left out] the [house.: said "horse"]',
    "",
    "WCPM                48 (4 correct in 5.0 s)",
    "Accuracy            66.6%, frustration (2 errors)",
  ]);
});

test("a manifest's rows come in order, and each bad one says why while the rest go on", () => {
  mkdirSync(join(folder, "class/texts"), { recursive: true });
  writeFileSync(join(folder, "class/texts/jose.txt"), Buffer.from("Go with Jos\xe9\r\nand Siobhan.\r\n", "latin1"));
  const rows = [
    "Fall screening",
    "Student;Audio;Text;Text File;Transcript;Seconds;Task;Accents",
    "007;;;texts\\jose.txt;go wif jose and shivawn;2,5;;African American English",
    `2;lost.m4a;${DOG};;;;;`,
    `3;;${DOG};;the dog;soon;;`,
    `4;;${DOG};;the dog;5;poem;`,
    "5;;;texts;the dog;5;;",
    `6;;${DOG};;the dog ran;5;Repeat;`,
  ];
  writeFileSync(join(folder, "class/manifest.csv"), rows.join("\r\n"));
  const { stdout, stderr, status } = earmark([
    "--manifest",
    "class/manifest.csv",
    "--json",
    "--pronounce",
    "Siobhan=SH IH1 V AO N",
  ]);
  const results = lines(stdout);
  assert.deepEqual(
    results.map(({ row, student }) => `${row} ${student}`),
    ["3 007", "4 2", "5 3", "6 4", "7 5", "8 6"],
  );
  assert.deepEqual(
    [Score.parse(results[0]).status, results[0].words[4].line, results[0].words[1].mark],
    ["scored", 1, "correct"],
  );
  assert.equal(results[0].words[4].phones.map(({ phone }) => phone).join(" "), "SH IH V AO N");
  const reasons = [/lost\.m4a does not exist/, /not "soon"/, /"poem" is no task/, /texts is a folder/];
  reasons.forEach((reason, index) => assert.match(results[index + 1].reason, reason));
  assert.equal(results[5].repeat.correct, 0.5);
  assert.deepEqual([status, stderr], [0, "Scored 2 of 6; 4 unscorable.\n"]);
});

test("a passage pasted where a file's name belongs spoils its own row alone", () => {
  const rows = ["text,text_file,transcript,seconds", `,${DOG.repeat(12)},the dog,5`, `${DOG},,the dog ran,5`];
  writeFileSync(join(folder, "pasted.csv"), rows.join("\n"));
  const { stdout, status } = earmark(["--manifest", "pasted.csv", "--json"]);
  assert.equal(status, 0);
  const [pasted, next] = lines(stdout);
  assert.match(pasted.reason, /cannot be used: name too long/);
  assert.equal(next.status, "scored");
});

test("a row that has a duration but lacks its recording says so", () => {
  writeFileSync(join(folder, "gap.csv"), `audio,text,duration\n,${DOG},30`);
  assert.match(lines(earmark(["--manifest", "gap.csv", "--json"]).stdout)[0].reason, /No recording is named/);
});

const text = sample.text.split("\n")[0]!;
before(async () => {
  const samples = await readSamples(join(ROOT, "functions/models/english/sample/reading.opus"));
  writeFileSync(join(folder, "line.opus"), await encodeSamples(samples.subarray(0, 4 * 16_000), OPUS));
  writeFileSync(join(folder, "notes.mp3"), "not a recording");
  writeFileSync(join(folder, "audio.csv"), stringify([["audio"], ["notes.mp3"], ["line.opus"]]));
});

test("a reader that stops listening, as `head` does, ends the workers quietly", async () => {
  const args = [
    join(ROOT, "infra/setup/earmark.mjs"),
    "score",
    "--manifest",
    "audio.csv",
    "--text",
    text,
    "--workers",
    "2",
  ];
  const child = spawn(process.execPath, args, { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  child.stdout.destroy();
  assert.deepEqual(await once(child, "exit"), [0, null]);
});

test("a recording gets the same score alone and among a manifest's workers, after a file that is no recording", () => {
  const [alone] = lines(earmark(["line.opus", "--text", text, "--json"]).stdout);
  const [bad, pooled] = lines(earmark(["--manifest", "audio.csv", "--text", text, "--json", "--workers", "2"]).stdout);
  assert.equal(bad.cause, "unreadable-file");
  assert.ok(alone.wordsCorrect >= 5, `${alone.wordsCorrect} correct`);
  assert.deepEqual(
    [pooled.wcpm, pooled.words.map(({ mark }) => mark)],
    [alone.wcpm, alone.words.map(({ mark }) => mark)],
  );
});

for (const [mistake, args, message] of [
  ["nothing to score", [], /Give either a recording/],
  ["no text", ["reading.m4a"], /with --text or --text-file/],
  ["a recording that is not there", ["reading.m4a", "--text", DOG], /^earmark: reading\.m4a does not exist\.\n$/],
  [
    "a folder without models",
    ["--manifest", "audio.csv", "--text", DOG, "--models", ".", "--workers", "2"],
    /^earmark: The models in \. cannot be used: it has no manifest/,
  ],
  ["an unknown accent", ["--manifest", "any.csv", "--accent", "posh"], /"posh" is no accent/],
] as const) {
  test(`${mistake} ends with a message and exit code 1`, () => {
    const { stdout, stderr, status } = earmark(args);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  });
}

test("the help names every task, accent and recognition strategy", () => {
  const { stdout } = earmark(["--help"]);
  for (const choice of [...Task.options, ...Accent.options, ...STRATEGIES]) assert.ok(stdout.includes(choice), choice);
});
