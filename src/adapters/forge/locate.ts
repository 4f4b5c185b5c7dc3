// Which host, repository and pull request a command means. It loads no host's client.
import { readFile } from "node:fs/promises";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import type { Options } from "../../core/domain/options/schema.js";
import { clip } from "../../core/domain/text/lines.js";
import type { Trigger } from "../../core/pull-request/trigger.js";
import type { RepositoryName } from "./settings.js";

export type ForgeName = NonNullable<Options["forge"]>;

export interface Located {
  forge: ForgeName;
  apiUrl: string;
  repository: RepositoryName;
  /** Absent when a pipeline's event asks nothing of this review. */
  trigger?: Trigger;
}

export const TOKEN_VARIABLES = { github: "GITHUB_TOKEN", gitlab: "GITLAB_TOKEN", gitea: "GITEA_TOKEN" } as const;

const NUMBER = String.raw`(?<number>[1-9]\d{0,8})`;
const NAME = String.raw`(?!\.\.?(?:[/#!]|$))[\w.-]+`;
const TAIL = "(?:[/?#].*)?$";

const GITHUB_SHORT = new RegExp(String.raw`^(?<owner>[\w.-]+)/(?<repo>[\w.-]+)#${NUMBER}$`);
const GITHUB_PAGE = new RegExp(
  String.raw`^https?://(?<host>[^/]+)/(?<owner>[\w.-]+)/(?<repo>[\w.-]+)/pull/${NUMBER}${TAIL}`,
);

/** For each other host, the variable with its address, its API's path, and the two ways to name a pull request on it. */
const HOSTS = {
  gitlab: {
    variable: "GITLAB_URL",
    api: "/api/v4",
    short: new RegExp(`^(?<path>${NAME}(?:/${NAME})+)[!#]${NUMBER}$`),
    page: new RegExp(`^(?<site>https?://[^/@]+)/(?<path>${NAME}(?:/${NAME})+)/-/merge_requests/${NUMBER}${TAIL}`, "i"),
  },
  gitea: {
    variable: "GITEA_URL",
    api: "/api/v1",
    short: new RegExp(`^(?<path>${NAME}/${NAME})[!#]${NUMBER}$`),
    page: new RegExp(`^(?<site>https?://[^/@]+(?:/${NAME})*?)/(?<path>${NAME}/${NAME})/pulls/${NUMBER}${TAIL}`, "i"),
  },
};

function variable(env: NodeJS.ProcessEnv, ...names: string[]): string | undefined {
  return names.map((name) => env[name]?.trim()).find(Boolean);
}

export function tokenFor(forge: ForgeName, env: NodeJS.ProcessEnv): string | undefined {
  return variable(env, TOKEN_VARIABLES[forge]);
}

/** The host whose pipeline this runs in. Gitea's and Forgejo's runners set GitHub's variables too. */
export function forgeOfPipeline(env: NodeJS.ProcessEnv): ForgeName {
  if (variable(env, "GITEA_ACTIONS", "FORGEJO_ACTIONS")) return "gitea";
  return variable(env, "GITLAB_CI", "CI_MERGE_REQUEST_IID") ? "gitlab" : "github";
}

