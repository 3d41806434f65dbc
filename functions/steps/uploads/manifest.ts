import { posix } from "node:path";
import { readTable, type TableRow } from "../../adapters/table-file.ts";
import { Refusal } from "../../contract/route.ts";
import { MAX_MANIFEST_BYTES, MAX_MANIFEST_ROWS, type UploadFile } from "../../contract/uploads.ts";
import { dateParser, type ParsedDate } from "../../domain/cells/date-cell.ts";
import { isMissing, parseNumberList } from "../../domain/cells/number-cell.ts";
import { isSameJson } from "../../domain/district/merge-change.ts";
import type { Claims } from "../../domain/recordings/recording.ts";

const COLUMNS = {
  audio: ["file", "file name", "recording", "audio file", "path"],
  student: [],
  "student id": ["student number", "student no", "sis id"],
  id: [],
  "student name": ["full name", "name"],
  "first name": ["given name", "student first name", "first"],
  "last name": ["family name", "surname", "student last name", "last"],
  passage: ["passage id", "passage title", "passage name", "title", "probe"],
  date: ["recorded on", "recorded at", "recorded", "recording date", "date recorded", "test date", "day"],
  shown_at: [],
};

interface ManifestRow {
  /** As a spreadsheet numbers it. */
  number: number;
  audio: string;
}

export interface Manifest {
  /** By `plainPath` of the file that each row is about. */
  rows: Map<string, ManifestRow & { claims: Claims }>;
  /** Those that name no file. */
  blanks: ManifestRow[];
}

/** People type paths in any letter case and with either slash, and macOS stores accents apart from their letters. */
export function plainPath(path: string): string {
  return posix.normalize(path.normalize("NFC").toLowerCase().replaceAll("\\", "/"));
}

function claimsOf(
  { number, values, problem }: TableRow<keyof typeof COLUMNS>,
  readDate: (cell: string) => ParsedDate,
): Claims {
  const faulty = (why: string) => ({ problem: `Row ${number} of the manifest: ${why}` });
  if (problem) return faulty(problem);
  const given = (cell: string) => (isMissing(cell) ? undefined : cell.slice(0, 250));
  const [studentNumber, name] = [values["student id"], `${values["first name"]} ${values["last name"]}`.trim()];
  const [student, ...others] = [studentNumber, values.student, values.id, values["student name"], name].flatMap(
    (cell) => given(cell) ?? [],
  );
  const named = { student, ...(others.length > 0 && { alsoCalled: others }), passage: given(values.passage) };
  const date = isMissing(values.date) ? undefined : readDate(values.date);
  if (date?.problem !== undefined) return { ...named, ...faulty(date.problem) };
  const shownAt = isMissing(values.shown_at) ? undefined : (parseNumberList(values.shown_at) ?? [NaN]);
  if (shownAt?.some((seconds) => !(seconds >= 0)))
    return { ...named, ...faulty("shown_at must be seconds, separated by spaces.") };
  return { ...named, recordedOn: date?.date, recordedTime: date?.time, shownAt };
}

export async function readManifest(bytes: Uint8Array): Promise<Manifest> {
  const { rows } = await readTable(bytes, {
    name: "The manifest",
    columns: COLUMNS,
    required: ["audio", ["student", "student id", "id", "student name", "passage", "date"]],
    mostBytes: MAX_MANIFEST_BYTES,
    mostRows: MAX_MANIFEST_ROWS,
    keepBadRows: true,
  });
  const readDate = dateParser(rows.map(({ values }) => values.date));
  const manifest: Manifest["rows"] = new Map();
  for (const row of rows.filter(({ values }) => values.audio)) {
    const path = plainPath(row.values.audio);
    const [earlier, claims] = [manifest.get(path)?.claims, claimsOf(row, readDate)];
    const differs = earlier && !isSameJson(earlier, claims);
    const problem = `Row ${row.number} of the manifest contradicts an earlier row about this file.`;
    manifest.set(path, { number: row.number, audio: row.values.audio, claims: differs ? { problem } : claims });
  }
  if (manifest.size === 0) throw new Refusal("invalid", "The manifest names no files.");
  const blanks = rows.filter(({ values }) => !values.audio).map(({ number }) => ({ number, audio: "" }));
  return { rows: manifest, blanks };
}

const FITS_SEVERAL =
  "Files in several folders have this name, and the manifest does not say which it means. Add the folder to its row.";

/**
 * The keys of the rows about a file, with its extension and without. A browser may know more or fewer of its folders
 * than the manifest gives.
 */
function keysFinder({ rows }: Manifest) {
  const byBaseName = Map.groupBy(rows.keys(), (key) => posix.basename(key));
  return (name: string) => {
    const path = plainPath(name);
    return [...new Set([path, path.replace(/\.\w{2,5}$/, "")])].flatMap((file) => {
      const segments = file.split("/");
      const tails = segments.map((_, start) => segments.slice(start).join("/"));
      const longer = byBaseName.get(segments.at(-1)!)?.filter((key) => key.endsWith(`/${file}`)) ?? [];
      const key = tails.find((tail) => rows.has(tail)) ?? (longer.length === 1 ? longer[0] : undefined);
      return key === undefined ? [] : [{ key, file }];
    });
  };
}

export function claimsFinder(manifest: Manifest, manifestName: string) {
  const keysOf = keysFinder(manifest);
  const folder = posix.dirname(plainPath(manifestName));
  return ({ name, sharedSegments = 0 }: Pick<UploadFile, "name" | "sharedSegments">): Claims | undefined => {
    const keys = keysOf(name);
    const [row, other] = keys
      .filter(
        ({ key, file }) => key === file || posix.join(folder, key) === file || key.split("/").length > sharedSegments,
      )
      .map(({ key }) => manifest.rows.get(key)!);
    if (!row) return keys.length > 0 ? { problem: FITS_SEVERAL } : undefined;
    if (!other || isSameJson(row.claims, other.claims)) return row.claims;
    return { problem: `Rows ${row.number} and ${other.number} of the manifest contradict each other about this file.` };
  };
}

export function rowsWithoutFile(manifest: Manifest, names: string[]): ManifestRow[] {
  const fitted = new Set(names.flatMap(keysFinder(manifest)).map(({ key }) => key));
  const left = [...manifest.rows]
    .filter(([key]) => !fitted.has(key))
    .map(([, { number, audio }]) => ({ number, audio }));
  return [...left, ...manifest.blanks].sort((a, b) => a.number - b.number);
}
