import { parse } from "yaml";
import type { z } from "zod/v3";
import { messageOf } from "../domain/errors.js";
import { memoise } from "../domain/text/memoise.js";

/** Why a skill cannot be installed. `file` is a path inside its folder. */
export class SkillProblem extends Error {
  constructor(
    readonly file: string,
    problem: string,
  ) {
    super(problem);
  }
}

export const FRONT_MATTER = /^\s*---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
const REMEMBERED_CHARS = 200_000;
/** Every review in a process reads the same bundled skills. */
const parsed = memoise(REMEMBERED_CHARS, (yaml): unknown => parse(yaml, { logLevel: "error" }));

function parseYaml(file: string, yaml: string): unknown {
  try {
    return parsed(yaml);
  } catch (error) {
    const cause = messageOf(error).replace(/:?\n.*/s, "");
    throw new SkillProblem(file, `it is not valid YAML (${cause}). Quote any value that holds ": " or starts with *.`);
  }
}

/** Reads a YAML mapping whose own keys may be in any letter case. */
export function parseMapping<T>(file: string, yaml: string, schema: z.ZodType<T, z.ZodTypeDef, unknown>): T {
  const value = parseYaml(file, yaml) ?? {};
  if (typeof value !== "object" || Array.isArray(value)) throw new SkillProblem(file, "use lines of `key: value`.");
  const entries = Object.entries(value).map(([key, item]): [string, unknown] => [key.toLowerCase(), item]);
  const result = schema.safeParse(Object.fromEntries(entries));
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "));
  throw new SkillProblem(file, problems.slice(0, 3).join(" "));
}
