import type { Prompt } from "./input-meter.js";
/**
 * A cache entry can be read only once the answer that writes it has begun, so calls that set out together would each
 * pay for the same prefix. The first call on a prefix goes alone and the others wait for its answer to begin.
 */
export declare class WarmUp {
    private readonly prefixes;
    /** Resolves when the call may go. The caller then calls the result when its answer begins or fails. */
    turnOf({ model, system, tools, messages: [opening] }: Prompt): Promise<() => void>;
}
