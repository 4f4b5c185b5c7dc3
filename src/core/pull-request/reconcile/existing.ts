import { z } from "zod/v3";
import { type Finding, findingSchema } from "../../domain/report/finding.js";
import { allFindings, type Report } from "../../domain/report/schema.js";
import { chargeOf } from "../../model/usage.js";
import type { Comment, Conversation, Thread } from "../../ports/forge.js";
import { sameLogin } from "../commands/authority.js";
import { commandsIn, type GivenCommand } from "../commands/command.js";
import { dataOf, type Label, labelOf } from "./marker.js";
import { joinSpending, type Spending, spendingSchema } from "./spending.js";
import { type State, stateSchema } from "./state.js";

const answerSchema = z.object({ costUsd: z.number().min(0) });
const notReopenedSchema = z.object({ stayedResolved: z.literal(true) });

/** What one review already has on a pull request. */
export interface Existing {
  summary?: Comment;
  /** Absent when there is no summary, or its marker cannot be trusted or read. */
  state?: State;
  /** What two runs that published at once both posted, beyond the summary and the threads that are kept. */
  doubles: { summaries: Comment[]; threads: Thread[] };
  /** The findings in summaries other than the one that gave `state`. */
  otherFindings: Finding[];
  /** What the runs that published nothing cost, and the comment that says so. */
  unpublished: Spending & { commentId?: number };
  /** By finding id. */
  threads: ReadonlyMap<string, FindingThread>;
  /** The ids of the comments that we have answered. */
  answered: ReadonlySet<number>;
  /** What those answers cost, in dollars. */
  answersUsd: number;
  /** Those given outside threads, newest first. */
  commands: GivenCommand[];
}

export interface FindingThread extends Thread {
  /** As it was posted. Absent when its marker cannot be trusted or read. */
  finding?: Finding;
  /** The state that we last reported in the thread. */
  announced: Finding["state"];
  /** The person who dismissed the finding by resolving it. Resolving a thread that we called fixed only tidies up. */
  closer?: string;
}

export function findExisting({ viewer, comments, threads }: Conversation, reviewId: string): Existing {
  const labelled = (comment: Comment, kind: Label["kind"]): Label | undefined => {
    const label = comment.byViewer ? labelOf(comment.body) : undefined;
    return label?.kind === kind && label.reviewId === reviewId ? label : undefined;
  };

  const ourThreads = new Map<string, FindingThread>();
  const doubledThreads: Thread[] = [];
  // Of two threads for one finding, the one in which someone has acted is kept, since that may be a dismissal.
  const preferred = (thread: Thread): number => Number(!thread.first.tampered && wasActedOn(thread, viewer));
  for (const thread of threads.toSorted((a, b) => preferred(b) - preferred(a))) {
    const id = labelled(thread.first, "finding")?.key;
    if (id === undefined) continue;
    const kept = ourThreads.get(id);
    if (kept && !kept.first.tampered && !thread.first.tampered) doubledThreads.push(thread);
    if (kept) continue;
    const finding = thread.first.tampered ? undefined : dataOf(thread.first.body, findingSchema);
    const latest = thread.replies.findLast((reply) => !reply.tampered && labelled(reply, "state"))?.body ?? "";
    const announced = labelOf(latest)?.key;
    const tidied = announced === "fixed" || dataOf(latest, notReopenedSchema) !== undefined;
    ourThreads.set(id, {
      ...thread,
      finding: finding?.id === id ? finding : undefined,
      announced: announced === "fixed" || announced === "dismissed" ? announced : "open",
      closer: thread.resolved && !tidied && !sameLogin(thread.resolvedBy, viewer) ? thread.resolvedBy : undefined,
    });
  }

  const summaries = comments.filter((comment) => labelled(comment, "summary"));
  const states = summaries.flatMap((comment) => stateOf(comment) ?? []);
  const [best, ...others] = states.toSorted(bestFirst);
  const costComments = comments.filter((comment) => labelled(comment, "cost") && !comment.tampered);
  const everything = [...comments, ...threads.flatMap((thread) => thread.replies)];
  const answers = everything.filter((comment) => labelled(comment, "answer"));
  const costs = answers.map(({ body, tampered }) => (tampered ? 0 : (dataOf(body, answerSchema)?.costUsd ?? 0)));
  return {
    summary: summaries[0],
    state: best && { ...best, ...joinSpending(states) },
    doubles: { summaries: summaries.slice(1), threads: doubledThreads },
    otherFindings: others.flatMap(({ report }) => allFindings(report)),
    unpublished: {
      ...joinSpending(costComments.flatMap(({ body }) => dataOf(body, spendingSchema) ?? [])),
      commentId: costComments[0]?.id,
    },
    threads: ourThreads,
    answered: new Set(answers.map(({ body }) => Number(labelOf(body)?.key))),
    answersUsd: costs.reduce((sum, cost) => sum + cost, 0),
    commands: commandsIn(comments, reviewId, "top"),
  };
}

/** The state in one summary. If it names no charges, the last run that it counted is its report's. */
export function stateOf({ body, tampered }: Comment): State | undefined {
  const state = tampered ? undefined : dataOf(body, stateSchema);
  if (!state || state.charges.length > 0) return state;
  return { ...state, charges: [{ taskId: state.report.taskId, usd: chargeOf(state.report.usage) }] };
}

/** Of one commit, the review that got furthest. Otherwise the later one. */
function bestFirst({ report: a }: State, { report: b }: State): number {
  const rank = ({ status }: Report): number =>
    ["complete", "partial", "rules_only", "skipped", "failed"].indexOf(status);
  return (a.subject.headSha === b.subject.headSha && rank(a) - rank(b)) || b.startedAt.localeCompare(a.startedAt);
}

function wasActedOn({ replies, thumbsDown, resolvedBy }: Thread, viewer: string): boolean {
  const closedByPerson = resolvedBy !== undefined && !sameLogin(resolvedBy, viewer);
  return closedByPerson || thumbsDown.length > 0 || replies.some((reply) => !reply.byViewer);
}

/** Our thread that starts with this comment. */
export function threadAt(existing: Existing, firstCommentId: number): FindingThread | undefined {
  return [...existing.threads.values()].find((thread) => thread.first.id === firstCommentId);
}
