import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";
import { describe, expect, it, onTestFinished } from "vitest";
import { API_KEY, mergeGroupEvent, pullRequestEvent, workflowDispatchEvent } from "../support/action.js";
import { READ_ONLY } from "../support/github/index.js";
import { hang, httpError, thinkingOnly } from "../support/model-server.js";
import { inverted, openScene, reviewOf, type Scene, unkeyed } from "../support/scene.js";

type Run = Awaited<ReturnType<Scene["run"]>>;

const verdict = ({ outputs, code }: Run) => [outputs.status, outputs.gate, code];
const gated = { inputs: { fail_on: "major" } };
const HUGE = { "src/huge.ts": "export const x = 1;\n".repeat(120_000) };
const EVAL = { "src/run.js": "export function run(request) {\n  return eval(request.query.code);\n}\n" };

describe("status and gate", () => {
  it("a complete review fails when an open finding reaches the threshold, shown or not", async () => {
    const scene = await openScene({ script: { review: reviewOf(inverted) } });
    const run = await scene.run({ inputs: { fail_on: "major", max_findings: 0 } });
    expect(verdict(run)).toEqual(["complete", "fail", 1]);
    expect(run.writes).toEqual(["summary", "status failure"]);
    expect(scene.github.state.statuses).toMatchObject([
      { context: "inquest/default", sha: run.report!.subject.headSha },
    ]);

    expect(verdict(await scene.run({ inputs: { fail_on: "blocker" } }))).toEqual(["complete", "pass", 0]);
    expect(verdict(await scene.run())).toEqual(["complete", "pass", 0]);
  });

  it("a partial review is pending, unless a finding fails it", async () => {
    const scene = await openScene({ script: { review: reviewOf(inverted) } });
    scene.repo.commit(HUGE);
    const pending = await scene.run({ inputs: { fail_on: "blocker" } });
    expect(verdict(pending)).toEqual(["partial", "pending", 1]);
    expect(pending.writes).toContain("status pending");
    expect(scene.summary()).toContain("src/huge.ts");

    expect(verdict(await scene.run(gated))).toEqual(["partial", "fail", 1]);
    expect(verdict(await scene.run())).toEqual(["partial", "pass", 0]);
  });

  it("a fork with no key gets the rules alone: pending, unless a rule's finding fails it", async () => {
    const scene = await openScene({ pull: { fork: true }, site: { permissions: READ_ONLY } });
    const keyless = (fail_on: string) => scene.run({ inputs: { api_key: undefined, fail_on } });
    expect(verdict(await keyless("minor"))).toEqual(["rules_only", "pending", 1]);
    expect(verdict(await keyless("none"))).toEqual(["rules_only", "pass", 0]);

    scene.repo.commit(EVAL);
    const run = await keyless("minor");
    expect(verdict(run)).toEqual(["rules_only", "fail", 1]);
    expect(run.log).toMatch(/^::error .*file=src\/run\.js,line=2/m);
    expect([run.stages, run.writes]).toEqual([[], []]);
  });

  it("a change with nothing reviewable passes, with no comment", async () => {
    const scene = await openScene({ change: { "package-lock.json": "{}\n" } });
    const run = await scene.run(gated);
    expect(verdict(run)).toEqual(["skipped", "pass", 0]);
    expect([run.stages, run.writes]).toEqual([[], ["status success"]]);
  });

  it("a draft is pending and does not fail the step, unless drafts are reviewed", async () => {
    const scene = await openScene({ pull: { draft: true } });
    const run = await scene.run(gated);
    expect(verdict(run)).toEqual(["skipped", "pending", 0]);
    expect([run.stages, run.writes]).toEqual([[], []]);
    expect(verdict(await scene.run())).toEqual(["skipped", "pass", 0]);
    expect(verdict(await scene.run({ inputs: { review_drafts: true } }))).toEqual(["complete", "pass", 0]);
  });

  it("a head that moved before the run costs nothing", async () => {
    const scene = await openScene();
    const event = pullRequestEvent(scene.github, scene.pull);
    scene.repo.commit({ "README.md": "Moved.\n" });
    const run = await scene.run({ event, ...gated });
    expect(verdict(run)).toEqual(["skipped", "pending", 0]);
    expect([run.stages, run.writes]).toEqual([[], []]);
  });

  it.each<[string, (scene: Scene) => unknown]>([
    ["whose head moves", ({ repo }) => repo.commit({ "README.md": "Moved.\n" })],
    ["that is closed", ({ github, pull }) => github.as("author").close(pull)],
    ["that is locked", ({ pull }) => (pull.locked = true)],
  ])("a pull request %s during the review gets nothing", async (_name, meanwhile) => {
    const scene = await openScene();
    scene.model.script.review = () => (meanwhile(scene), reviewOf(inverted));
    const run = await scene.run(gated);
    expect(verdict(run)).toEqual(["skipped", "pending", 0]);
    expect(scene.github.requests.filter((request) => request.isWrite)).toEqual([]);
  });

  it.each([
    ["a rejected key", httpError(401), "MODEL_AUTH_FAILED"],
    ["an answer that is all thinking", thinkingOnly(), "MODEL_NO_ANSWER"],
  ])("%s fails without fail_on, and says so on the pull request", async (_name, review, code) => {
    const scene = await openScene({ script: { review } });
    const run = await scene.run();
    expect(verdict(run)).toEqual(["failed", "fail", 1]);
    expect(run.log).toMatch(new RegExp(`^::error::.*${code}`, "m"));
    expect(scene.summary()).toMatch(/failed/i);
  });
});

