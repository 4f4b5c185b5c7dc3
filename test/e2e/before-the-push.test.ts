import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { parse } from "yaml";
import { CheckoutFindings } from "../../src/adapters/checkout/findings.js";
import { openLocal } from "../../src/adapters/index.js";
import type { Report, reportForAgent } from "../../src/core/index.js";
import { createBranches, createRepo, scratch } from "../support/git.js";
import { testEnv } from "../support/in-process.js";
import { type Script, startModelServer } from "../support/model-server.js";
import { hang } from "../support/model-server/answers.js";
import { inquest } from "../support/product.js";
import { generalFinding, report } from "../support/report.js";
import { CORRECTED, INVERTED, inverted, pay, refund, reviewOf, UNKEYED, unkeyed } from "../support/scene.js";

const KEY = ["a", "dummy", "key", "of", "some", "length"].join("-");
const EVAL = "export const run = (request) => eval(request.body);\n";
const dist = (name: string) => join(testEnv().INQUEST_TEST_DIST!, name);
const asSavedOnWindows = (text: string) => `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`;
const idIn = (output: string, place: string) => new RegExp(`${place} · id (\\w{8})`).exec(output)![1]!;

/** It reports both defects every time. One whose quote is no longer in the file is dropped, as any such finding is. */
const INSISTENT: Script = { review: reviewOf({ ...inverted, replacement: `  ${CORRECTED}` }, unkeyed) };

async function branch(script = INSISTENT) {
  const change = { "src/pay.ts": asSavedOnWindows(pay(INVERTED)), "src/refund.ts": refund(UNKEYED) };
  const { repo } = createBranches({ "src/pay.ts": asSavedOnWindows(pay("charge(amount);")) }, change);
  const model = await startModelServer(script, { apiKey: KEY });
  onTestFinished(() => model.close());
  const env = {
    ...{ INQUEST_API_KEY: KEY, INQUEST_BASE_URL: model.url, INQUEST_DISABLE_RULES: "tests" },
    ...{ INQUEST_STORE: "none", INQUEST_SANDBOX: "none", INQUEST_FAIL_ON: "major" },
  };
  return { repo, model, env, read: (path: string) => readFileSync(join(repo.dir, path), "utf8") };
}

