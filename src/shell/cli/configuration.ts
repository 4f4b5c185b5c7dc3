import { isAbsolute } from "node:path";
import { readInput } from "../../adapters/files/input.js";
import { apiOf, forgeOfPipeline, repositoryAt, tokenFor } from "../../adapters/forge/locate.js";
import { originHost } from "../../adapters/git/origin.js";
import { createForge } from "../../adapters/index.js";
import {
  type Configuration,
  configure,
  type GivenOptions,
  InquestError,
  parseConfig,
  readConfig,
  resolveOptions,
  type SharedHost,
  type Tree,
} from "../../core/index.js";

/** On github.com, the name of another host's repository may be a stranger's. */
async function requireGitHubClone(dir: string, name: string, signal?: AbortSignal): Promise<void> {
  const host = await originHost(dir, signal);
  if (host === undefined || /^(.+\.)?github\.com$/.test(host)) return;
  throw new InquestError(
    "OPTION_INVALID",
    `extends names ${name}, and this clone's origin is ${host}, so it is not known which server has it.`,
    "Set INQUEST_FORGE to github, gitlab or gitea, and for a server of your own GITHUB_API_URL, GITLAB_URL or GITEA_URL.",
  );
}

/** Outside a pull request, shared files are on the host that `forge` names, or on the pipeline's. A public one needs no token. */
function sharedHost(given: GivenOptions, dir: string, signal?: AbortSignal): SharedHost {
  return {
    async openShared(name, ref) {
      const { env } = process;
      const options = resolveOptions(given);
      const { forge = forgeOfPipeline(env), config_token: token = tokenFor(forge, env) } = options;
      if (forge === "github" && !options.forge && !env.GITHUB_API_URL?.trim())
        await requireGitHubClone(dir, name, signal);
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
  dir: string,
  trusted: Tree,
  signal?: AbortSignal,
): Promise<Configuration> {
  const path = resolveOptions(given).config_path;
  const isOutside = isAbsolute(path) || path.startsWith("..");
  const own = isOutside
    ? { name: path, values: parseConfig(await readInput(path), path) }
    : await readConfig(given, trusted);
  return configure(given, own, sharedHost(given, dir, signal));
}
