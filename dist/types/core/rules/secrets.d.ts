import type { SecretScanner } from "../ports.js";
import type { Subject } from "./excerpt.js";
import { type Candidate } from "./hit.js";
import type { Rule } from "./schema.js";
export declare function checkSecrets(all: readonly Rule[], { path, excerpt, edits }: Subject, scanner: SecretScanner): Promise<Candidate[]>;
