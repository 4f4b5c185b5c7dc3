import type { SecretScanner } from "../../core/ports.js";
/** secretlint's recommended rules, and what they lack. Spans come in order, and cover the value alone. */
export declare const secretScanner: SecretScanner;
