import type { Tree } from "../ports/repository.js";
import type { Notice } from "../domain/report/schema.js";
import { groupBy } from "../domain/text/group.js";
import { oncePerKey } from "../domain/text/memoise.js";
import { isSkillEntry, SKILL_ROOTS, skillFolderOf } from "./locations.js";
import { parseSkill, type Skill } from "./skill.js";
import { SkillProblem } from "./skill-yaml.js";
import { noticesFrom, type Source, sourceOf, UNREADABLE } from "./source.js";

const BUNDLED_ROOT = "skills/";
const MAX_SKILLS = 100;
const MAX_FILES_IN_SKILL = 200;

interface Installed {
  skills: Skill[];
  notices: Notice[];
}

/** Every review in a process has the same. */
const ownSkills = oncePerKey(async (bundled: Tree) => {
  const source = sourceOf(await bundled.list(), () => bundled);
  return readSkills("bundled", source, [BUNDLED_ROOT]);
}, new WeakMap());

/** Inquest's own skills, then the repository's, then the shared ones. One that cannot be used is a notice. */
export async function installSkills(
  bundled: Tree,
  repository: Source,
  shared: readonly { repository: string; source: Source }[],
): Promise<Installed> {
  const own = await ownSkills(bundled);
  const theirs = await readSkills("repository", repository, SKILL_ROOTS);
  for (const { repository: name, source } of shared) {
    const { skills, notices } = await readSkills("repository", source, SKILL_ROOTS);
    theirs.skills.push(...skills.map((skill) => ({ ...skill, folder: `${name}:${skill.folder}` })));
    theirs.notices.push(...noticesFrom(name, notices));
  }
  const skills = [...own.skills];
  const notices = [...own.notices, ...theirs.notices];
  for (const skill of theirs.skills) {
    // Many repositories have a code-review of their own, and replacing ours would take the checks away.
    const name = own.skills.some((other) => other.name === skill.name) ? `repo-${skill.name}` : skill.name;
    const holder = skills.find((other) => other.name === name);
    if (!holder) skills.push({ ...skill, name });
    else if (holder.digest !== skill.digest) {
      const message = `The skill in ${skill.folder} was not installed: ${holder.folder} has the same name, ${name}.`;
      notices.push({ code: "SKILL_SHADOWED", level: "warning", message });
    }
  }
  return { skills, notices };
}

async function readSkills(origin: Skill["origin"], source: Source, roots: readonly string[]): Promise<Installed> {
  const folders = roots.flatMap((root) => [...groupBy(source.paths, (path) => [skillFolderOf(path, [root])])]);
  const found = folders.flatMap(([folder, paths]) => {
    if (folder === undefined) return [];
    const files = paths.map((path) => path.slice(folder.length));
    const entry = files.find((file) => !file.includes("/") && isSkillEntry(folder + file));
    return entry === undefined ? [] : [{ folder, entry, files }];
  });
  const outcomes = await Promise.all(found.slice(0, MAX_SKILLS).map((place) => readSkill(origin, source, place)));
  const notices = outcomes.filter((outcome) => "code" in outcome);
  if (found.length > MAX_SKILLS) {
    const message = `Only the first ${MAX_SKILLS} of the repository's ${found.length} skills were installed.`;
    notices.push({ code: "SKILL_LIMIT", level: "warning", message });
  }
  return { skills: outcomes.filter((outcome) => "name" in outcome), notices };
}

async function readSkill(
  origin: Skill["origin"],
  source: Source,
  { folder, entry, files }: { folder: string; entry: string; files: string[] },
): Promise<Skill | Notice> {
  try {
    if (files.length > MAX_FILES_IN_SKILL) {
      throw new SkillProblem(entry, `its folder holds more than ${MAX_FILES_IN_SKILL} files.`);
    }
    const contents = await Promise.all(files.map(async (file) => [file, await source.read(folder + file)] as const));
    const texts = new Map<string, string>();
    for (const [file, content] of contents) {
      if (content.kind === "text") texts.set(file, content.text);
      else if (file === entry) throw new SkillProblem(entry, `${UNREADABLE[content.kind]}.`);
    }
    return parseSkill(origin, folder, entry, texts);
  } catch (error) {
    if (!(error instanceof SkillProblem)) throw error;
    const message = `The skill was skipped because of ${folder}${error.file}: ${error.message}`;
    return { code: "SKILL_INVALID", level: "warning", message };
  }
}
