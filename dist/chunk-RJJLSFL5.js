import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  clip
} from "./chunk-GO6VYOLI.js";
import {
  InquestError,
  messageOf
} from "./chunk-RLXYQE3T.js";

// src/adapters/forge/locate.ts
import { readFile } from "node:fs/promises";
var TOKEN_VARIABLES = { github: "GITHUB_TOKEN", gitlab: "GITLAB_TOKEN", gitea: "GITEA_TOKEN" };
var NUMBER = String.raw`(?<number>[1-9]\d{0,8})`;
var NAME = String.raw`(?!\.\.?(?:[/#!]|$))[\w.-]+`;
var TAIL = "(?:[/?#].*)?$";
var GITHUB_SHORT = new RegExp(String.raw`^(?<owner>[\w.-]+)/(?<repo>[\w.-]+)#${NUMBER}$`);
var GITHUB_PAGE = new RegExp(
  String.raw`^https?://(?<host>[^/]+)/(?<owner>[\w.-]+)/(?<repo>[\w.-]+)/pull/${NUMBER}${TAIL}`
);
var HOSTS = {
  gitlab: {
    variable: "GITLAB_URL",
    api: "/api/v4",
    short: new RegExp(`^(?<path>${NAME}(?:/${NAME})+)[!#]${NUMBER}$`),
    page: new RegExp(`^(?<site>https?://[^/@]+)/(?<path>${NAME}(?:/${NAME})+)/-/merge_requests/${NUMBER}${TAIL}`, "i")
  },
  gitea: {
    variable: "GITEA_URL",
    api: "/api/v1",
    short: new RegExp(`^(?<path>${NAME}/${NAME})[!#]${NUMBER}$`),
    page: new RegExp(`^(?<site>https?://[^/@]+(?:/${NAME})*?)/(?<path>${NAME}/${NAME})/pulls/${NUMBER}${TAIL}`, "i")
  }
};
function variable(env, ...names) {
  return names.map((name) => env[name]?.trim()).find(Boolean);
}
function tokenFor(forge, env) {
  return variable(env, TOKEN_VARIABLES[forge]);
}
function forgeOfPipeline(env) {
  if (variable(env, "GITEA_ACTIONS", "FORGEJO_ACTIONS")) return "gitea";
  return variable(env, "GITLAB_CI", "CI_MERGE_REQUEST_IID") ? "gitlab" : "github";
}
function siteOf(forge, env) {
  const ofPipeline = forge === "gitlab" ? ["CI_API_V4_URL", "CI_SERVER_URL"] : ["GITHUB_SERVER_URL", "GITHUB_API_URL"];
  const name = [HOSTS[forge].variable, ...forgeOfPipeline(env) === forge ? ofPipeline : []].find(
    (it) => variable(env, it)
  );
  if (name === void 0) return void 0;
  const site = (variable(env, name) ?? "").replace(/(\/api\/v\d)?\/*$/, "");
  if (/^https?:\/\/[^@]+$/i.test(site) && URL.canParse(site)) return site;
  throw new InquestError("OPTION_INVALID", `${name} is not an address.`, "Use the form https://code.example.com.");
}
function apiOf(forge, env, otherwise) {
  if (forge === "github") return variable(env, "GITHUB_API_URL") ?? "https://api.github.com";
  const { api, variable: name } = HOSTS[forge];
  const site = siteOf(forge, env) ?? otherwise;
  if (site !== void 0 || forge === "gitlab") return (site ?? "https://gitlab.com") + api;
  throw new InquestError("OPTION_INVALID", "the server's address is not known.", `Set ${name}.`);
}
function repositoryAt(path) {
  const slash = path.lastIndexOf("/");
  return { owner: path.slice(0, Math.max(slash, 0)), repo: path.slice(slash + 1) };
}
var manual = (number) => ({ kind: "manual", pullNumber: Number(number), actors: [] });
function locate(reference, chosen, env) {
  const text = reference.trim();
  const forge = chosen ?? forgeNamedBy(text, env);
  if (forge === "github") return locateOnGitHub(text, apiOf(forge, env));
  const { short, page, variable: name } = HOSTS[forge];
  const known = siteOf(forge, env);
  const { site = known, path, number } = (short.exec(text) ?? page.exec(text))?.groups ?? {};
  if (!path || !number) {
    const fix = `Give the address of a page on ${forge}, or OWNER/REPO#N.`;
    throw new InquestError("OPTION_INVALID", `--pr cannot be "${clip(text, 200)}".`, fix);
  }
  const whole = `${site ?? ""}/${path}`;
  if (known !== void 0 && !whole.toLowerCase().startsWith(`${known.toLowerCase()}/`)) {
    const problem = `--pr names a pull request on another server than ${known}.`;
    throw new InquestError("OPTION_INVALID", problem, `Set ${name} to that server, with a token for it.`);
  }
  const repository = repositoryAt(known === void 0 ? path : whole.slice(known.length + 1));
  return { forge, apiUrl: apiOf(forge, env, site), repository, trigger: manual(number) };
}
function locateOnGitHub(text, apiUrl) {
  if (!URL.canParse(apiUrl))
    throw new InquestError("OPTION_INVALID", "GITHUB_API_URL is not a URL.", "Use the form https://HOST/api/v3.");
  const { host, owner, repo, number } = (GITHUB_SHORT.exec(text) ?? GITHUB_PAGE.exec(text))?.groups ?? {};
  if (!owner || !repo || !number)
    throw new InquestError("OPTION_INVALID", `--pr cannot be "${clip(text, 200)}".`, "Use the form OWNER/REPO#N.");
  const site = (name) => name.toLowerCase().replace(/^(api|www)\./, "");
  if (host !== void 0 && site(host) !== site(new URL(apiUrl).host)) {
    throw new InquestError(
      "OPTION_INVALID",
      `--pr names a pull request on another server than ${new URL(apiUrl).host}.`,
      "Set GITHUB_API_URL to that server's API."
    );
  }
  return { forge: "github", apiUrl, repository: { owner, repo }, trigger: manual(number) };
}
function forgeNamedBy(text, env) {
  if (HOSTS.gitlab.page.test(text)) return "gitlab";
  if (HOSTS.gitea.page.test(text)) return "gitea";
  if (forgeOfPipeline(env) === "gitea" && HOSTS.gitea.short.test(text)) return "gitea";
  return HOSTS.gitlab.short.test(text) && text.includes("!") ? "gitlab" : "github";
}
async function locateInPipeline(options, env) {
  const forge = options.forge ?? forgeOfPipeline(env);
  if (forge === "gitlab") {
    const iid = variable(env, "CI_MERGE_REQUEST_IID");
    const path2 = variable(env, "CI_MERGE_REQUEST_PROJECT_PATH", "CI_PROJECT_PATH", "CI_PROJECT_ID");
    if (!iid || !/^\d{1,9}$/.test(iid) || !path2) return void 0;
    const headSha = variable(env, "CI_MERGE_REQUEST_SOURCE_BRANCH_SHA", "CI_COMMIT_SHA");
    const pusher = variable(env, "GITLAB_USER_LOGIN");
    const trigger = headSha ? { kind: "push", pullNumber: Number(iid), actors: [], headSha, pusher } : manual(iid);
    return { forge, apiUrl: apiOf(forge, env), repository: repositoryAt(path2), trigger };
  }
  const [eventPath, path] = [variable(env, "GITHUB_EVENT_PATH"), variable(env, "GITHUB_REPOSITORY")];
  if (forge === "github" || !eventPath || !path) return void 0;
  const place = {
    forge,
    apiUrl: apiOf(forge, env, variable(env, "GITHUB_SERVER_URL")),
    repository: repositoryAt(path)
  };
  const { triggerOf } = await import("./events-Y6326QN7.js");
  try {
    const payload = JSON.parse(await readFile(eventPath, "utf8"));
    return payload.pull_request || payload.issue ? { ...place, trigger: triggerOf(payload, options.review_id) } : void 0;
  } catch (error) {
    const problem = `the workflow's event cannot be read: ${clip(messageOf(error), 300)}.`;
    throw new InquestError("EVENT_UNSUPPORTED", problem, "Name the pull request with --pr.");
  }
}

export {
  TOKEN_VARIABLES,
  tokenFor,
  forgeOfPipeline,
  apiOf,
  repositoryAt,
  locate,
  locateInPipeline
};
