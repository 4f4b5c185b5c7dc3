// `inquest serve` under load and under kills, on loopback, with PostgreSQL and the stand-ins for GitHub and the model.
//   npm run bench:server -- [storm] [throughput] [--scale 0.1] [--front]
// With --front, every delivery goes to a fourth process that has no workers.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { bundle } from "../scripts/bundle.js";
import { costOf } from "../src/core/model/prices.js";
import { dataOf, labelOf } from "../src/core/pull-request/reconcile/marker.js";
import { stateSchema } from "../src/core/pull-request/reconcile/state.js";
import { createRepo } from "../test/support/git.js";
import { APP_BOT, startGitHubApp } from "../test/support/github/app.js";
import { issueCommentEvent, pullRequestEvent, type WorkflowEvent } from "../test/support/github/events.js";
import { startGitHub } from "../test/support/github/index.js";
import { startModelServer } from "../test/support/model-server.js";
import { startPostgres } from "../test/support/postgres.js";
import { INVERTED, inverted, pay, reviewOf } from "../test/support/scene.js";
import { type ServerProcess, spawnServer, variablesOf } from "../test/support/server/process.js";

const { values, positionals } = parseArgs({
  options: { scale: { type: "string", default: "1" }, front: { type: "boolean" } },
  allowPositionals: true,
});
const scaled = (count: number) => Math.max(1, Math.round(count * Number(values.scale)));
const PRICE = { input: 4, output: 20 };
const PUSHES = 4;
const PER_SECOND = 3;

let seed = 1;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const anyOf = <T>(items: T[]) => items[Math.floor(random() * items.length)]!;
const quantile = (numbers: number[], share: number) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil(numbers.length * share) - 1] ?? NaN;

const dir = mkdtempSync(join(tmpdir(), "inquest-bench-"));
await bundle(join(dir, "dist"));
const postgres = await startPostgres();
const everyProcess: ServerProcess[] = [];

/** The stand-in blocks this thread while it runs git, so deliveries are sent and timed in another. */
function startSender() {
  const worker = new Worker(
    `const { parentPort } = require("node:worker_threads");
    fetch("data:,").then(() => parentPort.postMessage({}));
    parentPort.on("message", async ({ id, target, headers, body }) => {
      const start = performance.now();
      const answer = await fetch(target + "/webhook", { method: "POST", headers, body, signal: AbortSignal.timeout(10000) })
        .then(async (response) => ({ status: response.status, ...(await response.json()) }))
        .catch((error) => ({ status: 0, result: error.name === "TimeoutError" ? "late" : "unanswered" }));
      parentPort.postMessage({ id, answer, ms: performance.now() - start });
    });`,
    { eval: true, execArgv: [] },
  );
  const waiting: ((answer: { status: number; result: string }) => void)[] = [];
  const times: number[] = [];
  worker.on("message", ({ id, answer, ms }) => {
    if (answer && answer.result !== "unanswered") times.push(ms);
    waiting[id]?.(answer);
  });
  const post = (target: string, headers: object, body: string) =>
    new Promise<{ status: number; result: string }>((resolve) =>
      worker.postMessage({ id: waiting.push(resolve) - 1, target, headers, body }),
    );
  return { post, times, ready: once(worker, "message"), stop: () => worker.terminate() };
}

