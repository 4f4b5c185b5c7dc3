import type { LlmRequest, LlmTurn } from "../../core/ports/llm.js";
import type { Send } from "./connection.js";
import { failureOf } from "./failure.js";

/**
 * A deployment's name or a gateway's address does not tell which optional fields it takes. When it refuses a request
 * for one, which costs nothing, the request goes again without that field, and so do all later ones.
 * `refusedIn` lists the fields that a refusal's text is about.
 */
export function negotiating<Field extends string>(
  refusedIn: (message: string, request: LlmRequest) => Field[],
  send: (request: LlmRequest, refused: ReadonlySet<Field>) => Promise<LlmTurn>,
): Send {
  const refused = new Set<Field>();
  return async (request) => {
    for (;;) {
      const leftOut = new Set(refused);
      try {
        return await send(request, leftOut);
      } catch (error) {
        const failure = failureOf(error);
        const invalid = failure.kind === "status" && [400, 422].includes(failure.status);
        const fields = invalid ? refusedIn(failure.message, request).filter((field) => !leftOut.has(field)) : [];
        if (fields.length === 0) throw error;
        for (const field of fields) refused.add(field);
      }
    }
  };
}

/** For `negotiating`: the fields whose pattern is in the refusal. */
export function matching<Field extends string>(patterns: Record<Field, RegExp>): (message: string) => Field[] {
  return (message) => (Object.keys(patterns) as Field[]).filter((field) => patterns[field].test(message));
}
