import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  originsOf
} from "./chunk-RBNPPV5R.js";
import {
  installSkills,
  loadRules,
  skillName,
  sourceOf,
  unknownNames
} from "./chunk-ZZGMATVI.js";
import {
  isBlank,
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import {
  NEXT_LAYER,
  matcherOf,
  secretOptions
} from "./chunk-SULKHGNP.js";
import {
  InquestError,
  hasCode
} from "./chunk-RLXYQE3T.js";

// src/core/checks/configuration.ts
async function checkRuleNames({ files }, bundled) {
  for (const { name, values } of files.filter((file) => "disable_rules" in file.values)) {
    await loadRules(bundled, resolveOptions(values).disable_rules).catch((error) => {
      if (!hasCode(error, "OPTION_INVALID")) throw error;
      throw new InquestError("CONFIG_INVALID", `in ${name}, ${error.problem}`, error.fix);
    });
  }
}
async function skillsIn(tree, paths, bundled, inherited) {
  const shared = (inherited?.sources ?? []).map(async (each) => ({
    repository: each.repository,
    source: sourceOf(await each.tree.list(), () => each.tree)
  }));
  return installSkills(
    bundled,
    sourceOf(paths, () => tree),
    await Promise.all(shared)
  );
}
async function skillProblems({ options, inherited }, tree, bundled) {
  const { skills, notices } = await skillsIn(tree, await tree.list(), bundled, inherited);
  const named = [...options.skills, ...options.paths.flatMap((rule) => rule.skills ?? [])].map(skillName);
  const installed = skills.map(({ name }) => name);
  return [...notices, ...unknownNames("SKILL_NOT_FOUND", "installed skill", named, installed)];
}
async function idlePatterns({ files }, tree) {
  const own = resolveOptions(files.at(-1)?.values ?? {});
  const { include, exclude, never_send } = own;
  const lists = { include, exclude, never_send, paths: own.paths.flatMap(({ match }) => match) };
  const paths = await tree.list();
  return Object.entries(lists).flatMap(
    ([option, patterns]) => patterns.filter((pattern) => !paths.some(matcherOf([pattern.replace(/^!/, "")]))).map((pattern) => {
      return { code: "PATTERN_UNUSED", level: "warning", message: `In ${option}, ${pattern} matches no file.` };
    })
  );
}
async function examineConfiguration(configuration, { given, givenAs, tree, bundled }) {
  await checkRuleNames(configuration, bundled);
  const { options, files, inherited } = configuration;
  const valued = Object.entries(options).filter(([, value]) => !isBlank(value));
  return {
    options: valued.map(([name, value]) => ({
      name,
      value: name in secretOptions ? "(set)" : JSON.stringify(Array.isArray(value) ? value.filter((each) => each !== NEXT_LAYER) : value),
      origin: `${originsOf(name, files, { name: givenAs, values: given }).join(" + ") || "default"}${options.locked.includes(name) ? ", locked" : ""}`
    })),
    problems: [
      ...inherited.notices,
      ...await skillProblems(configuration, tree, bundled),
      ...await idlePatterns(configuration, tree)
    ]
  };
}

export {
  checkRuleNames,
  skillsIn,
  skillProblems,
  idlePatterns,
  examineConfiguration
};
