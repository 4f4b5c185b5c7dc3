import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch as undiciFetch } from "undici";
import { readProxies } from "./proxy.js";

/** A model may think for longer than undici's five minutes, so every caller passes a signal instead. */
const NO_TIME_OUTS = { headersTimeout: 0, bodyTimeout: 0 };

function fetchThrough(create: () => Dispatcher): typeof fetch {
  let dispatcher: Dispatcher | undefined;
  return ((input: string | URL, init?: object) =>
    undiciFetch(input, { ...init, dispatcher: (dispatcher ??= create()) })) as unknown as typeof fetch;
}

/** Honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY. */
export const proxyAwareFetch = fetchThrough(() => new EnvHttpProxyAgent({ ...NO_TIME_OUTS, ...readProxies() }));

export const directFetch = fetchThrough(() => new Agent(NO_TIME_OUTS));
