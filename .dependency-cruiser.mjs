/** Each may import only those before it. */
const LAYERS = [
  "contract",
  "maths",
  "engine",
  "domain",
  "wiring",
  "ports",
  "adapters",
  "steps",
  "training",
  "handlers",
];
const ENGINE = ["languages", "acoustic", "align", "judge", "marks", "items", "measures"];

const oneWay = (root, folders) =>
  folders.slice(0, -1).map((folder, at) => ({
    name: `${folder}-imports-a-later-layer`,
    from: { path: `^${root}/${folder}[/.]` },
    to: { path: `^${root}/(${folders.slice(at + 1).join("|")})[/.]` },
  }));

const forbidden = [
  ...oneWay("functions", LAYERS),
  ...oneWay("functions/engine", ENGINE),
  // Dates in a district's files are written in English, whatever its children read.
  {
    name: "language-is-not-passed-in",
    from: { path: "^functions/(engine/(?!languages/)|domain/|steps/|handlers/)|^infra/cli/" },
    to: { path: "^functions/engine/languages/[^/]+/(?!months\\.ts)" },
  },
  { name: "scoring-imports-training", from: { path: "^functions/handlers/" }, to: { path: "^functions/training/" } },
  { name: "functions-import-outside", from: { path: "^functions/" }, to: { path: "^(infra|site|test)/" } },
  { name: "infra-imports-outside", from: { path: "^infra/" }, to: { path: "^(site|test)/" } },
  {
    name: "site-imports-more-than-the-contract",
    from: { path: "^site/" },
    to: { path: "^(functions/(?!contract/)|infra/|test/)" },
  },
  {
    name: "contract-imports-more-than-zod",
    from: { path: "^functions/contract/" },
    to: { pathNot: "^functions/contract/|(^|/)node_modules/zod/" },
  },
  {
    name: "pure-code-reaches-the-world",
    from: { path: "^functions/(maths|engine|domain)/" },
    to: { path: "^functions/models/|(^|/)node_modules/(@aws-|@middy/|onnxruntime|@ffmpeg/)" },
  },
  // Hashing and comparing are pure.
  {
    name: "pure-code-imports-node",
    from: { path: "^functions/(maths|engine|domain)/" },
    to: { dependencyTypes: ["core"], pathNot: "^(node:)?(crypto|util)$" },
  },
];

export default {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
