import type { z } from "zod/v3";
/** The one place where a Zod schema becomes JSON Schema. Unknown keys are allowed unless the schema is strict. */
export declare function toJsonSchema(schema: z.ZodType<unknown, z.ZodTypeDef, unknown>): Record<string, unknown>;
