import { getEventListeners } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { secretScanner } from "../../../src/adapters/secrets/index.js";
import { createRedactor, resolveOptions, review } from "../../../src/core/index.js";
import { Gateway } from "../../../src/core/model/gateway.js";
import { systemClock } from "../../../src/core/ports/clock.js";
import { draft, stageReview, submitted } from "../../support/pipeline.js";

it("calls that fail leave no timer and no listener", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { signal } = new AbortController();
  const shared = { options: resolveOptions({}), redactor: createRedactor(secretScanner, []), signal };
  const llm = { complete: () => Promise.reject(new Error("The model is down.")) };
  for (let n = 0; n < 5; n++) {
    const gateway = new Gateway({ ...shared, llm, startedAt: Date.now() });
    const call = { model: gateway.models.review, system: "", tools: [], messages: [], maxOutputTokens: 2000 };
    await expect(gateway.complete({ ...call, stage: "review", label: "batch" })).rejects.toThrow("down");
  }
  expect([vi.getTimerCount(), getEventListeners(signal, "abort").length]).toEqual([0, 0]);
});

it("many reviews in one process leave no timer and no listener", async () => {
  const { signal } = new AbortController();
  const timeouts: AbortSignal[] = [];
  const clock = { ...systemClock, timeout: (ms: number) => timeouts[timeouts.push(systemClock.timeout(ms)) - 1]! };
  const toolCalls = [{ id: "1", name: "submit_review", input: submitted([draft()]) }];
  const llm = { complete: async () => ({ stop: "complete" as const, text: "", toolCalls }) };
  const { request, ports } = await stageReview({ ports: { llm, clock, signal } });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  for (let n = 0; n < 12; n++) expect((await review(request, ports)).generalFindings).toHaveLength(1);
  // Node drops a timeout signal, and its timer, once nothing listens to it.
  expect(timeouts.length).toBeGreaterThan(12);
  expect([signal, ...timeouts].flatMap((each) => getEventListeners(each, "abort"))).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
});
