// A team that moves from the Action to the App has open pull requests that the Action has commented on.
import { type Comment, type Conversation, type Forge, ForgeError, type Post } from "../../../core/ports/forge.js";
import { labelOf } from "../../../core/pull-request/reconcile/marker.js";

const ACTION = "github-actions";
const MOVED = "Inquest now runs as an App here. Its comment further down takes the place of this one.";

const isActions = ({ byBot, author }: Post): boolean => byBot && author?.replace(/\[bot\]$/, "") === ACTION;

function adopted<T extends Post>(post: T): T {
  return isActions(post) && post.body.startsWith("<!-- inquest:") ? { ...post, byViewer: true } : post;
}

/** The Action's summary and its record of costs each count only until the App has one of its own. */
function adoptedConversation({ viewer, comments, threads }: Conversation): Conversation {
  const rewritable = ({ body }: Comment): string | undefined => {
    const label = labelOf(body);
    return label?.kind === "summary" || label?.kind === "cost" ? `${label.kind} ${label.reviewId}` : undefined;
  };
  const own = new Set(comments.flatMap((comment) => (comment.byViewer && rewritable(comment)) || []));
  return {
    viewer,
    comments: comments.map((comment) => (own.has(rewritable(comment) ?? "") ? comment : adopted(comment))),
    threads: threads.map((each) => ({ ...each, first: adopted(each.first), replies: each.replies.map(adopted) })),
  };
}

/**
 * The same forge, taking the Action's threads, answers and issues for its own. A comment that another account edited is
 * not trusted, so where the Action would edit one of its comments, the App writes a new one and retires the old.
 */
export function afterAction(forge: Forge, actionComments = new Set<number>()): Forge {
  const { issues } = forge;
  return {
    ...forge,
    within: (limits) => afterAction(forge.within(limits), actionComments),
    async readConversation(number) {
      const conversation = await forge.readConversation(number);
      for (const comment of conversation.comments) if (isActions(comment)) actionComments.add(comment.id);
      return adoptedConversation(conversation);
    },
    readMergedConversations: async () => (await forge.readMergedConversations()).map(adoptedConversation),
    async apply(pull, write) {
      const isEdit = write.kind === "update_summary" || write.kind === "record_cost";
      if (!isEdit || write.commentId === undefined || !actionComments.has(write.commentId))
        return forge.apply(pull, write);
      const { commentId, body } = write;
      await forge.apply(pull, { kind: write.kind === "record_cost" ? write.kind : "create_summary", body });
      // The old comment no longer counts, so it does no harm if it stays.
      return forge.apply(pull, { kind: "update_summary", commentId, body: MOVED }).catch((error: unknown) => {
        if (!(error instanceof ForgeError)) throw error;
        return undefined;
      });
    },
    issues: issues && {
      ...issues,
      async read(...args) {
        const issue = await issues.read(...args);
        for (const comment of issue.comments) if (isActions(comment)) actionComments.add(comment.id);
        return { ...issue, opening: adopted(issue.opening), comments: issue.comments.map(adopted) };
      },
      async comment(number, { body, commentId }) {
        const isInherited = commentId !== undefined && actionComments.has(commentId);
        await issues.comment(number, { body, commentId: isInherited ? undefined : commentId });
        if (isInherited) await issues.deleteComment(number, commentId);
      },
      openedBy: async (login) => (await Promise.all([login, `${ACTION}[bot]`].map((by) => issues.openedBy(by)))).flat(),
    },
  };
}
