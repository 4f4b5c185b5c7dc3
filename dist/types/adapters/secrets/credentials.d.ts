import type { SecretSpan } from "../../core/ports.js";
export declare function credentials(text: string): SecretSpan[];
