import { type Skill } from "../guidance/skill.js";
/** A file in a skill's scripts/ that can be run, with what its header declares. */
export interface Script {
    skill: Skill;
    /** The file's name. */
    name: string;
    /** How the sandbox starts it. */
    command: string[];
    /** It does not declare `static`, so it is taken to run the repository's code. */
    executes: boolean;
    /** Its arguments are files, and it is given no others. */
    filesOnly: boolean;
    usage: string;
    /** Words in its `inquest:` line that mean nothing. */
    unknown: string[];
}
export declare function checksOf(skill: Skill): Script[];
/** `syntax`, `syntax.sh` and `scripts/syntax.sh` are one script: a wrong guess would cost a whole turn. */
export declare function findScript(skill: Skill, typed: string): Script | undefined;
