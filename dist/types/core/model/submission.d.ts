import type { z } from "zod/v3";
import type { ToolSpec } from "./conversation.js";
/** A value with problems is what could be kept of a flawed submission. */
export interface Reading<T> {
    value?: T;
    problems: string[];
}
/** The `submit_*` tool that finishes a stage. */
export interface Submission<T> {
    name: string;
    description: string;
    input: z.ZodType<unknown, z.ZodTypeDef, unknown>;
    /** `earlier` is what was kept of the attempt that this one repairs. */
    read(input: unknown, earlier: T | undefined): Reading<T>;
}
export declare function problemsOf(error: z.ZodError, prefix?: (string | number)[]): string[];
/** A submission that is either valid as a whole or not at all. */
export declare function submissionOf<T>(name: string, description: string, input: z.ZodType<T, z.ZodTypeDef, unknown>): Submission<T>;
export declare function specOf({ name, description, input, }: Pick<Submission<unknown>, "name" | "description" | "input">): ToolSpec;
/** The JSON object in an answer's text: bare, in a Markdown fence or after prose. Only a cut-off one may be unfinished. */
export declare function jsonIn(text: string, cutOff: boolean): unknown;
