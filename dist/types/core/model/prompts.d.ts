import type { Tree } from "../ports.js";
export interface Prompts {
    digest: string;
    /** prompts/NAME.md with each `{{key}}` filled in. A value is never searched for further keys. */
    render(name: string, values?: Record<string, string | number>): string;
}
export declare function loadPrompts(bundled: Tree): Promise<Prompts>;
