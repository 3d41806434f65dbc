import type { Key, Page, RecordType, Table } from "./table.ts";

/** Those that exist, each once, in the order of `ids`. */
export async function loadByIds<V extends { id: string }>(
  table: Table,
  type: RecordType<V, never, "id">,
  ids: Iterable<string>,
): Promise<V[]> {
  const keys = [...new Set(ids)].map((id) => ({ id }) as Key<V, "id">);
  return (await table.getMany(type, keys)).filter((value) => value !== undefined);
}

/** A page is read only when it is reached, so a caller that has had enough can stop. */
export async function* eachPage<P extends Pick<Page<unknown>, "cursor">>(
  load: (cursor: string | undefined) => Promise<P>,
): AsyncIterable<P> {
  let cursor: string | undefined;
  do {
    const page = await load(cursor);
    yield page;
    cursor = page.cursor;
  } while (cursor);
}
