import type OpenAI from "openai";
import type { LlmRequest, LlmTurn, UserBlock } from "../../../core/ports/llm.js";
import type { Connection } from "../connection.js";
import { effortFor, sendsBreakpoints } from "../model-traits.js";
import { breakpointIf, isBlank, NOTHING, sendableBlocks, systemOf } from "../prompt.js";
import { replayableInput } from "../tool-input.js";
import type { Replay } from "./response.js";

/** All but the output limit, whose name differs between endpoints. */
export function requestBody(request: LlmRequest, connection: Connection): OpenAI.ChatCompletionCreateParamsStreaming {
  const { model, tools } = request;
  const caching = sendsBreakpoints(model, connection.promptCache);
  const effort = effortFor(model, connection.effort);
  return {
    model,
    stream: true,
    stream_options: { include_usage: true },
    ...(effort && { reasoning_effort: effort }),
    ...(tools.length === 0
      ? { response_format: { type: "json_object" } }
      : {
          tools: tools.map(({ name, description, inputSchema }) => ({
            type: "function",
            function: { name, description, parameters: inputSchema },
          })),
        }),
    messages: [
      { role: "system", content: contentOf(systemOf(request), caching) },
      ...request.messages.flatMap((message) =>
        message.role === "assistant" ? [assistantMessage(message.turn)] : userMessages(message.content, caching),
      ),
    ],
  };
}

/** A plain string suits every server. Only a part can carry the breakpoint that gateways pass on to Claude. */
function contentOf(text: string, breakpoint: boolean | undefined): string | OpenAI.ChatCompletionContentPartText[] {
  return breakpoint ? [{ type: "text", text, ...breakpointIf(true) }] : text;
}

function userMessages(content: UserBlock[], caching: boolean): OpenAI.ChatCompletionMessageParam[] {
  const blocks = sendableBlocks(content);
  const results = blocks
    .filter((block) => block.type === "tool_result")
    .map(({ callId, text, isError, cache }) => ({
      role: "tool" as const,
      tool_call_id: callId,
      // This protocol has no flag for a failed call.
      content: contentOf(isError ? `Error: ${text}` : text, caching && cache),
    }));
  const parts = blocks
    .filter((block) => block.type === "text")
    .map(({ text, cache }) => ({ type: "text" as const, text, ...breakpointIf(caching && cache) }));
  return parts.length > 0 ? [...results, { role: "user", content: parts }] : results;
}

function assistantMessage({ text, toolCalls, replay }: LlmTurn): OpenAI.ChatCompletionAssistantMessageParam {
  const message = { role: "assistant" as const, ...(replay as Replay | undefined) };
  if (toolCalls.length === 0) return { ...message, content: isBlank(text) ? NOTHING : text };
  return {
    ...message,
    content: isBlank(text) ? null : text,
    tool_calls: toolCalls.map(({ id, name, input }) => ({
      id,
      type: "function",
      function: { name, arguments: JSON.stringify(replayableInput(input)) },
    })),
  };
}
