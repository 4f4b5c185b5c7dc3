import { type ServerResponse, STATUS_CODES } from "node:http";
import { leaveHanging } from "../clock.js";
import type { Reply } from "./route.js";

export interface LoggedRequest {
  /** Counts from 0. */
  index: number;
  api: "rest" | "graphql" | "git";
  method: string;
  /** Without the query, and without the prefix of GitHub Enterprise Server. */
  path: string;
  query: Record<string, string>;
  headers: Record<string, string | string[] | undefined>;
  body: Record<string, unknown>;
  /** A REST request that is not a GET, or a GraphQL mutation. */
  isWrite: boolean;
  /** The request was carried out, whatever the client was told. */
  applied: boolean;
  /** What the stand-in answered before any fault. Absent when a fault came first. */
  status?: number;
  fault?: Fault;
}

/**
 * A status; a dropped connection; no answer; half a body and then silence (`stall`) or a dropped connection (`cut`);
 * half a body sent as if it were whole (`truncated`); a web page with status 200; or one of the two 422s with which
 * GitHub refuses writes that come too fast.
 */
export type Fault =
  number | Reply | "reset" | "hang" | "stall" | "cut" | "truncated" | "html" | "abuse" | "submitted too quickly";

export interface Interception {
  /** An index in `requests`, a pattern for `METHOD /path`, or a test. By default, any request. */
  at?: number | RegExp | ((request: LoggedRequest) => boolean);
  /** Whether it comes before the request takes effect, the default, or after. */
  when?: "before" | "after";
  /** How many matching requests it applies to. By default one. */
  times?: number;
  fault?: Fault;
  /** Runs at that moment: to push a commit, say, or to kill the client. */
  run?: (request: LoggedRequest) => unknown;
}

export function matches({ at }: Interception, request: LoggedRequest) {
  if (typeof at === "number") return at === request.index;
  if (at instanceof RegExp) return at.test(`${request.method} ${request.path}`);
  return at?.(request) ?? true;
}

function encode({ status = 200, headers, body }: Reply) {
  const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body) ?? "");
  const standard = { "content-type": "application/json; charset=utf-8", "content-length": String(bytes.length) };
  return { status, headers: { ...standard, ...headers }, bytes };
}

export function send(response: ServerResponse, reply: Reply) {
  const { status, headers, bytes } = encode(reply);
  response.writeHead(status, headers).end(bytes);
}

function statusReply(status: number): Reply {
  if (status !== 429) return { status, body: { message: STATUS_CODES[status] } };
  return { status, headers: { "retry-after": "1" }, body: { message: "You have exceeded a secondary rate limit." } };
}

/** `reply` is the true answer, when the request was carried out. */
export function sendFault(response: ServerResponse, fault: Fault, reply: Reply = { body: { message: "Unfinished" } }) {
  if (typeof fault !== "string") return send(response, typeof fault === "number" ? statusReply(fault) : fault);
  const { status, headers, bytes } = encode(reply);
  const half = bytes.subarray(0, bytes.length >> 1);
  switch (fault) {
    case "hang":
      return leaveHanging(response);
    case "reset":
      return void response.socket?.resetAndDestroy();
    case "stall":
      return void response.writeHead(status, headers).write(half, () => leaveHanging(response));
    case "cut":
      return void response.writeHead(status, headers).write(half, () => response.destroy());
    case "truncated":
      return send(response, { ...reply, body: half });
    case "abuse": {
      const errors = [{ resource: "PullRequestReview", code: "abuse", field: "base" }];
      return send(response, { status: 422, body: { message: "Validation Failed", errors } });
    }
    case "submitted too quickly":
      return send(response, { status: 422, body: { message: "Unprocessable Entity", errors: [`was ${fault}`] } });
    case "html":
      return send(response, {
        headers: { "content-type": "text/html; charset=utf-8" },
        body: Buffer.from("<!doctype html><title>Sign in</title><p>Sign in to use this network."),
      });
  }
}
