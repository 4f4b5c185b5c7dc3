import { Octokit } from "@octokit/rest";
import pLimit from "p-limit";
import { VERSION } from "../../../core/domain/version.js";
import { systemClock, withTimeout } from "../../../core/ports/clock.js";
import { proxyAwareFetch } from "../../http/fetch.js";
import { readProxies } from "../../http/proxy.js";
import { MAX_RATE_LIMIT_WAITS, pause, READ_RETRY_DELAYS_MS, reasonToStop, REQUEST_TIMEOUT_MS } from "../limits.js";
import { currentToken, type ForgeSettings } from "../settings.js";
import { type Answer, type Attempt, GitHubError, refused, unanswered, unreadable } from "./github-error.js";

/** Every request through it, REST or GraphQL, gives a whole answer or rejects with a `GitHubError`. */
export type GitHub = Octokit;

export type GitHubSettings = Omit<ForgeSettings, "repository">;

/** What GitHub asks for between writes. A run writes only a handful, so it is kept once GitHub has refused one. */
const WRITE_SPACING_MS = 1000;
/** GitHub counts many requests at once as abuse. */
const REQUESTS_AT_ONCE = 10;

const ignore = (): void => undefined;
const silent = { debug: ignore, info: ignore, warn: ignore, error: ignore };

export function createGitHub(settings: GitHubSettings): GitHub {
  // A proxy variable that cannot be read is refused here, and not retried as an outage.
  readProxies();
  const github = new Octokit({
    baseUrl: settings.apiUrl.replace(/\/$/, ""),
    userAgent: `inquest/${VERSION}`,
    log: silent,
    request: { fetch: wholeAnswerFetch(settings), log: silent },
  });

  const inTurn = pLimit(REQUESTS_AT_ONCE);
  let spaced = false;
  github.hook.wrap("request", async (send, request) => {
    const isGraphql = request.method === "POST" && request.url.endsWith("/graphql");
    if (isGraphql && settings.graphqlUrl) request.url = settings.graphqlUrl;
    const attempt: Attempt = {
      label: `${request.method} ${github.request.endpoint.parse(request).url.replace(/^\w+:\/\/[^/]+|\?.*/g, "")}`,
      isWrite: isGraphql ? /^\s*mutation\b/m.test(request.query) : !["GET", "HEAD"].includes(request.method),
    };
    const delays = attempt.isWrite ? [] : [...READ_RETRY_DELAYS_MS];
    let waits = 0;
    if (spaced && attempt.isWrite) await pause(WRITE_SPACING_MS, settings);
    for (;;) {
      const before = stopped(settings, false);
      if (before) throw before;
      let failure: GitHubError | undefined;
      let token: string | undefined;
      try {
        token = await currentToken(settings.token);
        if (token) request.headers.authorization = `token ${token.replace(/^(token|bearer) +/i, "")}`;
        const answer = await inTurn(send, request);
        failure = flawOf(attempt, answer, isGraphql);
        if (!failure) return answer;
      } catch (error) {
        failure = hasAnswer(error) ? refused(attempt, error.response) : unanswered(attempt, error, token);
      }
      // A rate-limited request had no effect, so a write may be sent again too.
      const again =
        failure.retryAfterSeconds === undefined
          ? failure.code === "GITHUB_UNAVAILABLE" && (await pause(delays.shift(), settings))
          : waits++ < MAX_RATE_LIMIT_WAITS && (await pause(failure.retryAfterSeconds * 1000, settings));
      spaced ||= attempt.isWrite && failure.code === "GITHUB_RATE_LIMITED";
      if (!again) throw stopped(settings, failure.mayHaveLanded) ?? failure;
    }
  });
  return github;
}

/** Reads the body here, since Octokit takes a body that breaks off for an empty one. */
function wholeAnswerFetch(settings: GitHubSettings) {
  const { clock = systemClock, signal, deadline = Infinity } = settings;
  return (url: string, init: RequestInit): Promise<Response> => {
    const ms = Math.min(REQUEST_TIMEOUT_MS, deadline - clock.now() + 1);
    const reason = new Error(`timed out after ${Math.round(ms / 100) / 10} s`);
    return withTimeout({ clock, ms, reason, signal }, async (limited) => {
      const signals = [limited, init.signal].filter((each) => each != null);
      const response = await proxyAwareFetch(url, { ...init, signal: AbortSignal.any(signals) });
      const body = await response.arrayBuffer();
      const whole = new Response(body.byteLength > 0 ? body : null, {
        status: response.status,
        headers: [...response.headers],
      });
      // Pagination reads the URL, and the constructor cannot set it.
      return Object.defineProperty(whole, "url", { value: response.url });
    });
  };
}

function hasAnswer(error: unknown): error is { response: Answer } {
  return error instanceof Error && "response" in error && error.response !== undefined;
}

/** Every request asks for JSON. Octokit hands over whatever else comes as a string or as bytes. */
function flawOf(attempt: Attempt, answer: Answer, isGraphql: boolean): GitHubError | undefined {
  const { data, status } = answer;
  if (status === 204 || status === 205) return undefined;
  if (typeof data !== "object" || data === null || data instanceof ArrayBuffer) return unreadable(attempt, status);
  if (!isGraphql) return undefined;
  if ("errors" in data && data.errors) return refused(attempt, answer);
  return "data" in data && data.data ? undefined : unreadable(attempt, status);
}

function stopped(settings: GitHubSettings, mayHaveLanded: boolean): GitHubError | undefined {
  const reason = reasonToStop("GitHub", settings);
  return reason && new GitHubError(reason.code, reason.problem, reason.fix, { mayHaveLanded });
}
