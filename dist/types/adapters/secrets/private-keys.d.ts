import type { SecretSpan } from "../../core/ports.js";
/**
 * The lines of private keys' bodies, a span for each. A hunk may show a key's start, its end or neither, so lines are
 * gathered into blocks, and a block is judged by whichever armour it has.
 */
export declare function privateKeys(text: string): SecretSpan[];
