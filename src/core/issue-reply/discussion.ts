import { z } from "zod/v3";
import { digest } from "../domain/text/digest.js";
import type { Issue, Post } from "../ports/forge.js";
import { dataOf, encodeData, labelOf, marked } from "../pull-request/reconcile/marker.js";
import { safeMarkdown } from "../render/escape.js";

/** An issue with what Inquest wrote on it set apart. */
export interface Discussion extends Issue {
  /** Of all that a reply rests on. Inquest's own comments do not change it. */
  source: string;
  /** This workflow's earlier reply, with the source that it answered if its marker can be trusted. */
  reply?: { id: number; source?: string };
}

const replyData = z.object({ source: z.string() });

/** Anyone can type a marker, so it counts only on what this account wrote. */
export function isOurs({ byViewer, body }: Post): boolean {
  return byViewer && labelOf(body) !== undefined;
}

export function discussionOf(issue: Issue, reviewId: string): Discussion {
  const comments = issue.comments.filter((comment) => !isOurs(comment));
  const source = digest(issue.title, ...[issue.opening, ...comments].map(({ author, body }) => [author, body]));
  const earlier = issue.comments.filter(isOurs).find(({ body }) => {
    const label = labelOf(body);
    return label?.kind === "answer" && label.reviewId === reviewId;
  });
  const answered = earlier && !earlier.tampered ? dataOf(earlier.body, replyData)?.source : undefined;
  return { ...issue, comments, source, reply: earlier && { id: earlier.id, source: answered } };
}

export function replyBody(reply: string, { source }: Discussion, reviewId: string): string {
  return marked({ kind: "answer", reviewId }, safeMarkdown(reply), encodeData({ source }));
}
