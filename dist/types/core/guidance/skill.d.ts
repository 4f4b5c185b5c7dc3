import { type PathMatcher } from "../repository/globs.js";
import { type Signals } from "./signals.js";
export interface Skill {
    name: string;
    description: string;
    origin: "bundled" | "repository";
    /** From the root of its origin, with a closing slash. */
    folder: string;
    /** SKILL.md without its front matter. */
    body: string;
    /** Its text files, by path inside the folder, such as `scripts/syntax.sh`. */
    files: readonly string[];
    /** With plain line ends. `undefined` for a path that `files` does not hold. */
    read(path: string): string | undefined;
    /** False when its author keeps it for those who ask for it by name. */
    offered: boolean;
    /** The files whose change loads it up front. */
    paths?: PathMatcher;
    signals?: Signals;
    digest: string;
}
/** Names are compared in this form, wherever they were typed. */
export declare function skillName(typed: string): string;
/** Makes a skill of a folder's texts. It throws a `SkillProblem` that names the file at fault. */
export declare function parseSkill(origin: Skill["origin"], folder: string, entry: string, texts: Map<string, string>): Skill;
/** The documents that the body may send the model to. */
export declare function referencesOf(skill: Skill): string[];
export declare function scriptsOf(skill: Skill): string[];
