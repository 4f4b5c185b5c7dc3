import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/adapters/http/proxy.ts
var SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
var DEFAULT_PORTS = {
  "http:": "80",
  "https:": "443",
  "socks:": "1080",
  "socks5:": "1080"
};
function hasSoundCredentials({ username, password, pathname, search, hash }) {
  try {
    decodeURIComponent(`${username}:${password}`);
  } catch {
    return false;
  }
  return !`${pathname}${search}${hash}`.includes("@");
}
function proxyIn(variable) {
  const name = [variable, variable.toUpperCase()].find((spelling) => process.env[spelling]?.trim());
  if (name === void 0) return "";
  const value = process.env[name]?.trim() ?? "";
  const url = URL.parse(SCHEME.test(value) ? value : `http://${value}`);
  const defaultPort = url && DEFAULT_PORTS[url.protocol];
  if (!url?.hostname || !defaultPort || !hasSoundCredentials(url)) {
    throw new InquestError(
      "OPTION_INVALID",
      `the variable ${name} is not the address of a proxy.`,
      "Use host:port or http://user:password@host:port, and percent-encode any / ? # or % in the password."
    );
  }
  const credentials = url.username || url.password ? `${url.username}:${url.password}@` : "";
  return `${url.protocol}//${credentials}${url.hostname}:${url.port || defaultPort}`;
}
function readProxies() {
  return { httpProxy: proxyIn("http_proxy"), httpsProxy: proxyIn("https_proxy") };
}

export {
  readProxies
};
