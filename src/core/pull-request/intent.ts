import { MAX_DECISION_CHARS } from "../domain/decision.js";
import type { Conversation } from "../ports/forge.js";
import { isBarredAuthor, sameLogin } from "./commands/authority.js";
import { addressOf, helpText, parseCommand } from "./commands/command.js";
import type { PullRun } from "./pull-run.js";
import { namesFinding } from "./reconcile/dismissals.js";
import { labelOf } from "./reconcile/marker.js";
import { earlierFindings, findingIn } from "./reconcile/prior.js";
import type { CommentTrigger, Trigger } from "./trigger.js";

/** What a run is to do. `to` is the comment that asked for it, and `command` is that comment where its directives count. */
export type Intent =
  /** `dismisses` is the finding whose dismissal is the reason for it. */
  | { kind: "review"; full: boolean; command?: string; to?: CommentTrigger; dismisses?: string }
  /** Publishes the last review again, with the dismissals as they stand. */
  | { kind: "refresh"; to?: CommentTrigger; dismisses?: string }
  /** Has the model respond. A `reply` is not addressed to Inquest by name, and may need no response. */
  | { kind: "respond"; task: "ask" | "reply" | "describe" | "fix"; text: string; command?: string; to: CommentTrigger }
  | { kind: "remember"; text: string; scope?: string; to: CommentTrigger }
  | { kind: "forget"; id: string; to: CommentTrigger }
  | { kind: "override"; reason: string; to: CommentTrigger }
  /** Replies in our own words. */
  | { kind: "say"; text: string; to: CommentTrigger };

/** In a thread that people started only an explicit command is ours, and in another review's thread nothing is. */
export function isAddressedTo(reviewId: string, trigger: CommentTrigger, conversation: Conversation): boolean {
  const first = conversation.threads.find((thread) => thread.first.id === trigger.threadCommentId)?.first;
  const label = first && labelOf(first.body);
  if (first && label) return first.byViewer && label.reviewId === reviewId;
  return parseCommand(trigger.text, reviewId, "top") !== undefined;
}

/**
 * What brings the summary and the gate up to date once a finding has been closed by hand. A review fills in what an
 * abridged state lacks, but only of the same head: a newer one may be paused, ignored or a draft.
 */
export function refreshOf({ existing: { state }, pull }: PullRun): Intent & { kind: "refresh" | "review" } {
  const needsReview = !state || (state.abridged && state.report.subject.headSha === pull.headSha);
  return needsReview ? { kind: "review", full: false } : { kind: "refresh" };
}

export function intentOf(trigger: Trigger, run: PullRun): Intent {
  const { existing, authority } = run;
  const reviewId = run.options.review_id;
  if (trigger.kind === "refresh") return existing.state ? refreshOf(run) : { kind: "refresh" };
  if (trigger.kind !== "comment") return { kind: "review", full: false };
  const { command, threadCommentId } = trigger;
  const to = trigger;
  const barred = isBarredAuthor(trigger.author, authority);
  const directives = barred ? undefined : trigger.text;
  const say = (text: string): Intent => ({ kind: "say", text, to });
  const notTheAuthor = (what: string): Intent =>
    say(`With \`self_dismiss: false\`, the change's author cannot ${what}. Another maintainer can.`);

  switch (command.verb) {
    case "help":
      return say(helpText(reviewId, command.problem));
    case "ask":
      return { kind: "respond", task: "ask", text: command.question, command: directives, to };
    case "reply":
    case "describe":
      return { kind: "respond", task: command.verb, text: command.text, command: directives, to };
    case "fix":
      if (threadCommentId === undefined)
        return say("Give `fix` in a finding's thread, or in a comment on the lines to change.");
      return { kind: "respond", task: "fix", text: command.text, command: directives, to };
    case "review":
      return { kind: "review", full: command.full, command: directives, to };
    case "principal":
      if (barred) return notTheAuthor("choose the role");
      if (threadCommentId !== undefined) return say("Give `principal` in the main conversation, outside a thread.");
      return { kind: "review", full: false, command: directives, to };
    case "dismiss": {
      if (barred) return notTheAuthor("dismiss a finding");
      const named =
        threadCommentId === undefined
          ? earlierFindings(existing).find((finding) => namesFinding(command.argument, finding))
          : findingIn(existing, to);
      return named ? { ...refreshOf(run), to, dismisses: named.id } : say(dismissUsage(addressOf(reviewId)));
    }
    case "remember":
      if (barred) return notTheAuthor("make a decision here");
      if (command.text.length <= MAX_DECISION_CHARS) return { kind: "remember", ...command, to };
      return say(`A decision has at most ${MAX_DECISION_CHARS} characters. A guideline file can hold more.`);
    case "pause":
    case "resume":
      if (threadCommentId !== undefined)
        return say(`Give \`${command.verb}\` in the main conversation, outside a thread.`);
      if (command.verb === "resume") return { kind: "review", full: false, to };
      return say(`Pushes are not reviewed until \`${addressOf(reviewId)} resume\`. A pause passes no gate.`);
    case "override":
      // It passes code that nothing has read, so whatever `self_dismiss` says it takes a second person.
      if (sameLogin(trigger.author, authority.author))
        return say("The change's author cannot override its gate. Another maintainer can.");
      return { kind: "override", reason: command.reason, to };
    case "forget":
      return barred ? notTheAuthor("remove a decision here") : { kind: "forget", id: command.id, to };
  }
}

function dismissUsage(address: string): string {
  return (
    `That names no finding. Reply \`${address} dismiss REASON\` in a finding's thread, or write ` +
    `\`${address} dismiss ID REASON\` in the main conversation, with an id from the summary or the JSON report.`
  );
}
