import type { Change } from "../diff/change.js";
import { type RoleName } from "../options/schema.js";
import type { Notice } from "../report/schema.js";
import type { ReviewRequest } from "../request.js";
import { type Skill } from "./skill.js";
/** What the options and the directives that count come to. */
interface Choices {
    role: RoleName;
    /** Installed, sorted and distinct. */
    skills: string[];
    files: string[];
    notices: Notice[];
}
export declare function choicesOf(change: Change, request: ReviewRequest, skills: readonly Skill[]): Choices;
export {};
