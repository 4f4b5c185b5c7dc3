import { describe, expect, it, vi } from "vitest";
import { cutOff, empty, prose, refusal, thinkingOnly, toolCall, toolCalls } from "../../support/model-server.js";
import { followUp, PROVIDERS, requestOf, setUp, text, turnFrom } from "./setup.js";

const REVIEW = { summary: "naïve 🙂 text", findings: [{ title: "one" }, { title: "two", evidence: "a whole quote" }] };

describe.each([
  ["anthropic", "claude-opus-5-6"],
  ["anthropic", "claude-opus-4-6"],
  ["anthropic", "claude-haiku-4-5"],
  ["anthropic", "deepseek-v4-pro"],
  ["openai", "gpt-5.2"],
  ["openai", "gemini-3-pro-preview"],
  ["openai", "magistral-medium-latest"],
  ["openai", "grok-4"],
  ["openai", "anthropic/claude-opus-4.6"],
  ["azure", "gpt-5.6"],
  ["azure", "gpt-4.1"],
  ["azure", "our-deployment"],
  ["openai", "gpt-4.1"],
  ["openai", "deepseek-flash"],
  ["openai", "qwen3:8b"],
])("%s with %s", (provider, name) => {
  it("runs a tool loop, sending each turn back whole", async () => {
    const lookUps = toolCalls({ name: "read_file", input: { path: "a" } }, { name: "read_file", input: { path: "b" } });
    const { model, ask } = await setUp({ provider }, { review: ({ turn }) => (turn < 2 ? lookUps : REVIEW) });
    let request = requestOf({ model: name });
    const first = await ask(request);
    expect(first.toolCalls.map((call) => call.input)).toEqual([{ path: "a" }, { path: "b" }]);
    request = followUp(request, first);
    const last = await ask(followUp(request, await ask(request), "no such file", true));

    expect(last).toMatchObject({ stop: "complete", toolCalls: [{ name: "submit_review", input: REVIEW }] });
    expect(last.usage).toEqual(model.calls[2]!.usage);
    expect(model.calls[2]!.toolResults.map((result) => result.isError)).toEqual([false, false, true, true]);
  });

  it("goes on after an answer that was empty, only thinking, prose, broken or cut off", async () => {
    const { model, ask } = await setUp({ provider });
    const broken = [toolCall("submit_review", "{oops"), toolCall("submit_review", [1])];
    for (const answer of [empty(), thinkingOnly(), prose("Fine."), prose("\n"), cutOff(), cutOff(REVIEW), ...broken]) {
      model.script.review = ({ turn }) => (turn === 0 ? answer : REVIEW);
      const request = requestOf({ model: name });
      const next = await ask(followUp(request, await ask(request), "", true));
      expect(next.toolCalls[0]?.input).toEqual(REVIEW);
    }
  });

  it("asks for JSON text when there are no tools", async () => {
    const { model, ask } = await setUp({ provider }, { review: REVIEW });
    expect(JSON.parse((await ask({ model: name, tools: [] })).text)).toEqual(REVIEW);
    expect(model.calls[0]!.body.response_format).toEqual(provider === "openai" ? { type: "json_object" } : undefined);
  });
});

