import { basename, extname } from "node:path/posix";
import type { Skill } from "./skill.js";
import { clip } from "../domain/text/lines.js";

/** A file in a skill's scripts/ that can be run, with what its header declares. */
export interface Script {
  skill: Skill;
  /** The file's name. */
  name: string;
  /** How the sandbox starts it. */
  command: string[];
  /** It does not declare `static`, so it is taken to run the repository's code. */
  executes: boolean;
  /** Its arguments are files, and it is given no others. */
  filesOnly: boolean;
  usage: string;
  /** Words in its `inquest:` line that mean nothing. */
  unknown: string[];
}

const TRAITS = ["static", "files-only"];
const HEADER_LINES = 20;
const MAX_USAGE_CHARS = 200;

/** For a script with no `#!` line. */
const INTERPRETERS: Record<string, string | undefined> = {
  ".sh": "sh",
  ".bash": "bash",
  ".py": "python3",
  ".js": "node",
  ".mjs": "node",
  ".cjs": "node",
};

function field(text: string, name: string): string {
  const header = text.split("\n", HEADER_LINES).join("\n");
  return new RegExp(`^[ \\t]*(?:#|//)[ \\t]*${name}[ \\t]*:(.*)`, "im").exec(header)?.[1]?.trim() ?? "";
}

export function checksOf(skill: Skill): Script[] {
  return skill.files.flatMap((path) => {
    if (!/^scripts\/[^/]+$/i.test(path)) return [];
    const text = skill.read(path) ?? "";
    const interpreter = text.startsWith("#!") ? [] : INTERPRETERS[extname(path).toLowerCase()];
    if (interpreter === undefined) return [];
    const declared = field(text, "inquest").toLowerCase();
    const traits = declared.split(/[\s,]+/).filter(Boolean);
    return {
      skill,
      name: basename(path),
      command: [interpreter, `/skill/${path}`].flat(),
      executes: !traits.includes("static"),
      filesOnly: traits.includes("files-only"),
      usage: clip(field(text, "usage"), MAX_USAGE_CHARS),
      unknown: traits.filter((trait) => !TRAITS.includes(trait)),
    };
  });
}

/** `syntax`, `syntax.sh` and `scripts/syntax.sh` are one script: a wrong guess would cost a whole turn. */
export function findScript(skill: Skill, typed: string): Script | undefined {
  const wanted = typed
    .trim()
    .toLowerCase()
    .replace(/^(\.\/)?(scripts\/)?/, "");
  const scripts = checksOf(skill);
  return (
    scripts.find(({ name }) => name.toLowerCase() === wanted) ??
    scripts.find(({ name }) => basename(name, extname(name)).toLowerCase() === wanted)
  );
}
