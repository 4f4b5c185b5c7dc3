import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-GREINMY5.js";
import {
  readProxies
} from "./chunk-ZBBY5JIG.js";
import {
  __toESM
} from "./chunk-GH4YIYQX.js";

// src/adapters/http/fetch.ts
var import_undici = __toESM(require_undici(), 1);
var NO_TIME_OUTS = { headersTimeout: 0, bodyTimeout: 0 };
function fetchThrough(create) {
  let dispatcher;
  return ((input, init) => (0, import_undici.fetch)(input, { ...init, dispatcher: dispatcher ??= create() }));
}
var proxyAwareFetch = fetchThrough(() => new import_undici.EnvHttpProxyAgent({ ...NO_TIME_OUTS, ...readProxies() }));
var directFetch = fetchThrough(() => new import_undici.Agent(NO_TIME_OUTS));

export {
  proxyAwareFetch,
  directFetch
};
