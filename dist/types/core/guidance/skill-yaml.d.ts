import type { z } from "zod/v3";
/** Why a skill cannot be installed. `file` is a path inside its folder. */
export declare class SkillProblem extends Error {
    readonly file: string;
    constructor(file: string, problem: string);
}
/** Reads a YAML mapping whose own keys may be in any letter case. */
export declare function parseMapping<T>(file: string, yaml: string, schema: z.ZodType<T, z.ZodTypeDef, unknown>): T;
