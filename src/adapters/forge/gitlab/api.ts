import { z } from "zod/v3";
import type { Rest } from "../rest.js";

/** One project on GitLab, as the token sees it. */
export interface GitLab {
  rest: Rest;
  /** Such as `/projects/acme%2Fshop`. */
  project: string;
  graphqlUrl: string;
  /** The token's account, or an empty name without a token. */
  viewer: () => Promise<string>;
  readProject: () => Promise<z.infer<typeof projectSchema>>;
}

export const userSchema = z.object({ username: z.string() });

export const projectSchema = z.object({
  path_with_namespace: z.string(),
  web_url: z.string(),
  default_branch: z.string(),
  /** Absent without a token, when only a public project can be read. */
  visibility: z.string().default("public"),
  resolve_outdated_diff_discussions: z.boolean().nullish(),
});

const mergeRequestSchema = z.object({
  title: z.string(),
  description: z.string().nullish(),
  author: userSchema.nullish(),
  /** `locked` is the moment in which it is being merged. */
  state: z.enum(["opened", "closed", "merged", "locked"]),
  discussion_locked: z.boolean().nullish(),
  draft: z.boolean().default(false),
  source_project_id: z.number().nullish(),
  target_project_id: z.number(),
  source_branch: z.string(),
  labels: z.array(z.string()).optional(),
  target_branch: z.string(),
  sha: z.string().nullish(),
  /** `base_sha` is the merge base, and `start_sha` the target's tip. All are empty just after it was opened. */
  diff_refs: z
    .object({ base_sha: z.string().nullish(), start_sha: z.string().nullish(), head_sha: z.string().nullish() })
    .nullish(),
  head_pipeline: z.object({ id: z.number(), sha: z.string(), project_id: z.number() }).nullish(),
});

export type MergeRequest = z.infer<typeof mergeRequestSchema>;

export function readMergeRequest({ rest, project }: GitLab, iid: number): Promise<MergeRequest> {
  return rest.get(`${project}/merge_requests/${iid}`, mergeRequestSchema);
}
