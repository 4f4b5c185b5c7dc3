import { z } from "zod/v3";
import { hasCode } from "../../../core/domain/errors.js";
import type { Capabilities, Forge } from "../../../core/ports/forge.js";
import { type ForgeSettings, type RepositoryName, sharedSettings } from "../settings.js";
import { gateOfStatus } from "../status.js";
import { createGitHub, type GitHub } from "./client.js";
import { readConversation, readMergedConversations } from "./conversation.js";
import { shaped } from "./github-error.js";
import { issuesOf, openIssue, withUrl } from "./issue.js";
import { readPullRequest } from "./pull-request.js";
import { openPullRequest, openTrusted } from "./workspace.js";
import { makeWrite } from "./write.js";

export const CAPABILITIES: Capabilities = {
  // GitHub answers 422 to a longer comment.
  maxBodyChars: 65_536,
  // GitHub times out on a larger review, and answers 502 with some of its comments made.
  maxInlineComments: 30,
  suggestionFence: () => "suggestion",
  permissions: {
    create_summary: "pull-requests: write",
    update_summary: "pull-requests: write",
    delete_double: "pull-requests: write",
    record_cost: "pull-requests: write",
    create_review: "pull-requests: write",
    reply: "pull-requests: write",
    create_issue: "issues: write",
    resolve_thread: "contents: write",
    reopen_thread: "contents: write",
    set_status: "statuses: write",
  },
};

const permissionSchema = z.object({ permission: z.string() });
const statusesSchema = z.array(z.object({ context: z.string(), state: z.string() }));

export function githubForge(settings: ForgeSettings): Forge {
  const { repository, token, tempDir, borrowClone, signal } = settings;
  const { owner, repo } = repository;
  const github = createGitHub(settings);
  // GraphQL answers nobody without a token, and nobody without one has written anything.
  const anonymous = token === undefined;
  return {
    name: "GitHub",
    repository: `${owner}/${repo}`,
    capabilities: CAPABILITIES,
    within: (limits) => githubForge({ ...settings, signal: limits.signal, deadline: limits.deadline }),
    readPullRequest: (number) => readPullRequest(github, repository, number),
    openWorkspace: (pull, configRef) =>
      openPullRequest(github, { ...pull, owner, repo }, { token, configRef, tempDir, borrowClone, signal }),
    openTrusted: (configRef) => openTrusted(github, repository, configRef),
    openShared: async (name, ref) => githubForge(await sharedSettings(settings, name)).openTrusted(ref),
    readConversation: async (number) =>
      anonymous ? { viewer: "", comments: [], threads: [] } : readConversation(github, { owner, repo, number }),
    readMergedConversations: async () => (anonymous ? [] : readMergedConversations(github, repository)),
    canWrite: async (login) => !anonymous && canWrite(github, repository, login),
    async apply(pull, write) {
      if (write.kind === "create_issue") return (await openIssue(github, repository, write, withUrl)).html_url;
      await makeWrite(github, { ...pull, owner, repo }, write);
      return undefined;
    },
    async acknowledge(_pull, { id, inThread }) {
      const { reactions } = github.rest;
      const eyes = { owner, repo, comment_id: id, content: "eyes" } as const;
      await (inThread ? reactions.createForPullRequestReviewComment(eyes) : reactions.createForIssueComment(eyes));
    },
    async readGate(ref, context) {
      const query = { owner, repo, ref, per_page: 100 };
      const data = await github.paginate(github.rest.repos.listCommitStatusesForRef, query);
      const statuses = shaped(statusesSchema, data, "commit statuses");
      return gateOfStatus(statuses.find((status) => status.context === context)?.state);
    },
    issues: issuesOf(github, repository, anonymous),
  };
}

async function canWrite(github: GitHub, { owner, repo }: RepositoryName, username: string): Promise<boolean> {
  try {
    const { data } = await github.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username });
    // `permission` knows only the four older levels: maintain shows as write, and triage as read.
    return ["admin", "write"].includes(shaped(permissionSchema, data, `${username}'s permission`).permission);
  } catch (error) {
    // No such account, or a token that may not ask.
    if (hasCode(error, "GITHUB_NOT_FOUND", "GITHUB_FORBIDDEN")) return false;
    throw error;
  }
}
