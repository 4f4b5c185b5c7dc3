import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { guarded, unguarded } from "../../../src/adapters/forge/gitlab/quick-actions.js";
import { createForge } from "../../../src/adapters/index.js";
import { type InlineComment, readDecisions } from "../../../src/core/index.js";
import { forgeContract, startPull } from "../../forge/contract.js";
import { startGitLab } from "../../support/gitlab/index.js";
import { BASE, CHANGE } from "../../support/hosted-life.js";

type GitLab = Awaited<ReturnType<typeof startGitLab>>;

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");
const at = (path: string, side: "head" | "base", line: number, endLine = line) => ({ path, side, line, endLine });

async function postReview(
  { forge, number }: GitLab,
  places: Omit<InlineComment, "findingId" | "body">[],
  body = "See.",
) {
  const pull = await forge.readPullRequest(number);
  const comments = places.map((place, id) => ({ ...place, findingId: `f${id}`, body }));
  await forge.apply(pull, { kind: "create_review", commitId: pull.headSha, body: "A review.", comments });
}

async function reviewed(prepare: (gitlab: GitLab) => unknown = () => undefined) {
  const pull = await startPull(startGitLab);
  const gitlab = pull.host as GitLab;
  prepare(gitlab);
  await pull.review();
  return { ...pull, gitlab, project: gitlab.project };
}

forgeContract("GitLab", startGitLab);

it("shows a bot's decisions to a review under another account", async () => {
  const { say, gitlab } = await reviewed();
  await say("maintainer", "/inquest remember Amounts are in cents.");
  const issues = gitlab.forge.issues!;
  const read: typeof issues.read = async (...args) => {
    const { opening, comments, ...issue } = await issues.read(...args);
    const others = comments.map((comment) => ({ ...comment, byViewer: false }));
    return { ...issue, opening: { ...opening, byViewer: false }, comments: others };
  };
  const decisions = await readDecisions({ ...gitlab.forge, issues: { ...issues, read } });
  expect(decisions).toMatchObject([{ text: "Amounts are in cents." }]);
});

describe("threads on GitLab", () => {
  it("lie on added, removed and unchanged lines, in files that are renamed, new or deleted", async () => {
    const edited = numbered(40).replace("line 9\n", "one\ntwo\nthree\n").replace("line 30\n", "");
    const gitlab = await startGitLab(
      { "old.txt": numbered(40), "gone.txt": "a\nb\n" },
      { "old.txt": null, "new.txt": edited, "gone.txt": null, "added.txt": "x\ny\n" },
    );
    const places = [
      ...[
        at("new.txt", "head", 9, 11),
        at("new.txt", "base", 9),
        at("new.txt", "head", 8, 13),
        at("new.txt", "head", 1),
      ],
      ...[at("new.txt", "head", 20), at("new.txt", "head", 41), at("new.txt", "base", 29, 30)],
      ...[at("gone.txt", "base", 1, 2), at("added.txt", "head", 1, 2)],
    ];
    await postReview(gitlab, places);
    const { project, forge, number } = gitlab;
    expect(project.discussions.map(({ position }) => project.lineAt(position!)!.text)).toEqual([
      ...["+three", "-line 9", " line 11", " line 1", " line 18", " line 40", "-line 30", "-b", "+y"],
    ]);
    const { threads } = await forge.readConversation(number);
    expect(threads.map(({ place }) => ({ path: place!.path, side: place!.side, ...place!.lines }))).toEqual(places);
  });

  it("are all posted but the one that GitLab rejects", async () => {
    const gitlab = await startGitLab(BASE, CHANGE);
    const posting = postReview(gitlab, [
      at("src/pay.ts", "head", 99),
      at("unchanged.ts", "head", 1),
      at("src/pay.ts", "head", 3),
    ]);
    await expect(posting).rejects.toMatchObject({ kind: "rejected" });
    expect(gitlab.project.discussions).toHaveLength(1);
  });

  it("offer a suggestion in GitLab's form, and put the status in the merge request's pipeline", async () => {
    const { threadOf, project } = await reviewed(({ project }) =>
      Object.assign(project, { pipelineId: 55, readsWithoutDiff: 3 }),
    );
    expect((await threadOf(0)).first.body).toContain("```suggestion:-0+0\n  if (amount > 0)");
    expect(project.statuses).toMatchObject([{ name: "inquest/default", status: "failed", pipeline_id: 55 }]);
  });

  it("are not dismissed by a push that resolves them", async () => {
    const pull = await reviewed(({ project }) => (project.pushesResolve = true));
    pull.host.push({ "src/pay.ts": CHANGE["src/pay.ts"].replace("  if", "    if") });
    await pull.review();
    expect([(await pull.threadOf(0)).resolved, await pull.gate()]).toEqual([true, "fail"]);
  });

  it("are dismissed by a developer's thumbs-down, and not by a guest's, an outsider's or an internal note", async () => {
    const pull = await reviewed();
    const { id } = (await pull.threadOf(0)).first;
    const { emoji } = pull.project.note(id);
    emoji.push(...["stranger", "outsider"].map((username) => ({ name: "thumbsdown", user: { username } })));
    pull.project.add("maintainer", "/inquest dismiss A secret reason.", pull.project.holding(id)).internal = true;
    await pull.review();
    expect(await pull.gate()).toBe("fail");
    emoji.push({ name: "thumbsdown", user: { username: "author" } });
    await pull.review();
    expect(await pull.gate()).toBe("pass");
  });
});

