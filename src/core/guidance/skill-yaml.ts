import { parse } from "yaml";
import type { z } from "zod/v3";
import { messageOf } from "../domain/errors.js";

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

function parseYaml(file: string, yaml: string): unknown {
  try {
    return parse(yaml, { logLevel: "error" });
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
