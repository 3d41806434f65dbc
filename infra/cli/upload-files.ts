import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { Refusal } from "../../functions/contract/route.ts";
import { isClutter, isManifest, sharedSegmentsAmong } from "../../functions/contract/uploads.ts";
import { type Manifest, readManifest, rowsWithoutFile } from "../../functions/steps/uploads/manifest.ts";
import { listedFileFinder } from "./listed-files.ts";

export interface LocalFile {
  /** Absent for a manifest's row whose file is not there. */
  path?: string;
  /** What the server is told. */
  name: string;
  sharedSegments?: number;
}

const withSlashes = (path: string) => path.replaceAll(sep, "/");

export type PresentFile = LocalFile & { path: string };

async function filesUnder(path: string): Promise<PresentFile[]> {
  // The folder's own name may say the date or the passage.
  const named = (file: string) => ({ path: file, name: withSlashes(relative(dirname(resolve(path)), file)) });
  if (!(await stat(path)).isDirectory()) return [named(path)];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => !entry.isDirectory()).map((entry) => join(entry.parentPath, entry.name));
  return files
    .filter((file) => !isClutter(withSlashes(relative(path, file))))
    .sort()
    .map(named);
}

function filesOfManifest(manifestPath: string, { rows }: Manifest): LocalFile[] {
  const find = listedFileFinder(manifestPath);
  return [...rows.values()].map(({ audio }) => {
    const path = find(audio);
    return { name: audio.replaceAll("\\", "/"), path: existsSync(path) ? path : undefined };
  });
}

/** A manifest may be named, or lie among the files. On its own, it says which files to send. */
export async function gatherFiles(paths: string[], manifestOption?: string) {
  const found = (await Promise.all(paths.map(filesUnder))).flat();
  const tables = manifestOption ? [manifestOption] : found.map(({ path }) => path).filter(isManifest);
  const [manifestPath] = tables;
  if (tables.length > 1)
    throw new Refusal("invalid", `Say with --manifest which is the manifest: ${tables.join(", ")}.`);
  const manifest = manifestPath === undefined ? undefined : { path: manifestPath, bytes: await readFile(manifestPath) };

  const listed = manifest && (await readManifest(manifest.bytes));

  const recordings = found.filter(({ path }) => !isManifest(path));
  const files: LocalFile[] = listed && recordings.length === 0 ? filesOfManifest(manifest.path, listed) : recordings;
  if (files.length === 0)
    throw new Refusal("invalid", "There is nothing to send. Name recordings, a folder or a manifest.");
  const names = files.map(({ name }) => name);
  const sharedSegmentsOf = sharedSegmentsAmong(names);
  const nameOf = (table: string) => found.find(({ path }) => resolve(path) === resolve(table))?.name ?? basename(table);
  return {
    rowsWithoutFile: listed ? rowsWithoutFile(listed, names) : [],
    files: files.map((file): LocalFile => ({ ...file, sharedSegments: sharedSegmentsOf(file.name) })),
    manifest: manifest && { name: nameOf(manifest.path), base64: manifest.bytes.toString("base64") },
  };
}
