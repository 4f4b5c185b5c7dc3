export type Group<Item> = [Item, ...Item[]];

/** Files each item under each of its keys. A group keeps the items' order. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keysOf: (item: Item) => Iterable<Key>,
): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

/** One item for each key: the last that has it, in the place of the first. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown = JSON.stringify): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** The items in order, `size` at a time. */
export function chunksOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

const LINES_PER_BLOCK = 32;

/** The numbers of the blocks of lines that a span touches. Spans that overlap have one in common. */
export function blocksOf({ line, endLine }: { line: number; endLine: number }): number[] {
  const first = Math.floor(line / LINES_PER_BLOCK);
  return Array.from({ length: Math.max(Math.floor(endLine / LINES_PER_BLOCK) - first, 0) + 1 }, (_, at) => first + at);
}
