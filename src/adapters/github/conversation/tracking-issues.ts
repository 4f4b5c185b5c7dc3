import { z } from "zod/v3";
import { labelOf } from "../../../core/reconcile/marker.js";
import type { GitHub, RepositoryName } from "../client.js";
import { shaped } from "../shaped.js";

const issuesSchema = z.array(z.object({ html_url: z.string(), body: z.string().nullish() }));

/**
 * The addresses of the tracking issues that this account filed, open and closed, by tracking key. They are found by
 * author and not by label, which anyone who triages may take off.
 */
export async function readTrackingIssues(
  github: GitHub,
  { owner, repo }: RepositoryName,
  creator: string,
): Promise<Map<string, string>> {
  const query = { owner, repo, creator, state: "all", per_page: 100 } as const;
  const issues = shaped(issuesSchema, await github.paginate(github.rest.issues.listForRepo, query), "issues");
  return new Map(
    issues.flatMap(({ body, html_url: url }) => {
      const label = labelOf(body ?? "");
      return label?.kind === "issue" && label.key !== undefined ? [[label.key, url] as const] : [];
    }),
  );
}
