import type { Tree } from "../ports.js";
import { type Rule } from "./schema.js";
export interface RuleSet {
    /** Changes when a rule that is on changes, or another is turned on or off. */
    readonly digest: string;
    /** The rules that are on, by id. They are parsed at the first call. */
    enabled(): readonly Rule[];
}
/** Whether a name, in lower case, is the rule's id or its family. */
export declare function coversRule(name: string, id: string): boolean;
export declare function loadRules(bundled: Tree, disabled: readonly string[]): Promise<RuleSet>;
