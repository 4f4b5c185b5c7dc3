import { hasCode, type InquestError } from "../domain/errors.js";
import type { Notice } from "../domain/report/schema.js";
import type { LlmTurn, Message, TextBlock } from "../ports/llm.js";
import type { Prompt } from "./input-meter.js";

/** Gives a model's calls to `fallback_model`, from the first that finds it out of service to the end of the run. */
export class Fallback {
  private readonly outages = new Map<string, InquestError>();
  private readonly ownTurns = new WeakSet<LlmTurn>();

  constructor(private readonly model: string | undefined) {}

  async complete<T extends Prompt>(call: T, send: (call: T) => Promise<LlmTurn>): Promise<LlmTurn> {
    const { model } = this;
    if (model === undefined || model === call.model) return send(call);
    if (!this.outages.has(call.model)) {
      try {
        return await send(call);
      } catch (error) {
        if (!hasCode(error, "MODEL_UNAVAILABLE", "MODEL_RATE_LIMITED")) throw error;
        this.outages.set(call.model, error);
      }
    }
    const turn = await send({ ...call, model, messages: this.handedOver(call.messages) });
    this.ownTurns.add(turn);
    return turn;
  }

  notices(): Notice[] {
    return [...this.outages].map(([model, { message }]) => ({
      code: "FALLBACK_MODEL_USED",
      level: "warning",
      message: `The remaining calls for ${model} went to ${this.model ?? ""}, after this failure. ${message}`,
    }));
  }

  /**
   * A turn's thinking is signed for the model that wrote it, and endpoints refuse a tool call without its thinking. So
   * the first model's turns are left out, and what they looked up goes before the instruction as plain text.
   */
  private handedOver(messages: Message[]): Message[] {
    const [opening] = messages;
    const own = messages.findIndex((message) => message.role === "assistant" && this.ownTurns.has(message.turn));
    const earlier = messages.slice(1, own < 0 ? undefined : own);
    if (opening?.role !== "user" || earlier.length === 0) return messages;
    const lookUps = earlier.flatMap((message, index): TextBlock[] => {
      const asking = earlier[index - 1];
      if (message.role !== "user" || asking?.role !== "assistant") return [];
      return message.content.flatMap((block) => {
        if (block.type !== "tool_result" || block.isError) return [];
        const call = asking.turn.toolCalls.find(({ id }) => id === block.callId);
        return { type: "text", text: `The result of an earlier call of ${call?.name ?? "a tool"}:\n${block.text}` };
      });
    });
    const content = opening.content.toSpliced(-1, 0, ...lookUps);
    return [{ role: "user", content }, ...messages.slice(earlier.length + 1)];
  }
}