describe("a developer before the push", () => {
  it("reviews the branch, applies one fix, dismisses the other finding, and passes the gate", async () => {
    const { repo, env, read } = await branch();
    const run = (...args: string[]) => inquest(args, { cwd: join(repo.dir, "src"), env });
    const flat = ({ stdout }: { stdout: string }) => stdout.replace(/\s+/g, " ");

    expect(flat(await run("review"))).toContain("run `inquest review --base main`");
    const first = await run("review", "--base", "main");
    expect([first.code, first.stdout.includes("LEFT_OUT")]).toEqual([1, false]);
    const [payId, refundId] = [idIn(first.stdout, "src/pay.ts:3"), idIn(first.stdout, "src/refund.ts:2")];
    expect(first.stderr).toContain(`writes the fix of ${payId}.`);

    expect(await run("apply", payId)).toMatchObject({ code: 0, stdout: expect.stringContaining("src/pay.ts") });
    expect(read("src/pay.ts")).toBe(asSavedOnWindows(pay(CORRECTED)));
    expect(await run("apply", payId)).toMatchObject({ code: 2, stderr: expect.stringContaining("have changed") });
    expect((await run("dismiss", refundId, "The gateway", "keys refunds.")).code).toBe(0);

    const committed = await run("review", "--base", "main");
    expect(committed.code).toBe(1);
    expect(flat(committed)).toContain("edits to src/pay.ts were left out. Add --work-tree");

    const last = await run("review", "--base", "main", "--work-tree", "--format", "json");
    expect(last.code).toBe(0);
    expect(JSON.parse(last.stdout)).toMatchObject({
      files: [{ path: "src/pay.ts" }, { path: "src/refund.ts" }],
      findings: [{ state: "dismissed", stateReason: "The gateway keys refunds." }],
      generalFindings: [],
      notices: [],
    });
  });

  it("has a dismissal last through the hook while its line does, and can take it back", async () => {
    const [hook] = parse(readFileSync(new URL("../../.pre-commit-hooks.yaml", import.meta.url), "utf8"));
    const [entry, ...args] = [...hook.entry.split(" "), ...hook.args];
    expect(entry).toBe("dist/cli.js");
    const repo = createRepo();
    const run = (...words: string[]) => inquest(words, { cwd: repo.dir });
    const commit = (text: string) => (repo.write({ "run.js": text }), repo.git("add", "."), run(...args));

    const id = idIn((await commit(EVAL)).stdout, "run.js:1");
    expect((await run("apply", id)).stderr).toContain("FIX_UNAVAILABLE");
    await run("dismiss", id.toUpperCase());
    expect((await commit(`// Moved.\n\n${EVAL}`)).code).toBe(0);
    expect((await commit(EVAL + EVAL.replace("run", "second"))).code).toBe(1);
    expect((await commit(EVAL.replace("body", "query"))).code).toBe(1);
    await run("dismiss", "--undo", id);
    expect((await commit(EVAL)).code).toBe(1);
  });

  it("can still apply a fix after the hook has warned of missing tests on its line", async () => {
    const { repo, env, read } = await branch();
    const run = (...args: string[]) => inquest(args, { cwd: repo.dir, env: { ...env, INQUEST_DISABLE_RULES: "" } });
    const id = idIn((await run("review", "--base", "main")).stdout, "src/pay.ts:3");
    expect((await run("review", "--base", "main", "--no-model")).stdout).toContain("src/pay.ts:3: Logic changed");
    expect((await run("apply", id)).code).toBe(0);
    expect(read("src/pay.ts")).toContain(CORRECTED);
  });

  it("gets a linter's result on an untracked file, unless a model takes part that may not see the file", async () => {
    const { repo, model, env } = await branch({});
    repo.write({ "new/src/pay.ts": "const unused = 1;\n" });
    const physicalLocation = { artifactLocation: { uri: "new/src/pay.ts" }, region: { startLine: 1 } };
    const results = [{ message: { text: "CANARY is unused." }, locations: [{ physicalLocation }] }];
    const sarif = join(scratch(), "lint.sarif");
    writeFileSync(sarif, JSON.stringify({ runs: [{ tool: { driver: { name: "Lint" } }, results }] }));
    const linted = async (...flags: string[]) => {
      const args = ["review", "--base", "main", "--work-tree", "--linter-reports", sarif, "--format", "json"];
      const { warnings } = JSON.parse((await inquest([...args, ...flags], { cwd: repo.dir, env })).stdout) as Report;
      return warnings.map(({ file }) => file);
    };
    expect(await linted("--no-model")).toEqual(["new/src/pay.ts"]);
    expect(await linted()).toEqual([]);
    expect(model.calls.map(({ text }) => text).join()).not.toContain("CANARY");
    expect(await linted("--send-untracked")).toEqual(["new/src/pay.ts"]);
  });

  it("gets a tested fix in all its places, in preference to the replacement", async () => {
    const repo = createRepo();
    repo.commit({ "a.js": "one\ntwo\n", "b.js": "three\n" });
    const fix = [
      { file: "a.js", line: 2, before: "two", after: "2" },
      { file: "b.js", line: 1, before: "three", after: "3" },
    ];
    const proof = { status: "reproduced" as const, files: [], command: "", expect: "", output: "", fixVerified: true };
    const place = { file: "a.js", line: 1, endLine: 1, evidence: "one" };
    const finding = generalFinding({ ...place, replacement: "1", proof: { ...proof, fix } });
    const workspace = await openLocal(repo.dir, { kind: "work_tree" });
    onTestFinished(() => workspace.close());
    await (await CheckoutFindings.at(repo.dir)).keep(report({ generalFindings: [finding] }), workspace.pr);
    expect((await inquest(["apply", finding.id, "--repo", repo.dir])).code).toBe(0);
    expect(["a.js", "b.js"].map((path) => readFileSync(join(repo.dir, path), "utf8"))).toEqual(["one\n2\n", "3\n"]);
  });

  it("does not review what the base gained after the branch left it", async () => {
    const { repo } = createBranches({ "a.js": "1;\n" }, { "b.js": "2;\n" });
    repo.git("switch", "--quiet", "main");
    repo.commit({ "later.js": "3;\n" });
    repo.git("switch", "--quiet", "feature");
    repo.write({ "new.js": "4;\n" });
    const { stdout } = await inquest(["review", "--base", "main", "--work-tree", "--format", "json"], {
      cwd: repo.dir,
    });
    expect((JSON.parse(stdout) as Report).files.map(({ path }) => path)).toEqual(["b.js", "new.js"]);
  });

  it("is told what is wrong with a command", async () => {
    const { dir } = createRepo();
    for (const [args, message] of [
      [["review", "--work-tree", "--staged"], "--work-tree and --staged"],
      [["review", "--work-tree", "--base", "a", "--head", "b"], "--work-tree and --head"],
      [["apply", "0123abcd"], "FINDING_NOT_FOUND"],
      [["dismiss", ""], "too short"],
      [["dismiss", "0123abcd", "--repo", scratch()], "NOT_A_REPOSITORY"],
    ] as const)
      expect(await inquest([...args], { cwd: dir })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(message),
      });
  });
});

type Result = ReturnType<typeof reportForAgent> & { review_id: string };

