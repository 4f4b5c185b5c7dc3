// Turns a failed attempt into an error that a person can act on.
import type { ErrorCode } from "../../core/domain/errors.js";
import { PROVIDERS } from "../../core/domain/options/providers.js";
import { clip } from "../../core/domain/text/lines.js";
import { ModelError } from "../../core/ports/llm.js";
import type { Connection } from "./connection.js";
import type { Complaint, Failure } from "./failure.js";

type Diagnosis = [code: ErrorCode, problem: string, fix: string];

const MODEL_WITHOUT_RETENTION_RULE = "claude-opus-5-5";
/** This many characters in a row from a secret are no accident. */
const TELLING_LENGTH = 8;
const TRY_LATER = "Run it again later.";
const ADD_CREDIT = "Add credit to the account, or raise its spending limit.";
const SLOW_DOWN = "Lower concurrency, or run it again later.";
const CHECK_ENDPOINT = "Check base_url and provider.";
const SHRINK = "Lower batch_tokens or max_output_tokens, or use a model with a larger context window.";

const TOO_LONG =
  /(prompt|input) is too long|context[ _-](length|window|size|limit)|maximum (model|prompt) length|model_length|too many (input )?tokens|input token count/i;
const NO_BALANCE = /insufficient[ _](quota|balance)|spend_limit|billing_|credit balance|usage limits/i;
const UNKNOWN_MODEL =
  /model_not_found|model not exist|(invalid|unknown) model|not a valid model|model identifier is invalid|supported API model names|on-demand throughput/i;
const WRONG_KEY = /API key not valid|(incorrect|invalid|valid) API key/i;
const RATE_LIMIT = /rate_limit|throttling|too_many_requests|resource_exhausted|\b429\b/i;
const OVERLOAD = /overloaded|unavailable|no_capacity|\b(503|529)\b/i;
const SERVER_FAULT = /api_error|server_error|internal|\b500\b/i;
const CERTIFICATE = /CERT|UNABLE_TO_VERIFY|ERR_SSL|ERR_TLS/;
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
const PROXY_REFUSED = /^Proxy response/;

/** For a failure that was not billed and may pass: whether the service is busy, has a fault, or is not there. */
export function transienceOf(failure: Failure): "busy" | "fault" | "absent" | undefined {
  if (failure.kind === "network") return failure.code === "ECONNREFUSED" ? "absent" : undefined;
  if (failure.kind === "status" && !says(failure, NO_BALANCE)) {
    if ([429, 503, 529].includes(failure.status)) return "busy";
    return failure.status === 500 && !says(failure, TOO_LONG) ? "fault" : undefined;
  }
  if (failure.kind !== "stream_error" || !failure.beforeContent || says(failure, NO_BALANCE)) return undefined;
  if (RATE_LIMIT.test(failure.codes) || OVERLOAD.test(failure.codes) || /overloaded/i.test(failure.message))
    return "busy";
  return SERVER_FAULT.test(failure.codes) && !says(failure, TOO_LONG) ? "fault" : undefined;
}

export function diagnose(failure: Failure, connection: Connection): ModelError {
  return new ModelError(...explain(failure, connection), maybeBilled(failure));
}

/** A 502 or a 504 comes from a gateway, behind which the model may have gone on working. */
function maybeBilled(failure: Failure): boolean {
  if (failure.kind === "credentials" || transienceOf(failure)) return false;
  if (failure.kind === "status")
    return failure.status === 408 || (failure.status > 500 && ![503, 529].includes(failure.status));
  if (failure.kind === "stream_error")
    return !(failure.beforeContent && (says(failure, TOO_LONG) || says(failure, NO_BALANCE)));
  if (failure.kind !== "network") return true;
  return !(NEVER_CONNECTED.test(failure.code) || CERTIFICATE.test(failure.code) || PROXY_REFUSED.test(failure.message));
}

