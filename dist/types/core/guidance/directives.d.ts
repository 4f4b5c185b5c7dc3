/** In the order written, each once. Skill and role names are in lower case, and need not exist. */
export interface Directives {
    skills: string[];
    files: string[];
    roles: string[];
}
/** Finds the directives in Markdown, outside its code, block quotes, comments and addresses. */
export declare function parseDirectives(text: string, installedSkillNames: readonly string[]): Directives;
