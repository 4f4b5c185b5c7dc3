import { type Segment, tokensOf } from "./prompt-cache.js";
import { bearerOf, blocksOf, halves, type Protocol, type Reply, textOf, THOUGHT, THOUGHT_MARK } from "./protocol.js";
import type { WireBody, WireMessage } from "./protocol.js";

const REASONING = /^(o\d|gpt-[5-9])/;
const STOPS = { cut_off: "length", refused: "content_filter", context_exceeded: "model_context_window_exceeded" };

const event = (data: object): string => `data: ${JSON.stringify(data)}\n\n`;

const gptVersion = (model: string): number => Number(/^gpt-([\d.]+)/.exec(model)?.[1] ?? 0);

/** GPT-5.6 and later do, and so does Claude behind a gateway. */
export const cachesByBreakpoint = ({ model }: WireBody): boolean => gptVersion(model) >= 5.6 || /claude/.test(model);

/** Where a server puts a turn's thinking, as deltas, and whether a message brings it back whole. */
interface Dialect {
  deltas(signature: string): object[];
  onCall?(signature: string): object;
  kept(message: WireMessage): boolean;
}

const DIALECTS: [RegExp, Dialect][] = [
  [
    /^gemini-3/,
    {
      deltas: () => [],
      onCall: (thought_signature) => ({ extra_content: { google: { thought_signature } } }),
      kept: ({ tool_calls }) => JSON.stringify(tool_calls?.[0]?.extra_content ?? "").includes("thought_signature"),
    },
  ],
  [
    /^magistral/,
    {
      deltas: () =>
        halves(THOUGHT).map((text) => ({ content: [{ type: "thinking", thinking: [{ type: "text", text }] }] })),
      kept: ({ content }) => JSON.stringify(content).includes(THOUGHT),
    },
  ],
  [
    // OpenRouter.
    /^\w+\//,
    {
      deltas: (signature) =>
        [...halves(THOUGHT).map((text) => ({ text })), { signature }].map((part) => ({
          reasoning_details: [{ type: "reasoning.text", index: 0, ...part }],
        })),
      kept: ({ reasoning_details }) => JSON.stringify(reasoning_details ?? "").includes(`"${THOUGHT}","signature"`),
    },
  ],
  [
    /^/,
    {
      deltas: () => halves(THOUGHT).map((reasoning_content) => ({ reasoning_content })),
      kept: ({ reasoning_content }) => reasoning_content === THOUGHT,
    },
  ],
];

const dialectOf = (model: string): Dialect => DIALECTS.find(([pattern]) => pattern.test(model))![1];

/** Most of these endpoints cache every prefix unasked, and there every block counts as a breakpoint. */
function segments(body: WireBody): Segment[] {
  const segment = (label: string, text: string, message: number, marked?: unknown): Segment => ({
    label,
    text,
    message,
    breakpoint: Boolean(marked) || !cachesByBreakpoint(body),
  });
  return [
    ...(body.tools ? [segment("tools", JSON.stringify(body.tools), -1)] : []),
    ...body.messages.flatMap(({ role, content, tool_calls }, index) => [
      ...blocksOf(content).map((block) =>
        segment(role, block.text ?? "", index, block.cache_control ?? block.prompt_cache_breakpoint),
      ),
      ...(tool_calls ? [segment(role, JSON.stringify(tool_calls), index)] : []),
    ]),
  ];
}

