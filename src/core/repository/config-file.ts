import { hasCode, InquestError } from "../domain/errors.js";
import { parseConfig } from "../domain/options/config.js";
import { type ConfigFile, joinFiles } from "../domain/options/layers.js";
import { type GivenOptions, resolveOptions } from "../domain/options/resolve.js";
import { DEFAULT_CONFIG_PATH, type Options, SHARED_FILE } from "../domain/options/schema.js";
import { type Forge, ForgeError } from "../ports/forge.js";
import type { Tree } from "../ports/repository.js";
import type { Inherited } from "../ports/review.js";

const MAX_SHARED_FILES = 5;

const UNREADABLE = {
  missing: "missing",
  binary: "not UTF-8 text",
  too_large: "too large",
  link: "a symbolic link",
  ignored: "ignored by git",
};

/** What can open the repositories that `extends` names. */
export type SharedHost = Pick<Forge, "openShared">;

export interface Configuration {
  options: Options;
  /** The most general first, and without what a lock overruled. */
  files: ConfigFile[];
  inherited: Inherited;
}

/** The options in force: what was given, over the trusted configuration file and those it extends, over the defaults. */
export async function loadOptions(given: GivenOptions, trusted: Tree, host: SharedHost = {}): Promise<Options> {
  return (await configure(given, await readConfig(given, trusted), host)).options;
}

/** Where the configuration file may be, in order. The default file may also end in `.yaml`. */
export function configPathsOf(given: GivenOptions): string[] {
  const path = resolveOptions(given).config_path;
  return path === DEFAULT_CONFIG_PATH ? spellingsOf(path) : [path.replace(/^\.\//, "")];
}

/** The repository's own file. Only the default file may be absent. */
export async function readConfig(
  given: GivenOptions,
  tree: Tree,
  parse: typeof parseConfig = parseConfig,
): Promise<ConfigFile | undefined> {
  const paths = configPathsOf(given);
  const file = await readFirst(tree, paths, "", parse);
  if (file || paths.length > 1) return file;
  throw new InquestError(
    "CONFIG_INVALID",
    `${paths.join()} cannot be read: it is missing.`,
    "Commit it, and give config_path from the repository's root.",
  );
}

/** Follows `extends` from the repository's own file, and layers what was given over the result. */
export async function configure(
  given: GivenOptions,
  own: ConfigFile | undefined,
  host: SharedHost,
): Promise<Configuration> {
  const chain = own ? [own] : [];
  const sources: Inherited["sources"] = [];
  for (let child = own; child?.values.extends !== undefined; child = chain.at(-1)) {
    const { file, repository, tree } = await readShared(child, host);
    const isCircle = chain.some(({ name }) => name.toLowerCase() === file.name.toLowerCase());
    if (isCircle || sources.length === MAX_SHARED_FILES) {
      const names = [...chain, file].map(({ name }) => name).join(", which extends ");
      const fault = isCircle ? "goes in a circle" : `leads through more than ${MAX_SHARED_FILES} files`;
      throw new InquestError("CONFIG_INVALID", `extends ${fault}: ${names}.`, "Remove one of them.");
    }
    chain.push(file);
    // Only the shared file can say which more of its repository's files are sent to a model.
    sources.push({ repository, tree, guidelines: resolveOptions(file.values).guidelines });
  }
  const { values, kept, notices } = joinFiles(chain.toReversed());
  // One that brings only skills may be empty, but one that was emptied by mistake takes every repository's gate with it.
  for (const { name } of chain.slice(1).filter((file) => Object.keys(file.values).length === 0)) {
    notices.push({ code: "SHARED_FILE_EMPTY", level: "warning", message: `${name} sets no option.` });
  }
  return { options: resolveOptions(values, given), files: kept, inherited: { sources, notices } };
}

async function readShared(
  child: ConfigFile,
  host: SharedHost,
): Promise<{ file: ConfigFile; repository: string; tree: Tree }> {
  const written = resolveOptions(child.values).extends ?? "";
  const [, repository = "", path, ref] = SHARED_FILE.exec(written) ?? [];
  const failure = (problem: string, fix: string): InquestError =>
    new InquestError("CONFIG_INVALID", `${child.name} extends ${written}, ${problem}`, fix);
  if (!host.openShared) throw failure("and no other repository can be read from here.", "Remove extends.");

  const tree = await host.openShared(repository, ref).catch((error: unknown) => {
    if (hasCode(error, "REF_NOT_FOUND"))
      throw failure("which has no such branch, tag or commit.", "Check the spelling.");
    // A host that is down or out of time says nothing about the configuration.
    const isRefusal =
      (error instanceof ForgeError && error.kind === "forbidden") ||
      (error instanceof InquestError && /_(NOT_FOUND|AUTH_FAILED)$/.test(error.code));
    if (!isRefusal) throw error;
    throw failure(
      `which does not exist, or which the token cannot read: ${error.problem}`,
      "Check the name. A workflow's own token reads no other private repository, so set config_token to one that does.",
    );
  });
  const paths = path === undefined ? spellingsOf(DEFAULT_CONFIG_PATH) : [path.replace(/^\.?\//, "")];
  const file = await readFirst(tree, paths, `${repository}:`, parseConfig, ref === undefined ? "" : `@${ref}`);
  if (file) return { file, repository, tree };
  throw failure(`and ${paths[0] ?? ""} is missing there.`, "Commit it, or name another file as OWNER/REPO:PATH.");
}

function spellingsOf(path: string): string[] {
  return [path, path.replace(/yml$/, "yaml")];
}

async function readFirst(
  tree: Tree,
  paths: readonly string[],
  prefix: string,
  parse: typeof parseConfig,
  suffix = "",
): Promise<ConfigFile | undefined> {
  for (const path of paths) {
    const [name, content] = [prefix + path + suffix, await tree.read(path)];
    if (content.kind === "text") return { name, values: parse(content.text, name) };
    if (content.kind === "missing") continue;
    const problem = `${name} cannot be read: it is ${UNREADABLE[content.kind]}.`;
    throw new InquestError("CONFIG_INVALID", problem, "Commit it as a plain UTF-8 file.");
  }
  return undefined;
}
