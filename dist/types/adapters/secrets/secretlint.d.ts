import type { SecretSpan } from "../../core/ports.js";
/**
 * The rules are called directly. secretlint's `lintSource` would add a profiler that keeps a record of every call for
 * the life of the process, and a pass over the reports that is quadratic in their number.
 */
export declare function secretlintSecrets(text: string): Promise<SecretSpan[]>;
