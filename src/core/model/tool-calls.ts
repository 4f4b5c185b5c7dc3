import { messageOf } from "../domain/errors.js";
import type { ToolCall, UserBlock } from "../ports/llm.js";
import { problemsOf } from "./submission.js";
import type { Tool, ToolOutcome } from "./tool.js";

/** A tool call that was run, with what it gave. */
export interface LookUp {
  tool: string;
  input: unknown;
  outcome: ToolOutcome;
}

/** The most text that one stage's look-ups may add to its conversation. */
const MAX_RESULT_CHARS = 160_000;

export async function runTool(tool: Tool, input: unknown): Promise<ToolOutcome> {
  const parsed = tool.input.safeParse(input);
  if (!parsed.success) return { text: `Invalid input. ${problemsOf(parsed.error).join("; ")}`, isError: true };
  try {
    return await tool.run(parsed.data);
  } catch (error) {
    return { text: `The tool failed: ${messageOf(error)}`, isError: true };
  }
}

/** Serves one stage's tool calls: only the tools that it may use, and only so many. */
export class ToolCalls {
  readonly lookUps: LookUp[] = [];
  /** False once the model has been told to submit. */
  open = true;
  private calls = 0;
  private chars = 0;

  constructor(
    private readonly tools: readonly Tool[],
    private readonly maxCalls: number,
    private readonly submitName: string,
  ) {}

  async serve(calls: readonly ToolCall[], nearLimit: boolean): Promise<UserBlock[]> {
    const blocks: UserBlock[] = [];
    for (const call of calls) {
      const { text, isError = false } = await this.answer(call);
      blocks.push({ type: "tool_result", callId: call.id, text, isError });
    }
    if (!nearLimit && !this.usedUp) return blocks;
    this.open = false;
    return [
      ...blocks,
      { type: "text", text: `No more look-ups are possible. Call ${this.submitName} now, with what you know.` },
    ];
  }

  private get usedUp(): boolean {
    return this.calls >= this.maxCalls || this.chars >= MAX_RESULT_CHARS;
  }

  private async answer({ name, input }: ToolCall): Promise<ToolOutcome> {
    const { usedUp } = this;
    this.calls++;
    const tool = this.tools.find((candidate) => candidate.name === name);
    if (!tool) {
      const permitted = [...this.tools.map((candidate) => candidate.name), this.submitName].join(", ");
      return { text: `${name} is not permitted here. You may call: ${permitted}.`, isError: true };
    }
    if (usedUp) return { text: "Not run: the limit on look-ups is reached.", isError: true };
    const outcome = await runTool(tool, input);
    this.chars += outcome.text.length;
    this.lookUps.push({ tool: name, input, outcome });
    return outcome;
  }
}
