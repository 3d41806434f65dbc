import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { ENCODER_LAYERS, FRAME_SECONDS, HEAD_LAYERS, LAYER_WIDTH } from "../engine/acoustic/frames.ts";
import { headColumns } from "../engine/acoustic/posteriors.ts";
import { COSTS, type Costs } from "../engine/align/grammar.ts";
import { THRESHOLDS } from "../engine/judge/verdict.ts";
import { ENGLISH_PHONES } from "../engine/languages/english/phone-set.ts";
import { ENCODER } from "./onnx/encoder-file.ts";
import { HEAD_SHAPE } from "./onnx/head-graph.ts";

/** What weights must have been fitted for, to mean anything to this engine. */
const DESIGN = {
  /** Raised when a file's layout changes, or what the verdict or the ratings are computed from. */
  format: 1,
  encoder: { ...ENCODER, layers: ENCODER_LAYERS, width: LAYER_WIDTH, framesPerSecond: 1 / FRAME_SECONDS },
  phones: ENGLISH_PHONES.list,
  head: { ...HEAD_SHAPE, layers: HEAD_LAYERS, outputs: headColumns(ENGLISH_PHONES).width },
  thresholds: THRESHOLDS,
};

const Stated = z.looseObject({
  id: z.string(),
  costs: z.record(z.enum(Object.keys(COSTS) as (keyof Costs)[]), z.number()),
  files: z.record(z.string().regex(/^[\w-]+\.\w+$/), z.string()),
});

export interface Manifest {
  /** A digest of all the rest, and so of the weights. */
  id: string;
  costs: Costs;
  /** The SHA-256 of each file of weights, by its name. */
  files: Record<string, string>;
}

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

function idOf(contents: object): string {
  return sha256(JSON.stringify(contents)).slice(0, 12);
}

export function manifestOf(costs: Manifest["costs"], files: Manifest["files"]): Manifest {
  const contents = { ...DESIGN, costs, files };
  return { id: idOf(contents), ...contents };
}

/** The manifest in `text`, or what keeps this engine from using it. */
export function parseManifest(text: string): Manifest | { problem: string } {
  let stated: z.infer<typeof Stated>;
  try {
    stated = Stated.parse(JSON.parse(text));
  } catch {
    return { problem: "its manifest cannot be read" };
  }
  const differing = Object.entries(DESIGN).filter(([key, value]) => !isDeepStrictEqual(stated[key], value));
  if (differing.length > 0) {
    return { problem: `its manifest differs from this version's in: ${differing.map(([key]) => key).join(", ")}` };
  }
  const { id, ...contents } = JSON.parse(text) as Manifest;
  if (id !== idOf(contents)) return { problem: "its manifest was changed after the models were fitted" };
  return { id, costs: stated.costs, files: stated.files };
}
