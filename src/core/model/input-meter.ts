import type { LlmRequest, Message } from "../ports/llm.js";

export type Prompt = Pick<LlmRequest, "model" | "system" | "tools" | "messages">;

/** Covers what a provider adds: its preamble on tool use, and the framing of each block. */
const REQUEST_OVERHEAD = 1000;
const PART_OVERHEAD = 50;

/** What a message says to the model. The model's own turns give nothing. */
export function userTextsOf(message: Message): string[] {
  return message.role === "user" ? message.content.map((block) => block.text) : [];
}

export function partsOf({ system, tools, messages }: Prompt): string[] {
  const conversation = messages.flatMap((message) =>
    message.role === "user" ? userTextsOf(message) : JSON.stringify(message.turn),
  );
  return [JSON.stringify(tools), system, ...conversation];
}

/**
 * An upper bound on a request's input tokens, without a tokenizer. A token is at least one byte, and whatever a request
 * shares with the start of an earlier one counts no more than the provider said that the whole of that one did.
 */
export class InputMeter {
  private readonly root: Measured = { next: new Map(), atMost: Infinity };

  ceiling(prompt: Prompt): number {
    let node = this.root.next.get(prompt.model);
    let tokens = REQUEST_OVERHEAD;
    for (const part of partsOf(prompt)) {
      node = node?.next.get(part);
      tokens = Math.min(tokens + Buffer.byteLength(part) + PART_OVERHEAD, node?.atMost ?? Infinity);
    }
    // Replayed thinking is billed in full, though the turn may hold only its summary.
    const thought = prompt.messages.map((message) =>
      message.role === "user" ? 0 : (message.turn.usage?.outputTokens ?? 0),
    );
    return thought.reduce((sum, count) => sum + count, tokens);
  }

  record(prompt: Prompt, inputTokens: number): void {
    let node = this.root;
    for (const part of [prompt.model, ...partsOf(prompt)]) {
      const next: Measured = node.next.get(part) ?? { next: new Map(), atMost: Infinity };
      next.atMost = Math.min(next.atMost, inputTokens);
      node.next.set(part, next);
      node = next;
    }
  }
}

/** A node of the tree of request prefixes. */
interface Measured {
  next: Map<string, Measured>;
  atMost: number;
}