/** The server starts in another folder, as hosts start it. */
async function connect(env: Record<string, string>) {
  const client = new Client({ name: "test", version: "1" });
  const args = [dist("cli.js"), "mcp"];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env, cwd: scratch(), stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  const call = async (name: string, input: Record<string, unknown>, options?: Parameters<Client["callTool"]>[1]) =>
    (await client.callTool({ name, arguments: input }, options)).structuredContent as Result;
  return { client, call };
}

describe("an agent with the official MCP client", () => {
  it("reviews, fixes, dismisses, and gets a clean second review", async () => {
    const { repo, env } = await branch();
    const { client, call } = await connect(env);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["review", "get_review", "dismiss"]);
    const input = { repo: repo.dir, base: "main" };

    const steps: unknown[] = [];
    const first = await call("review", input, { onprogress: ({ message }) => void steps.push(message) });
    expect(steps).toContainEqual(expect.stringContaining("Reviewing"));
    expect(first).toMatchObject({ clean: false, gate: "fail", findings: [{ title: unkeyed.title }, { line: 3 }] });
    const { file, before, after } = first.findings[1]!.edits![0]!;
    repo.write({ [file]: readFileSync(join(repo.dir, file), "utf8").replace(before, after) });
    await call("dismiss", { repo: repo.dir, id: first.findings[0]!.id, reason: "The gateway keys refunds." });

    repo.write({ "src/new.ts": "export const created = 1;\n" });
    expect(await call("review", input)).toMatchObject({ clean: false, notes: [expect.stringContaining("src/new.ts")] });
    repo.git("add", "-N", "src/new.ts");
    const { review_id, status } = await call("review", { ...input, wait_seconds: 0 });
    expect(status).toBe("running");
    expect(await call("get_review", { review_id })).toMatchObject({ clean: true, gate: "pass", findings: [] });
    expect(await call("get_review", { review_id: first.review_id })).toEqual(first);

    const blank = await call("review", { repo: repo.dir, base: "", staged: true });
    expect(await call("get_review", { review_id: "" })).toEqual({ ...blank, status: "skipped" });

    for (const [name, bad, message] of [
      ["review", { ...input, base: KEY }, "REF_NOT_FOUND"],
      ["review", { ...input, send_untracked: true }, "send_untracked"],
      ["get_review", { review_id: "other" }, "TASK_NOT_FOUND"],
    ] as const) {
      const result = await client.callTool({ name, arguments: bad });
      expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringContaining(message) }] });
      expect(JSON.stringify(result)).not.toContain(KEY);
    }
  });

  it("stops a review by cancelling the call, by asking, or by leaving", async () => {
    const { repo, model, env } = await branch({ review: hang() });
    const { client, call } = await connect(env);
    const input = { repo: repo.dir, base: "main" };
    const asked = (times: number) =>
      vi.waitFor(() => expect(model.calls.filter(({ stage }) => stage === "review")).toHaveLength(times), 30_000);
    const stopped = { clean: false, notes: expect.arrayContaining([expect.stringMatching(/cancelled/)]) };

    const controller = new AbortController();
    const waiting = call("review", input, { signal: controller.signal });
    await asked(1);
    controller.abort();
    await expect(waiting).rejects.toThrow();
    expect(await call("get_review", {})).toMatchObject(stopped);

    await call("review", { ...input, wait_seconds: 0 });
    await asked(2);
    expect(await call("get_review", { cancel: true })).toMatchObject(stopped);
    await client.close();

    // The client would also send a signal, so here only the input closes.
    const child = spawn(process.execPath, [dist("cli.js"), "mcp"], { env: { PATH: testEnv().PATH, ...env } });
    onTestFinished(() => void child.kill("SIGKILL"));
    const done = once(child, "exit");
    const send = (id: number, method: string, params: object) =>
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    send(1, "initialize", {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "test", version: "1" },
    });
    send(2, "tools/call", { name: "review", arguments: { ...input, wait_seconds: 0 } });
    await asked(3);
    child.stdin.end();
    expect(await done).toEqual([0, null]);
  });

  it("costs the Action and the other commands nothing", () => {
    const reaches = (entry: string, imports: RegExp) => {
      const files = new Set([entry]);
      for (const file of files) {
        const code = readFileSync(dist(file), "utf8");
        if (code.includes("@modelcontextprotocol/")) return true;
        for (const [, name] of code.matchAll(imports)) files.add(name!);
      }
      return false;
    };
    const all = /(?:from |import |import\()"\.\/([\w-]+-[A-Z\d]{8}\.js)"/g;
    const allButMcp = /(?:from |import |import\()"\.\/(?!mcp-)([\w-]+-[A-Z\d]{8}\.js)"/g;
    expect([reaches("index.js", all), reaches("cli.js", allButMcp), reaches("cli.js", all)]).toEqual([
      false,
      false,
      true,
    ]);
  });
});
