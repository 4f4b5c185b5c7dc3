// What people have written around a pull request, as far as the model is to read it.
import type { Comment, PullRequest, Thread } from "../ports/forge.js";
import type { LinkedIssue, PersonsComment } from "../ports/review.js";
import { withoutHiddenText } from "../model/untrusted.js";
import type { Post, Remark } from "../steps/respond/remark.js";
import { sameLogin } from "./commands/authority.js";
import { ownWords } from "./commands/command.js";
import { type PullRun, unlessForgeFails } from "./pull-run.js";
import { threadOf } from "./reconcile/existing.js";
import { findingIn } from "./reconcile/prior.js";
import { labelOf } from "./reconcile/marker.js";
import type { CommentTrigger } from "./trigger.js";

const MAX_ISSUES = 3;
/** Some references turn out to be pull requests, which cannot be told from the number. */
const MAX_REFERENCES = 6;
const REFERENCE =
  /(\b(?:clos|fix|resolv|implement)\w*:?\s+)?(?<![\w&/])(?:([\w./-]+)?#|(https?:\/\/\S+?)(?:\/-)?\/issues\/)(\d{1,9})\b/gi;

/** The numbers of this repository that the title and description name, those that the change says it closes first. */
export function referencesIn(
  pull: Pick<PullRequest, "title" | "body" | "repositoryUrl">,
  repository: string,
): number[] {
  const text = withoutHiddenText(`${pull.title}\n${pull.body}`).replace(/```[^]*?```|`[^`\n]*`/g, "");
  const ours = [repository.toLowerCase(), pull.repositoryUrl.toLowerCase()];
  const references = text
    .split(/\S{300,}/)
    .flatMap((part) => [...part.matchAll(REFERENCE)])
    .filter(([, , name, url]) => ours.includes((name ?? url ?? repository).toLowerCase()))
    .sort((a, b) => Number(b[1] !== undefined) - Number(a[1] !== undefined));
  return [...new Set(references.map(([, , , , number]) => Number(number)))];
}

export async function linkedIssues(run: PullRun): Promise<LinkedIssue[]> {
  const { forge, pull } = run;
  const issues: LinkedIssue[] = [];
  for (const number of referencesIn(pull, forge.repository).slice(0, MAX_REFERENCES)) {
    if (!forge.issues || issues.length === MAX_ISSUES) break;
    const issue = await unlessForgeFails(run, `#${number} was not read as an issue`, forge.issues.read(number, 0));
    if (issue) issues.push({ number, title: issue.title, body: issue.opening.body });
  }
  return issues;
}

/** Anyone can comment on a public repository, so only the words of people who may write to it are passed on. */
async function isMaintainers({ authority }: PullRun, { author, body, byBot, tampered }: Comment): Promise<boolean> {
  return !byBot && !tampered && author !== undefined && labelOf(body) === undefined && authority.canWrite(author);
}

/** Maintainers' comments outside Inquest's threads, oldest first. A command says nothing about the change. */
export async function peoplesComments(run: PullRun): Promise<PersonsComment[]> {
  const { comments, threads } = run.existing.conversation;
  const placed: { comment: Comment; place?: Thread["place"] }[] = [
    ...comments.map((comment) => ({ comment })),
    // Without its file, nothing would keep a comment on a withheld one from the model.
    ...threads.flatMap(({ first, replies, place }) =>
      place && labelOf(first.body) === undefined ? [first, ...replies].map((comment) => ({ comment, place })) : [],
    ),
  ];
  const said: PersonsComment[] = [];
  for (const { comment, place } of placed) {
    const { author = "", body: text, url } = comment;
    if (ownWords(text).startsWith("/")) continue;
    if (await isMaintainers(run, comment))
      said.push({ author, text, url, path: place?.path, line: place?.lines?.endLine });
  }
  return said;
}

/** A comment with its thread: the finding as it now stands, and what maintainers, the author and Inquest said before it. */
export async function remarkOf(run: PullRun, to: CommentTrigger, body: string): Promise<Remark> {
  const { existing, pull } = run;
  const thread = threadOf(existing, to);
  const finding = findingIn(existing, to);
  const comments = thread ? [...(finding ? [] : [thread.first]), ...thread.replies] : [];
  const position = comments.findIndex(({ id }) => id === to.commentId);
  const posts: Post[] = [];
  for (const comment of position < 0 ? comments : comments.slice(0, position)) {
    const isOurs = comment.byViewer && labelOf(comment.body) !== undefined;
    const isAuthors = !comment.byBot && sameLogin(comment.author, pull.author);
    if (comment.tampered || !(isOurs || isAuthors || (await isMaintainers(run, comment)))) continue;
    posts.push({ author: isOurs ? "Inquest" : (comment.author ?? ""), body: comment.body });
  }
  return { author: to.author, body, finding, place: thread?.place, thread: posts };
}
