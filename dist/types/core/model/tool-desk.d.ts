import type { ToolCall, UserBlock } from "./conversation.js";
import type { Tool, ToolOutcome } from "./tool.js";
/** A tool call that was run, with what it gave. */
export interface LookUp {
    tool: string;
    input: unknown;
    outcome: ToolOutcome;
}
export declare function runTool(tool: Tool, input: unknown): Promise<ToolOutcome>;
/** Serves one stage's tool calls: only the tools that it may use, and only so many. */
export declare class ToolDesk {
    private readonly tools;
    private readonly maxCalls;
    private readonly submitName;
    readonly lookUps: LookUp[];
    /** False once the model has been told to submit. */
    open: boolean;
    private calls;
    private chars;
    constructor(tools: readonly Tool[], maxCalls: number, submitName: string);
    serve(calls: readonly ToolCall[], nearLimit: boolean): Promise<UserBlock[]>;
    private get usedUp();
    private answer;
}
