/** In order of precedence. */
export declare const SKILL_ROOTS: string[];
/** In the order in which a folder's files get the budget. */
export declare const GUIDELINE_NAMES: string[];
/** The folder that a guideline file governs, with its closing slash: "" is the whole repository. */
export declare function guidelineScope(path: string): string | undefined;
/** The skill's folder that a file lies in, with its closing slash. */
export declare function skillFolderOf(path: string, roots?: readonly string[]): string | undefined;
export declare function isSkillEntry(path: string): boolean;
