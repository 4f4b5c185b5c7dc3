import { z } from "zod/v3";
import { messageOf } from "../../core/domain/errors.js";

/** What the endpoint said. `codes` joins its machine-readable type and code. */
export interface Complaint {
  message: string;
  codes: string;
}

export type Failure =
  | ({ kind: "status"; status: number; retryAfterMs: number | undefined } & Complaint)
  | { kind: "network"; code: string; message: string }
  | { kind: "timeout" }
  /** A cloud's SDK could not get the credentials to sign in with. */
  | { kind: "credentials"; message: string }
  /** The endpoint answered a shortened prompt, of this many tokens. */
  | { kind: "truncated"; counted: number }
  /** An error inside an answer that began with a 200. */
  | ({ kind: "stream_error"; beforeContent?: boolean } & Complaint)
  | { kind: "stopped"; reason: string }
  | { kind: "not_protocol"; message: string }
  | { kind: "broke_off"; message: string };

/** Its message is fixed, because the SDKs replace any error whose text mentions a time-out with one of their own. */
export class AttemptFailed extends Error {
  constructor(readonly failure: Failure) {
    super("The attempt failed.");
  }
}

export function failureOf(error: unknown): Failure {
  for (const link of causesOf(error)) if (link instanceof AttemptFailed) return link.failure;
  // The SDKs tell this from a failed connection only in words.
  if (causesOf(error).some(({ message }) => /^Failed to (resolve AWS|acquire Google OAuth) credentials/.test(message)))
    return { kind: "credentials", message: messageOf(causesOf(error).at(-1)) };
  // The SDKs put the body of a stream's error event in `error`.
  if (error instanceof Error && "error" in error && error.error)
    return { kind: "stream_error", ...complaintIn(error.error) };
  return { kind: "broke_off", message: messageOf(error) };
}

/** `fetch` says only "fetch failed". The reason is at the end of its chain of causes. */
export function networkFailureOf(error: unknown): Failure {
  const root = causesOf(error).at(-1);
  const code = root && "code" in root ? String(root.code) : "";
  return { kind: "network", code, message: root?.message || code || messageOf(error) };
}

function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}

const words = z.union([z.string(), z.number()]).optional().catch(undefined);
const errorSchema = z.object({
  error: z.unknown(),
  message: z.unknown(),
  Message: z.unknown(),
  detail: z.unknown(),
  type: words,
  code: words,
  status: words,
  details: z.object({ error_code: words }).optional().catch(undefined),
});

/**
 * Anthropic and OpenAI nest an object under `error`, Ollama a string, and Google puts the whole in a list. AWS and
 * vLLM have the fields at the top. A body of any other form is quoted as it is.
 */
export function complaintIn(body: unknown): Complaint {
  const { data } = errorSchema.safeParse(Array.isArray(body) ? body[0] : body);
  if (!data) return { message: textOf(body), codes: "" };
  const said = data.message ?? data.Message ?? data.detail;
  const inner = data.error ? complaintIn(data.error) : undefined;
  // Web frameworks put the status's name in `error`, and the reason beside it.
  if (inner && !(said && typeof data.error !== "object")) return inner;
  return {
    message: textOf(said ?? body),
    codes: [inner?.message, data.type, data.code, data.status, data.details?.error_code].join(" "),
  };
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
