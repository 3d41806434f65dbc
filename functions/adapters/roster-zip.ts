import { type UnzipFileInfo, unzipSync } from "fflate";
import { ROSTER_LIMITS } from "../contract/rosters.ts";
import { Refusal } from "../contract/route.ts";
import { sum } from "../maths/numbers.ts";

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

const TABLE_FILE = /(^|[/\\])[^./\\][^/\\]*\.(csv|tsv|txt|xlsx)$/i;
const MOST_TABLES = 100;

/** From the archive's directory, without unpacking anything. The unpacker holds each file to its declared size. */
export function entriesOf(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(bytes, {
    filter(entry) {
      entries.push(entry);
      return false;
    },
  });
  return entries;
}

/** The tables in a zip. Their sizes are checked before anything is unpacked. */
export function tablesInZip({ name, bytes }: NamedFile, roomBytes: number): NamedFile[] {
  const isTable = (entry: { name: string }) => TABLE_FILE.test(entry.name) && !entry.name.startsWith("__MACOSX/");
  try {
    const entries = entriesOf(bytes).filter(isTable);
    const [tables, expandedBytes] = [
      entries.length,
      sum(entries.map((each) => Math.max(each.originalSize, each.size))),
    ];
    if (tables > MOST_TABLES)
      throw new Refusal("too-large", `${name} has more than the limit of ${MOST_TABLES} tables.`);
    if (expandedBytes > roomBytes) {
      throw new Refusal(
        "too-large",
        `${name} unpacks to more than the limit of ${ROSTER_LIMITS.expandedBytes / 2 ** 20} MB.`,
      );
    }
    if (tables === 0) throw new Refusal("invalid", `${name} has no CSV or Excel file in it.`);
    return Object.entries(unzipSync(bytes, { filter: isTable })).map(([path, content]) => ({
      name: path,
      bytes: content,
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("invalid", `${name} is damaged, has a password, or is no zip file. Export it again.`);
  }
}
