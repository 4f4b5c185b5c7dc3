import type { z } from "zod/v3";
import { toJsonSchema } from "../domain/json-schema.js";
import type { ToolSpec } from "../ports/llm.js";
import { decoded } from "./json-answer.js";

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
  /** Keys that show an object in a text to be a piece of the answer, written without the rest. */
  pieceKeys?: readonly string[];
  /** `earlier` is what was kept of the attempt that this one repairs. */
  read(input: unknown, earlier: T | undefined): Reading<T>;
}

export function problemsOf(error: z.ZodError, prefix: (string | number)[] = []): string[] {
  return error.issues.map((issue) => `${[...prefix, ...issue.path].join(".") || "input"}: ${issue.message}`);
}

/** A submission that is either valid as a whole or not at all. */
export function submissionOf<T>(
  name: string,
  description: string,
  input: z.ZodType<T, z.ZodTypeDef, unknown>,
): Submission<T> {
  return {
    name,
    description,
    input,
    read(given) {
      const parsed = input.safeParse(decoded(given));
      return parsed.success ? { value: parsed.data, problems: [] } : { problems: problemsOf(parsed.error) };
    },
  };
}

export function specOf({
  name,
  description,
  input,
}: Pick<Submission<unknown>, "name" | "description" | "input">): ToolSpec {
  const inputSchema = toJsonSchema(input);
  delete inputSchema.$schema;
  return { name, description, inputSchema };
}