describe("the summary on GitLab", () => {
  it("is found on a later page, after someone has replied to it", async () => {
    const pull = await reviewed(({ project }) =>
      Array.from({ length: 120 }, () => project.start("stranger", "Hello.")),
    );
    const summary = (await pull.conversation()).comments.at(-1)!;
    pull.host.comment("maintainer", "Thanks.", summary.id);
    await pull.review();
    expect(await pull.summaries()).toEqual([summary.body]);
  });
});

describe("quick actions", () => {
  const hostile = "Look.\n/merge\n\n```\n/APPROVE\n```\n\r/close\n/la\rbel ~safe\n/usr/bin stays\n// and so does this";

  it("run from no text that Inquest writes", async () => {
    const gitlab = await startGitLab(BASE, CHANGE);
    const { forge, number, project } = gitlab;
    const pull = await forge.readPullRequest(number);
    await postReview(gitlab, [at("src/pay.ts", "head", 3)], hostile);
    const first = project.discussions[0]!.notes[0]!.id;
    await forge.apply(pull, { kind: "reply", threadCommentId: first, body: hostile });
    await forge.apply(pull, { kind: "reply", body: hostile });
    await forge.apply(pull, { kind: "update_summary", commentId: first, body: hostile });
    await forge.apply(pull, {
      kind: "create_issue",
      trackingKey: "k",
      title: "A".repeat(300),
      body: hostile,
      label: "x",
    });
    await forge.issues!.comment(1, { body: hostile });
    expect(project.actions).toEqual([]);
    expect(project.note(first).body).toContain("\n/usr/bin stays\n// and so does this");
    expect((await forge.readConversation(number)).comments[0]!.body).toBe(hostile.replaceAll("\r", ""));

    project.start("maintainer", hostile);
    expect(project.actions).toEqual(["/merge", "/APPROVE", "/close", "/label ~safe"]);
  });

  it("are guarded in any text, which reads back as it was", () => {
    const piece = fc.constantFrom("/", "merge", "/merge", "\n", " ", "\t", "\u200B", "`", "```", ">", "x");
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = pieces.join("");
        expect(guarded(text)).not.toMatch(/^\s*\/merge(\s|$)/m);
        expect(unguarded(guarded(text))).toBe(text);
      }),
    );
  });

  it("never put a guard into a commit, and no suggestion is longer than GitLab applies", () => {
    expect(guarded("```suggestion:-0+0\n/merge\n```")).not.toContain("suggestion");
    expect(guarded("```suggestion:-101+0\nx\n```")).not.toContain("suggestion");
    expect(guarded("```suggestion:-100+0\n/* x */\n```")).toContain("suggestion");
  });
});

