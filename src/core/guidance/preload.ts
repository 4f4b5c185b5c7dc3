import type { ChangedFile } from "../domain/diff/change.js";
import type { Tree } from "../ports/repository.js";
import type { Notice } from "../domain/report/schema.js";
import { plural } from "../domain/text/lines.js";
import { estimateTokens } from "../domain/text/tokens.js";
import { bestReferences, isSubject, type Vocabulary, vocabulariesOf } from "./signals.js";
import { referencesOf, type Skill } from "./skill.js";

/** For the bodies and references that one batch is given up front. */
const SKILL_BUDGET_TOKENS = 8000;

/** A skill's body, with some of its references. */
export interface Load {
  skill: Skill;
  references: string[];
}

interface Batch {
  skills: readonly Skill[];
  /** The names of the skills that an option or a directive asks for. */
  named: readonly string[];
  files: readonly ChangedFile[];
  paths: readonly string[];
  head: Tree;
  /** The model can call `load_skill`. */
  lookups: boolean;
}

/** What a batch gets without asking: skills that were named, then those that its paths or its code call for. */
export async function preloadFor(batch: Batch): Promise<{ loads: Load[]; notices: Notice[] }> {
  const vocabularies = await vocabulariesOf(batch.files, batch.head);
  const named = batch.skills.filter((skill) => batch.named.includes(skill.name));
  const others = batch.skills.filter((skill) => !named.includes(skill));
  const wanted = [
    ...named.map((skill) => loadOf(skill, vocabularies)),
    ...others.flatMap((skill) => calledFor(skill, batch.paths, vocabularies) ?? []),
  ];
  // A skill that states when it applies, and does not apply, would not have been asked for either.
  const general = others.filter((skill) => skill.offered && !skill.paths && !skill.signals);
  return fit(batch.lookups ? wanted : [...wanted, ...general.map((skill) => loadOf(skill, []))], batch.lookups);
}

function loadOf(skill: Skill, vocabularies: readonly Vocabulary[]): Load {
  return { skill, references: skill.signals ? bestReferences(skill.signals, vocabularies) : [] };
}

function calledFor(skill: Skill, paths: readonly string[], vocabularies: readonly Vocabulary[]): Load | undefined {
  if (skill.paths && paths.some(skill.paths)) return loadOf(skill, vocabularies);
  const { signals } = skill;
  if (!signals) return undefined;
  const subjects = vocabularies.filter((vocabulary) => isSubject(signals, vocabulary));
  const load = loadOf(skill, subjects);
  const called = signals.references.length > 0 && signals.max_references > 0 ? load.references : subjects;
  return called.length > 0 ? load : undefined;
}

function fit(wanted: readonly Load[], lookups: boolean): { loads: Load[]; notices: Notice[] } {
  let room = SKILL_BUDGET_TOKENS;
  const left: string[] = [];
  const take = (label: string, text = ""): boolean => {
    const tokens = estimateTokens(text);
    const fits = tokens <= room;
    if (fits) room -= tokens;
    else left.push(label);
    return fits;
  };
  const takeFile = (skill: Skill) => (file: string) => take(`${skill.name}/${file}`, skill.read(file));

  const loads = wanted.flatMap(({ skill, references }) =>
    take(skill.name, skill.body) ? [{ skill, references: references.filter(takeFile(skill)) }] : [],
  );
  if (!lookups) {
    for (const { skill, references } of loads) {
      const unranked = referencesOf(skill).filter(
        (path) => !skill.signals?.references.some(({ file }) => file === path),
      );
      references.push(...unranked.filter(takeFile(skill)));
    }
  }
  if (left.length === 0) return { loads, notices: [] };
  const message =
    `Past the budget of ${plural(SKILL_BUDGET_TOKENS, "token")} for skills, these were not loaded up front: ` +
    `${left.slice(0, 10).join(", ")}${left.length > 10 ? ` and ${left.length - 10} more` : ""}.`;
  return { loads, notices: [{ code: "SKILL_BUDGET", level: lookups ? "info" : "warning", message }] };
}
