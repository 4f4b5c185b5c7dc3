import { directFetch, proxyAwareFetch } from "../http/fetch.js";
import type { Connection } from "./connection.js";
import { AttemptFailed, type Complaint, complaintIn, networkFailureOf } from "./failure.js";

export interface SdkOptions {
  baseURL: string;
  fetch: typeof fetch;
  maxRetries: number;
  timeout: number;
  logLevel: "off";
}

/** Each of these, left out, would come from the SDK's own environment variables, profiles or defaults. */
export function sdkOptions({ baseUrl, timeoutSeconds }: Connection): SdkOptions {
  return {
    baseURL: baseUrl,
    // Plain HTTP is for a server on this machine. A proxy would take the code and the key elsewhere, unencrypted.
    fetch: (url, init) => fetchStream(baseUrl.startsWith("http:") ? directFetch : proxyAwareFetch, url, init),
    // The SDKs would also repeat calls that may have been billed.
    maxRetries: 0,
    // The SDKs' limit does not cover a stream's body, so it is set never to come before the attempt's own.
    timeout: Math.ceil(timeoutSeconds + 60) * 1000,
    logLevel: "off",
  };
}

/** An SDK without a key goes looking for one. This one is never sent: see `authorization`. */
export const NO_KEY = "none";

/** Azure takes a resource's key or a token from Entra, which is a JWT, in different headers. */
export function isEntraToken(key: string | undefined): boolean {
  return /^eyJ[\w-]+\.[\w-]+\.[\w-]+$/.test(key ?? "");
}

/** Null removes the header, for a local server that has no key. */
export function authorization({ apiKey }: Connection): { authorization: string | null } {
  return { authorization: apiKey === undefined ? null : `Bearer ${apiKey}` };
}

/** Lets only a stream through to the SDK, so that every other answer is read in one way for every provider. */
async function fetchStream(
  send: typeof fetch,
  url: Parameters<typeof fetch>[0],
  init?: RequestInit,
): Promise<Response> {
  // A followed redirect would take the code, and a key in x-api-key, to a host that nobody allowed.
  const response = await send(url, { ...init, redirect: "manual" }).catch((error: unknown) => {
    throw new AttemptFailed(networkFailureOf(error));
  });
  const { ok, status, headers } = response;
  if (ok && !/html|json/i.test(headers.get("content-type") ?? "")) return response;
  const complaint = await complaintOf(response);
  throw new AttemptFailed(
    ok
      ? { kind: "not_protocol", message: complaint.message }
      : { kind: "status", status, retryAfterMs: retryAfterMs(headers), ...complaint },
  );
}

async function complaintOf(response: Response): Promise<Complaint> {
  // The status says enough when the body breaks off.
  const text = await response.text().catch(() => "");
  try {
    return complaintIn(JSON.parse(text));
  } catch {
    return { message: text.trimStart().startsWith("<") ? "an HTML page" : text, codes: "" };
  }
}

/** `retry-after` holds seconds or a date. */
function retryAfterMs(headers: Headers): number | undefined {
  const after = headers.get("retry-after") || undefined;
  const waits = [
    Number(headers.get("retry-after-ms") || undefined),
    Number(after) * 1000,
    Date.parse(after ?? "") - Date.now(),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
