// A scripted model on loopback. It speaks Anthropic Messages and Chat Completions, and refuses what they refuse.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { leaveHanging } from "./clock.js";
import type { Outcome, Turn } from "./model-server/answers.js";
import { anthropic } from "./model-server/anthropic.js";
import { chat } from "./model-server/chat.js";
import { type Prefix, prefixesOf, PromptCache, tokensOf } from "./model-server/prompt-cache.js";
import { type Failure, type Protocol, type Reply, THOUGHT, type WireBody } from "./model-server/protocol.js";
import { now, outcomeOf, recordCall, type RecordedCall, replyOf } from "./model-server/script.js";
import type { Responder, Script } from "./model-server/script.js";

export * from "./model-server/answers.js";
export type { RecordedCall, Responder, Script };

export interface ModelServerSettings {
  /** The only key accepted. By default any key is, and Chat Completions needs none, like a local server. */
  apiKey?: string;
  /** In tokens. A million by default. */
  contextWindow?: number;
  /** The shortest prefix that is cached, in tokens. By default the model's own. */
  cacheMinimum?: number;
  /** False for an endpoint that reports no usage. */
  reportUsage?: boolean;
  port?: number;
  /** Answers in the script's place, unless it returns nothing. `index` counts all calls from 0. */
  fault?: (index: number, call: RecordedCall) => ReturnType<Responder>;
}

export interface ModelServer {
  /** The origin. It serves as `base_url` for both providers. */
  url: string;
  calls: RecordedCall[];
  script: Script;
  settings: ModelServerSettings;
  close(): Promise<void>;
}

const ROUTES = new Map([
  ["/v1/messages", anthropic],
  ["/anthropic/v1/messages", anthropic],
  ["/v1/chat/completions", chat],
]);

export async function startModelServer(script: Script = {}, settings: ModelServerSettings = {}): Promise<ModelServer> {
  const cache = new PromptCache();
  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    serve(model, cache, request, response).catch((error: unknown) => {
      if (request.errored) return;
      // A script that throws would otherwise pass for an endpoint that is down.
      console.error("The scripted model failed:", error);
      fail(response, anthropic, { status: 500, message: String(error) });
    });
  });
  await once(server.listen(settings.port ?? 0, "127.0.0.1"), "listening");
  const model: ModelServer = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls: [],
    script,
    settings,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return model;
}

async function serve(model: ModelServer, cache: PromptCache, request: IncomingMessage, response: ServerResponse) {
  const path = request.url!.split("?")[0]!;
  const raw = Buffer.concat(await request.toArray()).toString();
  const protocol = request.method === "POST" ? ROUTES.get(path) : undefined;
  if (!protocol) return fail(response, anthropic, { status: 404, message: `Not found: ${path}` });

  const { settings } = model;
  const call = recordCall(protocol, path, JSON.parse(raw) as WireBody, request.headers);
  const index = model.calls.push(call) - 1;
  response.once("close", () => (call.endedAt ??= now()));
  const prefixes = prefixesOf(call.model, protocol.segments(call.body));
  const refused = refusalOf(protocol, call, prefixes, settings);
  if (refused) {
    call.rejected = refused.message;
    return fail(response, protocol, refused);
  }

  const { usage, publish } = cache.read(prefixes, settings.cacheMinimum ?? protocol.cacheMinimum(call.model));
  const outcome = await outcomeOf((await settings.fault?.(index, call)) ?? model.script[call.stage], call);
  if (outcome.kind !== "turn") return misbehave(response, protocol, outcome);

  const thinks = outcome.thinking ?? protocol.thinks(call.body);
  const reply = replyOf(outcome, call, thinks ? prefixes.at(-1)!.hash : undefined);
  const output = [thinks ? THOUGHT : "", reply.text ?? "", ...reply.calls.map((each) => each.json)].join("");
  // Chat Completions bills a write to the cache as plain input.
  const unwritten = protocol === chat && {
    inputTokens: usage.inputTokens + usage.cacheWriteTokens,
    cacheWriteTokens: 0,
  };
  call.usage = { ...usage, ...unwritten, outputTokens: tokensOf(output) };
  if (settings.reportUsage !== false) reply.usage = call.usage;
  publish();
  if (!outcome.breakOff) call.endedAt ??= now();
  send(response, protocol, reply, call.body, outcome.breakOff);
}

function refusalOf(
  protocol: Protocol,
  { headers, model, body }: RecordedCall,
  prefixes: Prefix[],
  { apiKey, contextWindow = 1_000_000 }: ModelServerSettings,
): Failure | undefined {
  const key = protocol.keyOf(headers, model);
  // Some real endpoints echo the key too.
  if (apiKey === undefined ? !key && protocol === anthropic : key !== apiKey)
    return { status: 401, message: `Incorrect API key: ${key}` };
  const tokens = prefixes.at(-1)?.tokens ?? 0;
  const objection =
    tokens > contextWindow ? protocol.tooLong(tokens, contextWindow) : protocol.objection(body, prefixes);
  return objection && { status: 400, ...objection };
}

function fail(response: ServerResponse, protocol: Protocol, failure: Failure, headers = {}): void {
  response.writeHead(failure.status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify(protocol.errorBody(failure)));
}

function misbehave(response: ServerResponse, protocol: Protocol, outcome: Exclude<Outcome, Turn>): void {
  if (outcome.kind === "error") fail(response, protocol, outcome, outcome.headers);
  if (outcome.kind === "hang") leaveHanging(response);
  if (outcome.kind === "reset") response.socket?.resetAndDestroy();
  if (outcome.kind === "html")
    response.writeHead(outcome.status, { "content-type": "text/html" }).end("<html><body>Please sign in</body></html>");
}

function send(response: ServerResponse, protocol: Protocol, reply: Reply, body: WireBody, breakOff: Turn["breakOff"]) {
  response.writeHead(200, { "content-type": body.stream ? "text/event-stream" : "application/json" });
  const { content, ending } = body.stream
    ? protocol.events(reply, body)
    : { content: [JSON.stringify(protocol.whole(reply, body)).slice(0, -1)], ending: ["}"] };
  const begun = content.join("");
  if (breakOff === "stall") response.write(begun, () => leaveHanging(response));
  else if (breakOff === "reset") response.write(begun, () => response.destroy());
  else if (breakOff) response.end(breakOff === "error" ? begun + protocol.errorEvent : begun);
  else response.end(begun + ending.join(""));
}
