import { z } from "zod/v3";
import { type FiledIssue, filedIssues } from "../../../../core/pull-request/tracking.js";
import type { GitHub, RepositoryName } from "../client.js";
import { shaped } from "../shaped.js";

const issuesSchema = z.array(z.object({ html_url: z.string(), body: z.string().nullish() }));

/**
 * The tracking issues that this account filed, open and closed, by tracking key. They are found by
 * author and not by label, which anyone who triages may take off.
 */
export async function readTrackingIssues(
  github: GitHub,
  { owner, repo }: RepositoryName,
  creator: string,
): Promise<Map<string, FiledIssue>> {
  const query = { owner, repo, creator, state: "all", per_page: 100 } as const;
  const issues = shaped(issuesSchema, await github.paginate(github.rest.issues.listForRepo, query), "issues");
  return new Map(filedIssues(issues.map(({ html_url: url, body }) => ({ url, body: body ?? "" }))));
}
