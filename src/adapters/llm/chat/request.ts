import type OpenAI from "openai";
import type { LlmRequest, LlmTurn, UserBlock } from "../../../core/ports/llm.js";
import type { Connection } from "../connection.js";
import { breakpointField, effortFor, isHosted, isOpenAiReasoner } from "../model-traits.js";
import { cacheKeyOf } from "../openai.js";
import { BREAKPOINTS, isBlank, NOTHING, sendableBlocks, systemOf, withinLookBack } from "../prompt.js";
import { replayableInput } from "../tool-input.js";
import type { Replay } from "./response.js";

/** What a part carries to mark a cache breakpoint. Undefined when none is sent. */
type Breakpoint = object | undefined;

/** `refused` names the optional fields that this endpoint does not take. */
export function requestBody(
  request: LlmRequest,
  connection: Connection,
  refused: ReadonlySet<string>,
): OpenAI.ChatCompletionCreateParamsStreaming {
  const { model, tools } = request;
  const field = refused.has("prompt_cache") ? undefined : breakpointField(connection);
  const breakpoint = field && BREAKPOINTS[field];
  const messages = field === "cache_control" ? withinLookBack(request.messages) : request.messages;
  const effort = effortFor(connection);
  const reasoner = isOpenAiReasoner(model) || refused.has("max_tokens");
  return {
    model,
    stream: true,
    ...(!refused.has("stream_options") && { stream_options: { include_usage: true } }),
    [reasoner ? "max_completion_tokens" : "max_tokens"]: request.maxOutputTokens,
    // OpenAI has `max` only in Responses.
    ...(effort && { reasoning_effort: effort === "max" && reasoner ? "xhigh" : effort }),
    ...(field === "prompt_cache_breakpoint" && {
      prompt_cache_key: cacheKeyOf(request),
      prompt_cache_options: { mode: "explicit" },
    }),
    ...(tools.length === 0
      ? { response_format: { type: "json_object" } }
      : {
          tools: tools.map(({ name, description, inputSchema }) => ({
            type: "function",
            function: { name, description, parameters: inputSchema },
          })),
        }),
    messages: [
      { role: "system", content: contentOf(systemOf(request), breakpoint) },
      ...messages.flatMap((message) =>
        message.role === "assistant"
          ? [assistantMessage(message.turn, refused)]
          : userMessages(message.content, breakpoint, isHosted(model)),
      ),
    ],
  };
}

/** A plain string suits every server. Only a part can carry a breakpoint. */
function contentOf(text: string, breakpoint: Breakpoint): string | OpenAI.ChatCompletionContentPartText[] {
  return breakpoint ? [{ type: "text", text, ...breakpoint }] : text;
}

function userMessages(
  content: UserBlock[],
  breakpoint: Breakpoint,
  hosted: boolean,
): OpenAI.ChatCompletionMessageParam[] {
  const blocks = sendableBlocks(content);
  const results = blocks
    .filter((block) => block.type === "tool_result")
    .map(({ callId, text, isError, cache }) => ({
      role: "tool" as const,
      tool_call_id: callId,
      // This protocol has no flag for a failed call.
      content: contentOf(isError ? `Error: ${text}` : text, cache ? breakpoint : undefined),
    }));
  const parts = blocks
    .filter((block) => block.type === "text")
    .map(({ text, cache }) => ({ type: "text" as const, text, ...(cache && breakpoint) }));
  if (parts.length === 0) return results;
  // Ollama makes a message of each part, and when they do not fit it drops the first, which is the change.
  const said = hosted || breakpoint ? parts : parts.map((part) => part.text).join("\n\n");
  return [...results, { role: "user", content: said }];
}

function assistantMessage(
  { text, toolCalls, replay }: LlmTurn,
  refused: ReadonlySet<string>,
): OpenAI.ChatCompletionAssistantMessageParam {
  const kept = Object.entries(replay ?? {}).filter(([field]) => !refused.has(field));
  const { content: parts, tool_calls: extras = [], ...fields } = Object.fromEntries(kept) as Replay;
  const said = isBlank(text) ? (toolCalls.length > 0 ? null : NOTHING) : text;
  const content = parts ? [...parts, ...(said === null ? [] : [{ type: "text", text: said }])] : said;
  return {
    ...fields,
    role: "assistant",
    content: content as OpenAI.ChatCompletionAssistantMessageParam["content"],
    ...(toolCalls.length > 0 && {
      tool_calls: toolCalls.map(({ id, name, input }, index) => ({
        ...extras[index],
        id,
        type: "function",
        function: { name, arguments: JSON.stringify(replayableInput(input)) },
      })),
    }),
  };
}
