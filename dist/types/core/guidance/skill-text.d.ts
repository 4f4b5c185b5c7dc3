import type { Load } from "./preload.js";
import type { Role } from "./roles.js";
import { type Skill } from "./skill.js";
export declare function catalogueText(skills: readonly Skill[], loads: readonly Load[]): string;
/** `role` is the one whose tools can reach the skill's other files. Without tools there is none, and no list of them. */
export declare function preloadText({ skill, references }: Load, role: Role | undefined): string;
