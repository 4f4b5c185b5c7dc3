// Doctor's test of a model: a small tool loop, which meets what a review's calls would meet.
import { randomUUID } from "node:crypto";
import { toInquestError } from "../../core/domain/errors.js";
import type { Options } from "../../core/domain/options/schema.js";
import { everyModel, modelsOf, shortOutputTokens } from "../../core/model/allowance.js";
import { Gateway } from "../../core/model/gateway.js";
import { answersIn } from "../../core/model/json-answer.js";
import { priceOf, unknownPriceNote } from "../../core/model/prices.js";
import { loadPrompts } from "../../core/model/prompts.js";
import { inputTokensOf } from "../../core/model/usage.js";
import type { LlmRequest, LlmTurn, Message, ToolSpec, UserBlock } from "../../core/ports/llm.js";
import type { ShellPorts } from "../../core/ports/shell.js";
import { bundledTree } from "../bundled-tree.js";
import { routeOf } from "./routes.js";

/** `warn` is for something that a review can do without. */
export interface Diagnosis {
  state: "ok" | "warn" | "fail";
  subject: string;
  detail: string;
}

/** More tokens than Ollama's default window holds, and than any model needs before it caches. */
const FILLER_WORDS = 6000;
const FILLER = "this line is only here to make the text long\n".repeat(FILLER_WORDS / 10);

/** Someone is waiting at the terminal, so an outage is reported and not sat out. */
const PATIENCE_MS = 10_000;

const toolOf = (name: string, description: string, field: string, schema: object): ToolSpec => ({
  name,
  description,
  inputSchema: { type: "object", properties: { [field]: schema }, required: [field] },
});
const TOOLS = [
  toolOf("read_file", "Reads a file.", "path", { type: "string" }),
  toolOf("submit_plan", "Ends the test.", "paths", { type: "array", items: { type: "string" } }),
];

export async function examineModels(options: Options, { modelFor, redactor, clock }: ShellPorts): Promise<Diagnosis[]> {
  const client = modelFor(options);
  if (!client)
    return [{ state: "fail", subject: "key", detail: "INQUEST_API_KEY is not set, so only the rules can run." }];
  const gateway = new Gateway({
    llm: { complete: (request: LlmRequest) => client.complete({ ...request, deadline: clock.now() + PATIENCE_MS }) },
    // Each model answers for itself.
    options: { ...options, fallback_model: undefined },
    redactor,
    clock,
    startedAt: clock.now(),
  });
  const { baseUrl } = routeOf(options, modelsOf(options).review);
  const key = options.api_key === undefined ? "None is set, so the cloud's credentials go" : "It is set, and goes";
  const found: Diagnosis[] = [{ state: "ok", subject: "key", detail: `${key} to ${baseUrl}.` }];
  for (const model of everyModel(options))
    found.push(...(await examineModel(gateway, options, model).catch(modelFailure)));
  return found;
}

export function modelFailure(error: unknown): Diagnosis[] {
  return [{ state: "fail", subject: "model", detail: toInquestError(error).message }];
}

async function examineModel(gateway: Gateway, options: Options, model: string): Promise<Diagnosis[]> {
  const prompts = await loadPrompts(bundledTree());
  const tools = options.structured_output === "json" ? [] : TOOLS;
  const firstFile = `${randomUUID().slice(0, 8)}.txt`;
  const ask = (messages: Message[]): Promise<LlmTurn> => {
    const request = { model, system: "This is a test of the connection.", tools, messages };
    return gateway.complete({
      ...request,
      stage: "plan",
      label: "doctor",
      maxOutputTokens: shortOutputTokens(options),
    });
  };

  const opening: Message = {
    role: "user",
    content: [
      { type: "text", text: `The first file is ${firstFile}.\n${FILLER}`, cache: true },
      { type: "text", text: prompts.render("doctor") },
    ],
  };
  const first = await ask([opening]);
  const text = "Nothing more is needed. Give your final answer now.";
  const results = first.toolCalls.map(({ id }): UserBlock => ({
    type: "tool_result",
    callId: id,
    text,
    isError: false,
  }));
  const content: UserBlock[] = results.length > 0 ? results : [{ type: "text", text }];
  const second = await ask([opening, { role: "assistant", turn: first }, { role: "user", content }]);

  const { usage, caveat } = second;
  const price = priceOf(model, options);
  return [
    judgeLoop(model, first, second, tools.length > 0),
    ...(caveat ? [{ state: "warn" as const, subject: "model", detail: caveat }] : []),
    judgeArrival(first, JSON.stringify([first, second]).includes(firstFile)),
    usage?.cacheReadTokens
      ? { state: "ok", subject: "cache", detail: `The second call read ${usage.cacheReadTokens} tokens from it.` }
      : { state: "warn", subject: "cache", detail: "The second call reported no hit, so reviews may cost more." },
    price
      ? { state: "ok", subject: "price", detail: `$${price.input} in and $${price.output} out per million tokens.` }
      : { state: "warn", subject: "price", detail: unknownPriceNote(model, options) },
  ];
}

function judgeLoop(model: string, first: LlmTurn, second: LlmTurn, hasTools: boolean): Diagnosis {
  const say = (state: Diagnosis["state"], what: string): Diagnosis => ({
    state,
    subject: "model",
    detail: `${model} ${what}`,
  });
  const stops = [first.stop, second.stop];
  if (stops.includes("refused")) return say("fail", "declined to answer.");
  if (stops.includes("cut_off")) return say("fail", "was cut off. Raise max_output_tokens, or lower effort.");
  if (first.toolCalls.length > 0) return say("ok", "answers, and completes a tool loop of two turns.");
  const answered = second.toolCalls.length > 0 || answersIn(second.text, ["paths"], false).length > 0;
  if (!hasTools) return answered ? say("ok", "answers in JSON, over two turns.") : say("fail", "gave no JSON answer.");
  const hint = "If the endpoint has no tool calls, set structured_output to json.";
  return say(answered ? "warn" : "fail", `did not call the tool that it was asked to call. ${hint}`);
}

/** Servers that shorten a prompt take from its beginning. */
function judgeArrival({ usage }: LlmTurn, quotedBeginning: boolean): Diagnosis {
  const counted = usage ? inputTokensOf(usage) : 0;
  const signs = [
    ...(counted >= FILLER_WORDS ? [`the endpoint counted ${counted} tokens`] : []),
    ...(quotedBeginning ? ["the model quoted its first line"] : []),
  ];
  if (signs.length > 0) return { state: "ok", subject: "prompt", detail: `It arrived whole: ${signs.join(", and ")}.` };
  const detail =
    "Neither the token count nor the answer shows that it arrived whole. Check the server's context window.";
  return { state: "warn", subject: "prompt", detail };
}
