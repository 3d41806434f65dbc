export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** As `flat()`, and many times faster on long lists. */
export function joined<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const all: Item[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

/** The items in runs. A new run starts with each item that `isApart` from the one before it. */
export function splitBefore<Item>(items: readonly Item[], isApart: (item: Item, before: Item) => boolean): Item[][] {
  const starts = [...items.keys()].filter((at) => at === 0 || isApart(items[at]!, items[at - 1]!));
  return starts.map((start, run) => items.slice(start, starts[run + 1]));
}
