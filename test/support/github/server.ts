// Takes each request through the log, the interceptions, the token check and its route.
import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { type Interception, type LoggedRequest, matches, send, sendFault } from "./faults.js";
import { serveGit } from "./git-http.js";
import { found, Refusal } from "./refusal.js";
import { findRoute, type Reply, type Routes } from "./route.js";
import type { Site } from "./site.js";

export interface Wiring {
  site: Site;
  enterprise: boolean;
  routes: Routes[];
  requests: LoggedRequest[];
  interceptions: Interception[];
}

/** The API and the path within it. A request outside the right prefix gets a path that no route has. */
function locate(pathname: string, enterprise: boolean): Pick<LoggedRequest, "api" | "path"> {
  if (/^\/[^/]+\/[^/]+\/(info\/refs|git-upload-pack)$/.test(pathname)) return { api: "git", path: pathname };
  if (pathname === (enterprise ? "/api/graphql" : "/graphql")) return { api: "graphql", path: "/graphql" };
  if (!enterprise) return { api: "rest", path: pathname };
  return { api: "rest", path: /^\/api\/v3(?!\/graphql$)(\/.*)/.exec(pathname)?.[1] ?? `/outside-the-api${pathname}` };
}

async function answer(
  { site, routes }: Wiring,
  { method, path, headers, body }: LoggedRequest,
  url: URL,
): Promise<Reply> {
  try {
    const token = (headers.authorization as string | undefined)?.replace(/^(token|bearer) /i, "");
    const grant = site.state.grants.get(token ?? "");
    if (token !== undefined && !grant) throw new Refusal(401, "Bad credentials");
    if (!grant && site.state.isPrivate) throw new Refusal(404, "Not Found");
    const { handler, params } = found(findRoute(routes, method, path, site.fullName));
    return await handler({ site, grant, params, url, body, accept: String(headers.accept) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: error.status, body: { message: error.message, errors: error.errors } };
  }
}

/** Runs the interceptions that are due, and gives the first fault among them. */
async function intercept({ interceptions }: Wiring, request: LoggedRequest, moment: "before" | "after") {
  for (const interception of [...interceptions]) {
    const { when = "before", times = 1 } = interception;
    if (when !== moment || times === 0 || !matches(interception, request)) continue;
    interception.times = times - 1;
    await interception.run?.(request);
    if (interception.fault !== undefined) return (request.fault = interception.fault);
  }
  return undefined;
}

export async function serve(wiring: Wiring, incoming: IncomingMessage, response: ServerResponse) {
  const bytes = await buffer(incoming);
  const url = new URL(incoming.url!, wiring.site.serverUrl);
  const { api, path } = locate(url.pathname, wiring.enterprise);
  const method = incoming.method!;
  const body = api === "git" || bytes.length === 0 ? {} : JSON.parse(bytes.toString());
  const request: LoggedRequest = {
    index: wiring.requests.length,
    api,
    method,
    path,
    query: Object.fromEntries(url.searchParams),
    headers: incoming.headers,
    body,
    isWrite: api === "graphql" ? /^\s*mutation\b/m.test(body.query) : api === "rest" && method !== "GET",
    applied: false,
  };
  wiring.requests.push(request);

  const early = await intercept(wiring, request, "before");
  if (early !== undefined) return sendFault(response, early);
  const reply = await (api === "git" ? serveGit(wiring.site, incoming, url, bytes) : answer(wiring, request, url));
  request.status = reply.status ?? 200;
  request.applied = request.status < 400 && !(reply.body as { errors?: unknown } | undefined)?.errors;
  const late = await intercept(wiring, request, "after");
  return late === undefined ? send(response, reply) : sendFault(response, late, reply);
}
