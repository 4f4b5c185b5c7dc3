// Reads the files in which teams keep rules for other tools, each as its own tool does.
import { parse } from "yaml";
import { z } from "zod/v3";
import { flag, globs } from "../domain/options/values.js";
import type { RuleFormat } from "./locations.js";
import { FRONT_MATTER, parseMapping, SkillProblem } from "./skill-yaml.js";

export interface WrittenRule {
  text: string;
  /** The files that it is for. Without patterns, all in its folder. */
  patterns?: string[];
  /** Its tool reads it only when the subject comes up, so it is searched as a design document is. */
  onRequest?: boolean;
}

/** A key, with the indented lines, list items and closing bracket that continue its value. */
const FIELD = /^([\w-]+)[ \t]*:(.*(?:\n(?:[ \t\]-].*)?$)*)/gm;

const coderabbitSchema = z.object({
  reviews: z
    .object({ path_instructions: z.array(z.object({ path: globs(), instructions: z.string() })).nullish() })
    .nullish(),
});

/** Cursor writes `globs: *.ts` and unquoted descriptions, which are not YAML. So each value is read by itself. */
function fieldsOf(frontMatter: string): Map<string, unknown> {
  const read = (written: string): unknown => {
    // To YAML, an unquoted `{src,lib}` is a mapping and `!docs` is a tag.
    if (/^\s*[{!]/.test(written)) return written.trim();
    try {
      return parse(written, { logLevel: "error" }) ?? undefined;
    } catch {
      return written.trim();
    }
  };
  return new Map([...frontMatter.matchAll(FIELD)].map(([, key = "", value = ""]) => [key.toLowerCase(), read(value)]));
}

function patternsIn(fields: Map<string, unknown>, key: string): string[] | undefined {
  const value = fields.get(key.toLowerCase()) ?? [];
  // An item of a list may itself hold several patterns between commas.
  const read = globs().safeParse(Array.isArray(value) ? value.join("\n") : value);
  if (!read.success) throw new SkillProblem("", `${key}: ${read.error.issues[0]?.message ?? ""}`);
  return read.data.length > 0 ? read.data : undefined;
}

/** It throws a `SkillProblem` that says what is wrong with the file. */
export function rulesIn(format: RuleFormat, source: string): WrittenRule[] {
  if (format === "plain") return [{ text: source.trim() }];
  if (format === "coderabbit") {
    const entries = parseMapping("", source, coderabbitSchema).reviews?.path_instructions ?? [];
    return entries.map(({ path, instructions }) => ({ text: instructions.trim(), patterns: path }));
  }

  const [frontMatter = "", written = ""] = FRONT_MATTER.exec(source) ?? [];
  const fields = fieldsOf(written);
  const text = source.slice(frontMatter.length).trim();
  if (format === "claude") return [{ text, patterns: patternsIn(fields, "paths") }];
  if (format === "cursor" && flag().safeParse(fields.get("alwaysapply")).data) return [{ text }];
  if ([fields.get("excludeagent")].flat().includes("code-review")) return [];
  const patterns = patternsIn(fields, format === "cursor" ? "globs" : "applyTo");
  return [{ text, patterns, onRequest: patterns === undefined }];
}
