import type { Options } from "../options/schema.js";
/** What the options ask of a batch with these paths. */
export declare function instructionsFor(paths: readonly string[], options: Options): {
    text: string;
    skills: string[];
};
