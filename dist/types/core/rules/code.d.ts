import type { Syntax } from "../ports.js";
import type { Subject } from "./excerpt.js";
import type { Candidate } from "./hit.js";
import type { Rule } from "./schema.js";
/** Runs the rules that read syntax trees. Tests are left alone: they cut these corners on purpose. */
export declare function checkCode(all: readonly Rule[], subject: Subject, syntax: Syntax): Promise<Candidate[]>;
