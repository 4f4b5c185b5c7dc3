// What both protocols need of a conversation before it is sent.
import type { LlmRequest, UserBlock } from "../../core/ports/llm.js";

/** Stands in for an empty answer or result, which endpoints refuse to be sent back. */
export const NOTHING = "(empty)";

/** JSON mode is refused unless the word "JSON" is in the prompt. */
export function systemOf({ system, tools }: LlmRequest): string {
  return tools.length > 0 ? system : `${system}\n\nAnswer with one JSON object and nothing else.`;
}

/** Results must directly follow their calls, and a blank text is refused: its breakpoint goes to the block before. */
export function sendableBlocks(content: readonly UserBlock[]): UserBlock[] {
  const blocks: UserBlock[] = content
    .filter((block) => block.type === "tool_result")
    .map((block) => ({ ...block, text: isBlank(block.text) ? NOTHING : block.text }));
  for (const block of content.filter(({ type }) => type === "text")) {
    const previous = blocks.at(-1);
    if (!isBlank(block.text)) blocks.push({ ...block });
    else if (previous && block.cache) previous.cache = true;
  }
  return blocks;
}

export function breakpointIf(wanted: boolean | undefined): { cache_control?: { type: "ephemeral" } } {
  return wanted ? { cache_control: { type: "ephemeral" } } : {};
}

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}
