import { describe, expect, it } from "vitest";
import { guide } from "./guide.js";

describe("roles", () => {
  it.each([
    ["reviewer", "execute", true],
    ["architect", "none", false],
    ["security", "static", true],
    ["code", "execute", true],
  ])("%s has %s checks", async (name, checks, runs) => {
    const { role } = await guide({ body: `@principal:${name}` });
    expect(role).toMatchObject({ name, checks, preamble: expect.stringMatching(/^You are/) });
    expect(role.tools.includes("run_check")).toBe(runs);
  });

  it("lets a command beat the body, the body the instructions, and the instructions the option", async () => {
    const options = { role: "code", instructions: "@principal:architect" };
    const body = "@principal:security";
    expect((await guide({ options })).role.name).toBe("architect");
    expect((await guide({ options, body })).role.name).toBe("security");
    expect((await guide({ options, body, command: "@principal:reviewer" })).role.name).toBe("reviewer");
  });

  it("keeps the role and names the nearest when one is mistyped", async () => {
    const { role, messages } = await guide({ body: "@principal:secuirty" });
    expect(role.name).toBe("reviewer");
    expect(messages).toEqual([expect.stringMatching(/^ROLE_NOT_FOUND: .*Did you mean security/)]);
  });

  it("does not let the author choose the role when self_dismiss is off", async () => {
    const scene = { title: "@principal:architect", body: "@code-review", options: { self_dismiss: false } };
    const { role, preloaded, messages } = await guide(scene);
    expect([role.name, preloaded]).toEqual(["reviewer", ["code-review"]]);
    expect(messages).toEqual([expect.stringMatching(/^DIRECTIVES_IGNORED: .*self_dismiss/)]);
  });
});

describe("an author without write permission", () => {
  it("has every directive ignored, with one notice that repeats none of them", async () => {
    const body = "@code-review @skill:nope @file:src/app.ts @principal:architect";
    const { role, preloaded, attachments, messages } = await guide({ body, authorTrusted: false });
    expect([role.name, preloaded, attachments]).toEqual(["reviewer", [], []]);
    expect(messages).toEqual([expect.stringMatching(/^DIRECTIVES_IGNORED: [^@]*write permission/)]);
  });

  it("causes no notice by mentioning someone", async () => {
    expect((await guide({ body: "Thanks, @someone", authorTrusted: false })).messages).toEqual([]);
  });
});

describe("attachments", () => {
  it("come from the head, once each, and stay out of the trusted text", async () => {
    const scene = { head: { "docs/a.md": "CONTENT" }, body: "@file:./docs/a.md @file:docs\\a.md" };
    const { attachments, text } = await guide(scene);
    expect(attachments).toEqual([{ path: "docs/a.md", text: "CONTENT" }]);
    expect(text).not.toContain("CONTENT");
  });

  it.each([
    ["/srv/notes.txt", "absolute"],
    ["C:\\notes.txt", "absolute"],
    ["docs/../../notes.txt", "out of the repository"],
    ["docs/../.env", "sensitive"],
    ["private/a.md", "never_send"],
    ["link.md", "symbolic link"],
    ["hidden.md", "outside what the model may see"],
    ["gone.md", "no such file"],
    ["docs/", "folder"],
  ])("refuse %s, telling both the model and the report why", async (path, why) => {
    const { attachments, messages } = await guide({
      body: `@file:${path}`,
      head: { ".env": "x", "private/a.md": "x" },
      odd: { "link.md": "link", "hidden.md": "ignored" },
      options: { never_send: "private/" },
    });
    expect(attachments).toEqual([{ path: expect.any(String), note: expect.stringContaining(why) }]);
    expect(messages).toEqual([expect.stringMatching(new RegExp(`^ATTACHMENT_REFUSED: .*${why}`))]);
  });

  it("are cut at 50 KB, between characters", async () => {
    const head = { "long.md": "文".repeat(20_000), "full.md": "a".repeat(51_200) };
    const { attachments, messages } = await guide({ head, body: "@files:long.md,full.md" });
    expect(attachments.map(({ text }) => text)).toEqual(["文".repeat(17_066), head["full.md"]]);
    expect(messages).toEqual([expect.stringMatching(/^ATTACHMENT_CUT: .*long\.md/)]);
  });

  it("stop at ten", async () => {
    const head = Object.fromEntries(Array.from({ length: 13 }, (_, index) => [`f${index}.md`, "x"]));
    const { attachments, messages } = await guide({ head, body: `@files:${Object.keys(head).join(",")}` });
    expect(attachments.filter(({ text }) => text === "x")).toHaveLength(10);
    expect(messages).toEqual([expect.stringMatching(/f10\.md.*2 more files.*at most 10/)]);
  });
});
