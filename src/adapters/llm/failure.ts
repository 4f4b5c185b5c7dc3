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
  /** An error inside an answer that began with a 200. */
  | ({ kind: "stream_error" } & Complaint)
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
  // Both SDKs put the body of a stream's error event in `error`.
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

const words = z.string().optional().catch(undefined);
const errorSchema = z.object({
  error: z.unknown(),
  message: words,
  detail: words,
  type: words,
  code: words,
  details: z.object({ error_code: words }).optional().catch(undefined),
});

/** Anthropic and OpenAI nest an object under `error`, Ollama a string, and vLLM may put the fields at the top. */
export function complaintIn(body: unknown): Complaint {
  const { data } = errorSchema.safeParse(body);
  if (!data) return { message: typeof body === "string" ? body : JSON.stringify(body), codes: "" };
  if (data.error) return complaintIn(data.error);
  return {
    message: data.message ?? data.detail ?? "",
    codes: [data.type, data.code, data.details?.error_code].join(" "),
  };
}
