import type { Conversation, Write } from "../ports/forge.js";
import type { Question } from "../steps/answer.js";
import { type Authority, isBarredAuthor } from "./commands/authority.js";
import { addressOf, helpText, parseCommand } from "./commands/command.js";
import { namesFinding } from "./reconcile/dismissals.js";
import { type Existing, type FindingThread, threadAt } from "./reconcile/existing.js";
import { encodeData, labelOf, marked } from "./reconcile/marker.js";
import { earlierFindings } from "./reconcile/prior.js";
import type { CommentTrigger, Trigger } from "./trigger.js";

/** What a run is to do. */
export type Intent =
  /** `command` is the comment that asked for it, for its directives. */
  | { kind: "review"; full: boolean; command?: string }
  /** Publishes the last review again, with the dismissals as they stand. */
  | { kind: "refresh" }
  | { kind: "answer"; question: string; command?: string; to: CommentTrigger; thread?: FindingThread }
  /** Replies in our own words. */
  | { kind: "say"; text: string; to: CommentTrigger };

/** In a thread that people started only an explicit command is ours, and in another review's thread nothing is. */
export function isAddressedTo(reviewId: string, trigger: CommentTrigger, conversation: Conversation): boolean {
  const first = conversation.threads.find((thread) => thread.first.id === trigger.threadCommentId)?.first;
  const label = first && labelOf(first.body);
  if (first && label) return first.byViewer && label.reviewId === reviewId;
  return parseCommand(trigger.text, reviewId, "top") !== undefined;
}

export function intentOf(trigger: Trigger, existing: Existing, authority: Authority, reviewId: string): Intent {
  if (trigger.kind !== "comment") return { kind: "review", full: false };
  const { command, threadCommentId } = trigger;
  const thread = threadCommentId === undefined ? undefined : threadAt(existing, threadCommentId);
  const barred = isBarredAuthor(trigger.author, authority);
  const directives = barred ? undefined : trigger.text;
  const say = (text: string): Intent => ({ kind: "say", text, to: trigger });
  const notTheAuthor = (what: string): Intent =>
    say(`With \`self_dismiss: false\`, the change's author cannot ${what}. Another maintainer can.`);

  switch (command.verb) {
    case "help":
      return say(helpText(reviewId, command.problem));
    case "ask":
      return { kind: "answer", question: command.question, command: directives, to: trigger, thread };
    case "review":
      return { kind: "review", full: command.full, command: directives };
    case "principal":
      if (barred) return notTheAuthor("choose the role");
      if (threadCommentId !== undefined) return say("Give `principal` in the main conversation, outside a thread.");
      return { kind: "review", full: false, command: directives };
    case "dismiss": {
      if (barred) return notTheAuthor("dismiss a finding");
      const named =
        threadCommentId === undefined
          ? earlierFindings(existing).some((finding) => namesFinding(command.argument, finding))
          : thread?.first.tampered === false;
      if (!named) return say(dismissUsage(addressOf(reviewId)));
      return existing.state?.abridged === false ? { kind: "refresh" } : { kind: "review", full: false };
    }
  }
}

/** A question with its finding as it now stands, and what was said in its thread before it. */
export function questionOf({ question, to, thread }: Intent & { kind: "answer" }, existing: Existing): Question {
  const finding = earlierFindings(existing).find(({ id }) => thread && existing.threads.get(id) === thread);
  const replies = thread?.replies ?? [];
  const asked = replies.findIndex(({ id }) => id === to.commentId);
  const before = asked < 0 ? replies : replies.slice(0, asked);
  return { text: question, finding, thread: before.map(({ author = "ghost", body }) => ({ author, body })) };
}

export interface Reply {
  to: CommentTrigger;
  text: string;
  /** What the model was paid for it, which counts toward `max_pr_cost_usd`. */
  costUsd?: number | null;
}

/** A comment is answered once, however often its run is repeated. */
export function replyWrites({ to, text, costUsd }: Reply, existing: Existing, reviewId: string): Write[] {
  if (existing.answered.has(to.commentId)) return [];
  const data = costUsd ? encodeData({ costUsd }) : undefined;
  const body = marked({ kind: "answer", reviewId, key: String(to.commentId) }, text, data);
  return [{ kind: "reply", threadCommentId: to.threadCommentId, body }];
}

function dismissUsage(address: string): string {
  return (
    `That names no finding. Reply \`${address} dismiss REASON\` in a finding's thread, or write ` +
    `\`${address} dismiss ID REASON\` in the main conversation, with an id from the summary or the JSON report.`
  );
}
