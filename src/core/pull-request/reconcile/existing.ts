import { z } from "zod/v3";
import { type Finding, findingSchema } from "../../domain/report/finding.js";
import { allFindings, type Override, overrideSchema, type Report } from "../../domain/report/schema.js";
import { chargeOf } from "../../model/usage.js";
import type { Comment, Conversation, Thread } from "../../ports/forge.js";
import { sameLogin } from "../commands/authority.js";
import { commandsIn, type GivenCommand } from "../commands/command.js";
import { dataOf, type Label, labelOf } from "./marker.js";
import { joinSpending, type Spending, spendingSchema } from "./spending.js";
import { type State, stateSchema } from "./state.js";

const rulingSchema = z.object({ withdrawn: z.boolean(), by: z.string(), reason: z.string() });
const answerSchema = z.object({
  costUsd: z.number().min(0),
  ruling: rulingSchema.optional(),
  override: overrideSchema.optional(),
});
const notReopenedSchema = z.object({ stayedResolved: z.literal(true) });

/** How an objection by `by` ended, as our reply to it records. */
export type RecordedRuling = z.infer<typeof rulingSchema>;

/** What one review already has on a pull request. */
export interface Existing {
  conversation: Conversation;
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
  /** The ids of those that we have told of a failure. */
  failed: ReadonlySet<number>;
  /** What the answers cost, in dollars. */
  answersUsd: number;
  /** Those that our replies record, oldest first. */
  overrides: Override[];
  /** Our comment that the trusted configuration is broken. */
  configComment?: Comment;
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
  ruling?: RecordedRuling;
}

export function findExisting(conversation: Conversation, reviewId: string): Existing {
  const { viewer, comments, threads } = conversation;
  const labelled = (comment: Comment, kind: Label["kind"]): Label | undefined => {
    const label = comment.byViewer ? labelOf(comment.body) : undefined;
    return label?.kind === kind && label.reviewId === reviewId ? label : undefined;
  };

  const rulingIn = (reply: Comment): RecordedRuling | undefined =>
    !reply.tampered && labelled(reply, "answer") ? dataOf(reply.body, answerSchema)?.ruling : undefined;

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
    const told = thread.replies.findLast((it) => (!it.tampered && labelled(it, "state")) || rulingIn(it)?.withdrawn);
    const latest = told?.body ?? "";
    const announced = told && rulingIn(told) ? "dismissed" : labelOf(latest)?.key;
    const rulings = thread.replies.flatMap((reply) => rulingIn(reply) ?? []);
    const tidied = announced === "fixed" || dataOf(latest, notReopenedSchema) !== undefined;
    ourThreads.set(id, {
      ...thread,
      finding: finding?.id === id ? finding : undefined,
      announced: announced === "fixed" || announced === "dismissed" ? announced : "open",
      ruling: rulings.find(({ withdrawn }) => withdrawn) ?? rulings[0],
      closer: thread.resolved && !tidied && !sameLogin(thread.resolvedBy, viewer) ? thread.resolvedBy : undefined,
    });
  }

  const summaries = comments.filter((comment) => labelled(comment, "summary"));
  const states = summaries.flatMap((comment) => stateOf(comment) ?? []);
  const [best, ...others] = states.toSorted(bestFirst);
  const costComments = comments.filter((comment) => labelled(comment, "cost") && !comment.tampered);
  const everything = [...comments, ...threads.flatMap((thread) => thread.replies)];
  const answers = everything.filter((comment) => labelled(comment, "answer"));
  const recorded = answers.flatMap(({ body, tampered }) => (tampered ? [] : (dataOf(body, answerSchema) ?? [])));
  return {
    conversation,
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
    failed: new Set(everything.flatMap((comment) => labelled(comment, "failure")?.key ?? []).map(Number)),
    answersUsd: recorded.reduce((sum, { costUsd }) => sum + costUsd, 0),
    overrides: recorded.flatMap(({ override }) => override ?? []),
    configComment: comments.find((comment) => labelled(comment, "config")),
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

/** The thread that a comment is in, whoever started it. */
export function threadOf({ conversation }: Existing, comment: { threadCommentId?: number }): Thread | undefined {
  return conversation.threads.find(({ first }) => first.id === comment.threadCommentId);
}
