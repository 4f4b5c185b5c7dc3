import { digest } from "../domain/text/digest.js";
import type { Prompt } from "./input-meter.js";

/**
 * A cache entry can be read only once the answer that writes it has begun, so calls that set out together would each
 * pay for the same prefix. The first call on a prefix goes alone and the others wait for its answer to begin.
 */
export class WarmUp {
  private readonly prefixes = new Map<string, Promise<void>>();

  /** Resolves when the call may go. The caller then calls the result when its answer begins or fails. */
  async turnOf({ model, system, tools, messages: [opening] }: Prompt): Promise<() => void> {
    let begun = (): void => undefined;
    const beginning = new Promise<void>((resolve) => (begun = resolve));
    const shared = opening?.role === "user" ? opening.content.slice(0, -1).map((block) => block.text) : [];
    for (const key of [digest(model, system, tools), digest(model, shared)]) {
      const earlier = this.prefixes.get(key);
      if (earlier) await earlier;
      else this.prefixes.set(key, beginning);
    }
    return begun;
  }
}
