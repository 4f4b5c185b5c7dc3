import { z } from "zod/v3";
import { actorsOf, type WorkflowEvent } from "../pull-request/trigger.js";
import { InquestError } from "../domain/errors.js";
import { whole } from "../domain/options/values.js";

export type IssueTrigger =
  /** Every one of `actors` must be allowed to start the run. Anyone may open an issue or comment on one. */
  { kind: "issue"; number: number; actors: string[] } | { kind: "ignored"; reason: string };

const issueEvent = z.object({
  action: z.string().optional(),
  issue: z.object({ number: z.number().int().min(1), pull_request: z.unknown() }),
  comment: z.object({ user: z.object({ type: z.string().optional() }).nullish() }).optional(),
});
const manualEvent = z.object({ inputs: z.object({ issue_number: whole(1, 2 ** 31) }) });

export function issueTriggerOf(event: WorkflowEvent, givenNumber: number | undefined): IssueTrigger {
  const onIssue = issueEvent.safeParse(event.payload).data;
  if (onIssue) {
    const { action, issue, comment } = onIssue;
    if (issue.pull_request) return { kind: "ignored", reason: "the comment is on a pull request" };
    if (comment?.user?.type === "Bot") return { kind: "ignored", reason: "the comment is a bot's" };
    if (!comment && (action === "deleted" || action === "transferred"))
      return { kind: "ignored", reason: "the issue is gone" };
    const rerunBy = actorsOf(event).filter((login) => login !== event.actor);
    return { kind: "issue", number: issue.number, actors: rerunBy };
  }

  const number = givenNumber ?? manualEvent.safeParse(event.payload).data?.inputs.issue_number;
  if (number === undefined || event.actor === undefined) {
    throw new InquestError(
      "EVENT_UNSUPPORTED",
      `the ${event.name} event names no issue.`,
      "Run on issues or issue_comment, or set the issue_number input.",
    );
  }
  return { kind: "issue", number, actors: actorsOf(event) };
}
