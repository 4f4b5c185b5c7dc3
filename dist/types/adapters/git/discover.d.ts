import { InquestError } from "../../core/errors.js";
import { Repository } from "./repository.js";
export type Discovery = {
    kind: "work_tree" | "bare";
    repository: Repository;
} | {
    kind: "none";
    error: InquestError;
};
export declare function realFolder(dir: string): string;
export declare function notARepository(dir: string, lacking: string): InquestError;
/** The repository that holds `dir`. */
export declare function discover(dir: string, signal: AbortSignal | undefined): Promise<Discovery>;
