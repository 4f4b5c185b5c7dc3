import type { Tool } from "../model/tool.js";
import type { Load } from "./preload.js";
import type { Role } from "./roles.js";
import { type Skill } from "./skill.js";
/** The skills of one conversation. */
export interface SkillSession {
    /** `load_skill`. Its name, description and schema never vary, so it does not break a cached prefix. */
    tool: Tool;
    /** Preloaded, and loaded on demand so far. */
    loaded(): Skill[];
}
export declare function openSession(skills: readonly Skill[], preloaded: readonly Load[], role: Role): SkillSession;
