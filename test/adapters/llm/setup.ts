import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { createLlmClient } from "../../../src/adapters/llm/index.js";
import type { LlmRequest, LlmTurn, UserBlock } from "../../../src/core/ports/llm.js";
import { optionsSchema } from "../../../src/core/domain/options/schema.js";
import { systemClock } from "../../../src/core/ports/clock.js";
import { type ModelServerSettings, type Script, startModelServer } from "../../support/model-server.js";

export const KEY = `dummy-${randomUUID()}`;
export const PROVIDERS = ["anthropic", "openai"] as const;

export const text = (words: string, cache?: boolean): UserBlock => ({ type: "text", text: words, cache });
export const optionsOf = (options: object) => optionsSchema.parse({ api_key: KEY, ...options });

export function requestOf(fields: Partial<LlmRequest> = {}): LlmRequest {
  return {
    model: "claude-opus-5-6",
    system: "You review code.",
    tools: ["read_file", "submit_review"].map((name) => ({ name, description: name, inputSchema: { type: "object" } })),
    messages: [{ role: "user", content: [text("The change.", true), text("Finish with submit_review.")] }],
    maxOutputTokens: 32_000,
    signal: new AbortController().signal,
    deadline: Date.now() + 120_000,
    ...fields,
  };
}

/** The conversation after `turn`, with a result for each of its calls. */
export function followUp(request: LlmRequest, turn: LlmTurn, result = "file text", isError = false): LlmRequest {
  const results = turn.toolCalls.map(({ id }): UserBlock => ({
    type: "tool_result",
    callId: id,
    text: result,
    isError,
  }));
  const stored = JSON.parse(JSON.stringify(turn));
  const content = [text("Go on."), ...results];
  return {
    ...request,
    messages: [...request.messages, { role: "assistant", turn: stored }, { role: "user", content }],
  };
}

export async function setUp(options: object = {}, script: Script = {}, settings: ModelServerSettings = {}) {
  const model = await startModelServer(script, { apiKey: KEY, ...settings });
  onTestFinished(() => model.close());
  // A wait moves the clock on, and takes no time.
  const waits: number[] = [];
  const clock = {
    ...systemClock,
    now: () => waits.reduce((sum, wait) => sum + wait, Date.now()),
    sleep: async (ms: number) => void waits.push(ms),
  };
  const client = createLlmClient(optionsOf({ base_url: model.url, ...options }), clock);
  return { model, waits, ask: (fields?: Partial<LlmRequest>) => client.complete(requestOf(fields)) };
}

export async function listen(listener?: RequestListener): Promise<{ server: Server; url: string; port: number }> {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const { port } = server.address() as AddressInfo;
  return { server, port, url: `http://127.0.0.1:${port}` };
}

/** One call to a server that sends exactly these events. */
export async function turnFrom(provider: string, events: (object | string)[]): Promise<LlmTurn> {
  const name = provider === "anthropic" ? "event: message\n" : "";
  const body = events.map((event) => `${name}data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
  const { url } = await listen((_, response) =>
    response.writeHead(200, { "content-type": "text/event-stream" }).end(body.join("")),
  );
  return createLlmClient(optionsOf({ provider, base_url: url })).complete(requestOf());
}