/** Pull requests over several repositories, each with all its commits made beforehand. Every fifth repository is thrifty's. */
async function openSite(
  pullCount: number,
  repositoryCount: number,
  modelMs: number,
  settings: Record<string, unknown>,
) {
  const app = await startGitHubApp();
  const model = await startModelServer({
    review: ({ text }) => sleep(modelMs, reviewOf(...(text.includes(INVERTED) ? [inverted] : []))),
  });
  const sites = [];
  const pulls = [];
  const root = mkdtempSync(join(dir, "site-"));
  for (let index = 0; index < repositoryCount; index++) {
    mkdirSync(join(root, String(index)));
    const repo = createRepo(join(root, String(index)));
    const baseSha = repo.commit({ "src/pay.ts": pay("charge(amount);") });
    const github = await startGitHub({
      dir: repo.dir,
      owner: index % 5 === 1 ? "thrifty" : "acme",
      repo: `shop${index}`,
      isPrivate: true,
    });
    app.install(github);
    sites.push(github);
    for (let number = index; number < pullCount; number += repositoryCount) {
      const commits = Array.from({ length: PUSHES }, (_, push) => {
        const text = `${pay(INVERTED)}export const origin = "${github.site.fullName} change ${number} push ${push}";\n`;
        const from = push === 0 ? `from ${baseSha}\n` : "";
        return `commit refs/heads/c${number}\ncommitter t <t@example.com> 1 +0000\ndata 0\n${from}M 100644 inline src/pay.ts\ndata ${text.length}\n${text}\n`;
      });
      execFileSync("git", ["fast-import", "--quiet"], { cwd: repo.dir, input: commits.join("") });
      const heads = repo.git("rev-list", "--reverse", `main..c${number}`).trim().split("\n");
      pulls.push({
        github,
        heads,
        mark: `change ${number} push`,
        pull: github.openPull({ head: heads[0]! }),
        commands: 0,
      });
    }
  }
  const database_url = (await postgres.createDatabase()).url;
  const options = {
    api_key: "dummy-key",
    base_url: model.url,
    model: "claude-opus-5-6",
    prices: JSON.stringify({ "claude-opus-5-6": PRICE }),
  };
  const env = {
    ...app.env,
    TMPDIR: root,
    ...variablesOf({ ...options, database_url, accounts: "acme,thrifty", disable_rules: "tests", ...settings }),
  };
  const live: ServerProcess[] = [];
  const front = values.front
    ? await spawnServer(join(dir, "dist/cli.js"), { ...env, INQUEST_WORKERS: "0" })
    : undefined;
  if (front) everyProcess.push(front);
  Object.defineProperty(app, "target", { get: () => (front ?? anyOf(live))?.url });
  async function startProcess() {
    const started = await spawnServer(join(dir, "dist/cli.js"), env, [process.execPath, "--max-old-space-size=1024"]);
    live.push(started);
    everyProcess.push(started);
  }
  const metricsOf = async ({ url }: ServerProcess) => {
    const text = await (await fetch(`${url}/metrics`)).text();
    return (name: string) =>
      Number(
        text
          .split("\n")
          .find((line) => line.startsWith(`${name} `))
          ?.split(" ")[1],
      );
  };
  async function idle() {
    for (let left = 1; left > 0; await sleep(250)) {
      const metric = await metricsOf(live[0]!);
      left = metric('inquest_queue_jobs{state="waiting"}') + metric('inquest_queue_jobs{state="running"}');
    }
  }
  const close = async () => {
    await front?.end("SIGTERM");
    await Promise.all(live.map((each) => each.end("SIGTERM")));
    await Promise.all([app, model, ...sites].map((each) => each.close()));
  };
  return { app, model, pulls, live, startProcess, metricsOf, idle, close };
}

