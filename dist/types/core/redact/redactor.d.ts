import type { SecretScanner } from "../ports.js";
export declare const MASK = "[REDACTED]";
export interface Redactor {
    /** Masks every secret. Lines keep their numbers and their ends. */
    redact(text: string): Promise<string>;
    /** Redacts every string of a plain JSON value, in a copy. */
    redactDeep<T>(json: T): Promise<T>;
    /** Masks the known secrets only, for callers that cannot wait, such as a logger. */
    maskKnown(text: string): string;
}
export declare function isMasked(text: string): boolean;
/** `knownSecrets` are the run's own credentials, which are masked whatever they look like. */
export declare function createRedactor(scanner: SecretScanner, knownSecrets: readonly string[]): Redactor;
