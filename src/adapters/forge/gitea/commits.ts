import { z } from "zod/v3";
import { InquestError } from "../../../core/domain/errors.js";
import type { PullRequest } from "../../../core/ports/forge.js";
import { encodePath } from "../../../core/render/links.js";
import { unless } from "../rest.js";
import type { Commits } from "../trees.js";
import type { Gitea } from "./api.js";

const BARE = { stat: false, files: false, verification: false };

const commitSchema = z.object({
  sha: z.string(),
  parents: z.array(z.object({ sha: z.string() })).nullable(),
});
const treeSchema = z.object({
  tree: z.array(z.object({ path: z.string(), type: z.string() })).nullable(),
  total_count: z.number(),
});
/** A folder's contents are a list. */
const contentsSchema = z.union([z.object({ type: z.string(), content: z.string().nullish() }), z.array(z.unknown())]);

export function commitsOf(gitea: Gitea, repository: string): Commits {
  const { rest, repo } = gitea;
  return {
    repository,
    defaultBranch: async () => (await rest.get(repo, z.object({ default_branch: z.string() }))).default_branch,
    tipOf: async (branch) =>
      (await rest.get(`${repo}/branches/${encodePath(branch)}`, z.object({ commit: z.object({ id: z.string() }) })))
        .commit.id,
    async find(sha) {
      const found = rest.get(`${repo}/commits`, z.array(commitSchema), { ...BARE, sha, limit: 1 });
      return (await found.catch(unless(404, 422)))?.[0]?.sha;
    },
    mergeBaseOf: (pull) => mergeBaseOf(gitea, pull),
    async paths(sha) {
      const entries = [];
      for (let page = 1; ; page++) {
        const { tree, total_count } = await rest.get(`${repo}/git/trees/${sha}`, treeSchema, { recursive: true, page });
        entries.push(...(tree ?? []));
        if (!tree?.length || entries.length >= total_count) break;
      }
      return entries.filter(({ type }) => type === "blob").map(({ path }) => path);
    },
    async read(ref, path) {
      const file = await rest.get(`${repo}/contents/${encodePath(path)}`, contentsSchema, { ref }).catch(unless(404));
      if (!file || Array.isArray(file) || file.type === "submodule") return { kind: "missing" };
      if (file.type === "symlink") return { kind: "link" };
      return typeof file.content === "string" ? Buffer.from(file.content, "base64") : { kind: "too_large" };
    },
  };
}

/**
 * The pull request's own `merge_base` is brought up to date by a queue, and just after a rebase it would make the base
 * branch's commits part of the change. The list of commits is always fresh, and the merge base is where it leaves off.
 */
async function mergeBaseOf({ rest, repo }: Gitea, { number, headSha, baseRef, state }: PullRequest): Promise<string> {
  const pull = `${repo}/pulls/${number}`;
  if (state === "closed") return (await rest.get(pull, z.object({ merge_base: z.string() }))).merge_base;
  const commits = await rest.whenReady(`the commits of pull request ${number}`, async () => {
    const refs = await rest.get(
      `${repo}/git/refs/pull/${number}/head`,
      z.array(z.object({ object: z.object({ sha: z.string() }) })),
    );
    return refs[0]?.object.sha === headSha ? rest.list(`${pull}/commits`, commitSchema, BARE) : undefined;
  });
  if (commits.length === 0) return headSha;
  const own = new Set(commits.map(({ sha }) => sha));
  const outside = new Set(
    commits.flatMap(({ parents }) => parents ?? []).flatMap(({ sha }) => (own.has(sha) ? [] : sha)),
  );
  // Each merge of the base branch adds one. The merge base is the one from which all the others can be reached.
  let best: string | undefined;
  for (const sha of outside) {
    const ahead =
      best && (await rest.get(`${repo}/compare/${best}...${sha}`, z.object({ total_commits: z.number() }), BARE));
    if (!ahead || ahead.total_commits > 0) best = sha;
  }
  if (best !== undefined) return best;
  throw new InquestError("NO_MERGE_BASE", `the pull request shares no history with ${baseRef}.`, "Rebase it.");
}