async function storm() {
  const [total, pullCount, kills] = [scaled(1000), scaled(200), scaled(20)];
  // Thrifty wants more than this, so its budget is reached. A small output limit keeps what each call holds small.
  const budget = scaled(30) / 100 + 0.15;
  const site = await openSite(pullCount, Math.max(2, scaled(20)), 300, {
    budgets: `thrifty=${budget}`,
    max_output_tokens: 2000,
  });
  const { app, model, pulls, live } = site;
  const sender = startSender();
  app.post = sender.post;
  await Promise.all([sender.ready, site.startProcess(), site.startProcess(), site.startProcess()]);

  // Each pull request has four pushes within some seconds, and every other one a command among them.
  const steps = pulls.flatMap((each, index) => {
    let at = index * 4.5;
    const pushes = each.heads.map((head) => ({
      at: (at += random() * 16),
      happen: () => pullRequestEvent(each.github, Object.assign(each.pull, { head }), { action: "synchronize" }),
    }));
    const comment = () => {
      each.commands++;
      return issueCommentEvent(
        each.github,
        each.pull,
        each.github.as("maintainer").comment(each.pull, "/inquest help"),
      );
    };
    return index % 2 === 0 ? [...pushes, { at: at - random() * 20, happen: comment }] : pushes;
  });
  // One in nine is held back past later events, and then comes a second time.
  const sendings = steps.flatMap(({ at, happen }, index) => {
    const guid = `delivery-${index}`;
    let event: WorkflowEvent;
    const send = () => app.deliver(event, { guid });
    if (index % 9 !== 0) return [{ at, make: () => (event = happen()), send }];
    return [
      { at, make: () => (event = happen()) },
      { at: at + random() * 30, send },
      { at: at + random() * 60, send },
    ];
  }) as { at: number; make?: () => unknown; send?: () => Promise<unknown> }[];

  const memory: { rss: number; heap: number }[] = [];
  const loads: number[] = [];
  const pending: Promise<unknown>[] = [];
  let [sent, killed] = [0, 0];
  let restarting: Promise<unknown> = Promise.resolve();
  const began = Date.now();
  for (const { make, send } of sendings.sort((a, b) => a.at - b.at)) {
    make?.();
    if (!send) continue;
    pending.push(send());
    loads.push(loadavg()[0]!);
    sent++;
    // All kills fall in the first half, so that the second measures the memory of processes that stay.
    if (killed < kills && sent >= ((killed + 1) * total * 0.45) / kills) {
      killed++;
      restarting = restarting.then(async () => {
        const victim = anyOf(live);
        await victim.end("SIGKILL");
        await sleep(500);
        live.splice(live.indexOf(victim), 1);
        await site.startProcess();
      });
    }
    if (sent === Math.floor(total / 2)) await restarting;
    if (sent > total / 2 && sent % 5 === 0) {
      const metrics = Promise.all(live.map(site.metricsOf));
      const sum = (all: Awaited<typeof metrics>, name: string) =>
        all.reduce((bytes, metric) => bytes + metric(name), 0) / 1e6 / all.length;
      pending.push(
        metrics.then((all) =>
          memory.push({
            rss: sum(all, "process_resident_memory_bytes"),
            heap: sum(all, "nodejs_heap_size_used_bytes"),
          }),
        ),
      );
    }
    await sleep(1000 / PER_SECOND);
  }
  await Promise.all(pending);
  await sleep(2000);
  await site.idle();

  const faults: string[] = [];
  let [byModel, paidTwice] = [0, 0];
  for (const { github, pull, heads, commands, mark } of pulls) {
    const labels = [...pull.comments, ...pull.reviewComments]
      .filter(({ author }) => author === APP_BOT)
      .map(({ body }) => ({ ...labelOf(body), body }));
    const ofKind = (kind: string) => labels.filter((label) => label.kind === kind);
    const report = dataOf(ofKind("summary")[0]?.body ?? "", stateSchema)?.report;
    const checks = github.state.checkRuns.filter(({ external_id }) => external_id === String(pull.number));
    const isComplete = report?.status === "complete";
    const wrong = {
      "not one summary": ofKind("summary").length !== 1,
      "not of the last head": report?.subject.headSha !== heads.at(-1),
      "not complete, with no budget to blame": !isComplete && github.owner !== "thrifty",
      "not one thread": ofKind("finding").length > 1 || (isComplete && ofKind("finding").length === 0),
      "a doubled comment": new Set(labels.map(({ kind, key }) => `${kind} ${key}`)).size !== labels.length,
      "a command not answered once": ofKind("answer").length !== commands,
      "a check left running": checks.some(({ status }) => status !== "completed"),
      "no result on the last head":
        checks.findLast(({ head_sha }) => head_sha === heads.at(-1))?.conclusion?.match(/success|neutral|failure/) ==
        null,
    };
    for (const [what, is] of Object.entries(wrong))
      if (is) faults.push(`${github.site.fullName}#${pull.number}: ${what}`);
    byModel += Number(isComplete);
    paidTwice += Number(
      model.calls.filter(({ stage, text }) => stage === "review" && text.includes(`${mark} ${PUSHES - 1}`)).length > 1,
    );
  }
  const billed = model.calls
    .filter(({ text }) => text.includes('"thrifty/'))
    .reduce((usd, { usage }) => usd + costOf(usage, PRICE), 0);
  if (byModel === pulls.length) faults.push("thrifty never reached its budget, which so went untested");
  if (billed > budget) faults.push("thrifty passed its budget");
  const fifths = (pick: (samples: typeof memory) => number) =>
    [0, 1, 2, 3, 4]
      .map((part) => pick(memory.slice((part * memory.length) / 5, ((part + 1) * memory.length) / 5)).toFixed(0))
      .join(", ");
  const jobs = everyProcess.flatMap(({ logs }) =>
    logs.filter(({ jobId }) => jobId).map(({ result, code }) => result ?? code),
  );
  console.log(
    `${sent} deliveries for ${pulls.length} pull requests, ${killed} kills, ${((Date.now() - began) / 1000).toFixed(0)} s`,
  );
  console.log(`Unanswered, and asked for again: ${app.deliveries.filter(({ status }) => status === 0).length}`);
  console.log(
    `Jobs: ${[...new Set(jobs)].map((kind) => `${jobs.filter((each) => each === kind).length} ${kind}`).join(", ")}`,
  );
  console.log(`Last heads reviewed by the model: ${byModel}; sent to it more than once: ${paidTwice}`);
  console.log(`Billed to thrifty: $${billed.toFixed(3)} of $${budget.toFixed(2)}`);
  console.log(
    `Answers, ms: ${[0.5, 0.9, 0.99, 1].map((share) => `p${share * 100} ${quantile(sender.times, share).toFixed(0)}`).join(", ")}`,
  );
  console.log(
    `Load average on ${cpus().length} cores: median ${quantile(loads, 0.5).toFixed(1)}, most ${quantile(loads, 1).toFixed(1)}`,
  );
  console.log(
    `MB a process, by fifths of the second half: resident ${fifths((part) =>
      quantile(
        part.map(({ rss }) => rss),
        0.5,
      ),
    )}`,
  );
  console.log(`  least heap in use ${fifths((part) => Math.min(...part.map(({ heap }) => heap)))}`);
  console.log(faults.length === 0 ? "No pull request is wrong." : faults.join("\n"));
  if (faults.length > 0) process.exitCode = 1;
  await Promise.all([site.close(), sender.stop()]);
}

