import { basename, extname, normalize } from "node:path/posix";
import { z } from "zod/v3";
import type { Tool, ToolOutcome } from "../model/tool.js";
import { clip } from "../domain/text/lines.js";
import { nearest } from "../domain/text/nearest.js";
import type { Load } from "./preload.js";
import type { Role } from "./roles.js";
import { referencesOf, type Skill, skillName } from "./skill.js";
import { preloadText } from "./skill-text.js";

const MAX_LOAD_CHARS = 40_000;

const inputSchema = z.object({
  name: z.string(),
  file: z.string().nullish().describe("One of its files. Omit for its instructions."),
});

/** The skills of one conversation. */
export interface SkillSession {
  /** `load_skill`. Its name, description and schema never vary, so it does not break a cached prefix. */
  tool: Tool;
  /** Preloaded, and loaded on demand so far. */
  loaded(): Skill[];
}

export function openSession(skills: readonly Skill[], preloaded: readonly Load[], role: Role): SkillSession {
  const loaded = new Set(preloaded.map((load) => load.skill));
  const inPrefix = (skill: Skill, file?: string): boolean =>
    preloaded.some((load) => load.skill === skill && (file === undefined || load.references.includes(file)));

  function load(input: z.infer<typeof inputSchema>): ToolOutcome {
    const available = skills.filter((skill) => skill.offered || loaded.has(skill));
    const skill = available.find(({ name }) => name === skillName(input.name));
    if (!skill) {
      const names = available.map(({ name }) => name);
      return { isError: true, text: `No skill has that name. The nearest is "${nearest(input.name, names)}".` };
    }
    const typed = input.file?.trim() ?? "";
    const wantsBody = typed === "" || typed.toLowerCase() === "skill.md";
    const file = wantsBody ? undefined : fileOf(skill, typed);
    if (!wantsBody && file === undefined) {
      return { isError: true, text: `No such file. ${skill.name} has: ${referencesOf(skill).join(", ") || "none"}.` };
    }
    if (inPrefix(skill, file)) return { text: "That is already loaded, above." };
    loaded.add(skill);
    const text = file === undefined ? preloadText({ skill, references: [] }, role) : (skill.read(file) ?? "");
    return { text: text.length > MAX_LOAD_CHARS ? `${clip(text, MAX_LOAD_CHARS)}\n[The rest is cut.]` : text };
  }

  const tool: Tool<z.infer<typeof inputSchema>> = {
    name: "load_skill",
    description: "Load a skill's instructions, or one of its files.",
    input: inputSchema,
    run: (input) => Promise.resolve(load(input)),
  };
  return { tool, loaded: () => [...loaded] };
}

/** `storage` and `storage.md` find `references/storage.md`: a wrong guess would cost a whole turn. */
function fileOf(skill: Skill, typed: string): string | undefined {
  const wanted = normalize(typed).toLowerCase();
  return (
    skill.files.find((path) => path.toLowerCase() === wanted) ??
    referencesOf(skill).find((path) =>
      [basename(path), basename(path, extname(path))].some((name) => name.toLowerCase() === wanted),
    )
  );
}
