import { valueAt } from "../../domain/options/per-path.js";
import type { Options } from "../../domain/options/schema.js";
import { atLeast, type Finding } from "../../domain/report/finding.js";
import { allFindings, type Report } from "../../domain/report/schema.js";
import { clip, plural } from "../../domain/text/lines.js";
import type { Capabilities, InlineComment, Write } from "../../ports/forge.js";
import { safeInline, safeMarkdown } from "../../render/escape.js";
import { renderInlineComment } from "../../render/inline.js";
import { blocks } from "../../render/layout.js";
import { rankedFindings } from "../../render/report-wording.js";
import { decisionLink, renderNoted } from "../../render/responses.js";
import { addressOf } from "../commands/command.js";
import type { Existing, FindingThread } from "./existing.js";
import { encodeData, marked } from "./marker.js";
import { encodeFinding } from "./state.js";
import { keyOf } from "./write.js";

const MAX_STATE_REASON_CHARS = 1000;

interface ReviewSettings {
  options: Pick<Options, "max_findings"> & Partial<Pick<Options, "min_severity" | "paths">>;
  capabilities: Capabilities;
  rejected: ReadonlySet<string>;
}

/** One review with every finding that is shown, can be anchored, and has never had a thread, ours or a person's. */
export function reviewWrites(report: Report, existing: Existing, settings: ReviewSettings): Write[] {
  const { options, capabilities, rejected } = settings;
  const startsThread = (finding: Finding): boolean =>
    [finding, ...(finding.sameCause ?? [])].some(({ file }) =>
      atLeast(finding.severity, valueAt(options.paths, "min_severity", file) ?? options.min_severity ?? "minor"),
    );
  const comments = rankedFindings(report)
    .slice(0, Math.min(options.max_findings, capabilities.maxInlineComments))
    .filter(startsThread)
    .filter(({ id, raisedBy }) => !raisedBy && !existing.threads.has(id) && !existing.state?.posted.includes(id))
    .flatMap((finding) => inlineComment(finding, report, capabilities));
  const commitId = report.subject.headSha;
  if (comments.length === 0 || commitId === undefined) return [];

  const review = (part: InlineComment[]): Write => ({
    kind: "create_review",
    commitId,
    body: `Inquest has ${plural(part.length, "new finding")} at ${commitId.slice(0, 7)}.`,
    comments: part,
  });
  const together = review(comments);
  // One anchor that the forge dislikes fails the whole review, and the answer does not say which.
  return rejected.has(keyOf(together)) ? comments.map((comment) => review([comment])) : [together];
}

/**
 * Brings each thread in line with its finding: first open or closed, then a reply that says why. The reply is the
 * record that this was done, so a person who reopens the thread afterwards is not overruled.
 */
export function threadWrites(
  report: Report,
  existing: Existing,
  { resolvesThreads = true }: Capabilities,
  forbidden: ReadonlySet<string>,
): Write[] {
  return allFindings(report).flatMap((finding): Write[] => {
    const thread = existing.threads.get(finding.id);
    if (!thread || thread.announced === finding.state) return [];
    const closed = finding.state !== "open";
    if (finding.state === "dismissed" && thread.closer !== undefined) return [];
    const toggle: Write = { kind: closed ? "resolve_thread" : "reopen_thread", threadId: thread.id };
    return resolvesThreads && thread.resolved !== closed && !forbidden.has(keyOf(toggle))
      ? [toggle]
      : [stateReply(finding, thread, report)];
  });
}

/** A finding's second thread is deleted, or only resolved if that would take someone's reply or reaction with it. */
export function doubledThreadWrites({ doubles }: Existing, { resolvesThreads = true }: Capabilities): Write[] {
  return doubles.threads.flatMap(({ id, first, replies, thumbsDown, resolved }): Write[] => {
    if (resolved) return [];
    if (replies.length + thumbsDown.length === 0)
      return [{ kind: "delete_double", commentId: first.id, inThread: true }];
    return resolvesThreads ? [{ kind: "resolve_thread", threadId: id }] : [];
  });
}

function inlineComment(finding: Finding, report: Report, capabilities: Capabilities): InlineComment[] {
  if (!finding.anchor) return [];
  const label = { kind: "finding", reviewId: report.setup.reviewId, key: finding.id } as const;
  const body = marked(label, renderInlineComment(finding, report, capabilities), encodeFinding(finding));
  return [{ findingId: finding.id, path: finding.file, side: finding.side, ...finding.anchor, body }];
}

/** Says what a closed finding added to the team's memory, if anything. */
export function notedLine({ notedAs, file, stateReason = "" }: Finding, reviewId: string): string {
  if (!notedAs) return "";
  const decision = { id: notedAs.id, source: "dismissal", scope: file, text: stateReason } as const;
  return renderNoted(decision, notedAs.url, addressOf(reviewId));
}

function stateReply(finding: Finding, thread: FindingThread, report: Report): Write {
  const commit = report.subject.headSha?.slice(0, 7) ?? "the head";
  const closer = finding.setAsideBy
    ? decisionLink(finding.setAsideBy)
    : safeInline(finding.dismissedBy ?? "a maintainer");
  const headline = {
    open: `**Open again** at ${commit}.`,
    fixed: `**Fixed** as of ${commit}.`,
    dismissed: `**Dismissed** by ${closer}. It will not be raised again here.`,
  }[finding.state];
  const evidence = finding.state === "fixed" ? clip(finding.stateReason ?? "", MAX_STATE_REASON_CHARS) : "";
  const label = { kind: "state", reviewId: report.setup.reviewId, key: finding.state } as const;
  // A forge does not say when a thread was resolved, so the next run would take this for a new dismissal.
  const stayedResolved = finding.state === "open" && thread.resolved;
  const data = stayedResolved ? encodeData({ stayedResolved }) : undefined;
  const body = marked(label, blocks(headline, safeMarkdown(evidence), notedLine(finding, report.setup.reviewId)), data);
  return { kind: "reply", threadCommentId: thread.first.id, body };
}
