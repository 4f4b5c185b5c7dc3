import type { Options } from "../domain/options/schema.js";
import { matcherOf } from "../domain/paths/globs.js";
import { skillName } from "./skill.js";

/** What the options ask of a batch with these paths. */
export function instructionsFor(paths: readonly string[], options: Options): { text: string; skills: string[] } {
  const rules = options.paths.filter((rule) => paths.some(matcherOf(rule.match)));
  const lines = [
    ...rules.flatMap((rule) => (rule.instructions ? [`For ${rule.match.join(", ")}: ${rule.instructions}`] : [])),
    ...(options.instructions ? [options.instructions] : []),
  ];
  return {
    text: lines.length > 0 ? ["The maintainers' instructions:", ...lines].join("\n") : "",
    skills: rules.flatMap((rule) => rule.skills ?? []).map(skillName),
  };
}
