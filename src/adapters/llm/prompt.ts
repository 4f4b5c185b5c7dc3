// What every protocol needs of a conversation before it is sent.
import type { LlmRequest, Message, UserBlock } from "../../core/ports/llm.js";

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

export const BREAKPOINTS = {
  cache_control: { cache_control: { type: "ephemeral" } },
  prompt_cache_breakpoint: { prompt_cache_breakpoint: { mode: "explicit" } },
} as const;

/** How many cache breakpoints the messages may have, beside the one after the system prompt. */
const MOST_BREAKPOINTS = 3;

/**
 * Claude looks for a cache entry only 20 blocks back from a breakpoint, which a turn of ten calls exceeds. So the place
 * where the last request wrote its entry is marked too, at the cost of the earliest mark, which a later one covers.
 */
export function withinLookBack(messages: readonly Message[]): Message[] {
  const copies = messages.map((message) =>
    message.role === "user" ? { ...message, content: sendableBlocks(message.content) } : message,
  );
  const said = copies.flatMap((message) => (message.role === "user" ? [message.content] : []));
  const written = said.length > 2 && said.at(-1)?.some((block) => block.cache) && said.at(-2)?.at(-1);
  if (written) written.cache = true;
  const marked = said.flat().filter((block) => block.cache);
  for (const block of marked.slice(0, -MOST_BREAKPOINTS)) block.cache = false;
  return copies;
}

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}
