import { Refusal } from "../refusal.js";
import type { Site } from "../site.js";

export interface Slice {
  first?: number;
  last?: number;
  after?: string;
  before?: string;
}

const cursorAt = (index: number) => Buffer.from(`cursor:${index}`).toString("base64");
const indexOf = (cursor: string) => Number(Buffer.from(cursor, "base64").toString().slice("cursor:".length));

/** A Relay connection. As on GitHub, only `totalCount` can be had without `first` or `last`. */
export function connection<T>(
  site: Site,
  items: T[],
  { first, last, after, before }: Slice,
  view: (item: T) => unknown,
) {
  if (Math.max(first ?? 0, last ?? 0) > 100) {
    throw new Refusal(422, "Requesting more than 100 records on a connection exceeds the limit.");
  }
  const { pageSize } = site.state.limits;
  let start = after ? indexOf(after) + 1 : 0;
  let end = before ? indexOf(before) : items.length;
  if (first != null) end = Math.min(end, start + Math.min(first, pageSize));
  if (last != null) start = Math.max(start, end - Math.min(last, pageSize));
  const nodes = () => {
    if (first == null && last == null) throw new Refusal(422, "You must provide a `first` or `last` value.");
    return items.slice(start, end).map((item) => view(item));
  };
  return {
    totalCount: items.length,
    nodes,
    edges: () => nodes().map((node, index) => ({ node, cursor: cursorAt(start + index) })),
    pageInfo: {
      hasNextPage: end < items.length,
      hasPreviousPage: start > 0,
      startCursor: start < end ? cursorAt(start) : null,
      endCursor: start < end ? cursorAt(end - 1) : null,
    },
  };
}
