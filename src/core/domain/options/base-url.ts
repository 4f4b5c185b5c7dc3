import { InquestError } from "../errors.js";
import { PROVIDERS, REQUEST_PATHS } from "./providers.js";
import type { Options } from "./schema.js";

const LOOPBACK = /^(localhost|\[::1\]|127\.\d+\.\d+\.\d+)$/;

type Endpoint = Pick<Options, "provider" | "base_url" | "allowed_hosts">;

/** The URL that the SDK adds its path to. An error repeats only its host, since the rest may hold a credential. */
export function resolveBaseUrl(options: Endpoint, fallback = PROVIDERS[options.provider].defaultUrl): string {
  const given = options.base_url?.trim() || fallback;
  if (given === undefined) throw invalid(`is needed for ${options.provider}.`, "Set it to your resource's endpoint.");
  const url = parse(given);
  const allowed = options.allowed_hosts.map(allowedHost);
  if (allowed.length > 0 && !allowed.some((allows) => allows(url)))
    throw invalid(
      `names ${url.host}, which is not in allowed_hosts.`,
      "Correct base_url, or add the host to that list.",
    );

  const path = `/${url.pathname.split("/").filter(Boolean).join("/")}`;
  const other = PROVIDERS[options.provider].protocol === "anthropic" ? "openai" : "anthropic";
  if (REQUEST_PATHS[other].test(path))
    throw invalid(
      `ends in the path of the ${other} protocol, but provider is ${options.provider}.`,
      `Set provider to ${other}, or give the endpoint's URL for ${options.provider}.`,
    );
  return url.origin + PROVIDERS[options.provider].basePath(path);
}

/** A cloud's own address is known, and checked, only when its client is made. */
export function checkBaseUrl(options: Endpoint): void {
  if (options.base_url ?? PROVIDERS[options.provider].defaultUrl) resolveBaseUrl(options);
}

export function isLoopback({ base_url }: Pick<Options, "base_url">): boolean {
  return base_url !== undefined && LOOPBACK.test(parse(base_url).hostname);
}

function parse(text: string): URL {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text))
    throw invalid("is not a web address.", "Use the form https://api.example.com/v1.");
  const url = new URL(text);
  if (url.username || url.password) throw invalid("holds credentials.", "Remove them, and give the key as api_key.");
  if (url.search || url.hash) throw invalid("has a query or a fragment.", "Remove everything from the ? or # on.");
  if (url.protocol === "http:" && !LOOPBACK.test(url.hostname))
    throw invalid(
      `would send the key and the code to ${url.host} unencrypted.`,
      "Use https. Plain http is only for localhost, 127.0.0.1 and [::1].",
    );
  return url;
}

/** An entry is a host or a pasted URL. With a port it allows only that port. */
function allowedHost(entry: string): (url: URL) => boolean {
  const authority = entry.trim().replace(/^https?:\/\//i, "");
  const address = `https://${authority}`;
  if (!URL.canParse(address) || /[*@]/.test(authority))
    throw new InquestError(
      "OPTION_INVALID",
      "allowed_hosts has an entry that is not a host.",
      "Name each host in full, such as api.example.com or localhost:11434.",
    );
  const { hostname } = new URL(address);
  const port = /^[^/]*:(\d+)(\/|$)/.exec(authority)?.[1];
  return (url) =>
    url.hostname === hostname && (!port || port === (url.port || (url.protocol === "http:" ? "80" : "443")));
}

function invalid(problem: string, fix: string): InquestError {
  return new InquestError("OPTION_INVALID", `base_url ${problem}`, fix);
}
