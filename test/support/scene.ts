// A repository with one pull request, the two stand-ins, and the Action between them.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { labelOf } from "../../src/core/pull-request/reconcile/marker.js";
import {
  type ActionRun,
  issueCommentEvent,
  pullRequestEvent,
  reviewCommentEvent,
  runAction,
  startAction,
} from "./action.js";
import { createBranches, type Edits } from "./git.js";
import { type GitHubOptions, type Pull, type ReviewComment, startGitHub } from "./github/index.js";
import { type Script, startModelServer } from "./model-server.js";

export const INVERTED = "if (amount < 0) charge(amount);";
export const CORRECTED = "if (amount > 0) charge(amount);";
export const UNKEYED = "await retry(() => gateway.refund(order));";

export const pay = (line: string) => `export function pay(amount: number) {\n  audit(amount);\n  ${line}\n}\n`;
export const refund = (line: string) => `export async function refund(order: Order) {\n  ${line}\n}\n`;

export const inverted = {
  file: "src/pay.ts",
  line: 3,
  evidence: INVERTED,
  severity: "major",
  confidence: 0.9,
  title: "Only negative amounts are charged",
  category: "logic",
  description: "The comparison is inverted, so every real payment is skipped.",
  suggestion: "Charge when the amount is positive.",
};

export const unkeyed = {
  file: "src/refund.ts",
  line: 2,
  evidence: UNKEYED,
  severity: "blocker",
  confidence: 0.9,
  title: "A retried refund pays twice",
  type: "concurrency",
  rootCause: "Nothing ties a refund to the order that caused it.",
  whyLowEffortInsufficient: "A flag in memory is lost when the process restarts.",
  architecturalSolution: "Send the order id as the idempotency key.",
  tradeoffs: "Keys must be kept for as long as retries can arrive.",
};

/** A `submit_review` input. */
export const reviewOf = (...findings: object[]) => ({
  changeSummary: "Payments and refunds now go through the gateway.",
  overallRisk: "medium",
  findings: findings.filter((finding) => "rootCause" in finding),
  generalFindings: findings.filter((finding) => !("rootCause" in finding)),
});

export interface SceneOptions {
  base?: Edits;
  change?: Edits;
  pull?: Partial<Pull>;
  site?: Partial<GitHubOptions>;
  script?: Script;
  /** For every run. */
  inputs?: ActionRun["inputs"];
  /** A concurrent test passes its context's own. */
  onTestFinished?: typeof onTestFinished;
}

/** By default the change holds both defects above, and the model reports them. */
export async function openScene(given: SceneOptions = {}) {
  const atEnd = given.onTestFinished ?? onTestFinished;
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "inquest-scene-")));
  atEnd(() => rmSync(dir, { recursive: true, force: true }));
  const base = { "README.md": "A shop.\n", "src/pay.ts": pay("charge(amount);"), ...given.base };
  const change = given.change ?? { "src/pay.ts": pay(INVERTED), "src/refund.ts": refund(UNKEYED) };
  const { repo } = createBranches(base, change, dir);

  const github = await startGitHub({ dir: repo.dir, ...given.site });
  const model = await startModelServer(given.script ?? { review: reviewOf(inverted, unkeyed) });
  atEnd(async () => void (await Promise.all([github.close(), model.close()])));
  const pull = github.openPull({ head: "feature", ...given.pull });

  /** Each run starts with empty logs, so that `stages` and `writes` are its own. */
  function prepare(run: Partial<ActionRun> = {}): ActionRun {
    github.clearLog();
    model.calls.length = 0;
    const event = run.event ?? pullRequestEvent(github, pull, { action: "synchronize" });
    const inputs = { verify_votes: 1, disable_rules: "tests", ...given.inputs, ...run.inputs };
    return { github, model, ...run, event, inputs };
  }
  const withLogs = (result: Awaited<ReturnType<typeof runAction>>) => ({
    ...result,
    stages: model.calls.map((call) => call.stage),
    writes: github.writes.filter((write) => !isSign(write)).map(describeWrite),
    /** What showed that a command was seen and worked on. */
    signs: github.writes.filter(isSign).map(({ body }) => body.content ?? body.state),
  });
  function start(options?: Partial<ActionRun>) {
    const { child, done } = startAction(prepare(options));
    return { child, done: done.then(withLogs) };
  }
  const run = (options?: Partial<ActionRun>) => runAction(prepare(options)).then(withLogs);

  const summaries = () => pull.comments.filter(({ body }) => labelOf(body)?.kind === "summary");
  const threads = () => pull.reviewComments.filter(({ inReplyTo }) => inReplyTo === undefined);
  return {
    repo,
    github,
    model,
    pull,
    start,
    run,
    summaries,
    threads,
    /** What a reader sees of the one summary. */
    summary: () => summaries().map(({ body }) => body.replace(/^<!-- inquest:.*$/gm, ""))[0],
    threadOf: ({ title }: { title: string }) => threads().find(({ body }) => body.includes(title))!,
    repliesTo: ({ id }: ReviewComment) => pull.reviewComments.filter(({ inReplyTo }) => inReplyTo === id),
    /** Comments as this person, and runs the Action on that event. */
    say: (login: string, body: string, options?: Partial<ActionRun>) =>
      run({ event: issueCommentEvent(github, pull, github.as(login).comment(pull, body)), ...options }),
    reply: (login: string, to: ReviewComment, body: string, options?: Partial<ActionRun>) =>
      run({ event: reviewCommentEvent(github, pull, github.as(login).reply(to, body)), ...options }),
    commitToMain(edits: Edits) {
      repo.git("switch", "--quiet", "main");
      repo.commit(edits);
      repo.git("switch", "--quiet", "feature");
    },
  };
}

export type Scene = Awaited<ReturnType<typeof openScene>>;

function isSign({ path, body }: { path: string; body: Record<string, unknown> }) {
  return path.endsWith("/reactions") || String(body.context).endsWith("/command");
}

function describeWrite({ method, path, body }: { method: string; path: string; body: Record<string, unknown> }) {
  if (path === "/graphql") return String(body.query).includes("unresolve") ? "reopen" : "resolve";
  if (path.includes("/statuses/")) return `status ${body.state}`;
  if (path.endsWith("/reviews")) return "review";
  if (method === "DELETE") return "delete";
  if (body.title && String(body.labels).endsWith("memory")) return "memory";
  const kind = labelOf(String(body.body))?.kind;
  return method === "PATCH" ? `edit ${kind}` : kind;
}
