import { describe, expect, it, vi } from "vitest";
import { createLlmClient } from "../../../src/adapters/llm/index.js";
import { routeOf } from "../../../src/adapters/llm/routes.js";
import { resolveOptions } from "../../../src/core/domain/options/resolve.js";
import { httpError, toolCall } from "../../support/model-server.js";
import { followUp, KEY, optionsOf, requestOf, setUp, text } from "./setup.js";

function withVariables(values: Record<string, string> = {}) {
  const read = "AWS_REGION AWS_DEFAULT_REGION CLOUD_ML_REGION GOOGLE_CLOUD_LOCATION GOOGLE_CLOUD_PROJECT";
  for (const name of [...read.split(" "), "ANTHROPIC_VERTEX_PROJECT_ID"]) vi.stubEnv(name, values[name]);
}

// These work out an address and call nothing.
describe("a cloud's address", () => {
  const aws = { AWS_REGION: "eu-west-1" };
  const google = { GOOGLE_CLOUD_PROJECT: "shop" };

  it.each([
    ["bedrock", "anthropic.claude-opus-5-6", aws, "https://bedrock-mantle.eu-west-1.api.aws/anthropic"],
    ["bedrock", "eu.anthropic.claude-opus-5-6", aws, "https://bedrock-runtime.eu-west-1.amazonaws.com"],
    ["bedrock", "anthropic.claude-opus-4-6-v1:0", aws, "https://bedrock-runtime.eu-west-1.amazonaws.com"],
    ["vertex", "m", google, "https://aiplatform.googleapis.com/v1"],
    ["vertex", "m", { ...google, CLOUD_ML_REGION: "eu" }, "https://aiplatform.eu.rep.googleapis.com/v1"],
    ["vertex", "m", { ...google, CLOUD_ML_REGION: " US-East5\r\n" }, "https://us-east5-aiplatform.googleapis.com/v1"],
  ])("for %s with %s and %j is %s", (provider, model, variables, url) => {
    withVariables(variables);
    expect(routeOf(optionsOf({ provider }), model).baseUrl).toBe(url);
  });

  it.each([
    ["foundry", "", "/anthropic"],
    ["foundry", "/anthropic/v1/messages", "/anthropic"],
    ["azure", "/", "/openai/v1"],
    ["azure", "/openai/v1/", "/openai/v1"],
    ["azure", "/openai/deployments/ours/chat/completions", "/openai/v1"],
  ])("for %s is understood with %j after the host", (provider, pasted, path) => {
    const options = optionsOf({ provider, base_url: `https://shop.example${pasted}` });
    expect(routeOf(options, "m").baseUrl).toBe(`https://shop.example${path}`);
  });

  it.each([
    [{ provider: "bedrock" }, {}, /Set the AWS_REGION/],
    [{ provider: "bedrock" }, { AWS_REGION: "Europe (Ireland)" }, /AWS_REGION is not an id/],
    [{ provider: "bedrock", allowed_hosts: "gateway.example" }, aws, /allowed_hosts/],
    [{ provider: "vertex" }, {}, /Set the GOOGLE_CLOUD_PROJECT/],
    [{ provider: "foundry" }, {}, /base_url is needed/],
    [{ provider: "azure" }, {}, /base_url is needed/],
  ])("is refused before any call for %j with %j", (options, variables, message) => {
    withVariables(variables);
    expect(() => createLlmClient(optionsOf(options))).toThrow(message);
  });
});

describe("credentials", () => {
  const token = ["eyJhbGciOiJub25lIn0", "eyJhIjoxfQ", "c2lnbmVk"].join(".");

  it.each([
    ["foundry", KEY, { "x-api-key": KEY }, "authorization"],
    ["foundry", token, { authorization: `Bearer ${token}` }, "x-api-key"],
    ["azure", token, { authorization: `Bearer ${token}` }, "api-key"],
    ["bedrock", KEY, { authorization: `Bearer ${KEY}` }, "x-amz-date"],
    ["vertex", KEY, { authorization: `Bearer ${KEY}` }, "x-api-key"],
  ])("for %s go in the header that suits them", async (provider, api_key, sent, unsent) => {
    withVariables({ GOOGLE_CLOUD_PROJECT: "shop" });
    const { model, ask } = await setUp({ provider, api_key }, {}, { apiKey: api_key });
    await ask();
    expect(model.calls[0]!.headers).toMatchObject(sent);
    expect(model.calls[0]!.headers).not.toHaveProperty(unsent);
  });

  it("that belong to no workspace are told to name one, and then work", async () => {
    const settings = { requiredHeaders: { "anthropic-workspace-id": "wrkspc_01" } };
    await expect((await setUp({}, {}, settings)).ask()).rejects.toThrow(/^MODEL_AUTH_FAILED.*Set workspace_id/);
    expect((await (await setUp({ workspace_id: "wrkspc_01" }, {}, settings)).ask()).stop).toBe("complete");
    expect(resolveOptions({ workspace_id: " " }).workspace_id).toBeUndefined();
  });
});

