import { InquestError } from "../domain/errors.js";
import { parseConfig } from "../domain/options/config.js";
import { type GivenOptions, resolveOptions } from "../domain/options/resolve.js";
import { DEFAULT_CONFIG_PATH, type Options } from "../domain/options/schema.js";
import type { Tree } from "../ports/repository.js";

/** The options in force: what was given, over the trusted configuration file, over the defaults. */
export async function loadOptions(given: GivenOptions, trusted: Tree): Promise<Options> {
  return resolveOptions(await readConfig(trusted, resolveOptions(given).config_path), given);
}

/** The options in the configuration file. Only the default file may be absent; it may also end in `.yaml`. */
export async function readConfig(trusted: Tree, path: string): Promise<GivenOptions> {
  const isDefault = path === DEFAULT_CONFIG_PATH;
  for (const candidate of isDefault ? [path, path.replace(/yml$/, "yaml")] : [path.replace(/^\.\//, "")]) {
    const content = await trusted.read(candidate);
    if (content.kind === "text") return parseConfig(content.text, candidate);
    if (content.kind === "missing" && isDefault) continue;
    throw new InquestError(
      "CONFIG_INVALID",
      `${candidate} cannot be read: it is ${UNREADABLE[content.kind]}.`,
      "Commit it as a plain UTF-8 file, and give config_path from the repository's root.",
    );
  }
  return {};
}

const UNREADABLE = {
  missing: "missing",
  binary: "not UTF-8 text",
  too_large: "too large",
  link: "a symbolic link",
  ignored: "ignored by git",
};
