import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createForge } from "../../src/adapters/index.js";
import { type InlineComment, systemClock } from "../../src/core/index.js";
import { forgeContract, startPull } from "../forge/contract.js";
import { scratch } from "../support/git.js";
import { eventually, lacksGitea, type RealGitea, startGitea } from "../support/gitea.js";
import { BASE, CHANGE, live, serve, startReader } from "../support/hosted-life.js";
import { runInProcess } from "../support/in-process.js";

type Pull = Awaited<ReturnType<RealGitea["openPull"]>>;

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");

async function postReview({ forge, number }: Pull, places: Omit<InlineComment, "findingId" | "body">[]) {
  const pull = await forge.readPullRequest(number);
  const comments = places.map((place, id) => ({
    ...place,
    findingId: `f${id}`,
    body: `<!-- inquest:finding default f${id} -->\n\nSee.`,
  }));
  await forge.apply(pull, { kind: "create_review", commitId: pull.headSha, body: "A review.", comments });
  return (await forge.readConversation(number)).threads;
}

describe.skipIf(lacksGitea)("a real Gitea", () => {
  let gitea: RealGitea;
  beforeAll(async () => void (gitea = await startGitea()));
  afterAll(() => gitea.stop());

  forgeContract("Gitea", (base, change) => gitea.openPull(base, change));

  const run = (entry: "cli.js" | "index.js", args: string[], env: Record<string, string>) =>
    runInProcess(entry, args, {
      cwd: scratch(),
      clock: systemClock,
      env: { PATH: process.env.PATH, INQUEST_STORE: "none", INQUEST_SANDBOX: "none", GITEA_TOKEN: gitea.token, ...env },
    });

  function workflow({ repo }: Pull, name: string, payload: object) {
    const path = join(scratch(), "event.json");
    writeFileSync(path, JSON.stringify(payload));
    const place = { GITHUB_SERVER_URL: gitea.url, GITHUB_API_URL: `${gitea.url}/api/v1`, GITHUB_REPOSITORY: repo };
    return { ...place, GITEA_ACTIONS: "true", GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path };
  }

  it("takes a pull request from review to merge by the command line", async () => {
    const pull = await gitea.openPull(BASE, CHANGE, await gitea.newRepository(BASE));
    const { env } = await startReader();
    await live(pull, {
      async pushed() {
        const { code, stderr } = await run("cli.js", ["review", "--pr", `${pull.page}/files`, "--post"], env);
        expect([code, stderr]).toEqual([1, expect.stringContaining("The pull request is up to date.")]);
      },
      // As in a workflow, which finds the comment in its event.
      commented({ id, login, body }) {
        const event = {
          action: "created",
          issue: { number: pull.number, pull_request: {} },
          comment: { id, body, user: { login } },
        };
        return run("cli.js", ["review", "--post"], { ...env, ...workflow(pull, "issue_comment", event) });
      },
    });
  });

  it("takes a pull request from review to merge by its own webhooks to `serve`", async () => {
    const repo = await gitea.newRepository(BASE);
    const { url, secret } = await serve({ GITEA_URL: gitea.url, GITEA_TOKEN: gitea.token });
    const hook = { type: "gitea", active: true, events: ["pull_request", "issue_comment"] };
    await gitea.api("root", `POST /repos/${repo}/hooks`, { ...hook, config: { url, secret, content_type: "json" } });
    await live(await gitea.openPull(BASE, CHANGE, repo));
    const forged = await fetch(url, { method: "POST", headers: { "x-gitea-signature": "0".repeat(64) }, body: "{}" });
    expect(forged.status).toBe(401);
  });

  it("is reviewed by the Action in a workflow", async () => {
    const pull = await gitea.openPull(BASE, CHANGE);
    const { env } = await startReader();
    const inputs = Object.entries({ ...env, INQUEST_STORE: "none", INQUEST_SANDBOX: "none" }).map(([name, value]) => [
      name.replace("INQUEST", "INPUT"),
      value,
    ]);
    const event = {
      action: "synchronized",
      pull_request: await gitea.api("root", `GET /repos/${pull.repo}/pulls/${pull.number}`),
    };
    await run("index.js", [], {
      ...Object.fromEntries(inputs),
      RUNNER_TEMP: scratch(),
      ...workflow(pull, "pull_request", event),
    });
    expect((await pull.forge.readConversation(pull.number)).threads).toHaveLength(1);
  });

  it("starts threads on added, removed and unchanged lines of a renamed file, and two on one line", async () => {
    const base = { "old name.txt": numbered(30), "docs/a.md": "A.\n" };
    const pull = await gitea.openPull(base, {
      "old name.txt": null,
      "new name.txt": numbered(30).replace("line 9\n", "one\ntwo\n"),
    });
    const at = (side: "head" | "base", line: number, endLine = line) => ({ path: "new name.txt", side, line, endLine });
    const places = [at("head", 9, 10), at("base", 9), at("head", 12), at("head", 12)];
    await (await pull.forge.openWorkspace(await pull.forge.readPullRequest(pull.number))).close();
    const threads = await postReview(pull, places);
    expect(threads.map(({ place }) => ({ path: place!.path, side: place!.side, ...place!.lines }))).toEqual(places);
    const shown = new Map(
      (await pull.lineComments()).map(({ id, diff_hunk }) => [id, diff_hunk.split("\n").at(-1).slice(1)]),
    );
    // Gitea cuts the excerpt from a diff of the new name alone, which has no removed lines.
    expect(threads.map(({ first }) => shown.get(first.id))).toEqual(["two", "", "line 11", "line 11"]);

    await pull.comment("maintainer", "Why?", threads[3]!.first.id);
    await gitea.api("maintainer", `POST /repos/${pull.repo}/issues/comments/${threads[0]!.first.id}/reactions`, {
      content: "-1",
    });
    const after = (await pull.forge.readConversation(pull.number)).threads;
    expect(after.map(({ replies, thumbsDown }) => [replies.length, thumbsDown])).toEqual([
      [0, ["maintainer"]],
      [0, []],
      [0, []],
      [1, []],
    ]);

    await expect(pull.forge.openShared!("acme/none")).rejects.toMatchObject({ kind: "forbidden" });
    const trusted = await pull.forge.openShared!(pull.repo);
    expect(await trusted.list()).toEqual(["README.md", "docs/a.md", "old name.txt"]);
    expect(await Promise.all(["docs/a.md", "docs", "none"].map((path) => trusted.read(path)))).toEqual([
      { kind: "text", text: "A.\n" },
      { kind: "missing" },
      { kind: "missing" },
    ]);
    expect((await pull.forge.openTrusted(pull.branch)).revision).not.toBe(trusted.revision);
    await expect(pull.forge.openTrusted("no-such-branch")).rejects.toMatchObject({ code: "REF_NOT_FOUND" });
  });

  it("trusts a thread whose line has moved, keeps its dismissal, and loses no decision to a new token", async () => {
    const repo = await gitea.newRepository(BASE);
    const pull = await startPull((base, change) => gitea.openPull(base, change, repo));
    await pull.review();
    await pull.say("maintainer", "/inquest dismiss It is meant.", (await pull.threadOf(0)).first.id);
    await pull.host.push({ "src/pay.ts": `// Pays.\n\n${CHANGE["src/pay.ts"]}` });
    // Gitea stamps every comment of the thread with the time of the push.
    await eventually(async () => expect((await pull.threadOf(0)).replies[0]!.tampered).toBe(true));
    await pull.review();
    expect([await pull.gate(), (await pull.threadOf(0)).first.tampered]).toEqual(["pass", false]);

    const issues = pull.host.forge.issues!;
    const [home] = await issues.labelled("inquest-memory");
    const [decision] = (await issues.read(home!)).comments;
    await issues.comment(home!, { commentId: decision!.id, body: decision!.body });
    const later = await createForge("gitea", { ...(pull.host as Pull).settings, token: await gitea.newToken() });
    expect((await later.issues!.read(home!)).comments).toMatchObject([
      { body: decision!.body, byViewer: true, tampered: false },
    ]);
  });

  it("finds the merge base at once after the base branch was merged in, and takes no reader for a writer", async () => {
    const pull = await gitea.openPull(BASE, CHANGE, await gitea.newRepository(BASE));
    const { forge, repo, number } = pull;
    const tip = await gitea.commit(repo, { "other.txt": "Not part of the change.\n" }, { branch: "main" });
    await eventually(() => gitea.api("author", `POST /repos/${repo}/pulls/${number}/update`));
    const workspace = await forge.openWorkspace(await forge.readPullRequest(number));
    await workspace.close();
    expect(workspace.pr.change).toMatchObject({ baseSha: tip, files: [{ path: "src/pay.ts" }] });

    const writers = () => Promise.all(["Maintainer", "stranger", "nobody"].map((login) => forge.canWrite(login)));
    expect(await writers()).toEqual([true, false, false]);
    const team = await gitea.api("root", "POST /orgs/acme/teams", {
      name: "readers",
      permission: "read",
      units: ["repo.code", "repo.pulls"],
    });
    await gitea.api("root", `PUT /teams/${team.id}/members/stranger`);
    await gitea.api("root", `PUT /teams/${team.id}/repos/${repo}`);
    await expect(forge.canWrite("stranger")).resolves.toBe(false);
    await gitea.api("root", `PUT /repos/${repo}/collaborators/inquest`, { permission: "admin" });
    expect(await writers()).toEqual([true, false, false]);
  });

  it("publishes no draft: a crashed run's is deleted, and a person's is kept", async () => {
    const pull = await gitea.openPull(BASE, CHANGE);
    const place = { path: "src/pay.ts", side: "head", line: 3, endLine: 3 } as const;
    const draft = (body: string) =>
      gitea.api("inquest", `POST /repos/${pull.repo}/pulls/${pull.number}/reviews`, {
        event: "PENDING",
        body: "Later.",
        comments: [{ path: place.path, new_position: 3, body }],
      });
    await draft("<!-- inquest:finding default f0 -->\n\nSee.");
    expect(await postReview(pull, [place])).toHaveLength(1);
    await draft("A thought of my own.");
    await expect(postReview(pull, [place])).rejects.toThrow("unfinished review");
  });

  it("replies and resolves where the server is new enough, here played by the pages that people use", async () => {
    const pull = await startPull(async (base, change) => {
      const host = await gitea.openPull(base, change);
      host.front.answers.set(/^GET .*\/version$/, async () => ({ version: "1.26.0" }));
      host.front.answers.set(/^POST .*\/pulls\/comments\/(\d+)\/resolve$/, (id) => host.resolve("inquest", id));
      host.front.answers.set(/^POST .*\/pulls\/\d+\/comments\/(\d+)\/replies$/, (id, body) =>
        host.comment("inquest", JSON.parse(body).body, id),
      );
      return { ...host, forge: await createForge("gitea", host.settings) };
    });
    await pull.review();
    await pull.say("maintainer", "/inquest dismiss", (await pull.threadOf(0)).first.id);
    const { resolved, replies } = await pull.threadOf(0);
    expect([resolved, replies.at(-1)!.id > 0, replies.at(-1)!.body]).toEqual([
      true,
      true,
      expect.stringContaining("**Dismissed**"),
    ]);
  });
});