function* problemsOf(body: WireBody): Generator<string> {
  const { model, messages } = body;
  if (REASONING.test(model)) {
    if ("max_tokens" in body) yield "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
    if ("temperature" in body) yield "Unsupported parameter: 'temperature' is not supported with this model.";
    if (body.reasoning_effort === "max") yield "Unsupported value: 'reasoning_effort' does not support 'max'.";
    if (gptVersion(model) >= 5.4 && body.tools && (body.reasoning_effort ?? "none") !== "none")
      yield `Function tools with reasoning_effort are not supported for ${model} in /v1/chat/completions. Please use /v1/responses instead.`;
  } else if (model.startsWith("gpt-") && "reasoning_effort" in body)
    yield "Unsupported parameter: 'reasoning_effort' is not supported with this model.";
  if (body.tools?.length === 0) yield "Invalid 'tools': empty array.";
  if (body.tool_choice && !body.tools) yield "'tool_choice' is only allowed when 'tools' are specified.";
  if (model.startsWith("deepseek") && body.tool_choice && body.tool_choice !== "auto" && !body.thinking)
    yield "Thinking mode does not support this tool_choice";
  if (body.response_format?.type === "json_object" && !messages.some(({ content }) => /json/i.test(textOf(content))))
    yield "'messages' must contain the word 'json' in some form, to use 'response_format' of type 'json_object'.";
  const open = new Set<string | undefined>();
  for (const message of [...messages, { role: "end" }] as WireMessage[]) {
    const { role, content, tool_calls, tool_call_id } = message;
    if (role === "tool" && !open.delete(tool_call_id)) yield "A 'tool' message must answer a preceding 'tool_calls'.";
    if (role !== "tool" && open.size > 0)
      yield "A message with 'tool_calls' must be followed by a 'tool' message for each.";
    if (role === "assistant" && typeof content !== "string" && !content && !tool_calls)
      yield "Invalid 'content': null.";
    if (tool_calls?.length === 0) yield "Invalid 'tool_calls': empty array.";
    if (Array.isArray(content) && content.length === 0) yield "Invalid 'content': empty array.";
    for (const call of tool_calls ?? []) {
      open.add(call.id);
      if (call.id.includes(THOUGHT_MARK) && !dialectOf(model).kept(message))
        yield "The reasoning_content or the thought_signature must be passed back to the API.";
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

function usageOf({ usage, signature }: Reply, model: string): object | undefined {
  if (!usage) return undefined;
  const prompt_tokens = usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
  const reasoning_tokens = signature ? tokensOf(THOUGHT) : 0;
  return {
    prompt_tokens,
    // xAI and Gemini count reasoning beside the completion.
    completion_tokens: usage.outputTokens - (/^(grok|gemini)/.test(model) ? reasoning_tokens : 0),
    ...(!model.startsWith("gemini") && { completion_tokens_details: { reasoning_tokens } }),
    total_tokens: prompt_tokens + usage.outputTokens,
    prompt_tokens_details: { cached_tokens: usage.cacheReadTokens, cache_write_tokens: usage.cacheWriteTokens },
  };
}

export const chat: Protocol = {
  name: "openai",
  keyOf: (headers) => headers["api-key"]?.toString() ?? bearerOf(headers),
  billsWrites: cachesByBreakpoint,
  segments,
  thinks: ({ model }) => /^(deepseek|gemini-3|magistral|grok|\w+\/)/.test(model),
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
    return {
      id: "chatcmpl-scripted",
      object: "chat.completion",
      created: 0,
      model,
      choices,
      usage: usageOf(reply, model),
    };
  },
  events(reply, { model, stream_options }) {
    const head = { id: "chatcmpl-scripted", object: "chat.completion.chunk", created: 0, model };
    const chunk = (delta: object, finish_reason: string | null = null): string =>
      event({ ...head, choices: [{ index: 0, delta, finish_reason }] });
    const dialect = dialectOf(model);
    const signed = reply.signature && dialect.onCall?.(reply.signature);
    const said = (text: string) => (model.startsWith("magistral") ? [{ type: "text", text }] : text);
    return {
      content: [
        ": keep-alive\n\n",
        chunk({ role: "assistant", content: "" }),
        ...(reply.signature ? dialect.deltas(reply.signature).map((delta) => chunk(delta)) : []),
        ...(reply.text ? halves(reply.text).map((part) => chunk({ content: said(part) })) : []),
        ...reply.calls.flatMap(({ id, name, json }, index) => [
          chunk({
            tool_calls: [
              { index, id, type: "function", function: { name, arguments: "" }, ...(index === 0 && signed) },
            ],
          }),
          ...halves(json).map((part) => chunk({ tool_calls: [{ index, function: { arguments: part } }] })),
        ]),
      ],
      ending: [
        chunk({}, finishOf(reply)),
        ...(stream_options?.include_usage ? [event({ ...head, choices: [], usage: usageOf(reply, model) })] : []),
        "data: [DONE]\n\n",
      ],
    };
  },
  errorEvent: event({ error: { type: "server_error", message: "Overloaded" } }),
};