async function throughput() {
  for (const processes of [1, 2, 3]) {
    const site = await openSite(Math.max(6, scaled(12)), 6, 10_000, { workers: 1, push_delay_seconds: 0 });
    await Promise.all(Array.from({ length: processes }, site.startProcess));
    const began = Date.now();
    for (const { github, pull } of site.pulls) await site.app.deliver(pullRequestEvent(github, pull));
    await site.idle();
    const reviewed = site.pulls.filter(({ pull }) => pull.reviewComments.length > 0).length;
    const perMinute = (reviewed * 60_000) / (Date.now() - began);
    console.log(
      `${processes} × 1 worker, 10 s a review call: ${perMinute.toFixed(1)} reviews a minute (${reviewed} made, load ${loadavg()[0]!.toFixed(1)})`,
    );
    const requests = [...new Set(site.pulls.map(({ github }) => github))].flatMap((github) => github.requests);
    const each = (api: string) => (requests.filter((request) => request.api === api).length / reviewed).toFixed(1);
    console.log(`  requests to GitHub for a review: ${each("rest")} REST, ${each("graphql")} GraphQL`);
    await site.close();
  }
}

try {
  for (const part of [storm, throughput]) if (positionals.length === 0 || positionals.includes(part.name)) await part();
} finally {
  await Promise.all(everyProcess.map((each) => each.end("SIGKILL")));
  await postgres.stop();
  rmSync(dir, { recursive: true, force: true });
}
process.exit();
