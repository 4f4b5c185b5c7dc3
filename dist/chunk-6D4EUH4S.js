import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  PROVIDERS,
  REQUEST_PATHS
} from "./chunk-YB3I36NN.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/core/domain/options/base-url.ts
var LOOPBACK = /^(localhost|\[::1\]|127\.\d+\.\d+\.\d+)$/;
function resolveBaseUrl(options, fallback = PROVIDERS[options.provider].defaultUrl) {
  const given = options.base_url?.trim() || fallback;
  if (given === void 0) throw invalid(`is needed for ${options.provider}.`, "Set it to your resource's endpoint.");
  const url = parse(given);
  const allowed = options.allowed_hosts.map(allowedHost);
  if (allowed.length > 0 && !allowed.some((allows) => allows(url)))
    throw invalid(
      `names ${url.host}, which is not in allowed_hosts.`,
      "Correct base_url, or add the host to that list."
    );
  const path = `/${url.pathname.split("/").filter(Boolean).join("/")}`;
  const other = PROVIDERS[options.provider].protocol === "anthropic" ? "openai" : "anthropic";
  if (REQUEST_PATHS[other].test(path))
    throw invalid(
      `ends in the path of the ${other} protocol, but provider is ${options.provider}.`,
      `Set provider to ${other}, or give the endpoint's URL for ${options.provider}.`
    );
  return url.origin + PROVIDERS[options.provider].basePath(path);
}
function checkBaseUrl(options) {
  if (options.base_url ?? PROVIDERS[options.provider].defaultUrl) resolveBaseUrl(options);
}
function isLoopback({ base_url }) {
  return base_url !== void 0 && LOOPBACK.test(parse(base_url).hostname);
}
function parse(text) {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text))
    throw invalid("is not a web address.", "Use the form https://api.example.com/v1.");
  const url = new URL(text);
  if (url.username || url.password) throw invalid("holds credentials.", "Remove them, and give the key as api_key.");
  if (url.search || url.hash) throw invalid("has a query or a fragment.", "Remove everything from the ? or # on.");
  if (url.protocol === "http:" && !LOOPBACK.test(url.hostname))
    throw invalid(
      `would send the key and the code to ${url.host} unencrypted.`,
      "Use https. Plain http is only for localhost, 127.0.0.1 and [::1]."
    );
  return url;
}
function allowedHost(entry) {
  const authority = entry.trim().replace(/^https?:\/\//i, "");
  const address = `https://${authority}`;
  if (!URL.canParse(address) || /[*@]/.test(authority))
    throw new InquestError(
      "OPTION_INVALID",
      "allowed_hosts has an entry that is not a host.",
      "Name each host in full, such as api.example.com or localhost:11434."
    );
  const { hostname } = new URL(address);
  const port = /^[^/]*:(\d+)(\/|$)/.exec(authority)?.[1];
  return (url) => url.hostname === hostname && (!port || port === (url.port || (url.protocol === "http:" ? "80" : "443")));
}
function invalid(problem, fix) {
  return new InquestError("OPTION_INVALID", `base_url ${problem}`, fix);
}

export {
  resolveBaseUrl,
  checkBaseUrl,
  isLoopback
};
