import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readInput
} from "./chunk-5GNFMWZ4.js";
import {
  apiOf,
  forgeOfPipeline,
  repositoryAt,
  tokenFor
} from "./chunk-RJJLSFL5.js";
import {
  configure,
  parseConfig,
  readConfig
} from "./chunk-RBNPPV5R.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import {
  createForge
} from "./chunk-KS6EOLPV.js";
import {
  discover,
  realFolder
} from "./chunk-GXKTB6LY.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/shell/cli/configuration.ts
import { isAbsolute } from "node:path";

// src/adapters/git/origin.ts
async function originHost(dir, signal) {
  const found = await discover(realFolder(dir), signal);
  if (found.kind === "none") return void 0;
  const address = await found.repository.git.run(["ls-remote", "--get-url", "origin"]);
  const url = address.includes("://") ? address : address.replace(/^([^/:]{2,}):/, "ssh://$1/");
  return URL.parse(url)?.hostname.toLowerCase() || void 0;
}

// src/shell/cli/configuration.ts
async function requireGitHubClone(dir, name, signal) {
  const host = await originHost(dir, signal);
  if (host === void 0 || /^(.+\.)?github\.com$/.test(host)) return;
  throw new InquestError(
    "OPTION_INVALID",
    `extends names ${name}, and this clone's origin is ${host}, so it is not known which server has it.`,
    "Set INQUEST_FORGE to github, gitlab or gitea, and for a server of your own GITHUB_API_URL, GITLAB_URL or GITEA_URL."
  );
}
function sharedHost(given, dir, signal) {
  return {
    async openShared(name, ref) {
      const { env } = process;
      const options = resolveOptions(given);
      const { forge = forgeOfPipeline(env), config_token: token = tokenFor(forge, env) } = options;
      if (forge === "github" && !options.forge && !env.GITHUB_API_URL?.trim())
        await requireGitHubClone(dir, name, signal);
      const settings = { repository: repositoryAt(name), apiUrl: apiOf(forge, env), token, signal };
      const host = await createForge(forge, settings);
      return host.openShared?.(name, ref) ?? host.openTrusted(ref);
    }
  };
}
async function configureLocally(given, dir, trusted, signal) {
  const path = resolveOptions(given).config_path;
  const isOutside = isAbsolute(path) || path.startsWith("..");
  const own = isOutside ? { name: path, values: parseConfig(await readInput(path), path) } : await readConfig(given, trusted);
  return configure(given, own, sharedHost(given, dir, signal));
}

export {
  configureLocally
};