describe("a run", () => {
  it("sets every output", async () => {
    const run = await (await openScene()).run();
    expect(run.outputs).toEqual({
      status: "complete",
      gate: "pass",
      overall_risk: "high",
      finding_count: "1",
      general_finding_count: "1",
      dropped_count: "0",
      total_tokens: String(run.report!.usage.totalTokens),
      cost_usd: expect.stringMatching(/^0\.\d+$/),
      report_path: expect.stringMatching(/\.json$/),
      sarif_path: expect.stringMatching(/\.sarif$/),
      pr_number: String(run.report!.subject.pullNumber),
      head_sha: expect.stringMatching(/^[\da-f]{40}$/),
    });
    expect(run.sarif.runs[0].results).toHaveLength(2);
    expect(run.summary).toContain(unkeyed.rootCause);
  });

  it("needs a key on a branch of the repository, but not for Dependabot", async () => {
    const scene = await openScene();
    const run = await scene.run({ inputs: { api_key: undefined } });
    expect(verdict(run)).toEqual(["failed", "fail", 1]);
    expect(run.summary).toMatch(/API\\?_KEY\\?_MISSING/);
    expect(run.log).not.toMatch(/^\s+at /m);

    const event = pullRequestEvent(scene.github, scene.pull, { sender: "dependabot[bot]" });
    expect(verdict(await scene.run({ event, inputs: { api_key: undefined } }))).toEqual(["rules_only", "pass", 0]);
  });

  it("checks its inputs before it sends anything", async () => {
    const scene = await openScene();
    const run = await scene.run({ inputs: { fail_on: "mayor" } });
    expect(verdict(run)).toEqual(["failed", "fail", 1]);
    expect(run.log).toMatch(/^::error::OPTION_INVALID: fail_on .*Did you mean major\?/m);
    expect(scene.github.requests).toEqual([]);
  });

  it("takes its configuration from the default branch, never from the change", async () => {
    const scene = await openScene({ base: { ".github/inquest.yml": "fail_on: major\n" } });
    scene.repo.commit({ ".github/inquest.yml": "fail_on: none\n" });
    expect(verdict(await scene.run())).toEqual(["complete", "fail", 1]);
  });

  it("reviews by hand on Enterprise Server, for people with write permission only", async () => {
    const scene = await openScene({ site: { enterprise: true } });
    const manual = (sender: string, rerunBy?: string) =>
      scene.run({
        event: workflowDispatchEvent(scene.github, { sender }),
        inputs: { pr_number: scene.pull.number },
        rerunBy,
      });
    for (const refused of [await manual("stranger"), await manual("maintainer", "stranger")]) {
      expect(refused.log).toContain("GITHUB_FORBIDDEN: the run was refused: stranger has no write permission.");
      expect([refused.code, refused.stages]).toEqual([1, []]);
    }
    expect(verdict(await manual("maintainer"))).toEqual(["complete", "pass", 0]);
    expect(scene.threads()).toHaveLength(2);
  });

  it("with a read-only token goes to the job summary and annotations, where model text gives no command", async () => {
    const description = `Bad.\n::set-env name=A::b\n##[error]forged ${API_KEY}`;
    const scene = await openScene({
      site: { permissions: READ_ONLY },
      script: { review: reviewOf({ ...inverted, description }) },
    });
    const run = await scene.run();
    expect(verdict(run)).toEqual(["complete", "pass", 0]);
    expect(run.summary).toContain(inverted.title);
    expect(run.log).toMatch(
      /^::warning title=Only negative amounts are charged,file=src\/pay\.ts,line=3,endLine=3::Bad\./m,
    );
    expect(run.log).not.toMatch(/^\s*::set-env|##\[/m);
    expect(scene.github.requests.filter((request) => request.isWrite)).toHaveLength(1);
    for (const secret of [API_KEY, scene.github.token]) {
      expect(run.stdout).toContain(`::add-mask::${secret}`);
      expect(JSON.stringify([run.log, run.summary, run.report, run.sarif])).not.toContain(secret);
    }
  });

  it.each([
    ["SIGINT", "plan", ["plan"]],
    ["SIGTERM", "review", ["plan", "review"]],
    ["SIGINT", "verdict", ["plan", "review", "verdict"]],
  ] as const)("that gets %s during a %s hangs up, calls no more and posts nothing", async (signal, stage, stages) => {
    const scene = await openScene({ script: { review: reviewOf(inverted) } });
    const { child, done } = scene.start();
    // The call is never answered, so the run ends only if it hangs up.
    scene.model.script[stage] = () => (child.kill(signal), hang());
    const run = await done;
    expect(verdict(run)).toEqual(["failed", "fail", 1]);
    expect(run.log).toContain("CANCELLED");
    expect([run.stages, run.writes]).toEqual([stages, []]);
  });

  // Git itself gives up on a silent server after two minutes.
  it("that is cancelled while git waits for the server ends without waiting too", { timeout: 100_000 }, async () => {
    const scene = await openScene();
    const { child, done } = scene.start();
    scene.github.inject({ at: /info\/refs/, run: () => child.kill("SIGINT"), fault: "hang" });
    expect((await done).log).toMatch(/^::error::CANCELLED/m);
  });

  it("that is cancelled while it publishes writes no more, and fails", async () => {
    const scene = await openScene();
    const { child, done } = scene.start();
    scene.github.inject({ at: /POST .*\/reviews$/, run: () => child.kill("SIGINT"), fault: "hang" });
    const run = await done;
    expect([run.code, run.writes]).toEqual([1, ["summary"]]);
    expect(run.log).toMatch(/^::error::CANCELLED/m);
  });

  it("reaches GitHub through a proxy, and the API when the proxy refuses git", async () => {
    const scene = await openScene();
    const hosts = [new URL(scene.github.apiUrl).host];
    const tunnelled = new Set<string>();
    const proxy = createServer((_, response) => response.writeHead(403).end()).on("connect", ({ url = "" }, socket) => {
      if (!hosts.includes(url)) return void socket.destroy();
      tunnelled.add(url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(socket, connect(Number(url.split(":")[1]), "127.0.0.1"), socket, () => socket.destroy());
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    const run = await scene.run({ env: { http_proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` } });
    expect([...verdict(run), [...tunnelled], scene.threads().length]).toEqual(["complete", "pass", 0, hosts, 2]);
    expect(scene.github.requests.filter(({ api }) => api === "git")).toEqual([]);
  });

  it("under pull_request_target reviews a fork in full, at its head and by the base's configuration", async () => {
    const scene = await openScene({ pull: { fork: true, author: "stranger" }, ...gated });
    const headSha = scene.repo.commit({ ".github/inquest.yml": "exclude: [src]\n" });
    const run = await scene.run({ event: pullRequestEvent(scene.github, scene.pull, { name: "pull_request_target" }) });
    expect(verdict(run)).toEqual(["complete", "fail", 1]);
    expect(scene.pull.reviews).toMatchObject([{ commitId: headSha }]);
  });

  it("stops at a malformed pattern in the configuration, and names it, before the model sees anything", async () => {
    const scene = await openScene({ base: { ".github/inquest.yml": 'never_send: ["src/[pay"]\n' } });
    const run = await scene.run();
    expect([...verdict(run), run.stages]).toEqual(["failed", "fail", 1, []]);
    expect(run.log).toMatch(/^::error::CONFIG_INVALID.*src\/\[pay/m);
  });

  it("calls only the configured models, and says so when the refuters' one is retired", async () => {
    const inputs = { model: "claude-opus-4-8", verify_model: "claude-opus-4-1" };
    const scene = await openScene({ script: { review: reviewOf(inverted), verdict: httpError(404) }, inputs });
    await scene.run();
    expect(scene.model.calls.map(({ model }) => model)).toEqual([inputs.model, inputs.model, inputs.verify_model]);
    expect(scene.summary()).toContain("without a full cross-examination");
  });

  it("keeps time back to publish when the model never answers", async () => {
    const scene = await openScene({ script: { review: hang() } });
    const run = await scene.run({ inputs: { timeout_minutes: 0.4 } });
    expect(run.outputs.status).not.toBe("complete");
    expect(scene.summary()).toMatch(/timeout\\?_minutes/);
  });
});

describe("the merge queue", () => {
  it("gets the gate of the pull request's head, with dismissals as they stand and no model call", async () => {
    const scene = await openScene({ script: { review: reviewOf(inverted) }, ...gated });
    const queue = async () => {
      const event = mergeGroupEvent(scene.github, scene.pull);
      const run = await scene.run({ event });
      expect(run.stages).toEqual([]);
      expect(event.payload.merge_group).toMatchObject({ head_sha: scene.github.state.statuses.at(-1)!.sha });
      return [run.writes, run.code];
    };
    expect(await queue()).toEqual([["status pending"], 1]);
    await scene.run();
    expect(await queue()).toEqual([["status failure"], 1]);
    scene.github.as("maintainer").react(scene.threadOf(inverted), "-1");
    expect(await queue()).toEqual([["status success"], 0]);
    scene.repo.commit({ "src/more.ts": "export const more = 1;\n" });
    expect(await queue()).toEqual([["status pending"], 1]);
  });

  it("keeps the gate when the base moves on, and waits when a new base brings unreviewed code", async () => {
    const scene = await openScene({ script: {}, ...gated });
    const queue = async () => (await scene.run({ event: mergeGroupEvent(scene.github, scene.pull) })).writes;
    scene.repo.git("branch", "stack");
    scene.repo.commit({ "src/more.ts": "export const more = 1;\n" });
    scene.pull.base = "stack";
    await scene.run();
    scene.pull.base = "main";
    expect(await queue()).toEqual(["status pending"]);
    await scene.run();
    scene.commitToMain({ "NEWS.md": "News.\n" });
    expect(await queue()).toEqual(["status success"]);
  });

  it("passes after a clean review that left no comment", async () => {
    const scene = await openScene({ script: {}, inputs: { fail_on: "major", comment: "on_findings" } });
    expect((await scene.run()).writes).toEqual(["status success"]);
    const run = await scene.run({ event: mergeGroupEvent(scene.github, scene.pull) });
    expect([run.writes, run.code]).toEqual([["status success"], 0]);
  });
});
