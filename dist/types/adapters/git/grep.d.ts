import type { SearchQuery, SearchResult, Tree } from "../../core/ports.js";
import type { Git } from "./git.js";
export type GrepTarget = {
    commit: string;
} | "index" | "work_tree";
export declare function grep(git: Git, target: GrepTarget, query: SearchQuery, read: Tree["read"]): Promise<SearchResult>;
