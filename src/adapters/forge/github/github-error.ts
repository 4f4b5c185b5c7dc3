import { z } from "zod/v3";
import { type ErrorCode, messageOf } from "../../../core/domain/errors.js";
import { clip } from "../../../core/domain/text/lines.js";
import { ForgeError } from "../../../core/ports/forge.js";
import { DEFAULT_WAIT_SECONDS } from "../limits.js";

interface Outcome {
  /** The HTTP status. Absent when no answer came, and 200 for an unreadable answer or a GraphQL error. */
  status?: number;
  /** A write that may have taken effect although it failed. Look at what exists before sending it again. */
  mayHaveLanded: boolean;
  /** For a rate limit, how long GitHub asked to wait. */
  retryAfterSeconds?: number;
}

const KINDS: Partial<Record<ErrorCode, ForgeError["kind"]>> = {
  GITHUB_FORBIDDEN: "forbidden",
  GITHUB_REJECTED: "rejected",
  GITHUB_UNAVAILABLE: "unavailable",
};

/** A failed request to GitHub. */
export class GitHubError extends ForgeError implements Outcome {
  readonly status?: number;
  readonly mayHaveLanded: boolean;
  readonly retryAfterSeconds?: number;

  constructor(code: ErrorCode, problem: string, fix: string, outcome: Outcome) {
    super(KINDS[code] ?? "fatal", problem, fix, code);
    this.status = outcome.status;
    this.mayHaveLanded = outcome.mayHaveLanded;
    this.retryAfterSeconds = outcome.retryAfterSeconds;
  }
}

export interface Attempt {
  /** Such as `GET /repos/acme/shop/pulls/7`. */
  label: string;
  isWrite: boolean;
}

export interface Answer {
  status: number;
  headers: Record<string, string | number | undefined>;
  data: unknown;
}

const FIXES = {
  GITHUB_AUTH_FAILED: "Check that the GitHub token is right and has not expired.",
  GITHUB_FORBIDDEN: "Give the token the permission that this needs, in the workflow's permissions block.",
  GITHUB_NOT_FOUND: "Check the name and the number, and that the token may read the repository.",
  GITHUB_REJECTED: "If the request looks right, please report this.",
  GITHUB_RATE_LIMITED: "Run again when the limit has lifted, or use a token with a higher one.",
  GITHUB_UNAVAILABLE: "Check the network, any proxy and GitHub's status, then run again.",
} as const;

type GitHubCode = keyof typeof FIXES;

const BY_STATUS: Record<number, GitHubCode | undefined> = {
  401: "GITHUB_AUTH_FAILED",
  403: "GITHUB_FORBIDDEN",
  404: "GITHUB_NOT_FOUND",
  408: "GITHUB_UNAVAILABLE",
  410: "GITHUB_NOT_FOUND",
  429: "GITHUB_RATE_LIMITED",
};

const BY_GRAPHQL_TYPE: Record<string, GitHubCode | undefined> = {
  FORBIDDEN: "GITHUB_FORBIDDEN",
  INSUFFICIENT_SCOPES: "GITHUB_FORBIDDEN",
  NOT_FOUND: "GITHUB_NOT_FOUND",
  RATE_LIMIT: "GITHUB_RATE_LIMITED",
  RATE_LIMITED: "GITHUB_RATE_LIMITED",
  INTERNAL: "GITHUB_UNAVAILABLE",
  SERVICE_UNAVAILABLE: "GITHUB_UNAVAILABLE",
};

/** With these, no byte of the request left this machine. */
const NEVER_SENT = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);

/** A refusal of writes that came too fast names no time, and mostly lifts at once. */
const TOO_FAST_WAIT_SECONDS = 2;

const detailSchema = z.object({ message: z.string(), type: z.string(), code: z.string(), field: z.string() }).partial();
const bodySchema = z
  .object({ message: z.string().optional(), errors: z.array(z.union([z.string(), detailSchema])).default([]) })
  .catch({ errors: [] });