/** The server's address, where the environment gives one. */
function siteOf(forge: keyof typeof HOSTS, env: NodeJS.ProcessEnv): string | undefined {
  const ofPipeline = forge === "gitlab" ? ["CI_API_V4_URL", "CI_SERVER_URL"] : ["GITHUB_SERVER_URL", "GITHUB_API_URL"];
  const name = [HOSTS[forge].variable, ...(forgeOfPipeline(env) === forge ? ofPipeline : [])].find((it) =>
    variable(env, it),
  );
  if (name === undefined) return undefined;
  const site = (variable(env, name) ?? "").replace(/(\/api\/v\d)?\/*$/, "");
  if (/^https?:\/\/[^@]+$/i.test(site) && URL.canParse(site)) return site;
  throw new InquestError("OPTION_INVALID", `${name} is not an address.`, "Use the form https://code.example.com.");
}

/** The API of the server that the environment names, or else of `otherwise`. */
export function apiOf(forge: ForgeName, env: NodeJS.ProcessEnv, otherwise?: string): string {
  if (forge === "github") return variable(env, "GITHUB_API_URL") ?? "https://api.github.com";
  const { api, variable: name } = HOSTS[forge];
  const site = siteOf(forge, env) ?? otherwise;
  if (site !== undefined || forge === "gitlab") return (site ?? "https://gitlab.com") + api;
  throw new InquestError("OPTION_INVALID", "the server's address is not known.", `Set ${name}.`);
}

/** A project in a group within a group has the whole path as its owner. */
export function repositoryAt(path: string): RepositoryName {
  const slash = path.lastIndexOf("/");
  return { owner: path.slice(0, Math.max(slash, 0)), repo: path.slice(slash + 1) };
}

const manual = (number: number | string): Trigger => ({ kind: "manual", pullNumber: Number(number), actors: [] });

/** Reads the address of a pull request's page, or a short name such as `acme/shop#7`. */
export function locate(reference: string, chosen: Options["forge"], env: NodeJS.ProcessEnv): Located {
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
  // A server may lie under a path, which only its known address can tell from a group.
  const whole = `${site ?? ""}/${path}`;
  if (known !== undefined && !whole.toLowerCase().startsWith(`${known.toLowerCase()}/`)) {
    const problem = `--pr names a pull request on another server than ${known}.`;
    throw new InquestError("OPTION_INVALID", problem, `Set ${name} to that server, with a token for it.`);
  }
  const repository = repositoryAt(known === undefined ? path : whole.slice(known.length + 1));
  return { forge, apiUrl: apiOf(forge, env, site), repository, trigger: manual(number) };
}

function locateOnGitHub(text: string, apiUrl: string): Located {
  if (!URL.canParse(apiUrl))
    throw new InquestError("OPTION_INVALID", "GITHUB_API_URL is not a URL.", "Use the form https://HOST/api/v3.");
  const { host, owner, repo, number } = (GITHUB_SHORT.exec(text) ?? GITHUB_PAGE.exec(text))?.groups ?? {};
  if (!owner || !repo || !number)
    throw new InquestError("OPTION_INVALID", `--pr cannot be "${clip(text, 200)}".`, "Use the form OWNER/REPO#N.");
  // The same names on another server are another pull request.
  const site = (name: string): string => name.toLowerCase().replace(/^(api|www)\./, "");
  if (host !== undefined && site(host) !== site(new URL(apiUrl).host)) {
    throw new InquestError(
      "OPTION_INVALID",
      `--pr names a pull request on another server than ${new URL(apiUrl).host}.`,
      "Set GITHUB_API_URL to that server's API.",
    );
  }
  return { forge: "github", apiUrl, repository: { owner, repo }, trigger: manual(number) };
}

/** A GitLab pipeline may review the GitHub repository that it mirrors, so there only a `!` means GitLab. */
function forgeNamedBy(text: string, env: NodeJS.ProcessEnv): ForgeName {
  if (HOSTS.gitlab.page.test(text)) return "gitlab";
  if (HOSTS.gitea.page.test(text)) return "gitea";
  if (forgeOfPipeline(env) === "gitea" && HOSTS.gitea.short.test(text)) return "gitea";
  return HOSTS.gitlab.short.test(text) && text.includes("!") ? "gitlab" : "github";
}

/** The pull request that a GitLab pipeline, or a workflow of Gitea or Forgejo, was started for. */
export async function locateInPipeline(options: Options, env: NodeJS.ProcessEnv): Promise<Located | undefined> {
  const forge = options.forge ?? forgeOfPipeline(env);
  if (forge === "gitlab") {
    const iid = variable(env, "CI_MERGE_REQUEST_IID");
    // A fork's pipeline runs in the fork, and its merge request is in the other project.
    const path = variable(env, "CI_MERGE_REQUEST_PROJECT_PATH", "CI_PROJECT_PATH", "CI_PROJECT_ID");
    if (!iid || !/^\d{1,9}$/.test(iid) || !path) return undefined;
    // In a merged-results pipeline, CI_COMMIT_SHA is a merge that is on no branch.
    const headSha = variable(env, "CI_MERGE_REQUEST_SOURCE_BRANCH_SHA", "CI_COMMIT_SHA");
    const pusher = variable(env, "GITLAB_USER_LOGIN");
    const trigger: Trigger = headSha
      ? { kind: "push", pullNumber: Number(iid), actors: [], headSha, pusher }
      : manual(iid);
    return { forge, apiUrl: apiOf(forge, env), repository: repositoryAt(path), trigger };
  }

  const [eventPath, path] = [variable(env, "GITHUB_EVENT_PATH"), variable(env, "GITHUB_REPOSITORY")];
  if (forge === "github" || !eventPath || !path) return undefined;
  const place = {
    forge,
    apiUrl: apiOf(forge, env, variable(env, "GITHUB_SERVER_URL")),
    repository: repositoryAt(path),
  };
  const { triggerOf } = await import("./gitea/events.js");
  try {
    const payload = JSON.parse(await readFile(eventPath, "utf8")) as Record<string, unknown>;
    return payload.pull_request || payload.issue
      ? { ...place, trigger: triggerOf(payload, options.review_id) }
      : undefined;
  } catch (error) {
    const problem = `the workflow's event cannot be read: ${clip(messageOf(error), 300)}.`;
    throw new InquestError("EVENT_UNSUPPORTED", problem, "Name the pull request with --pr.");
  }
}
