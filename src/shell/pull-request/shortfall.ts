import type { Write } from "../../core/pull-request/reconcile/write.js";
import type { Notice } from "../../core/domain/report/schema.js";
import { type FailedWrite, PERMISSIONS, type Shortfall } from "./converge.js";
import type { Outcome } from "./outcome.js";

const EFFECTS: Record<Write["kind"], string> = {
  create_summary: "The review was not posted",
  update_summary: "The summary comment was not updated",
  delete_double: "A comment that two runs both posted was not removed",
  record_cost: "This run's cost will not count toward max_pr_cost_usd",
  create_review: "Some findings have no inline comment, and stay whole in the summary",
  reply: "A reply was not posted",
  create_issue: "A tracking issue was not filed, and its finding stays whole in the summary",
  resolve_thread: "Threads of fixed or dismissed findings stay open",
  reopen_thread: "The thread of a finding that is open again stays resolved",
  set_status: "The commit status was not set",
};

/**
 * What failed writes mean for the run. A token that may not write is a choice, and gets a warning. Any other loss of
 * the summary or the commit status is an error, since the pull request then shows an older verdict. So is a
 * cancellation.
 */
export function consequencesOf({ failed, unconfirmed }: Shortfall): Pick<Outcome, "notices" | "unposted" | "error"> {
  const isSummary = ({ write }: FailedWrite): boolean => write.kind.endsWith("_summary");
  const isForbidden = ({ error }: FailedWrite): boolean => error.code === "GITHUB_FORBIDDEN";
  const notices = new Map<string, Notice>();
  for (const failure of failed) {
    const { write, error } = failure;
    const why = isForbidden(failure) ? `the token lacks \`${PERMISSIONS[write.kind]}\`.` : error.problem;
    notices.set(write.kind, { code: error.code, level: "warning", message: `${EFFECTS[write.kind]}: ${why}` });
  }
  if (unconfirmed) {
    const message = `Links and replies may be missing until the next run: ${unconfirmed.problem}`;
    notices.set("unconfirmed", { code: unconfirmed.code, level: "warning", message });
  }
  const errors = [...failed.map(({ error }) => error), unconfirmed];
  const cancellation = errors.find((error) => error?.code === "CANCELLED");
  return {
    notices: [...notices.values()],
    unposted: failed.some(
      (failure) => isSummary(failure) || (failure.write.kind === "create_review" && isForbidden(failure)),
    ),
    error:
      cancellation ??
      failed.find((failure) => !isForbidden(failure) && (isSummary(failure) || failure.write.kind === "set_status"))
        ?.error,
  };
}
