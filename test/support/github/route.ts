import { oncePerKey } from "../../../src/core/domain/text/memoise.js";
import type { Site } from "./site.js";
import type { Grant } from "./state.js";

export interface Call {
  site: Site;
  /** Absent when the request had no token. */
  grant: Grant | undefined;
  params: Record<string, string>;
  url: URL;
  accept: string;
  body: Record<string, unknown>;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** Sent as JSON, unless it is bytes. */
  body?: unknown;
}

type Handler = (call: Call) => Reply | Promise<Reply>;

/**
 * Handlers by method and path, such as `GET ~/pulls/:number`. `~` is `/repos/OWNER/REPO`, `:name` takes one segment
 * and `*name` takes the rest.
 */
export type Routes = Record<string, Handler>;

const expressionOf = oncePerKey(
  (pattern: string) => new RegExp(`^${pattern.replace(/\*(\w+)/, "(?<$1>.*)").replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`),
);

export function findRoute(routes: Routes[], method: string, path: string, fullName: string) {
  const root = `/repos/${fullName}`.toLowerCase();
  const short = `${path.toLowerCase()}/`.startsWith(`${root}/`) ? `~${path.slice(root.length)}` : path;
  for (const [pattern, handler] of routes.flatMap((table) => Object.entries(table))) {
    const match = expressionOf(pattern).exec(`${method} ${short}`);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return { handler, params: Object.fromEntries(params) as Record<string, string> };
  }
  return undefined;
}

/** One page of a list, with the Link header that leads to the others. */
export function page<T>({ url, site }: Call, items: T[], view: (item: T) => unknown): Reply {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), site.state.limits.pageSize);
  const current = Number(url.searchParams.get("page") ?? 1);
  const last = Math.ceil(items.length / size);
  const links = Object.entries({
    ...(current > 1 && { prev: current - 1, first: 1 }),
    ...(current < last && { next: current + 1, last }),
  }).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set("page", String(number));
    return `<${target.href}>; rel="${relation}"`;
  });
  return {
    headers: links.length > 0 ? { link: links.join(", ") } : {},
    body: items.slice((current - 1) * size, current * size).map((item) => view(item)),
  };
}
