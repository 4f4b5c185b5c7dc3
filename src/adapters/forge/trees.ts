// A pull request's files and the trusted tree, on a host that `Rest` speaks to.
import { InquestError } from "../../core/domain/errors.js";
import { type Forge, ForgeError, type PullRequest } from "../../core/ports/forge.js";
import type { FileContent, Tree, Workspace } from "../../core/ports/repository.js";
import { contentOf } from "../git/content.js";
import { fetchPullRequest } from "../git/fetch.js";
import { Refusal } from "./rest.js";
import { type ForgeSettings, sharedSettings } from "./settings.js";

/** What a host must say of its repository's commits. */
export interface Commits {
  repository: string;
  defaultBranch(): Promise<string>;
  /** A bare name can find a tag of that name, and tags are seldom protected, so this asks for a branch. */
  tipOf(branch: string): Promise<string>;
  /** Of a branch, tag or commit. Nothing if there is none. */
  find(ref: string): Promise<string | undefined>;
  mergeBaseOf(pull: PullRequest): Promise<string>;
  paths(sha: string): Promise<string[]>;
  read(sha: string, path: string): Promise<Buffer | FileContent>;
}

async function trustedCommit(commits: Commits, defaultBranch: string, configRef = defaultBranch): Promise<string> {
  const sha = await (configRef === defaultBranch ? commits.tipOf(defaultBranch) : commits.find(configRef));
  if (sha !== undefined) return sha;
  throw new InquestError(
    "REF_NOT_FOUND",
    `${JSON.stringify(configRef)} is not a branch, tag or commit of ${commits.repository}.`,
    "Check the spelling, or leave it out to use the default branch.",
  );
}

export async function openWorkspace(
  commits: Commits,
  pull: PullRequest,
  configRef: string | undefined,
  { token, tempDir, borrowClone, signal }: ForgeSettings,
): Promise<Workspace> {
  const [mergeBaseSha, trustedSha] = await Promise.all([
    commits.mergeBaseOf(pull),
    trustedCommit(commits, pull.defaultBranch, configRef),
  ]);
  const { cloneUrl: url, headSha, title, body } = pull;
  const fetching = { url, token, tempDir, borrowClone, signal };
  return fetchPullRequest({ ...fetching, mergeBaseSha, headSha, trustedSha, title, body });
}

/** Each file is a request, and nothing is searched. */
export async function openTrusted(commits: Commits, configRef: string | undefined): Promise<Tree> {
  const revision = await trustedCommit(commits, await commits.defaultBranch(), configRef);
  return {
    revision,
    metered: true,
    list: () => commits.paths(revision),
    async read(path) {
      // In an address, such a part would lead out of the repository.
      if (path.split("/").some((part) => ["", ".", ".."].includes(part))) return { kind: "missing" };
      const bytes = await commits.read(revision, path);
      return Buffer.isBuffer(bytes) ? contentOf(path, { size: bytes.length, bytes }) : bytes;
    },
    search: () => Promise.resolve({ matches: [], truncated: false, partial: "no files" }),
  };
}

/** For `extends`. A host answers 404 for a repository that the token may not see. */
export async function openShared(
  connect: (settings: ForgeSettings) => Forge,
  settings: ForgeSettings,
  name: string,
  ref: string | undefined,
): Promise<Tree> {
  try {
    return await connect(await sharedSettings(settings, name)).openTrusted(ref);
  } catch (error) {
    const isHidden = error instanceof Refusal && [401, 404].includes(error.status);
    throw isHidden ? new ForgeError("forbidden", error.problem, error.fix) : error;
  }
}
