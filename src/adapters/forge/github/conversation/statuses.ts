import { z } from "zod/v3";
import type { Report } from "../../../../core/domain/report/schema.js";
import type { GitHub } from "../client.js";
import type { PullRequest } from "../pull-request.js";
import { shaped } from "../shaped.js";

export const STATUS_OF_GATE = { pass: "success", fail: "failure", pending: "pending" } as const;

const statusesSchema = z.array(z.object({ context: z.string(), state: z.string() }));

/** The gate that the head's newest commit status in this context shows. Without one it is pending. */
export async function readGate(github: GitHub, pull: PullRequest, context: string): Promise<Report["gate"]> {
  const { owner, repo, headSha: ref } = pull;
  const data = await github.paginate(github.rest.repos.listCommitStatusesForRef, { owner, repo, ref, per_page: 100 });
  const state = shaped(statusesSchema, data, "commit statuses").find((status) => status.context === context)?.state;
  if (state === undefined || state === STATUS_OF_GATE.pending) return "pending";
  return state === STATUS_OF_GATE.pass ? "pass" : "fail";
}
