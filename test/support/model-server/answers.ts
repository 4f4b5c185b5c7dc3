// What a script can answer instead of the submit tool's input.

export interface ScriptedToolCall {
  name: string;
  /** A string is sent as it is, so that it can be broken JSON. */
  input: unknown;
}

export interface Turn {
  kind: "turn";
  stop: "complete" | "cut_off" | "refused" | "context_exceeded";
  text?: string;
  calls?: ScriptedToolCall[];
  /** Sent to the stage's submit tool, or as JSON text when the request has no tools. */
  submit?: unknown;
  /** Only this much of the submitted JSON is sent. */
  cutAt?: number | string;
  /** By default a turn begins with thinking when the model thinks. */
  thinking?: boolean;
  category?: string;
  /** The provider's own stop reason, in place of the one that `stop` stands for. */
  rawStop?: string;
  /** The stream stops before the turn is over: it ends, is reset, stalls, or carries an error. */
  breakOff?: "end" | "reset" | "stall" | "error";
}

export type Outcome =
  | Turn
  | { kind: "error"; status: number; message: string; type?: string; code?: string; headers?: Record<string, string> }
  | { kind: "html"; status: number }
  | { kind: "reset" | "hang" | "too_long" };

export class Answer {
  constructor(readonly outcome: Outcome) {}
}

const turn = (fields: Partial<Turn>): Answer => new Answer({ kind: "turn", stop: "complete", ...fields });

export const toolCalls = (...calls: ScriptedToolCall[]): Answer => turn({ calls });
export const toolCall = (name: string, input: unknown): Answer => toolCalls({ name, input });
export const prose = (text: string): Answer => turn({ text });
export const thinkingOnly = (): Answer => turn({ thinking: true });
export const empty = (): Answer => turn({ thinking: false });
export const refusal = (category = "cyber"): Answer => turn({ stop: "refused", category });
export const stopReason = (rawStop: string): Answer => turn({ rawStop });
export const contextExceeded = (): Answer => turn({ stop: "context_exceeded" });

/**
 * The output limit is reached inside `input`'s JSON: after `at` characters, before the first occurrence of the text
 * `at`, or by default halfway. With no input, it is reached while the model still thinks.
 */
export const cutOff = (input?: unknown, at?: number | string): Answer =>
  turn({ stop: "cut_off", submit: input, cutAt: at, ...(input === undefined && { thinking: true }) });

export const cutStream = (how: Turn["breakOff"] = "end"): Answer => turn({ text: "The change", breakOff: how });

/** The endpoint answers 200, and then says that it is overloaded before any content. */
export const overloadEvent = (): Answer => turn({ thinking: false, breakOff: "error" });

export const httpError = (
  status: number,
  details: { message?: string; type?: string; code?: string; headers?: Record<string, string> } = {},
): Answer => new Answer({ kind: "error", status, message: `Scripted ${status}`, ...details });

export const htmlBody = (status = 200): Answer => new Answer({ kind: "html", status });
/** The 400 that the endpoint gives for a prompt past its window. */
export const tooLong = (): Answer => new Answer({ kind: "too_long" });
export const reset = (): Answer => new Answer({ kind: "reset" });
export const hang = (): Answer => new Answer({ kind: "hang" });