function explain(failure: Failure, connection: Connection): Diagnosis {
  const { provider, model, baseUrl, secrets, timeoutSeconds } = connection;
  const endpoint = `the model endpoint ${new URL(baseUrl).host}`;
  const detail = "message" in failure ? quote(failure.message, secrets) : "";
  switch (failure.kind) {
    case "status": {
      const [code, fix] = explainStatus(failure, connection);
      return [code, `${endpoint} answered ${failure.status} for ${model}${detail}.`, fix];
    }
    case "credentials":
      return [
        "MODEL_AUTH_FAILED",
        `there are no usable credentials for ${provider}${detail}.`,
        "Sign in to the cloud in an earlier step, which needs the permission id-token: write, or set api_key.",
      ];
    case "truncated":
      return [
        "MODEL_PROMPT_TRUNCATED",
        `${endpoint} read only ${failure.counted} tokens of the prompt, so the answer of ${model} was discarded.`,
        "Give the server a larger context window (OLLAMA_CONTEXT_LENGTH for Ollama), or lower batch_tokens.",
      ];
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
      if (says(failure, NO_BALANCE)) return ["MODEL_QUOTA_EXCEEDED", problem, ADD_CREDIT];
      // Bedrock words a rate limit as "too many tokens".
      if (RATE_LIMIT.test(failure.codes)) return ["MODEL_RATE_LIMITED", problem, SLOW_DOWN];
      return says(failure, TOO_LONG)
        ? ["MODEL_PROMPT_TOO_LONG", problem, SHRINK]
        : ["MODEL_UNAVAILABLE", problem, TRY_LATER];
    }
    case "stopped":
      return explainStop(failure.reason, `${model} stopped early${quote(failure.reason, secrets)}.`);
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

function explainStatus(failure: Extract<Failure, { kind: "status" }>, connection: Connection): [ErrorCode, string] {
  const { status, retryAfterMs } = failure;
  const { model, provider, apiKey } = connection;
  const credential = apiKey === undefined && PROVIDERS[provider].cloudCredentials ? "the cloud identity" : "api_key";
  if (status < 400) return ["MODEL_NOT_FOUND", "Redirects are not followed. Set base_url to the final address."];
  if (status === 402 || says(failure, NO_BALANCE)) return ["MODEL_QUOTA_EXCEEDED", ADD_CREDIT];
  if (status === 429) {
    const wait = retryAfterMs ? `It asks for a wait of ${Math.ceil(retryAfterMs / 1000)} s. ` : "";
    return ["MODEL_RATE_LIMITED", wait + SLOW_DOWN];
  }
  if (status < 500 && says(failure, /anthropic-workspace-id|workspace[ _]id/i))
    return ["MODEL_AUTH_FAILED", "Set workspace_id to a workspace that the key may use."];
  if (status < 500 && wantsHeader(failure))
    return ["MODEL_AUTH_FAILED", "Give the header that it asks for in headers."];
  if (status === 401 || (status === 400 && says(failure, WRONG_KEY)))
    return ["MODEL_AUTH_FAILED", `Check that ${credential} is for this endpoint, and has not expired.`];
  if (status === 413 || says(failure, TOO_LONG)) return ["MODEL_PROMPT_TOO_LONG", SHRINK];
  if (status >= 500 || status === 408) return ["MODEL_UNAVAILABLE", TRY_LATER];
  if (says(failure, /retention/i))
    return [
      "MODEL_RETENTION_REQUIRED",
      `Use ${MODEL_WITHOUT_RETENTION_RULE} in place of ${model}, or turn on 30-day data retention for the organisation.`,
    ];
  if (status === 403 && says(failure, /data sharing/i))
    return [
      "MODEL_RETENTION_REQUIRED",
      `Turn on data sharing for ${model} in the project, or use ${MODEL_WITHOUT_RETENTION_RULE}.`,
    ];
  if (status === 403) return ["MODEL_AUTH_FAILED", `Check that ${credential} may use this model from this network.`];
  if (status === 404 || status === 405 || says(failure, UNKNOWN_MODEL))
    return ["MODEL_NOT_FOUND", "Check model, verify_model, base_url and provider."];
  return ["MODEL_REQUEST_REJECTED", fixForRejection(failure)];
}

/** A header other than the key's own. */
function wantsHeader({ message }: Complaint): boolean {
  const others = message.replace(
    /(?<![\w-])(x-api-key|api-key|authorization|authentication)\W{1,3}header|header\W{1,3}(x-api-key|api-key|authorization)|x-api-key/gi,
    "",
  );
  return /\bheaders?\b|\bx-[a-z]+-[a-z]/i.test(others) && /missing|requir|invalid|must|expected|\bno\b/i.test(others);
}

function fixForRejection(complaint: Complaint): string {
  if (says(complaint, /v1\/responses|Responses API/)) return "Set openai_api to responses.";
  if (says(complaint, /max_(completion_|output_)?tokens/)) return "Lower max_output_tokens to what the model allows.";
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

/** The endpoint's own words: without any secret, on one line, and short. */
function quote(message: string, secrets: readonly string[]): string {
  const long = secrets.filter((secret) => secret.length >= TELLING_LENGTH);
  const masked = long.reduce((text, secret) => text.replaceAll(secret, "***"), message).slice(0, 2000);
  const line = masked
    .replace(/[\w*…+/~-]+(?:\.+[\w*…+/~-]+)*/g, (word) => (givesAway(word, secrets) ? "***" : word))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return line === "" ? "" : ` (${clip(line, 300)})`;
}

/** Endpoints repeat a part of a wrong key, as in `sk-ab***yz`, which no search for the whole key would find. */
function givesAway(word: string, secrets: readonly string[]): boolean {
  if (secrets.includes(word) || /\*\*|\.\.\.|…/.test(word)) return true;
  const runs = Array.from({ length: word.length - TELLING_LENGTH + 1 }, (_, at) => word.slice(at, at + TELLING_LENGTH));
  return runs.some((run) => secrets.some((secret) => secret.includes(run)));
}
