import { afterEach, describe, expect, it, vi } from "vitest";
import { createLlmClient } from "../../../src/adapters/llm/index.js";
import { httpError } from "../../support/model-server.js";
import { KEY, listen, optionsOf, PROVIDERS, requestOf, setUp } from "./setup.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it("refuses a bad base URL before any call", () => {
  expect(() => createLlmClient(optionsOf({ base_url: "localhost" }))).toThrow(/^OPTION_INVALID/);
});

describe.each(PROVIDERS)("the connection to %s", (provider) => {
  const path = provider === "anthropic" ? "/v1/messages" : "/v1/chat/completions";

  it.each(["", "/", "/v1", "/v1/\n", path])("works with %j pasted after the host", async (suffix) => {
    const { model } = await setUp();
    await createLlmClient(optionsOf({ provider, base_url: model.url + suffix })).complete(requestOf());
    expect(model.calls[0]!.path).toBe(path);
  });

  it.each([KEY, undefined])("takes nothing from the SDK's own variables", async (api_key) => {
    const { model } = await setUp({}, {}, { apiKey: undefined });
    const { model: other } = await setUp();
    for (const sdk of ["ANTHROPIC", "OPENAI"]) {
      for (const name of ["API_KEY", "AUTH_TOKEN", "ADMIN_KEY", "ORG_ID", "PROJECT_ID", "PROFILE"])
        vi.stubEnv(`${sdk}_${name}`, "ambient");
      vi.stubEnv(`${sdk}_BASE_URL`, other.url);
      vi.stubEnv(`${sdk}_CUSTOM_HEADERS`, "x-extra: ambient\nAuthorization: Bearer ambient");
      vi.stubEnv(`${sdk}_LOG`, "debug");
    }
    const logs = [vi.spyOn(console, "debug"), vi.spyOn(console, "info")];
    const asked = createLlmClient(optionsOf({ provider, api_key, base_url: model.url })).complete(requestOf());
    if (provider === "anthropic" && !api_key) await expect(asked).rejects.toThrow(/^MODEL_AUTH_FAILED/);
    else await asked;

    const { headers } = model.calls[0]!;
    expect(headers.authorization).toBe(api_key && `Bearer ${api_key}`);
    expect(JSON.stringify(headers)).not.toContain("ambient");
    expect(other.calls).toEqual([]);
    for (const log of logs) expect(log).not.toHaveBeenCalled();
  });

  it.each([302, 307])("follows no %i", async (status) => {
    const elsewhere = vi.fn((_, response) => response.end());
    const location = (await listen(elsewhere)).url;
    const { ask } = await setUp({ provider }, { review: httpError(status, { headers: { location } }) });
    await expect(ask()).rejects.toThrow(/^MODEL_NOT_FOUND.*Redirects are not followed/);
    expect(elsewhere).not.toHaveBeenCalled();
  });
});
