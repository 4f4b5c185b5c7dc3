import { describe, expect, it, vi } from "vitest";
import { type LlmRequest, type LlmTurn, ModelError } from "../../src/core/ports/llm.js";
import { memoryRecording, RecordedModel } from "../../src/eval/recording.js";

const OPTIONS = { provider: "anthropic", effort: "auto" } as const;

const request = (more: Partial<LlmRequest> = {}): LlmRequest => ({
  model: "m",
  system: "s",
  tools: [],
  messages: [{ role: "user", content: [{ type: "text", text: "q" }] }],
  maxOutputTokens: 100,
  signal: new AbortController().signal,
  deadline: Math.random(),
  ...more,
});

/** Its answers count up from 1, unless `answer` throws. */
function setUp(answer: () => Partial<LlmTurn> = () => ({})) {
  const recording = memoryRecording();
  let count = 0;
  const complete = vi.fn(async (): Promise<LlmTurn> => ({
    stop: "complete",
    text: String(++count),
    toolCalls: [],
    ...answer(),
  }));
  return {
    recorder: () => new RecordedModel(recording, { complete }, OPTIONS),
    player: (options = {}) => new RecordedModel(recording, undefined, { ...OPTIONS, ...options }),
  };
}

describe("a recording", () => {
  it("keeps the answers to a repeated request apart, so that refuters stay independent", async () => {
    const { recorder, player } = setUp();
    for (const model of [recorder(), player(), recorder()]) {
      expect([await model.complete(request()), await model.complete(request())].map(({ text }) => text)).toEqual([
        "1",
        "2",
      ]);
    }
  });

  it("has no answer for another model, prompt, tool set or effort", async () => {
    const { recorder, player } = setUp();
    await recorder().complete(request());
    const tools = [{ name: "t", description: "", inputSchema: {} }];
    for (const other of [{ model: "n" }, { system: "t" }, { messages: [] }, { tools }])
      await expect(player().complete(request(other))).rejects.toThrow("REPLAY_MISSING");
    await expect(player({ effort: "low" }).complete(request())).rejects.toThrow("REPLAY_MISSING");
  });

  it("asks again for an answer that was cut off only when there is more room", async () => {
    const { recorder } = setUp(() => ({ stop: "cut_off" }));
    const texts = [];
    for (const maxOutputTokens of [100, 100, 200])
      texts.push((await recorder().complete(request({ maxOutputTokens }))).text);
    expect(texts).toEqual(["1", "1", "2"]);
  });

  it.each([
    ["MODEL_PROMPT_TOO_LONG", "MODEL_PROMPT_TOO_LONG"],
    ["MODEL_UNAVAILABLE", "REPLAY_MISSING"],
  ] as const)("replays %s as %s", async (code, replayed) => {
    const { recorder, player } = setUp(() => {
      throw new ModelError(code, "it failed.", "", false);
    });
    await expect(recorder().complete(request())).rejects.toThrow(code);
    await expect(player().complete(request())).rejects.toThrow(replayed);
  });
});
