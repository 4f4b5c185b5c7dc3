import type { Responses } from "openai/resources/responses/responses";
import type { LlmRequest, LlmTurn, UserBlock } from "../../../core/ports/llm.js";
import type { Connection } from "../connection.js";
import { breakpointField, effortFor, mayReason } from "../model-traits.js";
import { cacheKeyOf } from "../openai.js";
import { BREAKPOINTS, isBlank, NOTHING, sendableBlocks, systemOf } from "../prompt.js";
import { parseToolInput, replayableInput } from "../tool-input.js";

type Item = Responses.ResponseInputItem;

/** It has no `truncation`, so a prompt that is too long is refused and not shortened. */
export function requestBody(
  request: LlmRequest,
  connection: Connection,
  refused: ReadonlySet<"prompt_cache" | "include">,
): Responses.ResponseCreateParamsStreaming {
  const { model, tools } = request;
  const caching = connection.promptCache !== "off" && !refused.has("prompt_cache");
  const breakpoints = caching && breakpointField(connection) === "prompt_cache_breakpoint";
  const effort = effortFor(connection);
  return {
    model,
    stream: true,
    // Otherwise the service keeps the code for a month. Reasoning then comes encrypted, to be sent back with each turn.
    store: false,
    ...(mayReason(model) && !refused.has("include") && { include: ["reasoning.encrypted_content"] }),
    max_output_tokens: request.maxOutputTokens,
    ...(effort && { reasoning: { effort } }),
    ...(caching && { prompt_cache_key: cacheKeyOf(request) }),
    // The implicit breakpoint would pay to write each stage's instruction, which no later call reads.
    ...(breakpoints && { prompt_cache_options: { mode: "explicit" } }),
    ...(tools.length === 0
      ? { text: { format: { type: "json_object" } } }
      : {
          tools: tools.map(({ name, description, inputSchema }) => ({
            type: "function",
            name,
            description,
            parameters: inputSchema,
            strict: false,
          })),
        }),
    // `instructions` can carry no breakpoint, and JSON mode does not look there for the word "JSON".
    input: [
      { role: "system", content: [partOf(systemOf(request), breakpoints)] },
      ...request.messages.flatMap((message) =>
        message.role === "assistant" ? assistantItems(message.turn) : userItems(message.content, breakpoints),
      ),
    ],
  };
}

function partOf(text: string, breakpoint: boolean | undefined): Responses.ResponseInputText {
  return { type: "input_text", text, ...(breakpoint && BREAKPOINTS.prompt_cache_breakpoint) };
}

function userItems(content: UserBlock[], breakpoints: boolean): Item[] {
  const blocks = sendableBlocks(content);
  const results = blocks
    .filter((block) => block.type === "tool_result")
    .map(({ callId, text, isError, cache }): Item => {
      // This protocol has no flag for a failed call.
      const output = isError ? `Error: ${text}` : text;
      return {
        type: "function_call_output",
        call_id: callId,
        output: breakpoints && cache ? [partOf(output, true)] : output,
      };
    });
  const parts = blocks
    .filter((block) => block.type === "text")
    .map(({ text, cache }) => partOf(text, breakpoints && cache));
  return parts.length > 0 ? [...results, { role: "user", content: parts }] : results;
}

function assistantItems({ text, toolCalls, replay, stop }: LlmTurn): Item[] {
  const written: Item[] = Array.isArray(replay)
    ? (replay as Item[])
    : [
        ...(isBlank(text) ? [] : [{ role: "assistant" as const, content: text }]),
        ...toolCalls.map(({ id, name, input }) => ({
          type: "function_call" as const,
          call_id: id,
          name,
          arguments: JSON.stringify(input),
        })),
      ];
  const items = written.map((item) => {
    if (item.type !== "function_call") return item;
    const input = parseToolInput(item.arguments, "complete");
    const whole = stop === "complete" && replayableInput(input) === input && !isBlank(item.arguments);
    return whole ? item : { ...item, arguments: JSON.stringify(replayableInput(input)) };
  });
  // Reasoning is refused without the item that it led to.
  const answered = items.slice(0, items.findLastIndex((item) => item.type !== "reasoning") + 1);
  return answered.length > 0 ? answered : [{ role: "assistant", content: NOTHING }];
}
