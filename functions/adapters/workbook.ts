import { strFromU8, unzipSync } from "fflate";
import { DOMParser } from "linkedom";
import readWorkbook from "read-excel-file/universal";
import { Refusal } from "../contract/route.ts";
import { sum } from "../maths/numbers.ts";
import { entriesOf } from "./roster-zip.ts";
import { evenText } from "./text-file.ts";

const MOST_EXPANDED_BYTES = 250_000_000;

interface Sheet {
  sheet: string;
  rows: string[][];
  hiddenRows: number[];
}

/** Each sheet that Excel shows, as rows of text, with dates in ISO form and a merged cell on each of its rows. */
export async function readSheets(bytes: Uint8Array, name: string): Promise<Sheet[]> {
  try {
    if (sum(entriesOf(bytes).map(({ originalSize }) => originalSize)) > MOST_EXPANDED_BYTES) {
      throw new Refusal("too-large", `${name} unpacks to more than ${MOST_EXPANDED_BYTES / 1e6} MB. Save it as CSV.`);
    }
    const sheets = await readWorkbook(new Blob([new Uint8Array(bytes)]));
    return visibleSheetsXml(bytes).flatMap(([sheet, xml]) => {
      const rows = sheets.find((each) => each.sheet === sheet)?.data.map((row) => row.map(cellText));
      if (!rows) return [];
      fillMergedCells(rows, xml);
      const hidden = xml.match(/<(?:\w+:)?row [^>]*\bhidden="(?:1|true)"[^>]*/g) ?? [];
      return [{ sheet, rows, hiddenRows: hidden.map((tag) => Number(/ r="(\d+)"/.exec(tag)?.[1])) }];
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("invalid", `${name} is damaged or is no Excel workbook. Save it again as .xlsx or CSV.`);
  }
}

/** The library gives cells alone, and nothing of what is hidden or merged. */
function visibleSheetsXml(bytes: Uint8Array): [name: string, xml: string][] {
  const parts = unzipSync(bytes, { filter: ({ name }) => /^xl\/(_rels\/)?work/.test(name) });
  const textOf = (path: string) => strFromU8(parts[path] ?? new Uint8Array());
  const elementsOf = (path: string): { getAttribute(name: string): string | null }[] => [
    ...new DOMParser().parseFromString(textOf(path), "text/xml").querySelectorAll("*"),
  ];
  const relations = elementsOf("xl/_rels/workbook.xml.rels");
  return elementsOf("xl/workbook.xml")
    .filter((sheet) => sheet.getAttribute("sheetId") && !/hidden/i.test(sheet.getAttribute("state") ?? ""))
    .map((sheet) => {
      const relation = relations.find((each) => each.getAttribute("Id") === sheet.getAttribute("r:id"));
      const path = relation?.getAttribute("Target")?.replace(/^\/?(xl\/)?/, "xl/") ?? "";
      return [sheet.getAttribute("name")!, textOf(path)];
    });
}

/** Downwards only: a cell that is merged across columns is a title. */
function fillMergedCells(rows: string[][], xml: string): void {
  for (const [, letters, top, bottom] of xml.matchAll(/mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g)) {
    const column = letters!.split("").reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0) - 1;
    const [first, ...below] = rows.slice(Number(top) - 1, Number(bottom));
    if (first?.[column]) for (const row of below) if (row.some(Boolean)) row[column] = first[column];
  }
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace(/(?:T00:00:00)?\.\d+Z$/, "");
  return typeof cell === "string" || typeof cell === "number" || typeof cell === "boolean"
    ? evenText(String(cell))
    : "";
}
