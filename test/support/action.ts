// Runs the Action as a runner would.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Report } from "../../src/core/domain/report/schema.js";
import type { WorkflowEvent } from "./github/events.js";
import type { GitHubStandIn } from "./github/index.js";
import { run as runEntry, type RunOptions, start } from "./product.js";

export * from "./github/events.js";

export const API_KEY = "stand-in-model-key";

export interface ActionRun extends Pick<RunOptions, "bundle" | "clock"> {
  github: GitHubStandIn;
  /** A loopback model server. Without one, the Action gets no key. */
  model?: { url: string; apiKey?: string };
  event: WorkflowEvent;
  /** `undefined` leaves an input empty, as a missing secret does. */
  inputs?: Record<string, string | number | boolean | undefined>;
  env?: Record<string, string | undefined>;
  /** Joins an earlier run: as another job of it, or as its next attempt when `rerunBy` is set. */
  runId?: number;
  rerunBy?: string;
  /** The job's folder, which is kept. Without it, the job gets a temporary one that is removed when it ends. */
  dir?: string;
}

function registerRun({ github, event, runId, rerunBy }: ActionRun) {
  const { sender, pull_request: pull } = event.payload as {
    sender?: { login: string };
    pull_request?: { number: number; head: { sha: string } };
  };
  let run = github.state.runs.find(({ id }) => id === runId);
  if (!run) {
    const actor = sender?.login ?? "maintainer";
    const headSha = pull?.head.sha ?? github.site.repository.resolve(github.state.defaultBranch) ?? "";
    const id = runId ?? github.site.nextId();
    run = { id, event: event.name, actor, headSha, pullNumber: pull?.number, attempts: [actor] };
    github.state.runs.push(run);
  }
  if (rerunBy) run.attempts.push(rerunBy);
  return run;
}

function inputVariables({ github, model, inputs }: ActionRun) {
  const endpoint = model && { base_url: model.url, api_key: model.apiKey ?? API_KEY };
  const all = { github_token: github.token, store: "none", sandbox: "none", ...endpoint, ...inputs };
  return Object.fromEntries(
    Object.entries(all).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value ?? "")]),
  );
}

function parseOutputs(text: string): Record<string, string> {
  const entries = text.matchAll(/^([\w-]+)(?:<<(.+)\n([^]*?)\n\2|=(.*))$/gm);
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]));
}

/** What the runner sets up for the step, and how it reads the step's results. */
function prepareJob(options: ActionRun) {
  const { github, event } = options;
  const dir = options.dir ?? mkdtempSync(join(tmpdir(), "inquest-job-"));
  const temp = join(dir, "runner-temp");
  mkdirSync(temp, { recursive: true });
  const file = (name: string, content = "") => {
    writeFileSync(join(dir, name), content);
    return join(dir, name);
  };
  const run = registerRun(options);
  const env = {
    CI: "true",
    HOME: dir,
    RUNNER_TEMP: temp,
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: dir,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_REPOSITORY: github.site.fullName,
    GITHUB_REPOSITORY_OWNER: github.owner,
    GITHUB_WORKFLOW: "Review",
    GITHUB_JOB: "review",
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_ATTEMPT: String(run.attempts.length),
    GITHUB_ACTOR: run.actor,
    GITHUB_TRIGGERING_ACTOR: run.attempts.at(-1),
    // On a pull request this is a merge commit that a review must not use, so here it names no commit at all.
    GITHUB_SHA: run.pullNumber ? "f".repeat(40) : run.headSha,
    GITHUB_REF: run.pullNumber ? `refs/pull/${run.pullNumber}/merge` : `refs/heads/${github.state.defaultBranch}`,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(event.payload)),
    GITHUB_OUTPUT: file("outputs.txt"),
    GITHUB_STEP_SUMMARY: file("summary.md"),
    ...inputVariables(options),
  };

  const collect = ({ code, stdout, stderr }: Awaited<ReturnType<typeof runEntry>>) => {
    const outputs = parseOutputs(readFileSync(env.GITHUB_OUTPUT, "utf8"));
    const read = (path = "") => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined);
    const ended = {
      code,
      /** Without the commands that tell the runner what to mask, which it does not show. */
      log: `${stdout}${stderr}`.replace(/^::add-mask::.*\n/gm, ""),
      stdout,
      stderr,
      outputs,
      summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8"),
      report: read(outputs.report_path) as Report | undefined,
      sarif: read(outputs.sarif_path),
      runId: run.id,
    };
    if (!options.dir) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    return ended;
  };
  return { step: { cwd: dir, env: { ...env, ...options.env }, bundle: options.bundle, clock: options.clock }, collect };
}

/** Starts the bundle and gives the child at once, for a test that kills it. */
export function startAction(options: ActionRun) {
  const { step, collect } = prepareJob(options);
  const { child, done } = start("index.js", [], step);
  return { child, done: done.then(collect) };
}

export function runAction(options: ActionRun) {
  const { step, collect } = prepareJob(options);
  return runEntry("index.js", [], step).then(collect);
}