describe.each(PROVIDERS)("a turn from %s", (provider) => {
  it("keeps the whole values of a cut-off input and leaves out the half-written one", async () => {
    const { ask } = await setUp({ provider }, { review: cutOff(REVIEW, "quote") });
    const turn = await ask();
    expect(turn.stop).toBe("cut_off");
    expect(turn.toolCalls[0]!.input).toEqual({ ...REVIEW, findings: [{ title: "one" }, { title: "two" }] });
  });

  it("gives broken JSON as the raw string, never as a shorter object", async () => {
    const { ask } = await setUp({ provider }, { review: toolCall("submit_review", '{"findings": [') });
    expect((await ask()).toolCalls[0]!.input).toBe('{"findings": [');
  });

  it("names a refusal's category", async () => {
    const { ask } = await setUp({ provider }, { review: refusal("cyber") });
    const stopDetail = provider === "anthropic" ? "cyber" : "content_filter";
    expect(await ask()).toMatchObject({ stop: "refused", stopDetail });
  });

  it("does not pass thinking off as an answer", async () => {
    const { ask } = await setUp({ provider }, { review: thinkingOnly() });
    expect(await ask()).toMatchObject({ text: "", toolCalls: [] });
  });

  it("has no usage when the endpoint reports none", async () => {
    const { ask } = await setUp({ provider }, {}, { reportUsage: false });
    expect(await ask()).not.toHaveProperty("usage");
  });

  it("announces its start once, and not before the answer begins", async () => {
    const onStart = vi.fn();
    const { ask } = await setUp({ provider }, { review: () => ({ startsSoFar: onStart.mock.calls.length }) });
    expect((await ask({ onStart })).toolCalls[0]!.input).toEqual({ startsSoFar: 0 });
    expect(onStart).toHaveBeenCalledOnce();
  });

  it("can be sent back without its replay", async () => {
    const { model, ask } = await setUp({ provider });
    const call = { id: "a", name: "read_file", input: { path: "x.go" } };
    await ask(followUp(requestOf(), { stop: "complete", text: "Looking.", toolCalls: [call] }));
    expect(model.calls[0]!.text).toContain('Looking.\n{"path":"x.go"}');
  });

  it("sends each text as a part of its own, and a blank one's breakpoint with the part before", async () => {
    const { model, ask } = await setUp({ provider });
    await ask({ messages: [{ role: "user", content: [text("a"), text(" \n", true), text("b")] }] });
    expect(model.calls[0]!.body.messages.at(-1)!.content).toEqual([
      { type: "text", text: "a", cache_control: { type: "ephemeral" } },
      { type: "text", text: "b" },
    ]);
  });
});

describe("other servers' streams", () => {
  const call = (fields: object, json: string) => ({ ...fields, function: { name: "read_file", arguments: json } });
  const chunk = (delta: object, finish_reason?: string, usage?: object) => ({
    choices: [{ delta, finish_reason }],
    usage,
  });

  it.each([
    [
      "their own indexes",
      [
        { index: 0, id: "a" },
        { index: 1, id: "b" },
      ],
    ],
    [
      "one index",
      [
        { index: 0, id: "a" },
        { index: 0, id: "b" },
      ],
    ],
    ["no index", [{ id: "a" }, { id: "b" }]],
    ["no ids", [{ index: 0 }, { index: 1 }]],
  ])("reads a whole answer in one chunk, its calls with %s", async (_, heads) => {
    const tool_calls = heads.map((head, n) => call(head, `{"n":${n}}`));
    const { toolCalls } = await turnFrom("openai", [chunk({ content: null, tool_calls }, "tool_calls"), "[DONE]"]);
    expect(toolCalls.map((each) => each.input)).toEqual([{ n: 0 }, { n: 1 }]);
    expect(new Set(toolCalls.map((each) => each.id)).size).toBe(2);
  });

  it("reads DeepSeek's cache count, Ollama's reasoning and OpenAI's refusal text", async () => {
    const usage = { prompt_tokens: 100, completion_tokens: 5, prompt_cache_hit_tokens: 64 };
    expect(await turnFrom("openai", [chunk({ reasoning: "Hm." }), chunk({ refusal: "No." }, "stop", usage)])).toEqual({
      stop: "refused",
      text: "No.",
      toolCalls: [],
      usage: { inputTokens: 36, cacheReadTokens: 64, cacheWriteTokens: 0, outputTokens: 5 },
      replay: { reasoning: "Hm." },
    });
  });

  it("takes usage from the last event, keeps redacted thinking and drops unsigned thinking", async () => {
    const turn = await turnFrom("anthropic", [
      { type: "message_start", message: { usage: { input_tokens: 0, cache_read_input_tokens: null } } },
      { type: "content_block_start", index: 0, content_block: { type: "redacted_thinking", data: "x" } },
      { type: "content_block_start", index: 1, content_block: { type: "thinking", thinking: "Hm", signature: "" } },
      { type: "message_delta", delta: { stop_reason: "max_tokens" }, usage: { input_tokens: 9, output_tokens: 2 } },
    ]);
    expect(turn.usage).toEqual({ inputTokens: 9, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 2 });
    expect(turn.replay).toEqual([{ type: "redacted_thinking", data: "x" }]);
  });

  it.each(PROVIDERS)("reports events that are not %s's protocol", async (provider) => {
    for (const events of [[], ["not json"], ["null"], [{ choices: 7, type: "message_start" }]])
      await expect(turnFrom(provider, events)).rejects.toMatchObject({ code: "MODEL_BAD_RESPONSE", maybeBilled: true });
  });
});