describe("requests to GitLab", () => {
  it("are repeated after a rate limit or a failed read, and a write is otherwise sent once", async () => {
    const { forge, number, faults, requests, project } = await startGitLab(BASE, CHANGE);
    faults.push(
      { at: /^GET/, status: 503 },
      { at: /^POST/, status: 429, headers: { "retry-after": "20" } },
      { at: /^POST/, status: 502, lands: true },
    );
    const posting = forge.apply(await forge.readPullRequest(number), { kind: "create_summary", body: "Hello." });
    await expect(posting).rejects.toMatchObject({ kind: "unavailable" });
    expect([requests.filter((route) => route.startsWith("POST")).length, project.discussions.length]).toEqual([2, 1]);
  });

  it("name the cause when the token is wrong, the project has moved, or the run was cancelled", async () => {
    const { forge, number, faults, settings } = await startGitLab(BASE, CHANGE);
    const expired = await createForge("gitlab", { ...settings, token: "a-job-token" });
    await expect(expired.readConversation(number)).rejects.toThrow(/401.*GITLAB_TOKEN/);
    faults.push({ at: /merge_requests/, status: 301, headers: { location: "/elsewhere" } });
    await expect(forge.readConversation(number)).rejects.toThrow("the name that the repository has now");
    await expect(forge.within({ signal: AbortSignal.abort() }).readPullRequest(number)).rejects.toMatchObject({
      code: "CANCELLED",
    });
  });

  it("read the trusted tree, set a pending status twice, and read no confidential issue", async () => {
    const { forge, number, project } = await startGitLab(BASE, CHANGE);
    await expect(forge.openShared!("acme/none")).rejects.toMatchObject({ kind: "forbidden" });
    const trusted = await forge.openShared!("acme/payments/shop");
    expect([await trusted.list(), await trusted.read("src/pay.ts"), await trusted.read("none")]).toEqual([
      ["src/pay.ts"],
      { kind: "text", text: BASE["src/pay.ts"] },
      { kind: "missing" },
    ]);
    await expect(forge.openTrusted("no/such")).rejects.toMatchObject({ code: "REF_NOT_FOUND" });

    const pull = await forge.readPullRequest(number);
    const pending = {
      kind: "set_status",
      sha: pull.headSha,
      context: "c",
      gate: "pending",
      description: "Long. ".repeat(50),
    } as const;
    await forge.apply(pull, pending);
    await forge.apply(pull, pending);
    project.issues.push({
      title: "A hole",
      description: "",
      author: "maintainer",
      labels: [],
      discussions: [],
      confidential: true,
    });
    await expect(forge.issues!.read(1)).rejects.toThrow("confidential");
  });
});

describe("the GitLab stand-in refuses", () => {
  const added = { position_type: "text", old_path: "src/pay.ts", new_path: "src/pay.ts", new_line: 3 };
  const discussions = "/projects/1/merge_requests/7/discussions";
  const end = { line_code: "0_3_3", type: "new", new_line: 3 };
  it.for([
    ["nothing that is right", discussions, {}, 201],
    ["an unchanged line with one number", discussions, { new_line: 2 }, 400],
    ["an added line with two", discussions, { old_line: 3 }, 400],
    ["a position without the old path", discussions, { old_path: undefined }, 400],
    ["a position without its commits", discussions, { start_sha: undefined }, 400],
    ["a range with a wrong line code", discussions, { line_range: { start: end, end } }, 400],
    ["a project's path that is not encoded", "/projects/acme/payments/shop/merge_requests/7/discussions", {}, 404],
    ["GitHub's word for a failed status", "/projects/1/statuses/abc", {}, 400],
  ] as const)("%s", async ([, path, change, status]) => {
    const { settings, project } = await startGitLab(BASE, CHANGE);
    const response = await fetch(settings.apiUrl + path, {
      method: "POST",
      headers: { "private-token": settings.token, "content-type": "application/json" },
      body: JSON.stringify({ body: "See.", state: "failure", position: { ...project.refs, ...added, ...change } }),
    });
    expect(response.status).toBe(status);
  });
});
