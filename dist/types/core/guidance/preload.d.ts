import type { ChangedFile } from "../diff/change.js";
import type { Tree } from "../ports.js";
import type { Notice } from "../report/schema.js";
import { type Skill } from "./skill.js";
/** A skill's body, with some of its references. */
export interface Load {
    skill: Skill;
    references: string[];
}
interface Batch {
    skills: readonly Skill[];
    /** By an option or a directive. */
    named: readonly string[];
    files: readonly ChangedFile[];
    paths: readonly string[];
    head: Tree;
    /** The model can call `load_skill`. */
    lookups: boolean;
}
/** What a batch gets without asking: skills that were named, then those that its paths or its code call for. */
export declare function preloadFor(batch: Batch): Promise<{
    loads: Load[];
    notices: Notice[];
}>;
export {};
