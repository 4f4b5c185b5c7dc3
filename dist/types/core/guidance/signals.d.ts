import { z } from "zod/v3";
import { type ChangedFile } from "../diff/change.js";
import type { Tree } from "../ports.js";
export declare const signalsSchema: z.ZodObject<{
    strong: z.ZodEffects<import("../options/values.js").Value<string[]>, string[][], unknown>;
    weak: z.ZodDefault<z.ZodEffects<import("../options/values.js").Value<string[]>, string[][], unknown>>;
    threshold: z.ZodDefault<import("../options/values.js").Value<number>>;
    max_references: z.ZodDefault<import("../options/values.js").Value<number>>;
    references: z.ZodDefault<z.ZodArray<z.ZodObject<{
        file: import("../options/values.js").Value<string>;
        terms: z.ZodEffects<import("../options/values.js").Value<string[]>, string[][], unknown>;
    }, "strict", z.ZodTypeAny, {
        file: string;
        terms: string[][];
    }, {
        file?: unknown;
        terms?: unknown;
    }>, "many">>;
}, "strict", z.ZodTypeAny, {
    strong: string[][];
    weak: string[][];
    threshold: number;
    max_references: number;
    references: {
        file: string;
        terms: string[][];
    }[];
}, {
    strong?: unknown;
    weak?: unknown;
    threshold?: unknown;
    max_references?: unknown;
    references?: {
        file?: unknown;
        terms?: unknown;
    }[] | undefined;
}>;
export type Signals = z.infer<typeof signalsSchema>;
/** The phrases of one changed file's code. */
export interface Vocabulary {
    changed: Set<string>;
    /** Of the hunks, context included. */
    hunks: Set<string>;
    /** Of the whole file and its removed lines. A three-line fix seldom shows by itself what it is part of. */
    file: Set<string>;
}
export declare function vocabulariesOf(files: readonly ChangedFile[], head: Tree): Promise<Vocabulary[]>;
/** Weak terms give at most half of a file's score. Short of twice the threshold, the hunks must hold a term too. */
export declare function isSubject(signals: Signals, { file, hunks }: Vocabulary): boolean;
/** The references that this code calls for, best first. One far behind the best is left to `load_skill`. */
export declare function bestReferences(signals: Signals, vocabularies: readonly Vocabulary[]): string[];
