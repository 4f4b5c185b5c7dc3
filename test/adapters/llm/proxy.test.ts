import { connect } from "node:net";
import { pipeline } from "node:stream";
import { afterEach, describe, expect, it, vi } from "vitest";
import { listen, optionsOf, PROVIDERS, requestOf, setUp } from "./setup.js";

afterEach(() => vi.unstubAllEnvs());

/** The proxy variables are read once, so each proxy needs the modules afresh. */
async function askThrough(proxy: string, options: object) {
  for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, proxy);
  for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, "");
  vi.resetModules();
  const fresh = await import("../../../src/adapters/llm/index.js");
  return fresh.createLlmClient(optionsOf(options)).complete(requestOf());
}

describe.each(PROVIDERS)("a call to %s", (provider) => {
  it("goes through the proxy that the environment names", async () => {
    const { model } = await setUp();
    const target = new URL(model.url);
    const proxy = await listen();
    const tunnels: unknown[] = [];
    proxy.server.on("connect", (request, socket) => {
      tunnels.push(request.url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(socket, connect(Number(target.port), target.hostname), socket, () => socket.destroy());
    });
    expect((await askThrough(proxy.url, { provider, base_url: model.url })).stop).toBe("complete");
    expect(tunnels).toEqual([target.host]);
  });

  it("says so when the proxy refuses, which costs nothing", async () => {
    const { model } = await setUp();
    const proxy = await listen();
    proxy.server.on("connect", (_, socket) => socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n"));
    await expect(askThrough(proxy.url, { provider, base_url: model.url })).rejects.toMatchObject({
      code: "MODEL_UNAVAILABLE",
      maybeBilled: false,
      message: expect.stringContaining("407"),
    });
  });
});
