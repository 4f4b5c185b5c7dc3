// Every command gets one reply, however often its run is repeated.
import { hasCode, InquestError, toInquestError } from "../domain/errors.js";
import type { Analysis } from "../domain/report/analysis.js";
import { allFindings, openFindings, type Override, type Report } from "../domain/report/schema.js";
import type { Response, Ruling } from "../domain/response.js";
import { clip, plural } from "../domain/text/lines.js";
import { chargeOf } from "../model/usage.js";
import type { Write } from "../ports/forge.js";
import { safeInline, safeMarkdown } from "../render/escape.js";
import { blocks, link } from "../render/layout.js";
import { renderFix, renderRuling, renderWalkthrough } from "../render/responses.js";
import { isBarredAuthor } from "./commands/authority.js";
import { addressOf } from "./commands/command.js";
import { converge } from "./converge.js";
import { note } from "./decisions.js";
import type { Intent } from "./intent.js";
import { noReview, type Outcome } from "./outcome.js";
import { isOpen, type PullRun, readExisting, unlessForgeFails, withGrace } from "./pull-run.js";
import { applyDismissals, MAX_REASON_CHARS } from "./reconcile/dismissals.js";
import { type Existing, type RecordedRuling, threadOf } from "./reconcile/existing.js";
import { encodeData, marked } from "./reconcile/marker.js";
import { findingIn } from "./reconcile/prior.js";
import { notedLine } from "./reconcile/threads.js";
import type { CommentTrigger } from "./trigger.js";

const MAX_ANSWER_CHARS = 8000;
const MAX_CAUSE_CHARS = 1000;

interface Reply {
  to: CommentTrigger;
  text: string;
  /** `costUsd` is what the model was paid for it, which counts toward `max_pr_cost_usd`. */
  data?: { costUsd: number; ruling?: RecordedRuling; override?: Override };
  /** It reports a failure, so a second attempt at the same comment may still answer it. */
  failure?: boolean;
  /** Whether something else that this run posted has answered already. */
  isNeedless?: (existing: Existing) => boolean;
  /** The thread to resolve once the reply is there. */
  resolves?: string;
}

export function replyWrites(given: Reply, existing: Existing, reviewId: string): Write[] {
  const { to, text, data, failure, isNeedless, resolves } = given;
  const { commentId, threadCommentId } = to;
  if (existing.answered.has(commentId)) {
    return resolves && !threadOf(existing, to)?.resolved ? [{ kind: "resolve_thread", threadId: resolves }] : [];
  }
  if ((failure && existing.failed.has(commentId)) || isNeedless?.(existing)) return [];
  const label = { kind: failure ? "failure" : "answer", reviewId, key: String(commentId) } as const;
  return [{ kind: "reply", threadCommentId, body: marked(label, text, data && encodeData(data)) }];
}

export async function reply(run: PullRun, given: Reply): Promise<Outcome> {
  const { forge, pull, options } = run;
  if (options.dry_run) return noReview(`This is a dry run. The reply would be: ${given.text}`);
  const now = await forge.readPullRequest(pull.number);
  if (now.locked || (isOpen(pull) && !isOpen(now))) return noReview("The pull request is closed or locked.");
  let existing = await readExisting(run);
  const { errors, notices } = await converge(run, {
    plan: () => replyWrites(given, existing, options.review_id),
    reread: async () => void (existing = await readExisting(run)),
  });
  const message = errors.length === 0 ? "The comment has its reply." : `The reply would have been: ${given.text}`;
  return { ...noReview(message), notices, error: errors.find(({ kind }) => kind !== "forbidden") };
}

/** Posts what the model made of a comment. */
export async function postResponse(run: PullRun, to: CommentTrigger, response: Response): Promise<Outcome> {
  const costUsd = chargeOf(response.usage);
  const post = (text: string): Promise<Outcome> => reply(run, { to, text, data: { costUsd } });
  switch (response.kind) {
    case "silence":
      return noReview("The comment calls for no reply.");
    case "answer":
      return post(safeMarkdown(clip(response.text, MAX_ANSWER_CHARS)));
    case "walkthrough":
      return post(renderWalkthrough(response));
    case "fix":
      return post(renderFix(response, threadOf(run.existing, to)?.place, run.forge.capabilities));
    case "ruling":
      return postRuling(run, to, response, costUsd);
  }
}