describe("headers", () => {
  it("are read as users save them, and never repeated", async () => {
    const headers = "\uFEFFX-Team-Id:  7 \r\n\r\nx-gateway-auth: Bearer gate-0123456789\r\n";
    const requiredHeaders = { "x-team-id": "7", "x-gateway-auth": "Bearer gate-0123456789" };
    const review = httpError(403, { message: "gate-0123456789 is over its limit" });
    const { ask } = await setUp({ headers }, { review }, { requiredHeaders });
    await expect(ask()).rejects.toThrow("(*** is over its limit)");
  });

  it.each([
    ["a: 1\nsecret-value", /Line 2 is not "Name: value"/],
    ["x-key:", /Line 1 has no value/],
    ["Host: secret-value", /HTTP itself sets/],
    ["a: secret-value\nA: 2", /Line 2 repeats/],
  ])("%j are refused by their line", (headers, message) => {
    expect(() => resolveOptions({ headers })).toThrow(message);
    expect(() => resolveOptions({ headers })).not.toThrow(/secret-value/);
  });
});

describe("OpenAI's two protocols", () => {
  it("Responses keeps nothing, and takes the effort that Chat Completions lacks", async () => {
    const { model, ask } = await setUp({ provider: "openai", openai_api: "responses", effort: "max" });
    await ask({ model: "gpt-5.4" });
    expect(model.calls.map(({ body }) => body)).toMatchObject([{ store: false, reasoning: { effort: "max" } }]);
  });

  it("Chat Completions goes without reasoning where it is refused beside tools, and says so", async () => {
    const { model, ask } = await setUp({ provider: "openai", effort: "max" });
    await ask({ model: "gpt-5.4" });
    expect((await ask({ model: "gpt-5.4" })).caveat).toContain("Set openai_api to responses");
    expect(model.calls.map(({ body }) => body.reasoning_effort)).toEqual(["xhigh", "none", "none"]);
  });
});

describe("a field that the endpoint refuses", () => {
  it("is left out, when it is eager streaming", async () => {
    const refused = httpError(400, { message: "tools.0.eager_input_streaming: Extra inputs are not permitted" });
    const { ask } = await setUp({}, { review: ({ body }) => (body.tools![0]!.eager_input_streaming ? refused : {}) });
    expect((await ask()).stop).toBe("complete");
  });

  it("is left out, when it is the endpoint's own", async () => {
    const refused = httpError(400, { message: "property 'reasoning_content' is unsupported" });
    const { model, ask } = await setUp(
      { provider: "openai" },
      { review: ({ body }) => (body.messages.some((each) => each.reasoning_content) ? refused : {}) },
    );
    const toolCalls = [{ id: "a", name: "read_file", input: {} }];
    const turn = { stop: "complete" as const, text: "", toolCalls, replay: { reasoning_content: "Hm." } };
    await ask(followUp(requestOf({ model: "qwen3" }), turn));
    expect(model.calls).toHaveLength(2);
  });
});

describe("a server that shortens the prompt in silence", () => {
  const code = (lines: number) => "if (total > limit) return refund(order, 2);\n".repeat(lines);
  const asking = (lines: number) =>
    requestOf({ model: "qwen3:8b", messages: [{ role: "user", content: [text(code(lines)), text("submit_review")] }] });

  it.each([380, 3000])("has its answer to %i lines discarded", async (lines) => {
    const { ask } = await setUp({ provider: "openai" }, {}, { silentWindow: 4096 });
    await expect(ask(asking(lines))).rejects.toThrow(/^MODEL_PROMPT_TRUNCATED.*OLLAMA_CONTEXT_LENGTH/);
  });

  it("is believed while the prompt fits, and not once a look-up pushes the change out", async () => {
    const { ask } = await setUp({ provider: "openai" }, { review: toolCall("read_file", {}) }, { silentWindow: 4096 });
    const turn = await ask(asking(300));
    await expect(ask(followUp(asking(300), turn, code(150)))).rejects.toThrow(/^MODEL_PROMPT_TRUNCATED/);
  });
});
