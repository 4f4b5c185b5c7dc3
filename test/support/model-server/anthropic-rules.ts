// What the Messages API refuses. Kept apart from the adapter's own table of models, so that each checks the other.
import type { Prefix } from "./prompt-cache.js";
import { blocksOf, THOUGHT_MARK, type WireBody, type WireMessage } from "./protocol.js";

const FIELDS = new Set(
  `model messages system tools tool_choice max_tokens stream thinking output_config metadata stop_sequences
   temperature top_p top_k cache_control service_tier context_management`.split(/\s+/),
);
const NO_FORCING = /^claude-((opus|sonnet)-5-[5-9]|fable)/;
const NO_SAMPLING = /^claude-(opus-4-[78]|\w+-5)/;
const NO_ADAPTIVE = /^claude-(3|(haiku|sonnet|opus)-4-[0-5])/;
const NO_EFFORT = /^claude-(3|(haiku|sonnet)-4-[0-5]|opus-4-[0-4])/;

/** Without what a cloud or a gateway puts before the name. */
const bare = (model: string): string => model.replace(/^.*[./](?=claude-)/, "");

export function thinks({ model, thinking }: WireBody): boolean {
  return thinking ? thinking.type !== "disabled" : /^(claude-[a-z]+-5|deepseek)/.test(bare(model));
}

export function cacheMinimum(model: string): number {
  if (/opus-4-[56]|haiku-4/.test(model)) return 4096;
  if (/opus-4-7/.test(model)) return 2048;
  return /opus-5|(sonnet|haiku)-5-[5-9]|fable/.test(model) ? 512 : 1024;
}

function effortsOf(model: string): string[] {
  if (NO_EFFORT.test(model)) return [];
  if (/opus-4-5/.test(model)) return ["low", "medium", "high"];
  return ["low", "medium", "high", "max", ...(/-4-6/.test(model) ? [] : ["xhigh"])];
}

function* settingProblems(body: WireBody): Generator<string> {
  const { thinking, tool_choice: choice, max_tokens: limit } = body;
  const model = bare(body.model);
  for (const field of Object.keys(body)) if (!FIELDS.has(field)) yield `${field}: Extra inputs are not permitted`;
  if (!Number.isInteger(limit)) yield "max_tokens: Field required";
  const most = NO_ADAPTIVE.test(model) ? 64_000 : 128_000;
  if (model.startsWith("claude-") && limit! > most)
    yield `max_tokens: ${limit} > ${most}, which is the maximum allowed number of output tokens for ${model}`;
  const forced = typeof choice === "object" && ["any", "tool"].includes(choice.type);
  if (forced && (NO_FORCING.test(model) || (model.startsWith("deepseek") && thinks(body))))
    yield "tool_choice: forced tool use is not supported by this model";
  for (const field of ["temperature", "top_p", "top_k"])
    if (field in body && NO_SAMPLING.test(model)) yield `${field}: not supported by this model`;
  const effort = body.output_config?.effort;
  if (effort && !effortsOf(model).includes(effort)) yield `This model does not support the effort level ${effort}`;
  if (thinking?.type === "adaptive" && NO_ADAPTIVE.test(model))
    yield "adaptive thinking is not supported on this model";
  if (thinking?.type === "enabled" && NO_SAMPLING.test(model)) yield "thinking.budget_tokens: not supported";
  if (thinking?.type === "disabled" && NO_FORCING.test(model)) yield "thinking: cannot be disabled on this model";
  const names = (body.tools ?? []).map((tool) => tool.name);
  if (new Set(names).size < names.length) yield "tools: Tool names must be unique";
  for (const tool of body.tools ?? [])
    if (tool.input_schema?.type !== "object") yield `tools.${tool.name}.input_schema.type: Input should be 'object'`;
}

const callIds = (message?: WireMessage): (string | undefined)[] =>
  blocksOf(message?.content).flatMap((block) => (block.type === "tool_use" ? [block.id] : []));

function* messageProblems(body: WireBody, prefixes: Prefix[]): Generator<string> {
  if (body.messages[0]?.role !== "user") yield "messages: the first message must use the user role";
  if (body.messages.at(-1)?.role !== "user") yield "This model does not support assistant message prefill";
  for (const [index, message] of body.messages.entries()) {
    const blocks = blocksOf(message.content);
    if (blocks.length === 0) yield `messages.${index}: all messages must have non-empty content`;
    const asked = callIds(body.messages[index - 1]);
    const leading = blocks.slice(0, asked.length).map((block) => block.tool_use_id);
    for (const id of asked)
      if (!leading.includes(id)) yield `messages.${index}: tool_use ids were found without tool_result blocks: ${id}`;
    if (blocks[0]?.type !== "thinking" && callIds(message).some((id) => id?.includes(THOUGHT_MARK)))
      yield `messages.${index}.content.0.type: Expected thinking. An assistant turn must be replayed whole`;
    if (message.role === "assistant" && blocks.at(-1)?.type === "thinking")
      yield `messages.${index}: The final block in an assistant message cannot be thinking`;
    for (const block of blocks) {
      if (block.type === "tool_result" && !asked.includes(block.tool_use_id))
        yield `messages.${index}: unexpected tool_use_id found in tool_result blocks: ${block.tool_use_id}`;
      if (block.type === "tool_result" && block.is_error && !block.content?.length)
        yield `messages.${index}: content cannot be empty if is_error is true`;
      if (block.type === "tool_use" && Object.prototype.toString.call(block.input) !== "[object Object]")
        yield `messages.${index}: tool_use.input: Input should be a valid dictionary`;
      if (block.type === "thinking" && block.signature !== prefixes.findLast((each) => each.message < index)?.hash)
        yield `messages.${index}: Invalid signature in thinking block: the conversation before it has changed`;
    }
  }
}

export function* problemsOf(body: WireBody, prefixes: Prefix[]): Generator<string> {
  yield* settingProblems(body);
  const breakpoints = prefixes.filter((prefix) => prefix.breakpoint).length;
  if (breakpoints > 4) yield `A maximum of 4 blocks with cache_control may be provided. Found ${breakpoints}.`;
  for (const block of [body.system, ...body.messages.map((message) => message.content)].flatMap(blocksOf))
    if (block.type === "text" && !/\S/.test(block.text ?? "")) yield "text content blocks must be non-empty";
  yield* messageProblems(body, prefixes);
}
