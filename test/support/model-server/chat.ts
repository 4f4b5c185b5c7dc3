import type { Segment } from "./prompt-cache.js";
import { bearerOf, blocksOf, halves, type Protocol, type Reply, textOf, THOUGHT, THOUGHT_MARK } from "./protocol.js";
import type { WireBody } from "./protocol.js";

const REASONING = /^(o\d|gpt-[5-9])/;
const STOPS = { cut_off: "length", refused: "content_filter", context_exceeded: "model_context_window_exceeded" };

const event = (data: object): string => `data: ${JSON.stringify(data)}\n\n`;

/** These endpoints cache every prefix unasked, so every block counts as a breakpoint. */
function segments(body: WireBody): Segment[] {
  const segment = (label: string, text: string, message: number): Segment => ({
    label,
    text,
    message,
    breakpoint: true,
  });
  return [
    ...(body.tools ? [segment("tools", JSON.stringify(body.tools), -1)] : []),
    ...body.messages.flatMap(({ role, content, tool_calls }, index) => [
      ...blocksOf(content).map((block) => segment(role, block.text ?? "", index)),
      ...(tool_calls ? [segment(role, JSON.stringify(tool_calls), index)] : []),
    ]),
  ];
}

function* problemsOf(body: WireBody): Generator<string> {
  const { model, messages } = body;
  if (REASONING.test(model)) {
    if ("max_tokens" in body) yield "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
    if ("temperature" in body) yield "Unsupported parameter: 'temperature' is not supported with this model.";
  } else if (model.startsWith("gpt-") && "reasoning_effort" in body)
    yield "Unsupported parameter: 'reasoning_effort' is not supported with this model.";
  if (body.tools?.length === 0) yield "Invalid 'tools': empty array.";
  if (body.tool_choice && !body.tools) yield "'tool_choice' is only allowed when 'tools' are specified.";
  if (model.startsWith("deepseek") && body.tool_choice && body.tool_choice !== "auto" && !body.thinking)
    yield "Thinking mode does not support this tool_choice";
  if (body.response_format?.type === "json_object" && !messages.some(({ content }) => /json/i.test(textOf(content))))
    yield "'messages' must contain the word 'json' in some form, to use 'response_format' of type 'json_object'.";
  const open = new Set<string | undefined>();
  for (const { role, content, tool_calls, tool_call_id, reasoning_content } of [...messages, { role: "end" }]) {
    if (role === "tool" && !open.delete(tool_call_id)) yield "A 'tool' message must answer a preceding 'tool_calls'.";
    if (role !== "tool" && open.size > 0)
      yield "A message with 'tool_calls' must be followed by a 'tool' message for each.";
    if (role === "assistant" && typeof content !== "string" && !content && !tool_calls)
      yield "Invalid 'content': null.";
    if (tool_calls?.length === 0) yield "Invalid 'tool_calls': empty array.";
    if (Array.isArray(content) && content.length === 0) yield "Invalid 'content': empty array.";
    for (const call of tool_calls ?? []) {
      open.add(call.id);
      if (call.id.includes(THOUGHT_MARK) && !reasoning_content)
        yield "The reasoning_content must be passed back to the API.";
      try {
        JSON.parse(call.function.arguments);
      } catch {
        yield "Invalid tool call arguments: not JSON.";
      }
    }
  }
}

function finishOf({ stop, rawStop, calls }: Reply): string {
  return rawStop ?? (stop === "complete" ? (calls.length > 0 ? "tool_calls" : "stop") : STOPS[stop]);
}

function usageOf({ usage }: Reply): object | undefined {
  if (!usage) return undefined;
  const prompt_tokens = usage.inputTokens + usage.cacheReadTokens;
  return {
    prompt_tokens,
    completion_tokens: usage.outputTokens,
    total_tokens: prompt_tokens + usage.outputTokens,
    prompt_tokens_details: { cached_tokens: usage.cacheReadTokens },
  };
}

export const chat: Protocol = {
  name: "openai",
  keyOf: bearerOf,
  segments,
  thinks: ({ model }) => model.startsWith("deepseek"),
  cacheMinimum: () => 1024,
  objection(body) {
    const [message] = problemsOf(body);
    if (message === undefined) return undefined;
    return { message, code: message.startsWith("Unsupported") ? "unsupported_parameter" : undefined };
  },
  tooLong: (tokens, window) => ({
    message: `This model's maximum context length is ${window} tokens. However, your messages resulted in ${tokens} tokens.`,
    code: "context_length_exceeded",
  }),
  toolResults({ messages }) {
    const calls = messages.flatMap((message) => message.tool_calls ?? []);
    return messages
      .filter((message) => message.role === "tool")
      .map(({ tool_call_id, content }) => ({
        name: calls.find((call) => call.id === tool_call_id)?.function.name ?? "",
        text: textOf(content),
        isError: textOf(content).startsWith("Error:"),
      }));
  },
  errorBody: ({ message, type = "invalid_request_error", code = null }) => ({ error: { message, type, code } }),
  whole(reply, { model }) {
    const calls = reply.calls.map(({ id, name, json }) => ({
      id,
      type: "function",
      function: { name, arguments: json },
    }));
    const message = {
      role: "assistant",
      content: reply.text ?? null,
      ...(reply.signature && { reasoning_content: THOUGHT }),
      ...(calls.length > 0 && { tool_calls: calls }),
    };
    const choices = [{ index: 0, message, finish_reason: finishOf(reply) }];
    return { id: "chatcmpl-scripted", object: "chat.completion", created: 0, model, choices, usage: usageOf(reply) };
  },
  events(reply, { model, stream_options }) {
    const head = { id: "chatcmpl-scripted", object: "chat.completion.chunk", created: 0, model };
    const chunk = (delta: object, finish_reason: string | null = null): string =>
      event({ ...head, choices: [{ index: 0, delta, finish_reason }] });
    return {
      content: [
        ": keep-alive\n\n",
        chunk({ role: "assistant", content: "" }),
        ...(reply.signature ? halves(THOUGHT).map((part) => chunk({ reasoning_content: part })) : []),
        ...(reply.text ? halves(reply.text).map((part) => chunk({ content: part })) : []),
        ...reply.calls.flatMap(({ id, name, json }, index) => [
          chunk({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] }),
          ...halves(json).map((part) => chunk({ tool_calls: [{ index, function: { arguments: part } }] })),
        ]),
      ],
      ending: [
        chunk({}, finishOf(reply)),
        ...(stream_options?.include_usage ? [event({ ...head, choices: [], usage: usageOf(reply) })] : []),
        "data: [DONE]\n\n",
      ],
    };
  },
  errorEvent: event({ error: { type: "server_error", message: "Overloaded" } }),
};
