import { InquestError, toInquestError } from "../domain/errors.js";
import type { LlmTurn, Message, ToolSpec, UserBlock } from "../ports/llm.js";
import type { Call, Gateway } from "./gateway.js";
import { answersIn } from "./json-answer.js";
import { type Reading, specOf, type Submission } from "./submission.js";
import { type LookUp, ToolCalls } from "./tool-calls.js";
import type { Tool } from "./tool.js";

/** What all the calls about one batch share, in the order in which it is sent and cached. */
export interface Prefix {
  system: string;
  /** Every tool of every stage, so that the cache holds. Empty when answers are JSON text. */
  tools: ToolSpec[];
  material: string;
  context: string[];
}

export interface StageCall<T> extends Pick<Call, "stage" | "label" | "model" | "maxOutputTokens" | "keep"> {
  /** `runStage` adds a last sentence that names the submit tool. */
  instruction: string;
  submit: Submission<T>;
  /** Those of the prefix's tools that this stage may call. */
  tools?: readonly Tool[];
  maxToolCalls?: number;
}

export type StageOutcome<T> =
  | { kind: "submitted"; value: T; lookUps: LookUp[] }
  /** `salvaged` is what was whole in an answer that was cut off. */
  | { kind: "failed"; error: InquestError; salvaged?: T; lookUps: LookUp[] };

/** Runs one stage to its end: look-ups, the submission, and at most one repair. It never rejects. */
export async function runStage<T>(
  gateway: Gateway,
  prefix: Prefix,
  description: StageCall<T>,
): Promise<StageOutcome<T>> {
  const { submit } = description;
  const toolCalls = new ToolCalls(description.tools ?? [], description.maxToolCalls ?? 0, submit.name);
  const { lookUps } = toolCalls;
  const closing = closingOf(prefix, submit);
  const messages: Message[] = [];
  const say = async (blocks: UserBlock[]): Promise<void> => {
    const content = await Promise.all(
      blocks.map(async (block) => ({ ...block, text: await gateway.redactor.redact(block.text) })),
    );
    messages.push({ role: "user", content });
  };
  const call = (): Call => ({
    ...description,
    system: prefix.system,
    tools: prefix.tools,
    messages: withRollingBreakpoint(messages),
  });

  let kept: T | undefined;
  let repaired = false;
  try {
    await say(openingOf(prefix, `${description.instruction}\n\n${closing}`));
    for (;;) {
      const turn = await gateway.complete(call());
      if (turn.stop === "refused") throw refused(turn);
      const reading = readAll(submit, await gateway.redactor.redactDeep(submittedIn(turn, submit)), kept);
      kept = reading?.value ?? kept;
      if (turn.stop === "cut_off") return { kind: "failed", error: cutOff(), salvaged: kept, lookUps };
      if (reading?.value !== undefined && reading.problems.length === 0)
        return { kind: "submitted", value: reading.value, lookUps };

      // A provider refuses a conversation that holds an empty turn.
      if (turn.toolCalls.length > 0 || turn.text.trim() !== "") messages.push({ role: "assistant", turn });
      if (!reading && turn.toolCalls.length > 0 && toolCalls.open) {
        await say(await toolCalls.serve(turn.toolCalls, gateway.nearLimit(call())));
        continue;
      }
      const problems = reading?.problems ?? [`the answer holds no ${submit.name} input`];
      if (repaired) throw unanswered(problems);
      repaired = true;
      await say(repairOf(turn, problems, closing));
    }
  } catch (thrown) {
    // A failed repair does not cost what was valid in the first attempt.
    if (kept !== undefined) return { kind: "submitted", value: kept, lookUps };
    return { kind: "failed", error: toInquestError(thrown), lookUps };
  }
}

function closingOf(prefix: Prefix, submit: Submission<unknown>): string {
  if (prefix.tools.length > 0) return `Finish by calling ${submit.name}.`;
  const schema = JSON.stringify(specOf(submit).inputSchema);
  return `You have no tools. Answer with one JSON object and nothing else, of this schema:\n${schema}\nThat JSON is the input of ${submit.name}.`;
}

function openingOf({ material, context }: Prefix, instruction: string): UserBlock[] {
  return [
    { type: "text", text: material, cache: true },
    ...context.map((text, index) => ({ type: "text" as const, text, cache: index === context.length - 1 })),
    { type: "text", text: instruction },
  ];
}

/** Asks to cache up to the last message, unless that is the opening one: most stages end after one call. */
function withRollingBreakpoint(messages: readonly Message[]): Message[] {
  return messages.map((message, index) => {
    if (index === 0 || index < messages.length - 1 || message.role !== "user") return message;
    const last = message.content.length - 1;
    return { ...message, content: message.content.map((block, at) => ({ ...block, cache: at === last })) };
  });
}

function submittedIn({ toolCalls, text, stop }: LlmTurn, submit: Submission<unknown>): unknown[] {
  if (toolCalls.length > 0) return toolCalls.filter(({ name }) => name === submit.name).map(({ input }) => input);
  const keys = [...Object.keys(specOf(submit).inputSchema.properties ?? {}), ...(submit.pieceKeys ?? [])];
  return answersIn(text, keys, stop === "cut_off");
}

/** A model may spread its answer over several calls of one turn. Each is read as an amendment of those before it. */
function readAll<T>(submit: Submission<T>, inputs: readonly unknown[], earlier: T | undefined): Reading<T> | undefined {
  let reading: Reading<T> | undefined;
  for (const input of inputs) {
    const { value = reading?.value, problems } = submit.read(input, reading?.value ?? earlier);
    reading = { value, problems: [...(reading?.problems ?? []), ...problems] };
  }
  return reading;
}

function repairOf(turn: LlmTurn, problems: string[], closing: string): UserBlock[] {
  const text = `That answer was not accepted:\n${problems.map((problem) => `- ${problem}`).join("\n")}\nSend the whole of it again, corrected. ${closing}`;
  if (turn.toolCalls.length === 0) return [{ type: "text", text }];
  return turn.toolCalls.map((call) => ({ type: "tool_result", callId: call.id, text, isError: true }));
}

function refused({ stopDetail }: LlmTurn): InquestError {
  const category = stopDetail ? ` (${stopDetail})` : "";
  return new InquestError(
    "MODEL_REFUSED",
    `the model declined to answer${category}.`,
    "Try another model, or read this part yourself.",
  );
}

function cutOff(): InquestError {
  return new InquestError(
    "MODEL_CUT_OFF",
    "the model's answer was cut off at the output limit.",
    "Raise max_output_tokens or the budget, or lower batch_tokens or effort.",
  );
}

function unanswered(problems: string[]): InquestError {
  return new InquestError(
    "MODEL_NO_ANSWER",
    `the model gave no usable answer in two attempts (${problems.slice(0, 3).join("; ")}).`,
    "If the endpoint has no tool calls, set structured_output to json; otherwise try another model.",
  );
}
