import { describe, expect, it, onTestFinished } from "vitest";
import { type Script, startModelServer, toolCall } from "./model-server.js";

const block = (text: string, cached = false) => ({
  type: "text",
  text,
  ...(cached && { cache_control: { type: "ephemeral" } }),
});
const user = (...content: object[]) => ({ role: "user", content });
const LONG = "x".repeat(8000);

async function start(script?: Script) {
  const model = await startModelServer(script, { apiKey: "dummy" });
  onTestFinished(() => model.close());
  async function post(fields: object = {}, path = "/v1/messages", key = "dummy") {
    const body = JSON.stringify({
      model: "claude-opus-5-6",
      max_tokens: 100,
      messages: [user(block("Hi"))],
      ...fields,
    });
    const response = await fetch(model.url + path, {
      method: "POST",
      headers: { authorization: `Bearer ${key}` },
      body,
    });
    return { status: response.status, ...JSON.parse(await response.text()) };
  }
  return { model, post };
}

describe("the scripted model", () => {
  it("takes the stage from the last submit tool that the instruction names", async () => {
    const { model, post } = await start({ verdict: { refuted: true } });
    const messages = [user(block("submit_plan"), block("Not submit_review, but submit_verdict."))];
    expect((await post({ messages })).content.at(-1).text).toBe('{"refuted":true}');
    expect((await post({ model: "gpt-4.1" }, "/v1/chat/completions")).choices[0].message.content).toBe("OK");
    expect(model.calls.map((call) => call.stage)).toEqual(["verdict", "other"]);
  });

  it.each([
    [{ tool_choice: { type: "any" } }, "tool_choice"],
    [{ temperature: 0 }, "temperature"],
    [{ model: "claude-haiku-4-5", output_config: { effort: "high" } }, "effort"],
    [{ model: "claude-haiku-4-5", thinking: { type: "adaptive" } }, "adaptive"],
    [{ messages: [user(...Array(5).fill(block("a", true)))] }, "maximum of 4"],
    [{ messages: [user(block(" "))] }, "non-empty"],
  ])("refuses %j", async (fields, cause) => {
    const { post } = await start();
    expect(await post(fields)).toMatchObject({ status: 400, error: { message: expect.stringContaining(cause) } });
  });

  it("refuses a wrong key, a doubled /v1 and a bearer token for DeepSeek", async () => {
    const { post } = await start();
    expect((await post({}, "/v1/messages", "wrong")).status).toBe(401);
    expect((await post({}, "/v1/v1/messages")).status).toBe(404);
    expect((await post({ model: "deepseek-flash" })).status).toBe(401);
  });

  it("takes a turn back only whole, answered, and after the same prefix", async () => {
    const { post } = await start({ other: toolCall("read_file", {}) });
    const { content } = await post();
    const result = { type: "tool_result", tool_use_id: content[1].id, content: "text" };
    const replay = async (turn: object[], next: object, system?: string) =>
      (await post({ system, messages: [user(block("Hi")), { role: "assistant", content: turn }, user(next)] })).error
        ?.message;
    expect(await replay(content, result)).toBeUndefined();
    expect(await replay(content.slice(1), result)).toContain("Expected thinking");
    expect(await replay(content, block("Go on"))).toContain("without tool_result");
    expect(await replay(content, result, "Changed")).toContain("Invalid signature");
  });

  it.each([
    ["the same prefix", { messages: [user(block(LONG, true), block("Other"))] }, 2000],
    [
      "a breakpoint 19 blocks on",
      { messages: [user(block(LONG), ...Array(18).fill(block("a")), block("b", true))] },
      2000,
    ],
    [
      "a breakpoint 20 blocks on",
      { messages: [user(block(LONG), ...Array(19).fill(block("a")), block("b", true))] },
      0,
    ],
    ["no breakpoint", { messages: [user(block(LONG))] }, 0],
    ["another model", { model: "claude-opus-5-5" }, 0],
    ["another system prompt", { system: "Changed" }, 0],
    ["another effort", { output_config: { effort: "low" } }, 0],
  ])("reads the cache for %s as the real one does", async (_, fields, read) => {
    const { post } = await start();
    const messages = [user(block(LONG, true))];
    expect((await post({ messages })).usage.cache_creation_input_tokens).toBe(2000);
    expect((await post({ messages, ...fields })).usage.cache_read_input_tokens).toBe(read);
  });

  it("caches nothing below the model's minimum", async () => {
    const { post } = await start();
    const { usage } = await post({ model: "claude-opus-4-6", messages: [user(block(LONG, true))] });
    expect(usage).toMatchObject({ input_tokens: 2000, cache_creation_input_tokens: 0 });
  });

  it("lets no call read an entry before the answer that writes it has begun", async () => {
    const waiting: ((answer: string) => void)[] = [];
    const other = () =>
      new Promise<string>((resolve) => {
        if (waiting.push(resolve) === 2) for (const release of waiting) release("OK");
      });
    const { post } = await start({ other });
    const messages = [user(block(LONG, true))];
    const answers = await Promise.all([post({ messages }), post({ messages })]);
    expect(answers.map(({ usage }) => usage.cache_creation_input_tokens)).toEqual([2000, 2000]);
  });
});
