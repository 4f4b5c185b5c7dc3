import { z } from "zod/v3";
import { clip } from "../../../core/domain/text/lines.js";
import { createGitHub } from "../github/client.js";
import { shaped } from "../github/github-error.js";
import type { ForgeSettings } from "../settings.js";

/** What a commit's check says. The texts are Markdown that is safe to post. */
export interface CheckState {
  /** `undecided` holds a merge back as `failed` does, and `neutral` does not. */
  status: "running" | "passed" | "neutral" | "undecided" | "failed" | "cancelled";
  title: string;
  summary: string;
  /** The page with the whole report. */
  url?: string;
}

export type ShowCheck = (sha: string, state: CheckState) => Promise<void>;

const CONCLUSIONS = {
  passed: "success",
  neutral: "neutral",
  undecided: "action_required",
  failed: "failure",
  cancelled: "cancelled",
} as const;
const BUTTON = { label: "Review again", description: "Review what is still unreviewed", identifier: "review" };
/** GitHub's limit is 65,535, and counts bytes. */
const MAX_SUMMARY_BYTES = 65_000;

const runSchema = z.object({ id: z.number(), status: z.string(), external_id: z.string().nullish() });

/** One pull request's check runs. `external_id` holds its number, since GitHub links no check to a fork's pull request. */
export function checkRuns(
  settings: ForgeSettings,
  check: { name: string; appId: string; pullNumber: number },
): ShowCheck {
  const { checks } = createGitHub(settings).rest;
  const { owner, repo } = settings.repository;
  const { name } = check;
  const externalId = String(check.pullNumber);
  const latest = new Map<string, z.infer<typeof runSchema>>();

  async function find(ref: string): Promise<z.infer<typeof runSchema> | undefined> {
    const { data } = await checks.listForRef({ owner, repo, ref, check_name: name, app_id: Number(check.appId) });
    const { check_runs: runs } = shaped(z.object({ check_runs: z.array(runSchema) }), data, "check runs");
    return runs.find((run) => run.external_id === externalId);
  }

  return async (sha, { status, title, summary, url }) => {
    const found = latest.get(sha) ?? (await find(sha));
    const isOpen = found !== undefined && found.status !== "completed";
    if (status === "cancelled" && !isOpen) return;
    const fields = {
      owner,
      repo,
      name,
      details_url: url,
      output: { title: clip(title, 200), summary: Buffer.from(summary).subarray(0, MAX_SUMMARY_BYTES).toString() },
      ...(status === "running"
        ? { status: "in_progress" as const }
        : { status: "completed" as const, conclusion: CONCLUSIONS[status], actions: [BUTTON] }),
    };
    // A check run that has ended can get another result, but cannot run again.
    const { data } =
      found && (isOpen || status !== "running")
        ? await checks.update({ ...fields, check_run_id: found.id })
        : await checks.create({ ...fields, head_sha: sha, external_id: externalId });
    latest.set(sha, shaped(runSchema, data, "the check run"));
  };
}
