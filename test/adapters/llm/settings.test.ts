import { describe, expect, it } from "vitest";
import type { LlmRequest, UserBlock } from "../../../src/core/ports/llm.js";
import { httpError, toolCalls } from "../../support/model-server.js";
import { followUp, requestOf, setUp, text } from "./setup.js";

describe("thinking and effort", () => {
  it.each([
    ["claude-opus-5-6", "auto", "high", undefined],
    ["claude-opus-5-6", "max", "max", undefined],
    ["claude-opus-4-8", "xhigh", "xhigh", "adaptive"],
    ["claude-opus-4-6", "xhigh", "high", "adaptive"],
    ["us.anthropic.claude-sonnet-4-6-v1", "low", "low", "adaptive"],
    ["anthropic/claude-opus-4.6", "max", "max", "adaptive"],
    ["claude-opus-4-5@20251101", "max", "high", undefined],
    ["claude-opus-4-5-20251101", "max", "high", undefined],
    ["claude-opus-4-20250514", "auto", undefined, undefined],
    ["claude-haiku-4-5", "high", undefined, undefined],
    ["deepseek-v4-pro", "auto", "high", undefined],
    ["my-model", "auto", undefined, undefined],
    ["my-model", "low", "low", undefined],
  ])("%s at %s is sent effort %s and thinking %s", async (name, effort, sent, thinking) => {
    const { model, ask } = await setUp({ effort });
    await ask({ model: name });
    const { body } = model.calls[0]!;
    expect([body.output_config?.effort, body.thinking?.type]).toEqual([sent, thinking]);
  });

  it.each([
    ["gpt-5.2", "high", "max_completion_tokens"],
    ["o3", "high", "max_completion_tokens"],
    ["gpt-4.1", undefined, "max_tokens"],
    ["deepseek-flash", "high", "max_tokens"],
    ["llama3.3", undefined, "max_tokens"],
  ])("%s over Chat Completions is sent effort %s and %s", async (name, effort, field) => {
    const { model, ask } = await setUp({ provider: "openai" });
    await ask({ model: name, maxOutputTokens: 777 });
    const { body } = model.calls[0]!;
    expect(body.reasoning_effort).toBe(effort);
    expect(Object.entries(body).filter(([key]) => key.startsWith("max_"))).toEqual([[field, 777]]);
  });

  it("learns once that a renamed model wants max_completion_tokens", async () => {
    const refused = httpError(400, {
      message: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
    });
    const { model, ask } = await setUp(
      { provider: "openai" },
      { review: ({ body }) => (body.max_tokens ? refused : {}) },
    );
    await ask({ model: "our-deployment" });
    await ask({ model: "our-deployment" });
    expect(model.calls.map(({ body }) => body.max_completion_tokens)).toEqual([undefined, 32_000, 32_000]);
  });
});

describe("the prompt cache", () => {
  const material = "x".repeat(40_000);
  const stage = (instruction: string) => [
    { role: "user" as const, content: [text(material, true), text(instruction)] },
  ];

  it.each(["claude-opus-5-6", "claude-opus-4-6"])("serves %s's later stage from what the first wrote", async (name) => {
    const { ask } = await setUp();
    const first = await ask({ model: name, messages: stage("submit_plan"), maxOutputTokens: 8000 });
    const second = await ask({ model: name, messages: stage("submit_review") });
    expect(first.usage!.cacheWriteTokens).toBeGreaterThan(10_000);
    expect(second.usage).toMatchObject({ cacheReadTokens: first.usage!.cacheWriteTokens, cacheWriteTokens: 0 });
  });

  it.each(["responses", "chat"])("serves GPT-5.6 over %s at a breakpoint, and counts the write", async (openai_api) => {
    const { ask } = await setUp({ provider: "openai", openai_api });
    const first = await ask({ model: "gpt-5.6", messages: stage("submit_plan") });
    const second = await ask({ model: "gpt-5.6", messages: stage("submit_review") });
    expect(first.usage!.cacheWriteTokens).toBeGreaterThan(10_000);
    expect(second.usage).toMatchObject({ cacheReadTokens: first.usage!.cacheWriteTokens, cacheWriteTokens: 0 });
  });

  it("is hit after a turn of more calls than it looks back over", async () => {
    const calls = Array.from({ length: 12 }, (_, n) => ({ name: "read_file", input: { n } }));
    const { ask } = await setUp({}, { review: toolCalls(...calls) });
    const marked = (request: LlmRequest): LlmRequest => {
      const [said, ...results] = (request.messages.at(-1) as { content: UserBlock[] }).content;
      const content = [...results, { ...said!, cache: true }];
      return { ...request, messages: request.messages.with(-1, { role: "user", content }) };
    };
    const opening = requestOf({ messages: stage("submit_review") });
    const second = followUp(opening, await ask(opening));
    const turn = await ask(marked(second));
    const { usage } = await ask(marked(followUp(second, turn)));
    expect(usage!.cacheReadTokens).toBe(turn.usage!.cacheReadTokens + turn.usage!.cacheWriteTokens);
  });

  it("does not count Chat Completions' cached tokens twice", async () => {
    const { ask } = await setUp({ provider: "openai" });
    const first = await ask({ model: "gpt-5.2", messages: stage("submit_plan") });
    const { usage } = await ask({ model: "gpt-5.2", messages: stage("submit_plan") });
    expect(usage).toMatchObject({ inputTokens: 0, cacheReadTokens: first.usage!.inputTokens });
  });

  it.each([
    ["anthropic", "claude-opus-5-6", "auto", 2],
    ["anthropic", "claude-opus-5-6", "off", 0],
    ["anthropic", "deepseek-flash", "auto", 0],
    ["anthropic", "deepseek-flash", "on", 2],
    ["openai", "claude-opus-5-6", "auto", 2],
    ["openai", "gpt-5.2", "auto", 0],
    ["openai", "anthropic/claude-opus-4.6", "auto", 2],
    ["anthropic", "us.anthropic.claude-opus-4-6-v1:0", "auto", 2],
    ["foundry", "our-deployment", "auto", 2],
  ])("%s with %s at %s sends %i breakpoints", async (provider, name, prompt_cache, breakpoints) => {
    const { model, ask } = await setUp({ provider, prompt_cache });
    await ask({ model: name });
    expect(JSON.stringify(model.calls[0]!.body).split("cache_control").length - 1).toBe(breakpoints);
  });
});
