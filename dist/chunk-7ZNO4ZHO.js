import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Octokit,
  legacyRestEndpointMethods,
  paginateRest
} from "./chunk-4NNJ6ASB.js";
import {
  DEFAULT_WAIT_SECONDS,
  MAX_RATE_LIMIT_WAITS,
  READ_RETRY_DELAYS_MS,
  REQUEST_TIMEOUT_MS,
  currentToken,
  pause,
  reasonToStop
} from "./chunk-EE7FOBAN.js";
import {
  proxyAwareFetch
} from "./chunk-34QBHYBZ.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import {
  VERSION
} from "./chunk-UOGCWLID.js";
import {
  readProxies
} from "./chunk-ZBBY5JIG.js";
import {
  pLimit
} from "./chunk-7W6MS7KO.js";
import {
  systemClock,
  withTimeout
} from "./chunk-CMOF76F5.js";
import {
  clip
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  messageOf
} from "./chunk-RLXYQE3T.js";

// src/adapters/forge/github/github-error.ts
var KINDS = {
  GITHUB_FORBIDDEN: "forbidden",
  GITHUB_REJECTED: "rejected",
  GITHUB_UNAVAILABLE: "unavailable"
};
var GitHubError = class extends ForgeError {
  status;
  mayHaveLanded;
  retryAfterSeconds;
  constructor(code, problem, fix, outcome) {
    super(KINDS[code] ?? "fatal", problem, fix, code);
    this.status = outcome.status;
    this.mayHaveLanded = outcome.mayHaveLanded;
    this.retryAfterSeconds = outcome.retryAfterSeconds;
  }
};
var FIXES = {
  GITHUB_AUTH_FAILED: "Check that the GitHub token is right and has not expired.",
  GITHUB_FORBIDDEN: "Give the token the permission that this needs, in the workflow's permissions block.",
  GITHUB_NOT_FOUND: "Check the name and the number, and that the token may read the repository.",
  GITHUB_REJECTED: "If the request looks right, please report this.",
  GITHUB_RATE_LIMITED: "Run again when the limit has lifted, or use a token with a higher one.",
  GITHUB_UNAVAILABLE: "Check the network, any proxy and GitHub's status, then run again."
};
var BY_STATUS = {
  401: "GITHUB_AUTH_FAILED",
  403: "GITHUB_FORBIDDEN",
  404: "GITHUB_NOT_FOUND",
  408: "GITHUB_UNAVAILABLE",
  410: "GITHUB_NOT_FOUND",
  429: "GITHUB_RATE_LIMITED"
};
var BY_GRAPHQL_TYPE = {
  FORBIDDEN: "GITHUB_FORBIDDEN",
  INSUFFICIENT_SCOPES: "GITHUB_FORBIDDEN",
  NOT_FOUND: "GITHUB_NOT_FOUND",
  RATE_LIMIT: "GITHUB_RATE_LIMITED",
  RATE_LIMITED: "GITHUB_RATE_LIMITED",
  INTERNAL: "GITHUB_UNAVAILABLE",
  SERVICE_UNAVAILABLE: "GITHUB_UNAVAILABLE"
};
var NEVER_SENT = /* @__PURE__ */ new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);
var TOO_FAST_WAIT_SECONDS = 2;
var detailSchema = external_exports.object({ message: external_exports.string(), type: external_exports.string(), code: external_exports.string(), field: external_exports.string() }).partial();
var bodySchema = external_exports.object({ message: external_exports.string().optional(), errors: external_exports.array(external_exports.union([external_exports.string(), detailSchema])).default([]) }).catch({ errors: [] });
function explanation({ message, errors }) {
  const details = errors.map(
    (error) => typeof error === "string" ? error : error.message ?? [error.field, error.code].join(" ")
  );
  return [message, ...details].filter(Boolean).join("; ");
}
function inBrackets(text) {
  return text === "" ? "" : ` (${clip(text, 300).replace(/\s+/g, " ")})`;
}
function codeOf({ status, headers }, said, tooFast, graphqlType = "") {
  const limited = "retry-after" in headers || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(said);
  if (status === 403 && limited) return "GITHUB_RATE_LIMITED";
  if (tooFast) return "GITHUB_RATE_LIMITED";
  if (status >= 500 || said.startsWith("Something went wrong")) return "GITHUB_UNAVAILABLE";
  return BY_STATUS[status] ?? BY_GRAPHQL_TYPE[graphqlType] ?? "GITHUB_REJECTED";
}
function waitAskedFor({ headers }, tooFast) {
  const seconds = Number(headers["retry-after"]);
  if (seconds >= 0) return seconds;
  if (tooFast) return TOO_FAST_WAIT_SECONDS;
  const untilReset = Number(headers["x-ratelimit-reset"]) - Date.now() / 1e3 + 1;
  return headers["x-ratelimit-remaining"] === "0" && untilReset > 0 ? untilReset : DEFAULT_WAIT_SECONDS;
}
function refused({ label, isWrite }, answer) {
  const body = bodySchema.parse(answer.data);
  const said = explanation(body);
  const tooFast = /submitted too quickly/i.test(said) || body.errors.some((error) => typeof error !== "string" && error.code === "abuse");
  const code = codeOf(answer, said, tooFast, body.errors.find((error) => typeof error !== "string")?.type);
  const how = answer.status === 200 ? "an error" : answer.status;
  return new GitHubError(code, `GitHub answered ${label} with ${how}${inBrackets(said)}.`, FIXES[code], {
    status: answer.status,
    mayHaveLanded: isWrite && code === "GITHUB_UNAVAILABLE",
    retryAfterSeconds: code === "GITHUB_RATE_LIMITED" ? waitAskedFor(answer, tooFast) : void 0
  });
}
function unreadable({ label, isWrite }, status) {
  const problem = `the answer to ${label} was not GitHub's JSON, or was cut off.`;
  return new GitHubError("GITHUB_UNAVAILABLE", problem, FIXES.GITHUB_UNAVAILABLE, { status, mayHaveLanded: isWrite });
}
function unanswered({ label, isWrite }, error, token) {
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  const errno = cause instanceof Error && "code" in cause ? String(cause.code) : "";
  const said = messageOf(cause) || errno;
  const problem = `GitHub did not answer ${label}${inBrackets(token ? said.replaceAll(token, "***") : said)}.`;
  return new GitHubError("GITHUB_UNAVAILABLE", problem, FIXES.GITHUB_UNAVAILABLE, {
    mayHaveLanded: isWrite && !NEVER_SENT.has(errno)
  });
}
function shaped(schema, data, subject) {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join(".") ?? "";
  throw new GitHubError(
    "GITHUB_UNAVAILABLE",
    `the answer about ${subject} is not in GitHub's form${field === "" ? "" : `, at ${field}`}.`,
    "Check the API URL and any proxy, then run again.",
    { status: 200, mayHaveLanded: false }
  );
}

