import { once } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createLlmClient } from "../../../src/adapters/llm/index.js";
import { ModelError } from "../../../src/core/ports/llm.js";
import {
  contextExceeded,
  cutStream,
  hang,
  htmlBody,
  httpError,
  overloadEvent,
  reset,
  startModelServer,
  stopReason,
} from "../../support/model-server.js";
import { KEY, listen, optionsOf, PROVIDERS, requestOf, setUp } from "./setup.js";

const saying = (status: number, message: string) => httpError(status, { message });
const busy = (status: number, after: string) => httpError(status, { headers: { "retry-after": after } });

describe.each(PROVIDERS)("a failure of %s", (provider) => {
  it.each([
    ["403", httpError(403), "MODEL_AUTH_FAILED", false, "api_key"],
    ["404", saying(404, "model: claude-nope"), "MODEL_NOT_FOUND", false, "claude-nope"],
    ["an unknown name", saying(400, "Model Not Exist"), "MODEL_NOT_FOUND", false, "verify_model"],
    ["402", httpError(402), "MODEL_QUOTA_EXCEEDED", false, "credit"],
    ["no credit", saying(400, "Your credit balance is too low"), "MODEL_QUOTA_EXCEEDED", false, "credit"],
    ["no quota", httpError(429, { code: "insufficient_quota" }), "MODEL_QUOTA_EXCEEDED", false, "credit"],
    ["a spend limit", httpError(429, { code: "enforced_spend_limit_reached" }), "MODEL_QUOTA_EXCEEDED", false, "limit"],
    ["retention", saying(400, "Needs 30-day data retention"), "MODEL_RETENTION_REQUIRED", false, "claude-opus-5-5"],
    ["413", httpError(413), "MODEL_PROMPT_TOO_LONG", false, "batch_tokens"],
    ["a full window", contextExceeded(), "MODEL_PROMPT_TOO_LONG", true, "batch_tokens"],
    ["an output limit", saying(400, "max_tokens is too large"), "MODEL_REQUEST_REJECTED", false, "max_output_tokens"],
    ["no tools", saying(400, "gemma does not support tools"), "MODEL_REQUEST_REJECTED", false, "structured_output"],
    ["a missing header", saying(401, "missing header x-team-id"), "MODEL_AUTH_FAILED", false, "x-team-id). Give the"],
    ["408", saying(408, "Request timed out"), "MODEL_UNAVAILABLE", true, "408"],
    ["a gateway's page", htmlBody(502), "MODEL_UNAVAILABLE", true, "an HTML page"],
    ["a sign-in page", htmlBody(), "MODEL_BAD_RESPONSE", true, "base_url"],
    ["a reset", reset(), "MODEL_UNAVAILABLE", true, "connection"],
    ["an early end", cutStream(), "MODEL_BAD_RESPONSE", true, "broke off"],
    ["a reset stream", cutStream("reset"), "MODEL_BAD_RESPONSE", true, "broke off"],
    ["an error event", cutStream("error"), "MODEL_UNAVAILABLE", true, "Overloaded"],
    ["a busy stop", stopReason("insufficient_system_resource"), "MODEL_UNAVAILABLE", true, "stopped early"],
    ["an unknown stop", stopReason("schema_enforcement_failed"), "MODEL_BAD_RESPONSE", true, "schema_enforcement"],
  ])("by %s is named and not repeated", async (_, review, code, maybeBilled, hint) => {
    const { model, ask } = await setUp({ provider }, { review });
    const error = await ask().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ModelError);
    expect(error).toMatchObject({ code, maybeBilled, message: expect.stringContaining(hint) });
    expect(model.calls).toHaveLength(1);
  });

  it("by a prompt past the window costs nothing", async () => {
    const { ask } = await setUp({ provider }, {}, { contextWindow: 10 });
    await expect(ask()).rejects.toMatchObject({ code: "MODEL_PROMPT_TOO_LONG", maybeBilled: false });
  });

  it.each([
    [{ error: "the context length is 4096" }],
    [{ object: "error", message: "context length: 4096", code: 400 }],
  ])("is read from a body like %j", async (body) => {
    const { url } = await listen((_, response) => response.writeHead(400).end(JSON.stringify(body)));
    const asked = createLlmClient(optionsOf({ provider, base_url: url })).complete(requestOf());
    await expect(asked).rejects.toThrow(/^MODEL_PROMPT_TOO_LONG.*4096/);
  });

  it("never repeats the key, and keeps the endpoint's words to one short line", async () => {
    const review = saying(400, `bad\n::error::${KEY}\u001b[2J ${"x".repeat(5000)}`);
    const { model, ask } = await setUp({ provider }, { review });
    await expect(ask()).rejects.toThrow(/^[^\n]+\(bad ::error::\*\*\* \[2J x{1,300}…\)\./);
    model.settings.apiKey = "another";
    await expect(ask()).rejects.toThrow(
      /^MODEL_AUTH_FAILED: .* answered 401 for claude-opus-5-6 \(Incorrect API key: \*\*\*\)\. Check/,
    );
  });

  it.each([
    ["before", hang()],
    ["during", cutStream("stall")],
  ])("by a time-out %s the answer is not repeated", async (_, review) => {
    const { model, ask } = await setUp({ provider, request_timeout_seconds: 0.5 }, { review });
    await expect(ask()).rejects.toMatchObject({ code: "MODEL_TIMEOUT", maybeBilled: true });
    expect(model.calls.length).toBeLessThanOrEqual(1);
  });

  it.each([
    ["a silent call", hang()],
    ["a stream", cutStream("stall")],
    ["a wait", busy(429, "60")],
  ])("is the signal's own reason when it ends %s", async (_, review) => {
    const { model } = await setUp({}, { review });
    const client = createLlmClient(optionsOf({ provider, base_url: model.url }));
    const ask = (fields: object) => client.complete(requestOf(fields));
    const controller = new AbortController();
    const reason = new Error("stop");
    const asked = ask({ signal: controller.signal });
    await vi.waitUntil(() => model.calls.length === 1, { timeout: 60_000, interval: 100 });
    controller.abort(reason);
    await expect(asked).rejects.toBe(reason);
    await expect(ask({ signal: controller.signal })).rejects.toBe(reason);
    expect(model.calls).toHaveLength(1);
  });

  it.each([
    ["429", 12, httpError(429), "MODEL_RATE_LIMITED"],
    ["503", 12, httpError(503), "MODEL_UNAVAILABLE"],
    ["529", 12, httpError(529), "MODEL_UNAVAILABLE"],
    ["an overload after the 200", 12, overloadEvent(), "MODEL_UNAVAILABLE"],
    ["500", 5, httpError(500), "MODEL_UNAVAILABLE"],
  ])("by %s is retried %i times when there is time", async (_, retries, review, code) => {
    const { model, ask } = await setUp({ provider }, { review });
    await expect(ask({ deadline: Date.now() + 3_600_000 })).rejects.toMatchObject({ code, maybeBilled: false });
    expect(model.calls).toHaveLength(retries + 1);
  });

  it.each([
    [undefined, 150_000],
    ["another", 60_000],
  ])("with the fallback %s is waited out for up to %i ms of five minutes", async (fallback_model, share) => {
    const { waits, ask } = await setUp({ provider, fallback_model }, { review: busy(529, "14") });
    await expect(ask({ deadline: Date.now() + 300_000 })).rejects.toThrow(/^MODEL_UNAVAILABLE/);
    expect(waits).toHaveLength(Math.floor(share / 14_000));
  });

  it("is retried no sooner than retry-after says", async () => {
    const { waits, ask } = await setUp({ provider }, {}, { fault: (index) => (index ? undefined : busy(429, "1.2")) });
    expect((await ask()).stop).toBe("complete");
    expect(waits).toEqual([1200]);
  });

  it.each(["3600", new Date(Date.now() + 3_600_000).toUTCString()])(
    "is not waited out past the deadline",
    async (after) => {
      const { model, ask } = await setUp({ provider }, { review: busy(429, after) });
      await expect(ask()).rejects.toThrow(/^MODEL_RATE_LIMITED.*a wait of 3\d{3} s/);
      expect(model.calls).toHaveLength(1);
    },
  );

  it("by a refused connection is unbilled, and retried until the server is up", async () => {
    const { server, url, port } = await listen();
    await once(server.close(), "close");
    const client = createLlmClient(optionsOf({ provider, base_url: url }));
    await expect(client.complete(requestOf({ deadline: Date.now() }))).rejects.toMatchObject({
      code: "MODEL_UNAVAILABLE",
      maybeBilled: false,
      message: expect.stringContaining("ECONNREFUSED"),
    });
    const asked = client.complete(requestOf());
    await new Promise((resolve) => setTimeout(resolve, 200));
    const model = await startModelServer({}, { port });
    onTestFinished(() => model.close());
    expect((await asked).stop).toBe("complete");
  });
});
