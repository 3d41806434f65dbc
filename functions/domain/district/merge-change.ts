import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../contract/route.ts";

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** As it travels, where an undefined field is an absent one. */
const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
/** Much faster than `isSame`, for values that were built in the same order. */
export const isSameJson = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);
export const isSame = (a: unknown, b: unknown) => isDeepStrictEqual(asJson(a), asJson(b));

const own = (fields: Fields, name: string) => (Object.hasOwn(fields, name) ? fields[name] : undefined);

/** A three-way merge. Objects merge field by field; a list is one value. */
function merged(what: string, stored: unknown, seen: unknown, wanted: unknown): unknown {
  if (isSame(wanted, seen)) return stored;
  if (isSame(stored, seen) || isSame(stored, wanted)) return wanted;
  if (!hasFields(stored) || !hasFields(seen) || !hasFields(wanted)) {
    throw new Refusal(
      "conflict",
      `Someone changed ${what} after you opened this page, so nothing was saved. Reload the page to see their change, then make yours again.`,
    );
  }
  const fields = Object.keys({ ...stored, ...wanted }).map((name) => [
    name,
    merged(what, own(stored, name), own(seen, name), own(wanted, name)),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/**
 * What is left of a change once it is laid over what others have saved since its sender looked: the fields that the
 * sender altered. Refuses if both altered the same thing. Call it inside `table.update`, with `stored` in the change's
 * own shape. A change without `seen` is taken whole.
 */
export function mergeChange<Change extends { seen?: Fields }>(
  what: string,
  stored: object,
  { seen, ...change }: Change,
): Partial<Omit<Change, "seen">> {
  if (!seen) return change;
  const altered = Object.entries(change)
    .filter(([name, wanted]) => wanted !== undefined && !isSame(wanted, seen[name]))
    .map(([name, wanted]) => [name, merged(what, (stored as Fields)[name], seen[name], wanted)]);
  return Object.fromEntries(altered);
}
