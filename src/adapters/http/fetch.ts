import { type Dispatcher, EnvHttpProxyAgent, fetch as undiciFetch } from "undici";

let agent: Dispatcher | undefined;

/**
 * `fetch` that honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY. It has no time-outs of its own, since a model may think
 * for longer than undici's five minutes: every caller passes a signal.
 */
export const proxyAwareFetch = ((input: string | URL, init?: object) =>
  undiciFetch(input, {
    ...init,
    dispatcher: (agent ??= new EnvHttpProxyAgent({ headersTimeout: 0, bodyTimeout: 0 })),
  })) as unknown as typeof fetch;
