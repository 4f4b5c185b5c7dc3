import type Anthropic from "@anthropic-ai/sdk";
import type { LlmRequest, LlmTurn, UserBlock } from "../../../core/ports/llm.js";
import type { Connection } from "../connection.js";
import { breakpointField, effortFor, thinksOnRequest } from "../model-traits.js";
import { BREAKPOINTS, isBlank, NOTHING, sendableBlocks, systemOf, withinLookBack } from "../prompt.js";
import { replayableInput } from "../tool-input.js";

/** It has no `tool_choice` and no `temperature`: the newest models reject forcing and sampling settings. */
export function requestBody(
  request: LlmRequest,
  connection: Connection,
  streamsInput: boolean,
): Anthropic.MessageCreateParamsStreaming {
  const { model, tools } = request;
  const caching = breakpointField(connection) === "cache_control";
  const effort = effortFor(connection);
  return {
    model,
    stream: true,
    max_tokens: request.maxOutputTokens,
    ...(thinksOnRequest(model) && { thinking: { type: "adaptive" } }),
    ...(effort && { output_config: { effort } }),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, inputSchema }) => ({
        name,
        description,
        input_schema: { ...inputSchema, type: "object" },
        // Otherwise a list is held back until it is whole, and a cut-off answer loses every finding in it.
        ...(streamsInput && { eager_input_streaming: true }),
      })),
    }),
    system: [{ type: "text", text: systemOf(request), ...(caching && BREAKPOINTS.cache_control) }],
    messages: withinLookBack(request.messages).map((message) => ({
      role: message.role,
      content:
        message.role === "assistant"
          ? assistantContent(message.turn)
          : sendableBlocks(message.content).map((block) => userBlock(block, caching)),
    })),
  };
}

function userBlock(block: UserBlock, caching: boolean): Anthropic.ContentBlockParam {
  const breakpoint = caching && block.cache && BREAKPOINTS.cache_control;
  return block.type === "text"
    ? { type: "text", text: block.text, ...breakpoint }
    : { type: "tool_result", tool_use_id: block.callId, content: block.text, is_error: block.isError, ...breakpoint };
}

function assistantContent(turn: LlmTurn): Anthropic.ContentBlockParam[] {
  const written: Anthropic.ContentBlockParam[] = Array.isArray(turn.replay)
    ? (turn.replay as Anthropic.ContentBlockParam[])
    : [{ type: "text", text: turn.text }, ...turn.toolCalls.map((call) => ({ type: "tool_use" as const, ...call }))];
  const blocks = written
    .filter((block) => block.type !== "text" || !isBlank(block.text))
    .map((block) => (block.type === "tool_use" ? { ...block, input: replayableInput(block.input) } : block));
  // A turn may be neither empty nor end in thinking.
  const last = blocks.at(-1)?.type;
  return last === "text" || last === "tool_use" ? blocks : [...blocks, { type: "text", text: NOTHING }];
}
