// A scripted model on loopback. It speaks the protocol of each provider, and refuses what that provider refuses.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { leaveHanging } from "./clock.js";
import type { Outcome, Turn } from "./model-server/answers.js";
import { anthropic } from "./model-server/anthropic.js";
import { chat } from "./model-server/chat.js";
import { bedrock, BEDROCK_PATH, signerOf, vertex, VERTEX_PATH } from "./model-server/clouds.js";
import { type Prefix, prefixesOf, PromptCache, type Segment, tokensOf } from "./model-server/prompt-cache.js";
import { type Failure, type Protocol, type Reply, THOUGHT, type WireBody } from "./model-server/protocol.js";
import { responses } from "./model-server/responses.js";
import { now, outcomeOf, recordCall, type RecordedCall, replyOf } from "./model-server/script.js";
import type { Responder, Script } from "./model-server/script.js";

export * from "./model-server/answers.js";
export type { RecordedCall, Responder, Script };

export interface ModelServerSettings {
  /** The only key accepted. By default any key is, and Chat Completions needs none, like a local server. */
  apiKey?: string;
  /** With it, a request that AWS's secret key signed counts as having the access key's id for its key. */
  awsSecretKey?: string;
  /** Headers that every request must have, as with a gateway or a key that belongs to no workspace. */
  requiredHeaders?: Record<string, string>;
  /** As Ollama does, drops texts from the front of a prompt that has more tokens than this, and says nothing. */
  silentWindow?: number;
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
  /** The origin. It serves as `base_url` for every provider. */
  url: string;
  calls: RecordedCall[];
  script: Script;
  settings: ModelServerSettings;
  close(): Promise<void>;
}

const ROUTES: [RegExp, Protocol][] = [
  [/^(\/anthropic)?\/v1\/messages$/, anthropic],
  [/^(\/openai)?\/v1\/chat\/completions$/, chat],
  [/^(\/openai)?\/v1\/responses$/, responses],
  [BEDROCK_PATH, bedrock],
  [VERTEX_PATH, vertex],
];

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
  const protocol = request.method === "POST" ? ROUTES.find(([pattern]) => pattern.test(path))?.[1] : undefined;
  if (!protocol) return fail(response, anthropic, { status: 404, message: `Not found: ${path}` });

  const { settings } = model;
  const body = JSON.parse(raw) as WireBody;
  const call = recordCall(protocol, path, protocol.read?.(body, path) ?? body, request.headers);
  const index = model.calls.push(call) - 1;
  response.once("close", () => (call.endedAt ??= now()));
  const prefixes = prefixesOf(call.model, fitted(protocol.segments(call.body), settings.silentWindow));
  const signer = settings.awsSecretKey && signerOf(request, raw, settings.awsSecretKey);
  const refused = refusalOf(protocol, call, signer ?? protocol.keyOf(call.headers, call.model), prefixes, settings);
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
  const unwritten = !protocol.billsWrites(call.body) && {
    inputTokens: usage.inputTokens + usage.cacheWriteTokens,
    cacheWriteTokens: 0,
  };
  call.usage = { ...usage, ...unwritten, outputTokens: tokensOf(output) };
  if (settings.reportUsage !== false) reply.usage = call.usage;
  publish();
  if (!outcome.breakOff) call.endedAt ??= now();
  send(response, protocol, reply, call.body, outcome.breakOff);
}

/** The last text is always kept, and cut to fit. */
function fitted(segments: Segment[], window = Infinity): Segment[] {
  const over = (kept: Segment[]) => tokensOf(kept.map(({ text }) => text).join("")) - window;
  if (window === Infinity || over(segments) <= 0) return segments;
  const first = segments.findIndex(({ label }) => label === "user");
  if (first >= 0 && first < segments.length - 1) return fitted(segments.toSpliced(first, 1), window);
  return segments.with(-1, { ...segments.at(-1)!, text: segments.at(-1)!.text.slice(over(segments) * 4) });
}

function refusalOf(
  protocol: Protocol,
  { headers, body }: RecordedCall,
  key: string | undefined,
  prefixes: Prefix[],
  { apiKey, contextWindow = 1_000_000, requiredHeaders = {} }: ModelServerSettings,
): Failure | undefined {
  // Some real endpoints echo the key too.
  if (apiKey === undefined ? !key && protocol.name === "anthropic" : key !== apiKey)
    return { status: 401, message: `Incorrect API key: ${key}` };
  if (headers["anthropic-workspace-id"] === "") return { status: 400, message: "anthropic-workspace-id is not valid" };
  for (const [name, value] of Object.entries(requiredHeaders))
    if (headers[name] !== value)
      return { status: /workspace/.test(name) ? 400 : 401, message: `missing header ${name}` };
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
  if (outcome.kind === "too_long") fail(response, protocol, { status: 400, ...protocol.tooLong(200_001, 200_000) });
  if (outcome.kind === "hang") leaveHanging(response);
  if (outcome.kind === "reset") response.socket?.resetAndDestroy();
  if (outcome.kind === "html")
    response.writeHead(outcome.status, { "content-type": "text/html" }).end("<html><body>Please sign in</body></html>");
}

function send(response: ServerResponse, protocol: Protocol, reply: Reply, body: WireBody, breakOff: Turn["breakOff"]) {
  const { contentType = "text/event-stream", encode = (events: string) => events } = protocol.framing ?? {};
  response.writeHead(200, { "content-type": body.stream ? contentType : "application/json" });
  const { content, ending } = body.stream
    ? protocol.events(reply, body)
    : { content: [JSON.stringify(protocol.whole(reply, body)).slice(0, -1)], ending: ["}"] };
  const begun = content.join("");
  if (breakOff === "stall") response.write(encode(begun), () => leaveHanging(response));
  else if (breakOff === "reset") response.write(encode(begun), () => response.destroy());
  else if (breakOff) response.end(encode(breakOff === "error" ? begun + protocol.errorEvent : begun));
  else response.end(encode(begun + ending.join("")));
}
