import type { SecretSpan } from "../../core/ports.js";
/** Values assigned to secret-like names, in code and in configuration. */
export declare function assignedSecrets(text: string): SecretSpan[];
