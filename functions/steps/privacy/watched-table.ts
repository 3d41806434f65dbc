import { REMOVE, type Table } from "../../ports/table.ts";

/** An item on either side of a write. `kind` is its record's name. */
export interface Write {
  kind: string;
  before?: unknown;
  after?: unknown;
}

/** The same table, which waits for `beforeWrite` before each write. A batch is derived data, and is not spelled out. */
export function watchedTable(table: Table, beforeWrite: (write?: Write) => Promise<void>): Table {
  return {
    ...table,
    put: (type, value) => beforeWrite({ kind: type.name, after: value }).then(() => table.put(type, value)),
    remove: (type, key) => beforeWrite().then(() => table.remove(type, key)),
    async putMany(type, values) {
      if (values.length > 0) await beforeWrite().then(() => table.putMany(type, values));
    },
    async removeMany(type, keys) {
      if (keys.length > 0) await beforeWrite().then(() => table.removeMany(type, keys));
    },
    update: (type, key, change) =>
      table.update(type, key, async (before) => {
        const next = await change(before);
        if (next !== undefined)
          await beforeWrite({ kind: type.name, before, after: next === REMOVE ? undefined : next });
        return next;
      }),
  };
}
