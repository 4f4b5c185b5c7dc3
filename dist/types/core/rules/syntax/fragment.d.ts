import type { Dialect } from "../schema.js";
/** Guesses at a whole program around a hunk's text. Each has one line before the text. */
export declare function completions(dialect: Dialect, text: string): string[];
