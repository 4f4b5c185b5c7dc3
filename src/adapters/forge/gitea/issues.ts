// Issues, and the comments that a pull request shares with them.
import { z } from "zod/v3";
import { type Comment, ForgeError, type Issues } from "../../../core/ports/forge.js";
import { unless } from "../rest.js";
import type { Gitea } from "./api.js";
import { commentSchema } from "./comment.js";

const MAX_LABELLED = 5;
const LABEL_COLOUR = "#ededed";

const labelSchema = z.object({ id: z.number(), name: z.string() });
const issueSchema = commentSchema.extend({
  number: z.number(),
  title: z.string(),
  state: z.string(),
  is_locked: z.boolean(),
  labels: z.array(labelSchema).nullable(),
  pull_request: z.unknown(),
});

/** They come in one page, however many there are. */
export async function readComments({ rest, repo, seals }: Gitea, number: number): Promise<Comment[]> {
  const [comments, own] = await Promise.all([
    rest.get(`${repo}/issues/${number}/comments`, z.array(commentSchema)),
    seals(),
  ]);
  return comments.map((raw) => own.open(String(number), raw).comment);
}

/** Posts a comment, or replaces the one with `commentId`. */
export async function putComment(
  { rest, repo, seals }: Gitea,
  number: number,
  { body: text, commentId }: { body: string; commentId?: number },
): Promise<void> {
  const body = (await seals()).seal(String(number), text);
  await (commentId === undefined
    ? rest.send("POST", `${repo}/issues/${number}/comments`, { body })
    : rest.send("PATCH", `${repo}/issues/comments/${commentId}`, { body }));
}

export async function deleteComment({ rest, repo }: Gitea, commentId: number): Promise<void> {
  await rest.send("DELETE", `${repo}/issues/comments/${commentId}`);
}

async function findLabel({ rest, repo }: Gitea, name: string): Promise<{ id: number } | undefined> {
  return (await rest.list(`${repo}/labels`, labelSchema)).find((label) => label.name === name);
}

export async function openIssue(
  gitea: Gitea,
  { title, body, label: name }: Parameters<Issues["open"]>[0],
): Promise<z.infer<typeof issueSchema>> {
  const { rest, repo } = gitea;
  const label =
    (await findLabel(gitea, name)) ?? (await rest.create(`${repo}/labels`, { name, color: LABEL_COLOUR }, labelSchema));
  const issue = await rest
    .create(`${repo}/issues`, { title, body, labels: [label.id] }, issueSchema)
    .catch(unless(404));
  if (issue) return issue;
  throw new ForgeError("forbidden", "the repository has no issues.", "Turn them on in its settings.");
}

export function issuesOf(gitea: Gitea): Issues {
  const { rest, repo, seals } = gitea;
  // A repository whose issues are turned off answers 404.
  const search = async (query: Record<string, string>): Promise<z.infer<typeof issueSchema>[]> =>
    (await rest.list(`${repo}/issues`, issueSchema, { state: "all", type: "issues", ...query }).catch(unless(404))) ??
    [];
  return {
    async read(number) {
      const issue = await rest.get(`${repo}/issues/${number}`, issueSchema);
      if (issue.pull_request) throw new ForgeError("fatal", `#${number} is a pull request.`, "Name an issue.");
      return {
        url: issue.html_url,
        title: issue.title,
        opening: (await seals()).open(String(number), issue).comment,
        open: issue.state === "open",
        locked: issue.is_locked,
        labels: issue.labels?.map(({ name }) => name) ?? [],
        comments: await readComments(gitea, number),
        hasMoreComments: false,
      };
    },
    async labelled(label) {
      // Asked for a label that it does not know, Gitea lists every issue.
      const issues = (await findLabel(gitea, label)) ? await search({ labels: label }) : [];
      const numbers = issues.map(({ number }) => number);
      return numbers.sort((a, b) => a - b).slice(0, MAX_LABELLED);
    },
    open: async (issue) => (await openIssue(gitea, issue)).number,
    openedBy: async (login) => (await search({ created_by: login })).map(({ html_url: url, body }) => ({ url, body })),
    // A comment is replaced and not edited. One that was never edited is still trusted after the token has changed.
    async comment(number, { body, commentId }) {
      await putComment(gitea, number, { body });
      if (commentId !== undefined) await deleteComment(gitea, commentId);
    },
    deleteComment: (_number, commentId) => deleteComment(gitea, commentId),
  };
}
