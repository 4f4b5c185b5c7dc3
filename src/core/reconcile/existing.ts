import { z } from "zod/v3";
import { type Comment, type Conversation, sameLogin, type Thread } from "../conversation/conversation.js";
import { commandsIn, type GivenCommand } from "../conversation/standing-commands.js";
import { type Finding, findingSchema } from "../report/finding.js";
import { dataOf, type Label, labelOf } from "./marker.js";
import { type State, stateSchema } from "./state.js";

const answerSchema = z.object({ costUsd: z.number().min(0) });
const notReopenedSchema = z.object({ stayedResolved: z.literal(true) });

/** What one review already has on a pull request. */
export interface Existing {
  summary?: Comment;
  /** Absent when there is no summary, or its marker cannot be trusted or read. */
  state?: State;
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
  for (const thread of threads) {
    const id = labelled(thread.first, "finding")?.key;
    if (id === undefined || ourThreads.has(id)) continue;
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

  const summary = comments.find((comment) => labelled(comment, "summary"));
  const everything = [...comments, ...threads.flatMap((thread) => thread.replies)];
  const answers = everything.filter((comment) => labelled(comment, "answer"));
  const costs = answers.map(({ body, tampered }) => (tampered ? 0 : (dataOf(body, answerSchema)?.costUsd ?? 0)));
  return {
    summary,
    state: summary && !summary.tampered ? dataOf(summary.body, stateSchema) : undefined,
    threads: ourThreads,
    answered: new Set(answers.map(({ body }) => Number(labelOf(body)?.key))),
    answersUsd: costs.reduce((sum, cost) => sum + cost, 0),
    commands: commandsIn(comments, reviewId, "top"),
  };
}

/** Our thread that starts with this comment. */
export function threadAt(existing: Existing, firstCommentId: number): FindingThread | undefined {
  return [...existing.threads.values()].find((thread) => thread.first.id === firstCommentId);
}
