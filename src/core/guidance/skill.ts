import { basename } from "node:path/posix";
import { z } from "zod/v3";
import { flag, globs, text } from "../domain/options/values.js";
import { matcherOf, type PathMatcher } from "../domain/paths/globs.js";
import { digest } from "../domain/text/digest.js";
import { type Signals, signalsSchema } from "./signals.js";
import { FRONT_MATTER, parseMapping, SkillProblem } from "./skill-yaml.js";

export interface Skill {
  name: string;
  description: string;
  origin: "bundled" | "repository";
  /** From the root of its origin, with a closing slash. */
  folder: string;
  /** SKILL.md without its front matter. */
  body: string;
  /** Its text files, by path inside the folder, such as `scripts/syntax.sh`. */
  files: readonly string[];
  /** With plain line ends. `undefined` for a path that `files` does not hold. */
  read(path: string): string | undefined;
  /** False when its author keeps it for those who ask for it by name. */
  offered: boolean;
  /** The files whose change loads it up front. */
  paths?: PathMatcher;
  signals?: Signals;
  digest: string;
}

const NAME = /^[a-z\d]+(?:[-_][a-z\d]+)*$/;
const MAX_NAME_CHARS = 64;

const frontMatterSchema = z.object({
  name: text().nullish(),
  description: text(z.string({ message: "Say in a sentence when the skill applies." }).min(1, "It is empty.")),
  paths: globs().nullish(),
  "disable-model-invocation": flag().default(false),
});

/** Names are compared in this form, wherever they were typed. */
export function skillName(typed: string): string {
  return typed.trim().toLowerCase().replace(/\s+/g, "-");
}

/** Makes a skill of a folder's texts. It throws a `SkillProblem` that names the file at fault. */
export function parseSkill(origin: Skill["origin"], folder: string, entry: string, texts: Map<string, string>): Skill {
  const source = texts.get(entry) ?? "";
  const match = FRONT_MATTER.exec(source);
  if (!match) {
    throw new SkillProblem(entry, "it has no front matter. Put name and description between two lines of ---.");
  }
  // With the opening line kept, YAML's line numbers are the file's.
  const front = parseMapping(entry, match[0].slice(0, match[0].lastIndexOf("---")), frontMatterSchema);
  const name = skillName(front.name ?? basename(folder));
  if (name.length > MAX_NAME_CHARS || !NAME.test(name)) {
    throw new SkillProblem(entry, `name: Use up to ${MAX_NAME_CHARS} letters, digits and hyphens.`);
  }
  return {
    name,
    description: front.description.replace(/\s+/g, " "),
    origin,
    folder,
    body: source.slice(match[0].length).trim(),
    files: [...texts.keys()],
    read: (path) => texts.get(path),
    offered: !front["disable-model-invocation"],
    paths: front.paths?.length ? matcherOf(front.paths) : undefined,
    signals: signalsOf(texts),
    digest: digest([...texts]),
  };
}

function signalsOf(texts: Map<string, string>): Signals | undefined {
  const [file, yaml] = [...texts].find(([path]) => /^signals\.ya?ml$/i.test(path)) ?? [];
  if (file === undefined || yaml === undefined) return undefined;
  const signals = parseMapping(file, yaml, signalsSchema);
  const absent = signals.references.find((reference) => !texts.has(reference.file));
  if (absent) throw new SkillProblem(file, `references: The skill has no file ${absent.file}.`);
  return signals;
}

/** The documents that the body may send the model to. */
export function referencesOf(skill: Skill): string[] {
  return skill.files.filter((path) => /^references?\/|^(?!(skill|readme)\.md$)[^/]+\.md$/i.test(path));
}
