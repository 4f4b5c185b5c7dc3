// Skills as the model reads them.
import { checksOf } from "./script.js";
import { clip } from "../domain/text/lines.js";
import type { Load } from "./preload.js";
import type { Role } from "./roles.js";
import { referencesOf, type Skill } from "./skill.js";

/** The catalogue is paid for in every batch, used or not. */
const MAX_DESCRIPTION_CHARS = 300;

export function catalogueText(skills: readonly Skill[], loads: readonly Load[]): string {
  const entries = skills
    .filter((skill) => skill.offered && !loads.some((load) => load.skill === skill))
    .map((skill) => `- ${skill.name}: ${clip(skill.description, MAX_DESCRIPTION_CHARS)}`);
  return entries.length > 0 ? ["Skills, for load_skill when one fits this change:", ...entries].join("\n") : "";
}

/** `role` is the one whose tools can reach the skill's other files. Without tools there is none, and no list of them. */
export function preloadText({ skill, references }: Load, role: Role | undefined): string {
  const loaded = references.map(
    (file) => `<reference file="${file}">\n${skill.read(file)?.trim() ?? ""}\n</reference>`,
  );
  const unread = role ? referencesOf(skill).filter((file) => !references.includes(file)) : [];
  // Naming a script that the policy would stop would only waste a turn.
  const scripts = checksOf(skill)
    .filter(({ executes }) => role?.runs === "execute" || (role?.runs === "static" && !executes))
    .map(({ name, usage }) => `- ${name} ${usage}`.trim());
  return [
    `<skill name="${skill.name}">`,
    skill.body,
    ...loaded,
    ...(unread.length > 0 ? [`Files for load_skill: ${unread.join(", ")}`] : []),
    ...(scripts.length > 0 ? ["Scripts for run_check:", ...scripts] : []),
    "</skill>",
  ].join("\n");
}
