import type { RoleName } from "../options/schema.js";
import type { Tree } from "../ports.js";
export interface Role {
    name: RoleName;
    preamble: string;
    /** All that the model may call, beside a stage's `submit_*`. */
    tools: string[];
    /** `execute` also runs the repository's code, and only where `allow_execution` permits. */
    checks: "none" | "static" | "execute";
}
export declare function readRole(bundled: Tree, name: RoleName): Promise<Role>;
