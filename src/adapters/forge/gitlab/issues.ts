import { z } from "zod/v3";
import { clip } from "../../../core/domain/text/lines.js";
import { ForgeError, type Issues } from "../../../core/ports/forge.js";
import { type GitLab, userSchema } from "./api.js";
import { commentsIn, deleteNote, putNote, readNotes } from "./notes.js";
import { guarded, unguarded } from "./quick-actions.js";

const MAX_LABELLED = 5;
const MAX_COMMENTS = 200;
const MAX_TITLE_CHARS = 255;

const issueSchema = z.object({
  iid: z.number(),
  web_url: z.string(),
  title: z.string(),
  description: z.string().nullish(),
  author: userSchema.nullish(),
  state: z.string(),
  confidential: z.boolean().default(false),
  discussion_locked: z.boolean().nullish(),
  labels: z.array(z.string()),
});

/** GitLab makes the label if it is new. */
export function openIssue(
  { rest, project }: GitLab,
  { title, body, label }: Parameters<Issues["open"]>[0],
): Promise<z.infer<typeof issueSchema>> {
  const issue = { title: clip(title, MAX_TITLE_CHARS), description: guarded(body), labels: label };
  return rest.create(`${project}/issues`, issue, issueSchema);
}

export function issuesOf(gitlab: GitLab): Issues {
  const { rest, project } = gitlab;
  return {
    async read(iid, maxComments = MAX_COMMENTS) {
      const issue = await rest.get(`${project}/issues/${iid}`, issueSchema);
      // A review would quote it to people who may not read it.
      if (issue.confidential) throw new ForgeError("forbidden", `#${iid} is confidential.`, "Name another issue.");
      const discussions = maxComments > 0 ? await readNotes(gitlab, { kind: "issues", iid }) : [];
      const author = issue.author?.username;
      return {
        url: issue.web_url,
        title: issue.title,
        opening: { author, body: issue.description ?? "", byBot: false, byViewer: author === (await gitlab.viewer()) },
        open: issue.state === "opened",
        locked: issue.discussion_locked ?? false,
        labels: issue.labels,
        comments: commentsIn(discussions),
        hasMoreComments: false,
      };
    },
    async labelled(labels) {
      const query = { labels, order_by: "created_at", sort: "asc", per_page: MAX_LABELLED };
      return (await rest.list(`${project}/issues`, issueSchema, query, 1)).map(({ iid }) => iid);
    },
    open: async (issue) => (await openIssue(gitlab, issue)).iid,
    async openedBy(login) {
      const issues = await rest.list(`${project}/issues`, issueSchema, { author_username: login });
      return issues.map(({ web_url: url, description }) => ({ url, body: unguarded(description ?? "") }));
    },
    comment: (iid, comment) => putNote(gitlab, { kind: "issues", iid }, comment),
    deleteComment: (iid, commentId) => deleteNote(gitlab, { kind: "issues", iid }, commentId),
  };
}
