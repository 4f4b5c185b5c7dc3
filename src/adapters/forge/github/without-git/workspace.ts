import { basePath } from "../../../../core/domain/diff/change.js";
import type { InquestError } from "../../../../core/domain/errors.js";
import type { Notice } from "../../../../core/domain/report/schema.js";
import { plural } from "../../../../core/domain/text/lines.js";
import type { Tree, Workspace } from "../../../../core/ports/repository.js";
import { searchTexts } from "../../../../core/repository/search-texts.js";
import type { GitHub } from "../client.js";
import type { GitHubPull } from "../pull-request.js";
import { changedFiles } from "./changed-files.js";
import { Snapshot } from "./snapshot.js";

/** A search costs one request for each file that has not been read yet. */
const MAX_SEARCHED_FILES = 300;

interface Fallback {
  mergeBaseSha: string;
  trustedSha: string;
  /** Why git could not be used. */
  cause: InquestError;
}

/** A pull request read through the API alone. */
export async function openWithoutGit(github: GitHub, pull: GitHubPull, fallback: Fallback): Promise<Workspace> {
  const { mergeBaseSha: baseSha, trustedSha, cause } = fallback;
  const { title, body, headSha } = pull;
  const open = (commit: string): Promise<Snapshot> => Snapshot.open(github, pull, commit);
  const [base, head] = await Promise.all([open(baseSha), open(headSha)]);
  const trusted = trustedSha === baseSha ? base : await open(trustedSha);
  const files = await changedFiles(github, pull, base, head);
  const texts = files.filter((file) => file.kind === "text" && !file.unavailable);

  const lacking = files.filter((file) => file.unavailable).length;
  const losses = [
    "Search covered only the changed files, so callers and definitions elsewhere may have been missed.",
    ...(lacking > 0 ? [`The changes to ${plural(lacking, "file")} could not be had.`] : []),
    ...(head.truncated || trusted.truncated
      ? ["GitHub listed only part of the repository, so skills may be missing."]
      : []),
  ];
  const notice: Notice = {
    code: cause.code,
    level: "warning",
    message: `The change was read through GitHub's API, because ${cause.problem} ${losses.join(" ")}`,
  };
  return {
    pr: {
      change: { title, body, baseSha, headSha, files },
      base: treeOf(base, texts.map(basePath)),
      head: treeOf(
        head,
        texts.map((file) => file.path),
      ),
      notices: [notice],
    },
    trusted: treeOf(trusted, texts.map(basePath)),
    name: `${pull.owner}/${pull.repo}`,
    close: () => Promise.resolve(),
  };
}

/** Its search covers `changedPaths` only. */
export function treeOf(snapshot: Snapshot, changedPaths: readonly string[]): Tree {
  const searched = changedPaths.slice(0, MAX_SEARCHED_FILES);
  const partial = `the ${searched.length < changedPaths.length ? `first ${MAX_SEARCHED_FILES} ` : ""}changed files`;
  return {
    revision: snapshot.commit,
    metered: true,
    read: (path) => snapshot.read(path),
    list: () => Promise.resolve(snapshot.paths()),
    async search(query) {
      const texts = new Map<string, string>();
      const reading = searched
        .filter((path) => query.where?.(path) ?? true)
        .map(async (path) => {
          const content = await snapshot.read(path);
          if (content.kind === "text") texts.set(path, content.text);
        });
      await Promise.all(reading);
      return { ...searchTexts(texts, query), partial };
    },
  };
}
