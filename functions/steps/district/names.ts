import type { Named } from "../../contract/schools.ts";
import { loadByIds } from "../../ports/table-reads.ts";
import type { Table } from "../../ports/table.ts";
import { classes, schools, staff } from "./records.ts";

/** Looks up the names of schools, classes and staff together, and returns a function that names any of them. */
export async function namerOf(
  table: Table,
  { schoolIds = [], classIds = [], staffIds = [] }: { schoolIds?: string[]; classIds?: string[]; staffIds?: string[] },
): Promise<(id: string) => Named> {
  const found = await Promise.all([
    loadByIds(table, schools, schoolIds),
    loadByIds(table, classes, classIds),
    loadByIds(table, staff, staffIds),
  ]);
  const names = new Map(found.flat().map(({ id, name }) => [id, name]));
  return (id) => ({ id, name: names.get(id) ?? "" });
}

/** "Room 2" comes before "Room 10". */
export const compareNames = new Intl.Collator("en", { numeric: true }).compare;

export function inNameOrder<Item extends { name: string }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => compareNames(a.name, b.name));
}
