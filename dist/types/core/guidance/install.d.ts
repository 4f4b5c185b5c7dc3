import type { Tree } from "../ports.js";
import type { Notice } from "../report/schema.js";
import { type Skill } from "./skill.js";
import { type Source } from "./source.js";
interface Installed {
    skills: Skill[];
    notices: Notice[];
}
/** Inquest's own skills, then the repository's. One that cannot be used is a notice. */
export declare function installSkills(bundled: Tree, repository: Source): Promise<Installed>;
export {};
