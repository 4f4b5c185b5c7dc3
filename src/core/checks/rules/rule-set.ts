import { parse } from "yaml";
import { InquestError } from "../../domain/errors.js";
import type { Tree } from "../../ports/repository.js";
import { digest } from "../../domain/text/digest.js";
import { once, oncePerKey } from "../../domain/text/memoise.js";
import { nearMiss } from "../../domain/text/nearest.js";
import { type Rule, ruleSchema } from "./schema.js";

const RULE_PATH = /^skills\/code-review\/rules\/([a-z]+\/[a-z-]+)\.yml$/;

export interface RuleSet {
  /** Changes when a rule that is on changes, or another is turned on or off. */
  readonly digest: string;
  /** The rules that are on, by id. They are parsed at the first call. */
  enabled(): readonly Rule[];
}

/** Whether a name, in lower case, is the rule's id or its family. */
export function coversRule(name: string, id: string): boolean {
  return id === name || id.startsWith(`${name}/`);
}

function checkedName(typed: string, ids: readonly string[]): string {
  const name = typed.trim().toLowerCase();
  if (ids.some((id) => coversRule(name, id))) return name;
  const families = ids.map((id) => id.slice(0, id.indexOf("/")));
  const meant = ids.find((id) => id.endsWith(`/${name}`)) ?? nearMiss(name, [...families, ...ids]);
  throw new InquestError(
    "OPTION_INVALID",
    `disable_rules names ${JSON.stringify(typed)}, which is neither a rule nor a family of rules.`,
    meant === undefined ? "docs/rules.md lists them." : `Did you mean "${meant}"?`,
  );
}

/** A rule's file has two YAML documents. The second holds its examples, which only the tests read. */
async function definitionAt(bundled: Tree, id: string): Promise<string> {
  const content = await bundled.read(`skills/code-review/rules/${id}.yml`);
  if (content.kind !== "text") throw new Error(`the bundled rule ${id} is ${content.kind}`);
  return content.text.split(/^---$/m)[0] ?? "";
}

/** Parsing the rules costs more than the rest of a small review, and a process may make many. */
const ruleOf = oncePerKey((definition: string) => ruleSchema.parse(parse(definition)));

export async function loadRules(bundled: Tree, disabled: readonly string[]): Promise<RuleSet> {
  const ids = (await bundled.list()).flatMap((path) => RULE_PATH.exec(path)?.[1] ?? []);
  const off = disabled.map((typed) => checkedName(typed, ids));
  const on = ids.filter((id) => !off.some((name) => coversRule(name, id)));
  const definitions = await Promise.all(on.map((id) => definitionAt(bundled, id)));
  return { digest: digest(definitions), enabled: once(() => definitions.map(ruleOf)) };
}
