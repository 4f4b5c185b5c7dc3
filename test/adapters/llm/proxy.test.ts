import { afterEach, describe, expect, it, vi } from "vitest";
import { listen, optionsOf, PROVIDERS, requestOf, setUp } from "./setup.js";

afterEach(() => void vi.unstubAllEnvs().resetModules());

/** The proxy variables are read once, so each proxy needs the modules afresh. */
async function askThrough(proxy: string, options: object) {
  for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, proxy);
  for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, "");
  vi.resetModules();
  const fresh = await import("../../../src/adapters/llm/index.js");
  return fresh.createLlmClient(optionsOf(options)).complete(requestOf());
}

/** It refuses every tunnel, and lists those that it was asked for. */
async function refusingProxy() {
  const { url, server } = await listen();
  const tunnels: unknown[] = [];
  server.on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
  });
  return { url, tunnels };
}

describe.each(PROVIDERS)("a call to %s", (provider) => {
  it("over HTTPS goes to the proxy that the environment names, whose refusal costs nothing", async () => {
    const { host } = new URL((await setUp()).model.url);
    const proxy = await refusingProxy();
    await expect(askThrough(proxy.url, { provider, base_url: `https://${host}` })).rejects.toMatchObject({
      code: "MODEL_UNAVAILABLE",
      maybeBilled: false,
      message: expect.stringContaining("407"),
    });
    expect([...new Set(proxy.tunnels)]).toEqual([host]);
  });

  it("over plain HTTP never goes to a proxy", async () => {
    const { model } = await setUp();
    const proxy = await refusingProxy();
    expect((await askThrough(proxy.url, { provider, base_url: model.url })).stop).toBe("complete");
    expect(proxy.tunnels).toEqual([]);
  });
});
