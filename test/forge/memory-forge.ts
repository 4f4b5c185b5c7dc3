// A whole code host in memory, written against the package's exports alone.
import { createHash } from "node:crypto";
import {
  type Capabilities,
  type Comment,
  type Forge,
  ForgeError,
  type Issue,
  memoryContext,
  memoryTree,
  type Report,
  type Thread,
  type Write,
} from "../../src/core/index.js";
import type { Files, Host } from "./contract.js";

const BOT = "inquest-bot";
const SHARED = "acme/policy";
const SITE = "https://forge.example/acme/shop";

const capabilities: Capabilities = {
  maxBodyChars: 50_000,
  maxInlineComments: 10,
  suggestionFence: (lines) => `suggestion:-${lines - 1}+0`,
  permissions: {
    ...{ create_summary: "comment", update_summary: "comment", delete_double: "comment", record_cost: "comment" },
    ...{ create_review: "review", reply: "comment", resolve_thread: "review", reopen_thread: "review" },
    ...{ create_issue: "issues", set_status: "status" },
  },
};

const shaOf = (files: Files) => createHash("sha1").update(JSON.stringify(files)).digest("hex");

export function memoryHost(base: Files, change: Files): Host {
  let head = { ...base, ...change };
  let state: "open" | "closed" = "open";
  let comments: Comment[] = [];
  let threads: Thread[] = [];
  let shared: Files | undefined;
  let lastId = 0;
  const issues: Issue[] = [];
  const gates = new Map<string, Report["gate"]>();
  const failures = new Map<Write["kind"], ForgeError["kind"]>();

  const threadAt = (commentId: number) => threads.find(({ first }) => first.id === commentId)!;
  function commentOf(author: string, body: string): Comment {
    const [id, byViewer] = [++lastId, author === BOT];
    const createdAt = new Date(id * 1000).toISOString();
    return { id, url: `${SITE}/changes/1#${id}`, body, author, byBot: byViewer, byViewer, tampered: false, createdAt };
  }
  function post(author: string, body: string, threadCommentId?: number) {
    (threadCommentId === undefined ? comments : threadAt(threadCommentId).replies).push(commentOf(author, body));
    return lastId;
  }
  function edit(login: string, commentId: number, body: string) {
    const comment = comments.find(({ id }) => id === commentId)!;
    Object.assign(comment, { body, tampered: login !== comment.author });
  }

  function make(write: Write): unknown {
    switch (write.kind) {
      case "create_summary":
        return post(BOT, write.body);
      case "update_summary":
      case "record_cost":
        return write.commentId === undefined ? post(BOT, write.body) : edit(BOT, write.commentId, write.body);
      case "reply":
        return post(BOT, write.body, write.threadCommentId);
      case "delete_double":
        comments = comments.filter(({ id }) => id !== write.commentId);
        return (threads = threads.filter(({ first }) => first.id !== write.commentId));
      case "create_review":
        return write.comments.map(({ body, path, side, line, endLine }) => {
          const [first, place] = [commentOf(BOT, body), { path, side, lines: { line, endLine } }];
          return threads.push({ id: `T${first.id}`, resolved: false, thumbsDown: [], place, first, replies: [] });
        });
      case "resolve_thread":
      case "reopen_thread": {
        const resolved = write.kind === "resolve_thread";
        return Object.assign(
          threads.find(({ id }) => id === write.threadId)!,
          { resolved, resolvedBy: undefined },
        );
      }
      case "set_status":
        return gates.set(`${write.sha} ${write.context}`, write.gate);
      case "create_issue":
        throw new ForgeError("rejected", "this forge files no tracking issues.", "Leave create_issues off.");
    }
  }

  const forge: Forge = {
    name: "Memory",
    repository: "acme/shop",
    capabilities,
    links: { pull: "changes/", file: "src/commit/", source: "?display=source", range: "-" },
    issues: {
      read: async (number) => structuredClone(issues[number - 1]!),
      labelled: async (label) => issues.flatMap(({ labels }, index) => (labels.includes(label) ? index + 1 : [])),
      openedBy: async () => issues.map(({ url, opening }) => ({ url, body: opening.body })),
      open: async ({ title, body, label }) =>
        issues.push({
          ...{ url: `${SITE}/issues/${issues.length + 1}`, title, opening: commentOf(BOT, body), labels: [label] },
          ...{ open: true, locked: false, comments: [], hasMoreComments: false },
        }),
      async comment(number, { body, commentId }) {
        const posted = issues[number - 1]!.comments;
        if (commentId === undefined) posted.push(commentOf(BOT, body));
        else posted.find(({ id }) => id === commentId)!.body = body;
      },
      async deleteComment(number, commentId) {
        const issue = issues[number - 1]!;
        issue.comments = issue.comments.filter(({ id }) => id !== commentId);
      },
    },
    within: () => forge,
    readPullRequest: async (number) => ({
      ...{ number, title: "Charge through the gateway", body: "", author: "author", state },
      ...{ merged: false, locked: false, draft: false, fork: false, isPrivate: true },
      ...{ baseRef: "main", defaultBranch: "main", baseSha: shaOf(base), headSha: shaOf(head) },
      ...{ repositoryUrl: SITE, cloneUrl: `${SITE}.git` },
    }),
    async openWorkspace(pull) {
      const context = memoryContext(base, head, pull);
      const pr = { ...context, change: { ...context.change, baseSha: pull.baseSha, headSha: pull.headSha } };
      return { pr, trusted: pr.base, name: forge.repository, close: async () => undefined };
    },
    openTrusted: async () => memoryTree(base),
    async openShared(name) {
      if (shared && name === SHARED) return memoryTree(shared);
      throw new ForgeError("forbidden", `${name} is not visible.`, "Check the name.");
    },
    readConversation: async () => structuredClone({ viewer: BOT, comments, threads }),
    readMergedConversations: async () => [],
    canWrite: async (login) => login === "maintainer",
    readGate: async (sha, context) => gates.get(`${sha} ${context}`) ?? "pending",
    async apply(_pull, write) {
      const failure = failures.get(write.kind);
      failures.delete(write.kind);
      if (failure === undefined || failure === "unavailable") make(write);
      if (failure) throw new ForgeError(failure, `the write was ${failure}.`, "Run again.");
      return undefined;
    },
  };

  return {
    forge,
    number: 1,
    push: (files) => (head = { ...head, ...files }),
    comment: post,
    resolve: (login, commentId) => Object.assign(threadAt(commentId), { resolved: true, resolvedBy: login }),
    edit,
    close: () => (state = "closed"),
    share(files) {
      shared = files;
      return SHARED;
    },
    fail: (write, kind) => void failures.set(write, kind),
  };
}
