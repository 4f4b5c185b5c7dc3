import { describe, expect, it, onTestFinished } from "vitest";
import { readPullRequest } from "../../../src/adapters/forge/github/pull-request.js";
import { openPullRequest } from "../../../src/adapters/forge/github/workspace.js";
import { LAST_COMMIT, open } from "../../adapters/git/open.js";
import { patchContext } from "../../../src/adapters/git/patch-context.js";
import { createRepo } from "../../support/git.js";
import { hosted } from "../../support/hosted.js";
import { draft, runReview, submitted } from "../../support/pipeline.js";

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 12\n`;
type Files = Record<string, string | Buffer>;
const BEFORE = { "edited.cs": utf16("int one = 1;\r\n"), "converted.cs": utf16("int two = 2;\r\n") };
const AFTER = {
  "edited.cs": utf16("int one = 2;\r\n"),
  "converted.cs": "int two = 2;\n",
  "big-endian.ps1": utf16("Remove-Item $path\r\n").swap16(),
  "unknown.wsf": utf16("Run wipe\r\n"),
  "latin.py": Buffer.from("wipe('caf\xe9')\n", "latin1"),
  Jenkinsfile: "// \0\nsh 'deploy everything'\n",
  "seed.sql": pointer,
  "logo.png": pointer,
};

const SOURCES = {
  async commits(before: Files, after: Files) {
    const repo = createRepo();
    repo.commit(before);
    repo.commit(after);
    return (await open(repo.dir, LAST_COMMIT)).pr;
  },
  async "the work tree"(before: Files, after: Files) {
    const repo = createRepo();
    repo.commit(before);
    repo.write(after);
    return (await open(repo.dir, { kind: "work_tree" })).pr;
  },
  async "a patch"(before: Files, after: Files) {
    const repo = createRepo();
    repo.commit(before);
    repo.commit(after);
    return patchContext(repo.git("diff", "--text", "HEAD~"), undefined);
  },
  async "GitHub's API"(before: Files, after: Files) {
    const { client, name, github } = await hosted(before, after, { servesGit: false });
    const workspace = await openPullRequest(client, await readPullRequest(client, name, 1), { token: github.token });
    onTestFinished(() => workspace.close());
    return workspace.pr;
  },
};

it.each(Object.entries(SOURCES))("from %s, only a file whose real content was read is reviewed", async (_, source) => {
  const options = { fail_on: "major", send_untracked: true };
  const { report, sent } = await runReview({ ports: { pr: await source(BEFORE, AFTER) }, options });
  expect(Object.fromEntries(report.files.map((file) => [file.path, `${file.outcome}: ${file.reason}`]))).toEqual({
    "edited.cs": expect.stringMatching(/^unreviewed: .*UTF-16.*UTF-8/),
    "big-endian.ps1": expect.stringMatching(/^unreviewed: .*UTF-16/),
    "unknown.wsf": expect.stringMatching(/^unreviewed: .*UTF-16/),
    "latin.py": expect.stringMatching(/^unreviewed: line 1 .*UTF-8/),
    "seed.sql": expect.stringMatching(/^unreviewed: .*Git LFS/),
    "logo.png": "excluded: binary",
    "converted.cs": "reviewed: null",
    Jenkinsfile: "reviewed: null",
  });
  expect(report.gate).toBe("pending");
  // One odd byte keeps nothing else in the file from the model.
  expect(sent).toMatch(/deploy everything[^]*wipe\('caf/);
  expect(sent).not.toMatch(/oid sha256|o␀n␀e/);
});

it.each(["commits", "the work tree", "GitHub's API"] as const)(
  "from %s, no suggestion drops a byte-order mark",
  async (source) => {
    const fix = (call: string) =>
      draft({ file: "a.cs", title: call, evidence: `${call}(1);`, replacement: `${call}(2);` });
    const pr = await SOURCES[source](
      { "a.cs": "old();\n" },
      { "a.cs": `\uFEFFopen(1);\n${"\n".repeat(9)}close(1);\n` },
    );
    const { report } = await runReview({ ports: { pr }, script: { review: submitted([fix("open"), fix("close")]) } });
    expect(report.generalFindings.map(({ replacement }) => replacement)).toEqual([undefined, "close(2);"]);
  },
);

describe("a notebook", () => {
  const notebook = (code: string, output: string, count = 1) => {
    const outputs = [{ data: { "image/png": `PLOT${count}`.repeat(4000), "text/plain": [output] } }];
    const cell = { cell_type: "code", execution_count: count, metadata: {}, outputs, source: ["import os\n", code] };
    return { "a.ipynb": JSON.stringify({ cells: [cell], nbformat: 4 }, null, 1) };
  };
  const base = notebook("mean = total / count", "OUTPUT one");

  it("has its cells reviewed on their real lines, without the outputs", async () => {
    const head = notebook("mean = total / 0", "OUTPUT two", 2);
    const script = { review: submitted([draft({ file: "a.ipynb", evidence: "mean = total / 0" })]) };
    const { report, sent } = await runReview({ base, head, script });
    const line = head["a.ipynb"].split("\n").findIndex((text) => text.includes("total / 0")) + 1;
    expect(report).toMatchObject({ status: "complete", generalFindings: [{ line, anchor: { line } }] });
    expect(sent).not.toMatch(/PLOT|OUTPUT/);
  });

  it("that was only run again costs no call", async () => {
    const { calls, file } = await runReview({ base, head: notebook("mean = total / count", "OUTPUT two", 2) });
    expect([calls, file("a.ipynb")]).toMatchObject([
      [],
      { outcome: "excluded", reason: expect.stringContaining("outputs") },
    ]);
  });

  it("still has a secret in an output reported", async () => {
    const token = ["ghp", "x7Kq2mWv9RtB4nLc8ZpY3hJd6FsA1eGu5oXi"].join("_");
    const { report, sent } = await runReview({ base, head: notebook("mean = total / count", token, 2) });
    expect(report.generalFindings).toMatchObject([{ ruleId: "secrets/provider-token" }]);
    expect(sent).not.toContain(token);
  });

  it("cannot hide a cell by laying it out like an output", async () => {
    const head = { "a.ipynb": '{"cells": [{\n   "outputs": [\n    ], "source": [\n    "wipe()"\n   ]\n}]}\n' };
    expect((await runReview({ base: {}, head })).sent).toContain("wipe()");
  });
});
