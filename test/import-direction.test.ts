import assert from "node:assert/strict";
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { test } from "node:test";
import { cruise } from "dependency-cruiser";
import rules from "../.dependency-cruiser.mjs";

const ROOT = join(import.meta.dirname, "..");
const SOURCES = ["functions", "infra", "site/src"];
const IMPURE_CALL =
  /\bDate\.now\(|new Date\(\)|Math\.random\b|\bperformance\.now\(|\brandom(?:UUID|Bytes|Int)\(|\bprocess\.env|\bfetch\(/;

/** The rings among the folders that files lie in, however many folders a ring passes through. */
function folderCycles(modules): string[] {
  const uses = new Map<string, Set<string>>();
  for (const { source, dependencies } of modules) {
    const from = posix.dirname(source);
    const folders = dependencies.map(({ resolved }) => posix.dirname(resolved));
    // A folder and its own subfolders are one part.
    const others = folders.filter((to) => !`${to}/`.startsWith(`${from}/`) && !from.startsWith(`${to}/`));
    uses.set(from, new Set([...(uses.get(from) ?? []), ...others]));
  }
  const [cycles, done] = [[], new Set()];
  const visit = (folder: string, path: string[]) => {
    if (path.includes(folder)) return void cycles.push([...path.slice(path.indexOf(folder)), folder].join(" → "));
    if (done.has(folder)) return;
    for (const next of uses.get(folder) ?? []) visit(next, [...path, folder]);
    done.add(folder);
  };
  for (const folder of uses.keys()) visit(folder, []);
  return cycles;
}

async function faultsUnder(baseDir: string, folders: string[]): Promise<{ faults: string[]; files: string[] }> {
  const options = { ...rules.options, baseDir, validate: true, ruleSet: { forbidden: rules.forbidden } };
  const { modules, summary } = (await cruise(folders, options, rules.options.enhancedResolveOptions)).output;
  const impure = globSync("functions/{maths,engine,domain}/**/*.ts", { cwd: baseDir }).filter((file) =>
    IMPURE_CALL.test(readFileSync(join(baseDir, file), "utf8")),
  );
  const faults = [
    ...summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`),
    ...folderCycles(modules).map((cycle) => `folder-cycle: ${cycle}`),
    ...impure.map((file) => `clock-or-chance: ${file}`),
  ];
  return { faults, files: modules.map(({ source }) => source) };
}

test("imports point one way, no folders import each other, and the engine and the domain are pure", async () => {
  const { faults, files } = await faultsUnder(ROOT, SOURCES);
  assert.deepEqual(faults, []);
  const unchecked = new Set(
    globSync(
      SOURCES.map((folder) => `${folder}/**/*.{ts,tsx}`),
      { cwd: ROOT },
    ).map((file) => file.replaceAll("\\", "/")),
  ).difference(new Set(files));
  assert.deepEqual([...unchecked], []);
});

test("each kind of fault is caught", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "earmark-imports-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    "functions/adapters/b.ts": 'await import("../steps/one/b.ts");',
    "functions/contract/a.ts": 'import type { B } from "../domain/b.ts";\nexport type A = B;',
    "functions/domain/b.ts": 'import { readFile } from "node:fs";\nexport type B = typeof readFile;\nDate.now();',
    "functions/engine/align/a.ts": 'import "../marks/b.ts";',
    "functions/engine/languages/english/a.ts": "",
    "functions/engine/marks/b.ts": 'import "../languages/english/a.ts";',
    "functions/steps/one/b.ts": 'import "../../../infra/a.ts";',
    "infra/a.ts": 'import "../test/b.ts";',
    "test/b.ts": "",
    "site/src/one/a.tsx": 'import "../two/a.tsx";\nimport "../../../functions/engine/marks/b.ts";',
    "site/src/one/b.tsx": "",
    "site/src/two/a.tsx": 'import "../one/b.tsx";',
  };
  for (const [file, source] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), source);
  }
  const { faults } = await faultsUnder(folder, SOURCES);
  assert.deepEqual(faults.map((fault) => fault.split(":")[0]).sort(), [
    "adapters-imports-a-later-layer",
    "align-imports-a-later-layer",
    "clock-or-chance",
    "contract-imports-a-later-layer",
    "contract-imports-more-than-zod",
    "folder-cycle",
    "functions-import-outside",
    "infra-imports-outside",
    "language-is-not-passed-in",
    "pure-code-imports-node",
    "site-imports-more-than-the-contract",
  ]);
});
