import { describe, expect, it } from "vitest";
import { aacrCases, parseSamples } from "../../src/eval/aacr.js";
import { choose } from "../../src/eval/harness/settings.js";

const comment = {
  note: "n",
  path: "a.c",
  side: "LEFT",
  from_line: 9,
  to_line: 4,
  category: "Performance",
  context: "repo level",
};
const sample = (more = {}) => ({
  githubPrUrl: "https://github.com/acme/shop.js/pull/12",
  source_commit: "a".repeat(40),
  target_commit: "b".repeat(40),
  comments: [comment],
  ...more,
});
const parse = (...samples: object[]) => parseSamples(JSON.stringify(samples), "samples.json");

describe("AACR-Bench's format", () => {
  it("joins a pull request's accepted and rejected comments, with their lines in order", () => {
    const label = {
      file: "a.c",
      side: "base",
      line: 4,
      endLine: 9,
      category: "Performance",
      context: "repository",
      note: "n",
    };
    expect(aacrCases(parse(sample()), parse(sample()))).toMatchObject([
      { id: "acme/shop.js#12", repository: "acme/shop.js", accepted: [label], rejected: [label] },
    ]);
  });

  it("keeps comments on other commits of a pull request apart", () => {
    const cases = aacrCases(parse(sample(), sample({ target_commit: "c".repeat(40) })), []);
    expect(cases.map(({ id }) => id)).toEqual(["acme/shop.js#12", "acme/shop.js#12@aaaaaaa...ccccccc"]);
  });

  it.each([
    [{ githubPrUrl: "https://github.com/acme/../pull/1" }, "0.githubPrUrl"],
    [{ source_commit: "main" }, "0.source_commit"],
    [{ comments: [{ ...comment, from_line: "9" }] }, "0.comments.0.from_line"],
  ])("names the field that is wrong in %j", (fault, field) => {
    expect(() => parse(sample(fault))).toThrow(`CORPUS_INVALID: samples.json is not in AACR-Bench's format (${field}`);
  });
});

describe("choosing cases", () => {
  const names = ["acme/shop#1", "acme/shop#12", "acme/SDL#1", "engine-lock", "clean"];

  it.each([
    [["shop#1"], ["acme/shop#1"]],
    [["acme/shop"], ["acme/shop#1", "acme/shop#12"]],
    [
      ["clean, sdl", "engine-*,"],
      ["acme/SDL#1", "engine-lock", "clean"],
    ],
    [["ALL", "clean"], names],
  ])("takes %j", (typed, chosen) => {
    expect(choose(names, typed, "case")).toEqual(chosen);
  });

  it("refuses a name that chooses nothing, even among good ones", () => {
    expect(() => choose(names, ["clean,engine-lok"], "case")).toThrow("Did you mean engine-lock?");
  });
});
