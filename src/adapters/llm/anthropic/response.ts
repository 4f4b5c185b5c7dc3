import type Anthropic from "@anthropic-ai/sdk";
import { z } from "zod/v3";
import { inputTokensOf } from "../../../core/model/usage.js";
import type { LlmTurn, TokenUsage } from "../../../core/ports/llm.js";
import { count, stopOf } from "../stream.js";
import { parseToolInput } from "../tool-input.js";

const STOPS = new Map<string, LlmTurn["stop"]>([
  ["end_turn", "complete"],
  ["tool_use", "complete"],
  ["stop_sequence", "complete"],
  ["pause_turn", "complete"],
  ["max_tokens", "cut_off"],
  ["refusal", "refused"],
]);

const usageSchema = z
  .object({
    input_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
    output_tokens: count,
  })
  .catch({});

interface OpenBlock {
  start: Anthropic.ContentBlock;
  /** The text, the thinking, or the JSON of a tool's input. */
  written: string;
  signature: string;
}

/** The SDK's own collector parses a tool's input leniently, which would hide that it was broken. */
export async function readTurn(events: AsyncIterable<Anthropic.RawMessageStreamEvent>): Promise<LlmTurn> {
  const open = new Map<number, OpenBlock>();
  const reports: unknown[] = [];
  let ending: Anthropic.RawMessageDeltaEvent.Delta | undefined;
  for await (const event of events) {
    if (event.type === "message_start") reports.push(event.message.usage);
    if (event.type === "content_block_start")
      open.set(event.index, { start: event.content_block, written: "", signature: "" });
    if (event.type === "content_block_delta") append(open.get(event.index), event.delta);
    if (event.type === "message_delta") {
      reports.push(event.usage);
      if (event.delta.stop_reason) ending = event.delta;
    }
  }

  const stop = stopOf(ending?.stop_reason ?? undefined, STOPS);
  const blocks = [...open.values()].flatMap((block) => close(block, stop));
  const category = ending?.stop_details?.category;
  const usage = usageOf(reports);
  return {
    stop,
    ...(category && { stopDetail: category }),
    text: blocks.map((block) => (block.type === "text" ? block.text : "")).join(""),
    toolCalls: blocks.filter((block) => block.type === "tool_use").map(({ id, name, input }) => ({ id, name, input })),
    ...(usage && { usage }),
    replay: blocks,
  };
}

function append(block: OpenBlock | undefined, delta: Anthropic.RawContentBlockDelta): void {
  if (!block) throw new Error("a delta came before its block");
  if (delta.type === "text_delta") block.written += delta.text;
  if (delta.type === "thinking_delta") block.written += delta.thinking;
  if (delta.type === "input_json_delta") block.written += delta.partial_json;
  if (delta.type === "signature_delta") block.signature += delta.signature;
}

function close({ start, written, signature }: OpenBlock, stop: LlmTurn["stop"]): Anthropic.ContentBlockParam[] {
  switch (start.type) {
    case "text":
      return [{ type: "text", text: start.text + written }];
    case "tool_use":
      return [
        {
          type: "tool_use",
          id: start.id,
          name: start.name,
          input: written ? parseToolInput(written, stop) : start.input,
        },
      ];
    case "thinking": {
      const block = { ...start, thinking: start.thinking + written, signature: signature || start.signature };
      // Thinking that was interrupted before its signature cannot be sent back.
      return block.signature || stop === "complete" ? [block] : [];
    }
    case "redacted_thinking":
      return [start];
    default:
      return [];
  }
}

/** Counts are running totals, and endpoints differ in which event carries which. */
function usageOf(reports: unknown[]): TokenUsage | undefined {
  const counts = reports.map((report) => usageSchema.parse(report));
  const latest = (field: keyof z.infer<typeof usageSchema>): number =>
    counts.findLast((each) => each[field])?.[field] ?? 0;
  const usage = {
    inputTokens: latest("input_tokens"),
    cacheReadTokens: latest("cache_read_input_tokens"),
    cacheWriteTokens: latest("cache_creation_input_tokens"),
    outputTokens: latest("output_tokens"),
  };
  // No prompt is free: zeros come from an endpoint that does not count.
  return inputTokensOf(usage) > 0 ? usage : undefined;
}
