import type { RoleName } from "../options/schema.js";
import type { Tree } from "../ports.js";
export interface Role {
    name: RoleName;
    preamble: string;
    /** All that the model may call, beside a stage's `submit_*`. */
    tools: string[];
    /** `execute` also runs the repository's code, and only where `allow_execution` permits. */
    checks: Checks;
    /** As much of that as this review can grant. */
    runs: Checks;
}
/** Each includes those before it. */
declare const LEVELS: readonly ["none", "static", "execute"];
export type Checks = (typeof LEVELS)[number];
export declare function readRole(bundled: Tree, name: RoleName, granted: Checks): Promise<Role>;
export {};
