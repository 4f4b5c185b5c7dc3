// OpenAI's Responses API with `store: false`, where the client must send every item back.
import { cachesByBreakpoint, chat } from "./chat.js";
import type { Prefix } from "./prompt-cache.js";
import { blocksOf, halves, type Protocol, type Reply, textOf, THOUGHT_MARK } from "./protocol.js";
import type { WireBlock, WireBody, WireMessage } from "./protocol.js";

interface Item {
  type?: string;
  role?: string;
  phase?: string;
  content?: string | WireBlock[];
  output?: string | WireBlock[];
  call_id?: string;
  name?: string;
  arguments?: string;
  encrypted_content?: string;
}

const FIELDS = new Set(
  `model input instructions tools tool_choice stream store include max_output_tokens reasoning text
   prompt_cache_key prompt_cache_options messages`.split(/\s+/),
);
const INCOMPLETE = { cut_off: "max_output_tokens", refused: undefined, context_exceeded: "context_length_exceeded" };

const itemsOf = (body: WireBody) => body.input as Item[];
const thinks = ({ model }: WireBody) => !/^gpt-[34]/.test(model);
const event = (type: string, data: object) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;

/** The items as Chat Completions would hold them, which is how tests read any call. */
function messagesOf(body: WireBody): WireMessage[] {
  const messages: WireMessage[] = [];
  for (const item of itemsOf(body)) {
    if (item.type === "function_call_output")
      messages.push({ role: "tool", tool_call_id: item.call_id, content: item.output });
    else if (item.role && item.role !== "assistant") messages.push({ role: item.role, content: item.content });
    else {
      if (messages.at(-1)?.role !== "assistant") messages.push({ role: "assistant" });
      const turn = messages.at(-1)!;
      if (item.type === "reasoning") turn.reasoning_content = item.encrypted_content;
      else if (item.type !== "function_call") turn.content = item.content;
      else
        (turn.tool_calls ??= []).push({
          id: item.call_id!,
          function: { name: item.name!, arguments: item.arguments! },
        });
    }
  }
  return messages;
}

function* problemsOf(body: WireBody, prefixes: Prefix[]): Generator<string> {
  for (const field of Object.keys(body)) if (!FIELDS.has(field)) yield `Unknown parameter: '${field}'.`;
  if (body.reasoning && !thinks(body)) yield "Unsupported parameter: 'reasoning.effort' with this model.";
  if (body.include && !thinks(body)) yield "Encrypted content is not supported with this model.";
  if (body.prompt_cache_options && !cachesByBreakpoint(body)) yield "Unsupported parameter: 'prompt_cache_options'.";
  if (body.tools?.some((tool) => !tool.name)) yield "Missing required parameter: 'tools[0].name'.";
  if (body.text && !body.messages.some(({ content }) => /json/i.test(textOf(content))))
    yield "Response input messages must contain the word 'json' in some form.";
  const items = itemsOf(body);
  for (const [index, item] of items.entries()) {
    const next = items[index + 1];
    if (item.type === "reasoning" && next?.type !== "function_call" && next?.role !== "assistant")
      yield "An item of type 'reasoning' was provided without its required following item.";
    if (item.type === "message" && item.role === "assistant" && !item.phase) yield "A message lost its 'phase'.";
    const wanted = item.role === "assistant" ? ["output_text", "refusal"] : ["input_text"];
    if (Array.isArray(item.content) && item.content.some(({ type }) => !wanted.includes(type)))
      yield `Invalid value in input[${index}].content. Supported values are: ${wanted.join(", ")}.`;
    const paired = (type: string) => items.some((other) => other.type === type && other.call_id === item.call_id);
    if (item.type === "function_call" && !paired("function_call_output")) yield "No tool output found for a call.";
    if (item.type === "function_call_output" && !paired("function_call")) yield "No tool call found for an output.";
  }
  for (const [index, { reasoning_content: sealed, tool_calls }] of body.messages.entries()) {
    if (!sealed && tool_calls?.some(({ id }) => id.includes(THOUGHT_MARK)))
      yield "An item of type 'function_call' was provided without its required 'reasoning' item.";
    if (sealed && sealed !== prefixes.findLast((each) => each.message < index)?.hash)
      yield "The encrypted content could not be verified.";
  }
}

function outputOf({ signature, text, calls, stop }: Reply): Item[] {
  const part =
    stop === "refused" ? { type: "refusal", refusal: "I cannot help." } : text && { type: "output_text", text };
  return [
    ...(signature ? [{ type: "reasoning", id: "rs_1", summary: [], encrypted_content: signature }] : []),
    ...(part ? [{ type: "message", id: "msg_1", role: "assistant", phase: "final_answer", content: [part] }] : []),
    ...calls.map(({ id, name, json }) => ({
      type: "function_call",
      id: `fc_${id}`,
      call_id: id,
      name,
      arguments: json,
    })),
  ];
}

function whole(reply: Reply, { model }: WireBody) {
  const { usage, stop, rawStop } = reply;
  const reason = rawStop ?? (stop === "complete" ? undefined : INCOMPLETE[stop]);
  const input = usage && usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
  return {
    id: "resp_scripted",
    model,
    status: reason ? "incomplete" : "completed",
    incomplete_details: reason ? { reason } : null,
    error: null,
    output: outputOf(reply),
    usage: usage && {
      input_tokens: input,
      input_tokens_details: { cached_tokens: usage.cacheReadTokens, cache_write_tokens: usage.cacheWriteTokens },
      output_tokens: usage.outputTokens,
      output_tokens_details: { reasoning_tokens: reply.signature ? 1 : 0 },
      total_tokens: input! + usage.outputTokens,
    },
  };
}

/** An item begins empty, and its encrypted reasoning is whole only when it is done. A cut-off call is never done. */
function itemEvents(item: Item, output_index: number, cutOff: boolean): string[] {
  const isCall = item.type === "function_call";
  const begun = { ...item, arguments: isCall ? "" : undefined, content: undefined, encrypted_content: undefined };
  const deltas = item.type === "reasoning" ? [] : halves(item.arguments ?? blocksOf(item.content)[0]?.text ?? "");
  const kind = isCall ? "function_call_arguments" : "output_text";
  return [
    event("response.output_item.added", { output_index, item: begun }),
    ...deltas.map((delta) => event(`response.${kind}.delta`, { output_index, delta })),
    ...(isCall && cutOff ? [] : [event("response.output_item.done", { output_index, item })]),
  ];
}

export const responses: Protocol = {
  ...chat,
  read: (body) => ({ ...body, messages: messagesOf(body) }),
  thinks,
  objection(body, prefixes) {
    const [message] = problemsOf(body, prefixes);
    return message === undefined ? undefined : { message };
  },
  tooLong: () => ({ message: "Your input exceeds the context window of this model.", code: "context_length_exceeded" }),
  whole,
  events(reply, body) {
    const response = whole(reply, body);
    return {
      content: [
        event("response.created", { response: { ...response, status: "in_progress", output: [], usage: null } }),
        ...response.output.flatMap((item, index) => itemEvents(item, index, reply.stop === "cut_off")),
      ],
      ending: [event(`response.${response.status}`, { response })],
    };
  },
  errorEvent: event("response.failed", {
    response: { status: "failed", error: { code: "server_is_overloaded", message: "Overloaded" } },
  }),
};