function explanation({ message, errors }: z.infer<typeof bodySchema>): string {
  const details = errors.map((error) =>
    typeof error === "string" ? error : (error.message ?? [error.field, error.code].join(" ")),
  );
  return [message, ...details].filter(Boolean).join("; ");
}

function inBrackets(text: string): string {
  return text === "" ? "" : ` (${clip(text, 300).replace(/\s+/g, " ")})`;
}

function codeOf({ status, headers }: Answer, said: string, tooFast: boolean, graphqlType = ""): GitHubCode {
  const limited = "retry-after" in headers || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(said);
  if (status === 403 && limited) return "GITHUB_RATE_LIMITED";
  // Writes that come too fast can be refused as if they were invalid, in REST and in GraphQL.
  if (tooFast) return "GITHUB_RATE_LIMITED";
  // A GraphQL query that times out inside GitHub has no type, only these words.
  if (status >= 500 || said.startsWith("Something went wrong")) return "GITHUB_UNAVAILABLE";
  return BY_STATUS[status] ?? BY_GRAPHQL_TYPE[graphqlType] ?? "GITHUB_REJECTED";
}

function waitAskedFor({ headers }: Answer, tooFast: boolean): number {
  const seconds = Number(headers["retry-after"]);
  if (seconds >= 0) return seconds;
  if (tooFast) return TOO_FAST_WAIT_SECONDS;
  const untilReset = Number(headers["x-ratelimit-reset"]) - Date.now() / 1000 + 1;
  return headers["x-ratelimit-remaining"] === "0" && untilReset > 0 ? untilReset : DEFAULT_WAIT_SECONDS;
}

/** GitHub answered with an error status, or with GraphQL errors. */
export function refused({ label, isWrite }: Attempt, answer: Answer): GitHubError {
  const body = bodySchema.parse(answer.data);
  const said = explanation(body);
  const tooFast =
    /submitted too quickly/i.test(said) ||
    body.errors.some((error) => typeof error !== "string" && error.code === "abuse");
  const code = codeOf(answer, said, tooFast, body.errors.find((error) => typeof error !== "string")?.type);
  const how = answer.status === 200 ? "an error" : answer.status;
  return new GitHubError(code, `GitHub answered ${label} with ${how}${inBrackets(said)}.`, FIXES[code], {
    status: answer.status,
    mayHaveLanded: isWrite && code === "GITHUB_UNAVAILABLE",
    retryAfterSeconds: code === "GITHUB_RATE_LIMITED" ? waitAskedFor(answer, tooFast) : undefined,
  });
}

/** The status meant success, and the body was a web page or only part of the JSON. */
export function unreadable({ label, isWrite }: Attempt, status: number): GitHubError {
  const problem = `the answer to ${label} was not GitHub's JSON, or was cut off.`;
  return new GitHubError("GITHUB_UNAVAILABLE", problem, FIXES.GITHUB_UNAVAILABLE, { status, mayHaveLanded: isWrite });
}

/** No whole answer came. The token is masked because a library's complaint about a header quotes it. */
export function unanswered({ label, isWrite }: Attempt, error: unknown, token: string | undefined): GitHubError {
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  const errno = cause instanceof Error && "code" in cause ? String(cause.code) : "";
  const said = messageOf(cause) || errno;
  const problem = `GitHub did not answer ${label}${inBrackets(token ? said.replaceAll(token, "***") : said)}.`;
  return new GitHubError("GITHUB_UNAVAILABLE", problem, FIXES.GITHUB_UNAVAILABLE, {
    mayHaveLanded: isWrite && !NEVER_SENT.has(errno),
  });
}

/** Checks an answer's shape, so that JSON from something other than GitHub is never read as an empty result. */
export function shaped<T>(schema: z.ZodType<T, z.ZodTypeDef, unknown>, data: unknown, subject: string): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join(".") ?? "";
  throw new GitHubError(
    "GITHUB_UNAVAILABLE",
    `the answer about ${subject} is not in GitHub's form${field === "" ? "" : `, at ${field}`}.`,
    "Check the API URL and any proxy, then run again.",
    { status: 200, mayHaveLanded: false },
  );
}
