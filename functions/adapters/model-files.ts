import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { ScoringModels } from "../engine/assess.ts";
import type { LoneSoundModel } from "../engine/items/lone-sounds.ts";
import { ENGLISH_PHONES } from "../engine/languages/english/phone-set.ts";
import { type Manifest, manifestOf, parseManifest, sha256 } from "./model-manifest.ts";
import { ModelUnavailableError } from "./onnx/download.ts";

export const SHIPPED_MODELS = fileURLToPath(new URL("../models/english/", import.meta.url));

const MANIFEST_FILE = "manifest.json";

export interface ModelFiles extends ScoringModels {
  manifest: Manifest;
  heads: Uint8Array[];
  sounds: LoneSoundModel;
}

/** The fitted weights in a folder that `earmark refit` wrote, if they are whole and were fitted for this engine. */
export async function readModels(folder = SHIPPED_MODELS): Promise<ModelFiles> {
  const refusal = (problem: string) =>
    new ModelUnavailableError(
      `The models in ${folder} cannot be used: ${problem}. Name a folder that this version's "earmark refit" wrote.`,
    );
  const names = await readdir(folder);
  if (!names.includes(MANIFEST_FILE)) {
    throw refusal(names.includes("verdict.json") ? "an earlier version of Earmark fitted them" : "it has no manifest");
  }
  const manifest = parseManifest(await readFile(join(folder, MANIFEST_FILE), "utf8"));
  if ("problem" in manifest) throw refusal(manifest.problem);

  const read = async (name: string) => {
    if (!names.includes(name)) throw refusal(`${name} is missing`);
    const bytes = await readFile(join(folder, name));
    if (sha256(bytes) !== manifest.files[name]) throw refusal(`${name} is not the file that the manifest lists`);
    return bytes;
  };
  const json = async <T>(name: string) => JSON.parse((await read(`${name}.json`)).toString()) as T;
  const heads = Object.keys(manifest.files).filter((name) => name.startsWith("head-"));
  return {
    manifest,
    phones: ENGLISH_PHONES,
    heads: await Promise.all(heads.map(read)),
    verdict: await json("verdict"),
    timing: await json("timing"),
    speakers: await json("speakers"),
    ratings: await json("ratings"),
    sounds: await json("sounds"),
  };
}

export type FittedModels = Pick<ModelFiles, "heads" | "verdict" | "timing" | "speakers" | "ratings" | "sounds"> &
  Pick<Manifest, "costs">;

/** The manifest is written last, so a folder that was left half-written is refused. */
export async function writeModels(folder: string, { heads, costs, ...tables }: FittedModels): Promise<void> {
  const files = [
    ...heads.map((head, index) => [`head-${index}.f16`, head] as const),
    ...Object.entries(tables).map(([name, model]) => [`${name}.json`, JSON.stringify(model)] as const),
  ];
  await mkdir(folder, { recursive: true });
  for (const [name, data] of files) await writeFile(join(folder, name), data);
  const manifest = manifestOf(costs, Object.fromEntries(files.map(([name, data]) => [name, sha256(data)])));
  await writeFile(join(folder, MANIFEST_FILE), JSON.stringify(manifest, undefined, 2));
}
