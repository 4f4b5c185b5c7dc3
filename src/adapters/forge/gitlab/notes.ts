// What has been said on a merge request or an issue.
import { z } from "zod/v3";
import type { Comment, Conversation, Thread, ThreadPlace } from "../../../core/ports/forge.js";
import { type GitLab, readMergeRequest, userSchema } from "./api.js";
import { guarded, unguarded } from "./quick-actions.js";

/** A merge request or an issue, as GitLab's addresses name it. */
export interface Subject {
  kind: "merge_requests" | "issues";
  iid: number;
}

const lineSchema = z.object({ old_line: z.number().nullish(), new_line: z.number().nullish() });
const positionSchema = lineSchema.extend({
  head_sha: z.string(),
  new_path: z.string(),
  line_range: z.object({ start: lineSchema, end: lineSchema }).nullish(),
});
const noteSchema = z.object({
  id: z.number(),
  body: z.string(),
  author: userSchema.nullish(),
  created_at: z.string(),
  system: z.boolean(),
  /** Hidden from guests and from the public. */
  internal: z.boolean().nullish(),
  resolved: z.boolean().nullish(),
  resolved_by: userSchema.nullish(),
  position: positionSchema.nullish(),
});
const discussionSchema = z.object({ id: z.string(), notes: z.array(noteSchema) });

/** REST says neither who edited a note nor whether a bot wrote it, and needs a request for each note's reactions. */
const detailsQuery = (field: string): string => `query Notes($path: ID!, $iid: String!, $after: String) {
  project(fullPath: $path) {
    subject: ${field}(iid: $iid) {
      notes(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id author { bot } lastEditedBy { username } awardEmoji { nodes { name user { username } } } }
      }
    }
  }
}`;
const detailsSchema = z.object({
  /** Such as `gid://gitlab/DiffNote/12`. */
  id: z.string(),
  author: z.object({ bot: z.boolean() }).nullable(),
  lastEditedBy: userSchema.nullable(),
  awardEmoji: z.object({ nodes: z.array(z.object({ name: z.string(), user: userSchema })) }).nullable(),
});
const notesSchema = z.object({
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  nodes: z.array(detailsSchema.nullable()),
});
const answerSchema = z.object({ project: z.object({ subject: z.object({ notes: notesSchema }) }) });

type Discussion = z.infer<typeof discussionSchema>;
type Details = z.infer<typeof detailsSchema>;
type Note = z.infer<typeof noteSchema> & { comment: Comment; thumbsDown: string[] };

export function pathOf({ project }: GitLab, { kind, iid }: Subject): string {
  return `${project}/${kind}/${iid}`;
}

export function readDiscussions(gitlab: GitLab, subject: Subject, enough?: number): Promise<Discussion[]> {
  return gitlab.rest.list(`${pathOf(gitlab, subject)}/discussions`, discussionSchema, {}, enough);
}

async function readDetails(gitlab: GitLab, { kind, iid }: Subject): Promise<Map<number, Details>> {
  const query = detailsQuery(kind === "issues" ? "issue" : "mergeRequest");
  const path = (await gitlab.readProject()).path_with_namespace;
  const details = new Map<number, Details>();
  let after: string | null = null;
  for (;;) {
    const answer: z.infer<typeof answerSchema> = await gitlab.rest.graphql(
      gitlab.graphqlUrl,
      query,
      { path, iid: String(iid), after },
      answerSchema,
    );
    const { nodes, pageInfo } = answer.project.subject.notes;
    for (const node of nodes) if (node) details.set(Number(node.id.split("/").at(-1)), node);
    if (!pageInfo.hasNextPage) return details;
    after = pageInfo.endCursor;
  }
}