// node_modules/@octokit/plugin-request-log/dist-src/version.js
var VERSION2 = "6.0.0";

// node_modules/@octokit/plugin-request-log/dist-src/index.js
function requestLog(octokit) {
  octokit.hook.wrap("request", (request, options) => {
    octokit.log.debug("request", options);
    const start = Date.now();
    const requestOptions = octokit.request.endpoint.parse(options);
    const path = requestOptions.url.replace(options.baseUrl, "");
    return request(options).then((response) => {
      const requestId = response.headers["x-github-request-id"];
      octokit.log.info(
        `${requestOptions.method} ${path} - ${response.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      return response;
    }).catch((error) => {
      const requestId = error.response?.headers["x-github-request-id"] || "UNKNOWN";
      octokit.log.error(
        `${requestOptions.method} ${path} - ${error.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      throw error;
    });
  });
}
requestLog.VERSION = VERSION2;

// node_modules/@octokit/rest/dist-src/version.js
var VERSION3 = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION3}`
  }
);

// src/adapters/forge/github/client.ts
var WRITE_SPACING_MS = 1e3;
var REQUESTS_AT_ONCE = 10;
var ignore = () => void 0;
var silent = { debug: ignore, info: ignore, warn: ignore, error: ignore };
function createGitHub(settings) {
  readProxies();
  const github = new Octokit2({
    baseUrl: settings.apiUrl.replace(/\/$/, ""),
    userAgent: `inquest/${VERSION}`,
    log: silent,
    request: { fetch: wholeAnswerFetch(settings), log: silent }
  });
  const inTurn = pLimit(REQUESTS_AT_ONCE);
  let spaced = false;
  github.hook.wrap("request", async (send, request) => {
    const isGraphql = request.method === "POST" && request.url.endsWith("/graphql");
    if (isGraphql && settings.graphqlUrl) request.url = settings.graphqlUrl;
    const attempt = {
      label: `${request.method} ${github.request.endpoint.parse(request).url.replace(/^\w+:\/\/[^/]+|\?.*/g, "")}`,
      isWrite: isGraphql ? /^\s*mutation\b/m.test(request.query) : !["GET", "HEAD"].includes(request.method)
    };
    const delays = attempt.isWrite ? [] : [...READ_RETRY_DELAYS_MS];
    let waits = 0;
    if (spaced && attempt.isWrite) await pause(WRITE_SPACING_MS, settings);
    for (; ; ) {
      const before = stopped(settings, false);
      if (before) throw before;
      let failure;
      let token;
      try {
        token = await currentToken(settings.token);
        if (token) request.headers.authorization = `token ${token.replace(/^(token|bearer) +/i, "")}`;
        const answer = await inTurn(send, request);
        failure = flawOf(attempt, answer, isGraphql);
        if (!failure) return answer;
      } catch (error) {
        failure = hasAnswer(error) ? refused(attempt, error.response) : unanswered(attempt, error, token);
      }
      const again = failure.retryAfterSeconds === void 0 ? failure.code === "GITHUB_UNAVAILABLE" && await pause(delays.shift(), settings) : waits++ < MAX_RATE_LIMIT_WAITS && await pause(failure.retryAfterSeconds * 1e3, settings);
      spaced ||= attempt.isWrite && failure.code === "GITHUB_RATE_LIMITED";
      if (!again) throw stopped(settings, failure.mayHaveLanded) ?? failure;
    }
  });
  return github;
}
function wholeAnswerFetch(settings) {
  const { clock = systemClock, signal, deadline = Infinity } = settings;
  return (url, init) => {
    const ms = Math.min(REQUEST_TIMEOUT_MS, deadline - clock.now() + 1);
    const reason = new Error(`timed out after ${Math.round(ms / 100) / 10} s`);
    return withTimeout({ clock, ms, reason, signal }, async (limited) => {
      const signals = [limited, init.signal].filter((each) => each != null);
      const response = await proxyAwareFetch(url, { ...init, signal: AbortSignal.any(signals) });
      const body = await response.arrayBuffer();
      const whole = new Response(body.byteLength > 0 ? body : null, {
        status: response.status,
        headers: [...response.headers]
      });
      return Object.defineProperty(whole, "url", { value: response.url });
    });
  };
}
function hasAnswer(error) {
  return error instanceof Error && "response" in error && error.response !== void 0;
}
function flawOf(attempt, answer, isGraphql) {
  const { data, status } = answer;
  if (status === 204 || status === 205) return void 0;
  if (typeof data !== "object" || data === null || data instanceof ArrayBuffer) return unreadable(attempt, status);
  if (!isGraphql) return void 0;
  if ("errors" in data && data.errors) return refused(attempt, answer);
  return "data" in data && data.data ? void 0 : unreadable(attempt, status);
}
function stopped(settings, mayHaveLanded) {
  const reason = reasonToStop("GitHub", settings);
  return reason && new GitHubError(reason.code, reason.problem, reason.fix, { mayHaveLanded });
}

export {
  GitHubError,
  shaped,
  createGitHub
};
