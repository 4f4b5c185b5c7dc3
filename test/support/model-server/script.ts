import type { IncomingHttpHeaders } from "node:http";
import { Answer, type Outcome, type Turn } from "./answers.js";
import { blocksOf, type Protocol, type Reply, textOf, THOUGHT_MARK } from "./protocol.js";
import type { ToolResult, Usage, WireBody } from "./protocol.js";

const DEFAULTS = {
  plan: { paths: [] },
  review: { changeSummary: "A small change.", overallRisk: "low", findings: [], generalFindings: [] },
  verdict: { refuted: false, reason: "The finding holds." },
  proof: { files: [] },
  edit: { order: [], sameCause: [] },
  triage: { mechanical: [] },
  reply: { decision: "skip", reply: "", evidence: [], skipReason: "There is nothing to add." },
  kind: { kind: "question" },
  matches: { decided: [], said: [] },
  walkthrough: { overview: "A small change.", groups: [] },
  fix: { explanation: "It takes more than these lines." },
  other: "OK",
};

export type Stage = keyof typeof DEFAULTS;

export interface RecordedCall {
  stage: Stage;
  provider: Protocol["name"];
  path: string;
  model: string;
  /** The system prompt and every message, without the tools' definitions. */
  readonly text: string;
  /** The last block of the opening user message. */
  instruction: string;
  /** How many answers the conversation already holds. */
  turn: number;
  /** Every result in the conversation, oldest first. */
  toolResults: ToolResult[];
  body: WireBody;
  headers: IncomingHttpHeaders;
  /** All zero for a call that was not answered with a turn. */
  usage: Usage;
  /** Why the server refused the request by its own rules. */
  rejected?: string;
  /** Milliseconds since the epoch, with fractions. */
  startedAt: number;
  endedAt?: number;
}

/** The submit tool's input, an `Answer`, or nothing for the stage's default. */
type Scripted = object | string | undefined;
export type Responder = (call: RecordedCall) => Scripted | Promise<Scripted>;
export type Script = Partial<Record<Stage, Responder | Record<string, unknown> | Answer | string>>;

export const now = (): number => performance.timeOrigin + performance.now();

export function recordCall(
  protocol: Protocol,
  path: string,
  body: WireBody,
  headers: IncomingHttpHeaders,
): RecordedCall {
  const instruction = blocksOf(body.messages.find(({ role }) => role === "user")?.content).at(-1)?.text ?? "";
  const named = [
    ...instruction.matchAll(/submit_(plan|review|verdict|proof|edit|triage|kind|matches|walkthrough|fix|reply)\b/g),
  ].at(-1)?.[1];
  return {
    stage: (named ?? "other") as Stage,
    provider: protocol.name,
    path,
    model: body.model,
    get text() {
      const parts = body.messages.flatMap(({ content, tool_calls = [] }) => [
        textOf(content),
        ...tool_calls.map((call) => call.function.arguments),
      ]);
      return [textOf(body.system), ...parts].filter((part) => part !== "").join("\n");
    },
    instruction,
    turn: body.messages.filter(({ role }) => role === "assistant").length,
    toolResults: protocol.toolResults(body),
    body,
    headers,
    usage: { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0 },
    startedAt: now(),
  };
}

export async function outcomeOf(entry: Script[Stage] | Scripted, call: RecordedCall): Promise<Outcome> {
  const value = (typeof entry === "function" ? await entry(call) : entry) ?? DEFAULTS[call.stage];
  return value instanceof Answer ? value.outcome : { kind: "turn", stop: "complete", submit: value };
}

const jsonOf = (input: unknown): string => (typeof input === "string" ? input : JSON.stringify(input));

function submittedJson({ submit, stop, cutAt }: Turn): string | undefined {
  if (submit === undefined) return undefined;
  const json = jsonOf(submit);
  if (stop !== "cut_off") return json;
  return json.slice(0, typeof cutAt === "string" ? json.indexOf(cutAt) : (cutAt ?? json.length / 2));
}

export function replyOf(turn: Turn, call: RecordedCall, signature: string | undefined): Reply {
  const json = submittedJson(turn);
  const asTool = json !== undefined && call.stage !== "other" && Boolean(call.body.tools?.length);
  const calls = asTool
    ? [{ name: `submit_${call.stage}`, json }]
    : (turn.calls ?? []).map(({ name, input }) => ({ name, json: jsonOf(input) }));
  return {
    ...turn,
    signature,
    text: asTool ? undefined : (json ?? turn.text),
    // Ids depend on the conversation alone, so that two runs send the same requests.
    calls: calls.map((each, index) => ({ ...each, id: `call${signature ? THOUGHT_MARK : "_"}${call.turn}_${index}` })),
  };
}
