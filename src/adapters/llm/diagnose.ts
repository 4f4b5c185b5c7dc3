// Turns a failed attempt into an error that a person can act on.
import type { ErrorCode } from "../../core/domain/errors.js";
import { clip } from "../../core/domain/text/lines.js";
import { ModelError } from "../../core/ports/llm.js";
import type { Connection } from "./connection.js";
import type { Complaint, Failure } from "./failure.js";

type Diagnosis = [code: ErrorCode, problem: string, fix: string];

const MODEL_WITHOUT_RETENTION_RULE = "claude-opus-5-5";
const TRY_LATER = "Run it again later.";
const CHECK_ENDPOINT = "Check base_url and provider.";
const SHRINK = "Lower batch_tokens or max_output_tokens, or use a model with a larger context window.";

const TOO_LONG =
  /(prompt|input) is too long|context[ _-](length|window|size|limit)|maximum model length|too many (input )?tokens/i;
const NO_BALANCE = /insufficient[ _](quota|balance)|spend_limit|billing_|credit balance|usage limits/i;
const UNKNOWN_MODEL = /model_not_found|model not exist|(invalid|unknown) model|supported API model names/i;
const CERTIFICATE = /CERT|UNABLE_TO_VERIFY|ERR_SSL|ERR_TLS/;
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
const PROXY_REFUSED = /^Proxy response/;

/** The failures that were surely not billed and may pass. */
export function isRetryable(failure: Failure): boolean {
  if (failure.kind === "network") return failure.code === "ECONNREFUSED";
  return failure.kind === "status" && [429, 503, 529].includes(failure.status) && !says(failure, NO_BALANCE);
}

export function diagnose(failure: Failure, connection: Connection): ModelError {
  return new ModelError(...explain(failure, connection), maybeBilled(failure));
}

function maybeBilled(failure: Failure): boolean {
  if (failure.kind === "status")
    return failure.status === 408 || (failure.status >= 500 && ![503, 529].includes(failure.status));
  if (failure.kind !== "network") return true;
  return !(NEVER_CONNECTED.test(failure.code) || CERTIFICATE.test(failure.code) || PROXY_REFUSED.test(failure.message));
}

function explain(failure: Failure, { model, baseUrl, apiKey, timeoutSeconds }: Connection): Diagnosis {
  const endpoint = `the model endpoint ${new URL(baseUrl).host}`;
  const detail = "message" in failure ? quote(failure.message, apiKey) : "";
  switch (failure.kind) {
    case "status": {
      // Some endpoints repeat part of a wrong key, which no search for the whole key would find.
      const [code, fix] = explainStatus(failure, model);
      return [code, `${endpoint} answered ${failure.status} for ${model}${failure.status === 401 ? "" : detail}.`, fix];
    }
    case "network":
      return [
        "MODEL_UNAVAILABLE",
        `the connection to ${endpoint} failed${detail}.`,
        CERTIFICATE.test(failure.code)
          ? "Check base_url. For a private certificate authority, set NODE_EXTRA_CA_CERTS."
          : "Check base_url, that the server is running, and HTTPS_PROXY and NO_PROXY if you use a proxy.",
      ];
    case "timeout":
      return [
        "MODEL_TIMEOUT",
        `${model} did not finish its answer in ${timeoutSeconds} s.`,
        "Raise request_timeout_seconds, or lower effort or batch_tokens.",
      ];
    case "stream_error": {
      const problem = `${endpoint} ended its answer with an error${detail}.`;
      return says(failure, TOO_LONG)
        ? ["MODEL_PROMPT_TOO_LONG", problem, SHRINK]
        : ["MODEL_UNAVAILABLE", problem, TRY_LATER];
    }
    case "stopped":
      return explainStop(failure.reason, `${model} stopped early${quote(failure.reason, apiKey)}.`);
    case "not_protocol":
      return ["MODEL_BAD_RESPONSE", `${endpoint} did not answer with a stream${detail}.`, CHECK_ENDPOINT];
    case "broke_off":
      return [
        "MODEL_BAD_RESPONSE",
        `the answer from ${endpoint} broke off or was unreadable${detail}.`,
        "Run it again. If it recurs, check provider, and any proxy or gateway on the way.",
      ];
  }
}

function explainStatus(failure: Extract<Failure, { kind: "status" }>, model: string): [ErrorCode, string] {
  const { status, retryAfterMs } = failure;
  if (status === 401) return ["MODEL_AUTH_FAILED", "Check that api_key is a key for this endpoint."];
  if (status < 400) return ["MODEL_NOT_FOUND", "Redirects are not followed. Set base_url to the final address."];
  if (status === 402 || says(failure, NO_BALANCE))
    return ["MODEL_QUOTA_EXCEEDED", "Add credit to the account, or raise its spending limit."];
  if (status === 429) {
    const wait = retryAfterMs ? `It asks for a wait of ${Math.ceil(retryAfterMs / 1000)} s. ` : "";
    return ["MODEL_RATE_LIMITED", `${wait}Lower concurrency, or run it again later.`];
  }
  if (status === 413 || says(failure, TOO_LONG)) return ["MODEL_PROMPT_TOO_LONG", SHRINK];
  if (status >= 500 || status === 408) return ["MODEL_UNAVAILABLE", TRY_LATER];
  if (says(failure, /retention/i))
    return [
      "MODEL_RETENTION_REQUIRED",
      `Use ${MODEL_WITHOUT_RETENTION_RULE} in place of ${model}, or turn on 30-day data retention for the organisation.`,
    ];
  if (status === 403) return ["MODEL_AUTH_FAILED", "Check that api_key may use this model from this network."];
  if (status === 404 || status === 405 || says(failure, UNKNOWN_MODEL))
    return ["MODEL_NOT_FOUND", "Check model, verify_model, base_url and provider."];
  return ["MODEL_REQUEST_REJECTED", fixForRejection(failure)];
}

function fixForRejection(complaint: Complaint): string {
  if (says(complaint, /max_(completion_)?tokens/)) return "Lower max_output_tokens to what the model allows.";
  if (says(complaint, /support tools|tool choice|function (tools|calling)/i))
    return "For an endpoint without tool calls, set structured_output to json.";
  if (says(complaint, /effort/i)) return "Set effort to auto, or to a level that the model has.";
  if (says(complaint, /cache_control/)) return "Set prompt_cache to off.";
  return "Check that provider and model suit the endpoint.";
}

function explainStop(reason: string, problem: string): Diagnosis {
  if (TOO_LONG.test(reason)) return ["MODEL_PROMPT_TOO_LONG", problem, SHRINK];
  const overloaded = ["insufficient_system_resource", "aborted", "abort", "error"].includes(reason);
  return [overloaded ? "MODEL_UNAVAILABLE" : "MODEL_BAD_RESPONSE", problem, TRY_LATER];
}

function says({ message, codes }: Complaint, pattern: RegExp): boolean {
  return pattern.test(`${codes} ${message}`);
}

/** The endpoint's own words: without the key, on one line, and short. */
function quote(message: string, apiKey: string | undefined): string {
  const line = (apiKey ? message.replaceAll(apiKey, "***") : message).replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line === "" ? "" : ` (${clip(line, 300)})`;
}
