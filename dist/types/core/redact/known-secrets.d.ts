import type { SecretSpan } from "../ports.js";
/** Finds the given secrets, plain or encoded. One that is an ordinary word counts only where a credential stands. */
export declare function knownSecretFinder(secrets: readonly string[]): (text: string) => SecretSpan[];
