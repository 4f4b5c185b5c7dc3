// The configuration of a run on a pull request: one that the pull request changes, and one that is broken already.
import { checkRuleNames, idlePatterns, skillProblems } from "../checks/configuration.js";
import { hasCode, InquestError } from "../domain/errors.js";
import { readablePart } from "../domain/options/config.js";
import type { ConfigFile } from "../domain/options/layers.js";
import { type GivenOptions, layerOptions } from "../domain/options/resolve.js";
import { NEXT_LAYER } from "../domain/paths/globs.js";
import { CHANGE_BREAKS_CONFIG } from "../domain/gate.js";
import type { Notice } from "../domain/report/schema.js";
import { skillFolderOf } from "../guidance/locations.js";
import type { Forge, PullRequest } from "../ports/forge.js";
import type { Tree, Workspace } from "../ports/repository.js";
import { configPathsOf, type Configuration, configure, readConfig } from "../repository/config-file.js";

interface Place {
  given: GivenOptions;
  forge: Forge;
  pull: PullRequest;
  workspace: Workspace;
  bundled: Tree;
}

export interface RunConfiguration extends Configuration {
  /** The trusted configuration is broken, and this pull request does not repair it. `options` serve only to say so. */
  broken?: InquestError;
}

/** What the review of a repair takes from the repaired file, where the broken one no longer says. `never_send` adds up. */
const BORROWED = ["fail_on", "model", "prices"] as const;

function faultIn(error: unknown): InquestError {
  if (hasCode(error, "CONFIG_INVALID")) return error;
  throw error;
}

async function checked({ given, forge, bundled }: Place, own: ConfigFile | undefined): Promise<Configuration> {
  const configuration = await configure(given, own, forge);
  await checkRuleNames(configuration, bundled);
  return configuration;
}

function changedPaths({ workspace }: Place): string[] {
  return workspace.pr.change.files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
}

function changesConfig(place: Place): boolean {
  const paths = configPathsOf(place.given);
  return changedPaths(place).some((path) => paths.includes(path));
}

function without({ name, values }: ConfigFile, ...keys: string[]): ConfigFile {
  return { name, values: Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key))) };
}

/** The configuration as the head has it. A stranger may not point the token at a file and read what is said of it. */
async function proposed(place: Place, trustedExtends: unknown): Promise<Configuration> {
  const { given, forge, pull, workspace } = place;
  const own = await readConfig(given, workspace.pr.head);
  const mayFollow = own?.values.extends === trustedExtends || (await forge.canWrite(pull.author));
  return checked(place, own && !mayFollow ? without(own, "extends") : own);
}

/**
 * The trusted configuration. If it is broken, the pull request that repairs it must still get a review, and must still
 * not configure it: that review goes by the keys that can be read, and shows the model only the changed files.
 */
export async function configureRun(place: Place): Promise<RunConfiguration> {
  const { given, forge, workspace } = place;
  const fault = await readConfig(given, workspace.trusted)
    .then((own) => checked(place, own))
    .catch(faultIn);
  if (!(fault instanceof InquestError)) return fault;

  const readable = await readConfig(given, workspace.trusted, readablePart).catch(faultIn);
  const remains = readable instanceof InquestError || !readable ? { name: "", values: {} } : readable;
  const salvaged = await checked(place, remains)
    .catch(() => checked(place, without(remains, "disable_rules")))
    .catch(() => configure(given, without(remains, "extends", "disable_rules"), forge));
  const repair = changesConfig(place) ? await proposed(place, remains.values.extends).catch(faultIn) : fault;
  if (repair instanceof InquestError) return { ...salvaged, broken: repair };

  const said = new Set(
    [given, ...salvaged.files.map(({ values }) => values)].flatMap((each) => Object.keys(layerOptions(each))),
  );
  // A stranger who chose the model and its price would decide what the review costs, whatever the limit.
  const allowed = (await forge.canWrite(place.pull.author)) ? BORROWED : (["fail_on"] as const);
  const borrowed = allowed.filter((key) => !said.has(key)).map((key): [string, unknown] => [key, repair.options[key]]);
  const never_send = [...salvaged.options.never_send, NEXT_LAYER, ...repair.options.never_send];
  const options = { ...salvaged.options, ...Object.fromEntries(borrowed), never_send, context: "changed" as const };
  const message = `This pull request repairs the configuration (${fault.problem.replace(/\.$/, "")}). It was reviewed under the keys that could be read, and the model saw only the changed files.`;
  const notices = [...salvaged.inherited.notices, { code: "CONFIG_REPAIRED", level: "info" as const, message }];
  return { ...salvaged, options, inherited: { ...salvaged.inherited, notices } };
}

/** What is wrong with the configuration and the skills as they would be once the pull request is merged. */
export async function validateChange(place: Place, trusted: Configuration): Promise<Notice[]> {
  const { workspace, bundled } = place;
  const isConfig = changesConfig(place);
  if (!isConfig && !changedPaths(place).some((path) => skillFolderOf(path) !== undefined)) return [];
  const next = isConfig ? await proposed(place, trusted.options.extends).catch(faultIn) : trusted;
  if (next instanceof InquestError) {
    const message = `This change would break the configuration: ${next.problem} ${next.fix}`;
    return [{ code: CHANGE_BREAKS_CONFIG, level: "error", message }];
  }
  const { head } = workspace.pr;
  const problems = [
    ...(await skillProblems(next, head, bundled)),
    ...(isConfig ? [...next.inherited.notices, ...(await idlePatterns(next, head))] : []),
  ];
  return problems.map((notice) => ({ ...notice, message: `With this change: ${notice.message}` }));
}
