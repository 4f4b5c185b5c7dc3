import type { z } from "zod/v3";
import { zodToJsonSchema } from "zod-to-json-schema";

/** The one place where a Zod schema becomes JSON Schema. Unknown keys are allowed unless the schema is strict. */
export function toJsonSchema(schema: z.ZodType<unknown, z.ZodTypeDef, unknown>): Record<string, unknown> {
  return zodToJsonSchema(schema, {
    $refStrategy: "none",
    removeAdditionalStrategy: "strict",
    allowedAdditionalProperties: undefined,
  });
}