/** People's notes by discussion. Internal ones are left out, since an answer would repeat them to everyone. */
export async function readNotes(
  gitlab: GitLab,
  subject: Subject,
  enough?: number,
): Promise<{ id: string; notes: Note[] }[]> {
  const [viewer, { web_url: site }] = await Promise.all([gitlab.viewer(), gitlab.readProject()]);
  // GitLab shows discussions to nobody without a token, and nobody without one has written anything.
  if (viewer === "") return [];
  const discussions = await readDiscussions(gitlab, subject, enough);
  // In this order, an edit between the two requests makes a text less trusted and never more.
  const details = await readDetails(gitlab, subject);
  const whole = (note: z.infer<typeof noteSchema>): Note[] => {
    const detail = details.get(note.id);
    if (!detail || note.system || note.internal) return [];
    const author = note.author?.username;
    const byViewer = author === viewer;
    const comment = {
      id: note.id,
      url: `${site}/-/${subject.kind}/${subject.iid}#note_${note.id}`,
      body: byViewer ? unguarded(note.body) : note.body,
      author,
      byBot: detail.author?.bot ?? false,
      byViewer,
      tampered: detail.lastEditedBy !== null && detail.lastEditedBy.username !== author,
      createdAt: note.created_at,
    };
    const against = detail.awardEmoji?.nodes.filter(({ name }) => name === "thumbsdown") ?? [];
    return [{ ...note, comment, thumbsDown: against.map(({ user }) => user.username) }];
  };
  return discussions.map(({ id, notes }) => ({ id, notes: notes.flatMap(whole) }));
}

/** A reply turns any comment into a discussion, the summary too. So only a discussion on the diff counts as a thread. */
export function commentsIn(discussions: { notes: Note[] }[]): Comment[] {
  const general = discussions.filter(({ notes }) => !notes[0]?.position).flatMap(({ notes }) => notes);
  return general.map(({ comment }) => comment).sort((a, b) => a.id - b.id);
}

export async function readConversation(gitlab: GitLab, iid: number): Promise<Conversation> {
  const { sha } = await readMergeRequest(gitlab, iid);
  const discussions = await readNotes(gitlab, { kind: "merge_requests", iid });
  const { resolve_outdated_diff_discussions: pushesResolve } = await gitlab.readProject();
  const threads = discussions.flatMap(({ id, notes: [first, ...replies] }): Thread[] => {
    if (!first?.position) return [];
    // GitLab moves a thread to each new head, until a push changes its line.
    const isCurrent = first.position.head_sha === sha;
    return [
      {
        id,
        resolved: first.resolved ?? false,
        // A project can have such a push resolve the thread in the pusher's name, which is no dismissal.
        resolvedBy: isCurrent || !pushesResolve ? first.resolved_by?.username : undefined,
        thumbsDown: first.thumbsDown,
        place: placeOf(first.position, isCurrent),
        first: first.comment,
        replies: replies.map(({ comment }) => comment),
      },
    ];
  });
  return { viewer: await gitlab.viewer(), comments: commentsIn(discussions), threads };
}

function placeOf(position: z.infer<typeof positionSchema>, isCurrent: boolean): ThreadPlace {
  const { new_path: path, line_range: range } = position;
  const side = position.new_line || !position.old_line ? "head" : "base";
  const key = side === "head" ? "new_line" : "old_line";
  const [endLine, from, to] = [position[key], range?.start[key], range?.end[key]];
  // The range may keep the numbers that it was made with, so only its length is used.
  const above = from && to ? to - from : 0;
  return { path, side, lines: endLine && isCurrent ? { line: endLine - above, endLine } : undefined };
}

/** Posts a comment, or replaces the one with `commentId`. */
export function putNote(
  gitlab: GitLab,
  subject: Subject,
  { body, commentId }: { body: string; commentId?: number },
): Promise<void> {
  const notes = `${pathOf(gitlab, subject)}/notes`;
  const note = { body: guarded(body) };
  return commentId === undefined
    ? gitlab.rest.send("POST", notes, note)
    : gitlab.rest.send("PUT", `${notes}/${commentId}`, note);
}

export function deleteNote(gitlab: GitLab, subject: Subject, commentId: number): Promise<void> {
  return gitlab.rest.send("DELETE", `${pathOf(gitlab, subject)}/notes/${commentId}`);
}
