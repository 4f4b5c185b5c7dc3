import type { SecretSpan } from "../../core/ports.js";
export declare function providerTokens(text: string): SecretSpan[];
