import type { SandboxFile, SandboxJob, SandboxResult } from "../../../src/core/index.js";
import { toolCall } from "../../support/model-server.js";
import { type Case, PAY_AFTER, PAY_BEFORE, runReview } from "../../support/pipeline.js";

export const SKILL = {
  ".github/skills/shop/SKILL.md": "---\ndescription: The shop.\n---\n",
  ".github/skills/shop/scripts/lint.sh": "#!/bin/sh\r\n# Inquest: Static\r\n# usage: [WORD] Lints.\r\n",
  ".github/skills/shop/scripts/parse.py": "# inquest: static, files-only\n",
  ".github/skills/shop/scripts/test.sh": "#!/bin/sh\n",
  ".github/skills/shop/scripts/README.md": "Notes.\n",
};

export const check = (script: string, args: string[] = [], more = {}) => ({ skill: "shop", script, args, ...more });
export const exited = (code: number, output = "") => ({ ending: { kind: "exited" as const, code }, output });

export interface Checking extends Case {
  /** On both sides of the change. */
  files?: Record<string, string>;
  result?: (job: SandboxJob) => Partial<SandboxResult> | Promise<Partial<SandboxResult>>;
}

/** A review whose model makes these `run_check` calls, one a turn, on a sandbox that only records its jobs. */
export async function reviewChecking(inputs: object[], { files, result, ...given }: Checking = {}) {
  const jobs: (Omit<SandboxJob, "source"> & { source: SandboxFile[] })[] = [];
  const sandbox = {
    async run(job: SandboxJob) {
      const source: SandboxFile[] = [];
      for await (const file of job.source) source.push(file);
      jobs.push({ ...job, source });
      return { ...exited(0), durationMs: 5, ...(await result?.(job)) };
    },
  };
  const reviewed = await runReview({
    base: { ...SKILL, ...files, "src/pay.js": PAY_BEFORE },
    head: { ...SKILL, ...files, "src/pay.js": PAY_AFTER },
    script: { review: ({ turn }) => inputs[turn] && toolCall("run_check", inputs[turn]) },
    ...given,
    options: { skills: "shop", ...given.options },
    ports: { sandbox, ...given.ports },
  });
  const last = reviewed.calls.findLast(({ stage }) => stage === "review");
  return { ...reviewed, jobs, answers: last?.toolResults.map(({ text }) => text) ?? [] };
}