/** The reply is the only record of a ruling. Every later run reads it there, as it reads a dismissal from its command. */
async function postRuling(run: PullRun, to: CommentTrigger, ruling: Ruling, costUsd: number): Promise<Outcome> {
  const { existing, options, authority } = run;
  const finding = findingIn(existing, to);
  if (!finding) return noReview("The objection has no finding to answer for.");
  const { withdrawn, grounds } = ruling;
  const recorded = { withdrawn, by: to.author, reason: clip(grounds?.reason ?? "", MAX_REASON_CHARS) };
  const data = { costUsd, ruling: recorded };
  if (!withdrawn) {
    const who = isBarredAuthor(to.author, authority) ? "a maintainer other than the author can reply" : "reply";
    const way = `If the team accepts it as it is, ${who} \`${addressOf(options.review_id)} dismiss REASON\`. I will not argue it further.`;
    return reply(run, { to, text: blocks(renderRuling(ruling, finding), way), data });
  }
  const [closed = finding] = applyDismissals([finding], new Map([[finding.id, recorded]]));
  const noted = options.dry_run ? closed : await note(run, closed);
  const text = blocks(renderRuling(ruling, finding), notedLine(noted, options.review_id));
  const { resolvesThreads = true } = run.forge.capabilities;
  return reply(run, { to, text, data, resolves: resolvesThreads ? threadOf(existing, to)?.id : undefined });
}

function failureText(cause: string): string {
  return `I could not do that. ${safeInline(clip(cause, MAX_CAUSE_CHARS))}`;
}

function standingText(report: Report, { summary }: Existing): string {
  const open = openFindings(report).length;
  const count = open === 0 ? "No finding is open" : `${plural(open, "finding")} ${open === 1 ? "is" : "are"} open`;
  return `${summary ? link(count, summary.url) : count}.`;
}

/**
 * Answers a command whose effect is an edit of the summary, of which nobody is notified. `analyses` are this run's own,
 * since the published report may be an earlier run's that stands in for one that failed or had nothing to read.
 */
export async function confirm(
  run: PullRun,
  intent: Intent & { kind: "review" | "refresh" },
  outcome: Outcome,
  analyses: readonly Analysis[],
): Promise<void> {
  const { to, dismisses } = intent;
  const { report } = outcome;
  const { existing: before, options, pull } = run;
  if (!to || options.dry_run || outcome.unposted || outcome.error) return;
  const head = pull.headSha.slice(0, 7);
  const dismissed = report && allFindings(report).find(({ id }) => id === dismisses);
  const failure = analyses
    .flatMap(({ results }) => results.flatMap(({ notices }) => notices))
    .find(({ level }) => level === "error");
  const isNews = before.state?.report.subject.headSha !== pull.headSha || analyses.some(({ usage }) => usage.calls > 0);

  let parts: Omit<Reply, "to">;
  if (dismissed) {
    const told = (existing: Existing): boolean => existing.threads.get(dismissed.id)?.announced === dismissed.state;
    const state = dismissed.state === "fixed" ? "Already fixed" : "Dismissed";
    parts = {
      text: blocks(`**${state}:** ${safeInline(dismissed.title)}`, notedLine(dismissed, options.review_id)),
      isNeedless: (existing) => to.threadCommentId !== undefined && !told(before) && told(existing),
    };
  } else if (!report || report.notices.some(({ code }) => code === "NOT_PUBLISHED")) {
    parts = { text: outcome.message };
  } else if (failure) {
    parts = { text: failureText(failure.message), failure: true };
  } else {
    const again = `\`${addressOf(options.review_id)} review full\` reads the whole change again.`;
    parts = {
      text: isNews
        ? `Reviewed ${head}. ${standingText(report, before)}`
        : `There is nothing new to review at ${head}. ${standingText(report, before)} ${again}`,
      isNeedless: ({ summary }) => !before.summary && summary !== undefined,
    };
  }
  await unlessForgeFails(run, "The command got no reply", reply(run, { to, ...parts }));
}

/** Tells whoever wrote the comment why its run ended. The job's log is not where they look. */
export async function replyWithFailure(run: PullRun, to: CommentTrigger, error: unknown): Promise<void> {
  if (run.options.mode === "analyze" || hasCode(error, "CANCELLED")) return;
  const text = failureText(await run.ports.redactor.redact(toInquestError(error).message));
  await unlessForgeFails(run, "The command got no reply", reply(withGrace(run), { to, text, failure: true }));
}

/** Says on the pull request why it cannot be reviewed. The comment is kept up to date, and the next review removes it. */
export async function reportBrokenConfig(run: PullRun, { problem, fix }: InquestError): Promise<void> {
  const { options, ports } = run;
  if (options.dry_run || options.mode === "analyze" || options.comment === "never") return;
  const cause = safeInline(clip(await ports.redactor.redact(`${problem} ${fix}`), MAX_CAUSE_CHARS));
  const text = blocks(
    "**Inquest cannot review this pull request, because its configuration is broken.**",
    cause,
    `A pull request that repairs it is reviewed. After that, push or comment \`${addressOf(options.review_id)} review\`.`,
  );
  const body = marked({ kind: "config", reviewId: options.review_id }, text);
  let { configComment: said } = run.existing;
  await converge(run, {
    plan() {
      if (!said) return [{ kind: "reply", body }];
      return said.body === body ? [] : [{ kind: "update_summary", commentId: said.id, body }];
    },
    reread: async () => void (said = (await readExisting(run)).configComment),
  });
}
