import { isAbsolute } from "node:path";
import { readInput } from "../../adapters/files/input.js";
import { apiOf, forgeOfPipeline, repositoryAt, tokenFor } from "../../adapters/forge/locate.js";
import { createForge } from "../../adapters/index.js";
import {
  type Configuration,
  configure,
  type GivenOptions,
  parseConfig,
  readConfig,
  resolveOptions,
  type SharedHost,
  type Tree,
} from "../../core/index.js";

/** Outside a pull request, shared files are on the host that `forge` names, or on the pipeline's. A public one needs no token. */
function sharedHost(given: GivenOptions, signal?: AbortSignal): SharedHost {
  return {
    async openShared(name, ref) {
      const { env } = process;
      const { forge = forgeOfPipeline(env), config_token: token = tokenFor(forge, env) } = resolveOptions(given);
      const settings = { repository: repositoryAt(name), apiUrl: apiOf(forge, env), token, signal };
      const host = await createForge(forge, settings);
      // Only `openShared` tells a repository that is missing or hidden from a host that fails.
      return host.openShared?.(name, ref) ?? host.openTrusted(ref);
    },
  };
}

/** On the command line, the configuration file may also lie outside the repository. */
export async function configureLocally(
  given: GivenOptions,
  trusted: Tree,
  signal?: AbortSignal,
): Promise<Configuration> {
  const path = resolveOptions(given).config_path;
  const isOutside = isAbsolute(path) || path.startsWith("..");
  const own = isOutside
    ? { name: path, values: parseConfig(await readInput(path), path) }
    : await readConfig(given, trusted);
  return configure(given, own, sharedHost(given, signal));
}
