// What can be wrong with a configuration that parses, and with the skills beside it.
import { hasCode, InquestError } from "../domain/errors.js";
import { originsOf } from "../domain/options/layers.js";
import { type GivenOptions, isBlank, resolveOptions } from "../domain/options/resolve.js";
import { secretOptions } from "../domain/options/schema.js";
import { matcherOf, NEXT_LAYER } from "../domain/paths/globs.js";
import type { Notice } from "../domain/report/schema.js";
import { unknownNames } from "../guidance/choices.js";
import { installSkills } from "../guidance/install.js";
import { skillName } from "../guidance/skill.js";
import { sourceOf } from "../guidance/source.js";
import type { Tree } from "../ports/repository.js";
import type { Inherited } from "../ports/review.js";
import type { Configuration } from "../repository/config-file.js";
import { loadRules } from "./rules/index.js";

/** Rejects if a file turns off a rule that does not exist, which would otherwise fail each review as it starts. */
export async function checkRuleNames({ files }: Configuration, bundled: Tree): Promise<void> {
  for (const { name, values } of files.filter((file) => "disable_rules" in file.values)) {
    await loadRules(bundled, resolveOptions(values).disable_rules).catch((error: unknown) => {
      if (!hasCode(error, "OPTION_INVALID")) throw error;
      throw new InquestError("CONFIG_INVALID", `in ${name}, ${error.problem}`, error.fix);
    });
  }
}

/** Installs the bundled skills, those among `paths` in `tree`, and those of the repositories that it extends. */
export async function skillsIn(
  tree: Tree,
  paths: readonly string[],
  bundled: Tree,
  inherited: Inherited | undefined,
): ReturnType<typeof installSkills> {
  const shared = (inherited?.sources ?? []).map(async (each) => ({
    repository: each.repository,
    source: sourceOf(await each.tree.list(), () => each.tree),
  }));
  return installSkills(
    bundled,
    sourceOf(paths, () => tree),
    await Promise.all(shared),
  );
}

/** Skills that cannot be installed, and names in the options that are no skill's. */
export async function skillProblems(
  { options, inherited }: Configuration,
  tree: Tree,
  bundled: Tree,
): Promise<Notice[]> {
  const { skills, notices } = await skillsIn(tree, await tree.list(), bundled, inherited);
  const named = [...options.skills, ...options.paths.flatMap((rule) => rule.skills ?? [])].map(skillName);
  const installed = skills.map(({ name }) => name);
  return [...notices, ...unknownNames("SKILL_NOT_FOUND", "installed skill", named, installed)];
}

/** Only the repository's own file is judged: a shared file has patterns for many repositories. */
export async function idlePatterns({ files }: Configuration, tree: Tree): Promise<Notice[]> {
  const own = resolveOptions(files.at(-1)?.values ?? {});
  const { include, exclude, never_send } = own;
  const lists = { include, exclude, never_send, paths: own.paths.flatMap(({ match }) => match) };
  const paths = await tree.list();
  return Object.entries(lists).flatMap(([option, patterns]) =>
    patterns
      .filter((pattern) => !paths.some(matcherOf([pattern.replace(/^!/, "")])))
      .map((pattern): Notice => {
        return { code: "PATTERN_UNUSED", level: "warning", message: `In ${option}, ${pattern} matches no file.` };
      }),
  );
}

export interface Examination {
  /** Every option that has a value. A secret's is not given. */
  options: { name: string; value: string; origin: string }[];
  problems: Notice[];
}

/** For `inquest doctor`. `givenAs` is what to call the origin of the options that no file gave. */
export async function examineConfiguration(
  configuration: Configuration,
  { given, givenAs, tree, bundled }: { given: GivenOptions; givenAs: string; tree: Tree; bundled: Tree },
): Promise<Examination> {
  await checkRuleNames(configuration, bundled);
  const { options, files, inherited } = configuration;
  const valued = Object.entries(options).filter(([, value]) => !isBlank(value));
  return {
    options: valued.map(([name, value]) => ({
      name,
      value:
        name in secretOptions
          ? "(set)"
          : JSON.stringify(Array.isArray(value) ? value.filter((each) => each !== NEXT_LAYER) : value),
      origin: `${originsOf(name, files, { name: givenAs, values: given }).join(" + ") || "default"}${options.locked.includes(name) ? ", locked" : ""}`,
    })),
    problems: [
      ...inherited.notices,
      ...(await skillProblems(configuration, tree, bundled)),
      ...(await idlePatterns(configuration, tree)),
    ],
  };
}
