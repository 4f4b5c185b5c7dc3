import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { optionsOf, requestOf } from "./llm/setup.js";

afterEach(() => vi.unstubAllEnvs());

/** It refuses every tunnel, and lists those that it was asked for, each with its credentials. */
async function refusingProxy() {
  const tunnels = new Set<string>();
  const server = createServer().on("connect", ({ url, headers }, socket) => {
    tunnels.add(`${url} ${atob(headers["proxy-authorization"]?.slice("Basic ".length) ?? "")}`.trim());
    socket.end("HTTP/1.1 407 Proxy Authentication Required\r\nProxy-Authenticate: Basic\r\nConnection: close\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, tunnels };
}

/** The variables are read once, so each test needs the modules afresh. */
function setProxy(variables: Record<string, string>) {
  for (const name of ["http_proxy", "https_proxy", "all_proxy", "no_proxy"])
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, variables[spelling]);
  vi.resetModules();
}

const callers = {
  async GitHub(url: string) {
    const { createGitHub } = await import("../../src/adapters/forge/github/client.js");
    return createGitHub({ token: "dummy", apiUrl: url }).request("POST /markdown", { text: "" });
  },
  async git(url: string) {
    const { fetchPullRequest } = await import("../../src/adapters/git/fetch.js");
    const sha = "a".repeat(40);
    const commits = { mergeBaseSha: sha, headSha: sha, trustedSha: sha };
    return fetchPullRequest({ url: `${url}/acme/shop.git`, token: undefined, title: "", body: "", ...commits });
  },
  async "the model"(url: string) {
    const { createLlmClient } = await import("../../src/adapters/llm/index.js");
    return createLlmClient(optionsOf({ base_url: url })).complete(requestOf());
  },
};

describe.each(Object.entries(callers))("a call to %s", (_name, call) => {
  it.each<[string, (host: string) => Record<string, string>, string]>([
    ["as host:port", (host) => ({ HTTPS_PROXY: host }), ""],
    ["as user:password@host:port", (host) => ({ https_proxy: `team:a%2Fb@${host}` }), " team:a/b"],
    ["with spaces around it", (host) => ({ HTTPS_PROXY: ` ${host}\n` }), ""],
    ["beside an empty https_proxy", (host) => ({ HTTPS_PROXY: `http://${host}`, https_proxy: "" }), ""],
  ])("goes through a proxy given %s", async (_form, variables, credentials) => {
    const [proxy, target] = [await refusingProxy(), await refusingProxy()];
    setProxy(variables(proxy.host));
    await expect(call(`https://${target.host}`)).rejects.toThrow("407");
    expect([...proxy.tunnels]).toContain(target.host + credentials);
  });

  it.each([
    ["HTTPS_PROXY", "team:sesame@127.0.0.1:port"],
    ["https_proxy", "http://127.0.0.1:1/sesame@127.0.0.1:1"],
    ["HTTPS_PROXY", "http://team:sesame%@127.0.0.1:1"],
    ["HTTPS_PROXY", "ftp://team:sesame@127.0.0.1:1"],
  ])("names %s when it cannot be read, and shows none of it (%#)", async (name, value) => {
    const target = await refusingProxy();
    setProxy({ [name]: value });
    const error = await call(`https://${target.host}`).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "OPTION_INVALID", message: expect.stringContaining(name) });
    expect(error.message).not.toContain("sesame");
  });
});
