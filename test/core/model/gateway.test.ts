import { getEventListeners } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { secretScanner } from "../../../src/adapters/secrets/index.js";
import { createRedactor, resolveOptions } from "../../../src/core/index.js";
import { Gateway } from "../../../src/core/model/gateway.js";

it("many reviews in one process leave no timer and no listener", async () => {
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
