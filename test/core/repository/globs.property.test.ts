import { spawnSync } from "node:child_process";
import fc from "fast-check";
import picomatch from "picomatch";
import { expect, it } from "vitest";
import { attributeMatcherOf, matcherOf, withholderOf } from "../../../src/core/domain/paths/globs.js";
import { fuzz } from "../../support/fuzz.js";
import { createRepo } from "../../support/git.js";

const joined = (parts: fc.Arbitrary<string>, most: number, by = "") =>
  fc.array(parts, { minLength: 1, maxLength: most }).map((each) => each.join(by));

const NAMES = ["a", "b", "ab", "aab", "a1", "1", "a.b", ".a", "(a)", "a|b", "a b", "a+", "#a", "a!", "$a", "^", "a*"];
const PLAIN = ["a", "b", "1", ".b", "*", "*", "?", "[a-b]", "[^a]", "[[:digit:]]"];
const ODD = ["[!0-9]", "[!a]", "[]a]", "\\(a\\)", "|", "+", "a b", "$", "^", "\\*", "\\#"];
const SHORTHAND = [
  "{a,b}",
  "{,a}",
  "{1..3}",
  "(a)",
  "(a|b)",
  "@(a|b)",
  "?(a)",
  "+(a|b)",
  "[ab]+",
  "[!a]",
  "|b",
  "[ab]",
];

function patterns(atoms: string[]) {
  const name = joined(fc.constantFrom(...atoms), 3).filter((part) => !part.includes("**"));
  const body = joined(fc.oneof({ weight: 4, arbitrary: name }, fc.constant("**"), fc.constant("(a)")), 3, "/");
  return fc.tuple(fc.constantFrom("", "", "/"), body, fc.constantFrom("", "", "/")).map((parts) => parts.join(""));
}
const lists = (atoms: string[]) =>
  fc.array(
    fc.tuple(fc.constantFrom("", "", "!"), patterns(atoms)).map((parts) => parts.join("")),
    { minLength: 1, maxLength: 4 },
  );

const FOLDERS = ["", "a/", "b/", "(a)/", "a/b/", "a/a/", "ab/1/a/"];
const PATHS = FOLDERS.flatMap((folder) => NAMES.map((name) => folder + name));

/** What git ignores under each list. One process judges them all, each list in a folder of its own. */
function ignoredByGit(all: string[][]) {
  const repo = createRepo();
  repo.write(Object.fromEntries(all.map((list, index) => [`${index}/.gitignore`, `${list.join("\n")}\n`])));
  const input = all.flatMap((_, index) => PATHS.map((path) => `${index}/${path}\0`)).join("");
  const flags = ["-c", "core.excludesFile=", "check-ignore", "--no-index", "--stdin", "-z"];
  const { stdout } = spawnSync("git", flags, { cwd: repo.dir, input, encoding: "utf8", maxBuffer: 2 ** 30 });
  const ignored = new Set(stdout.split("\0"));
  expect(ignored.size).toBeGreaterThan(all.length);
  return all.map((_, index) => PATHS.filter((path) => ignored.has(`${index}/${path}`)));
}

it("matches what git check-ignore does", () => {
  const all = fc.sample(fc.array(patterns([...PLAIN, ...ODD]), { minLength: 1, maxLength: 2 }), fuzz(200));
  for (const [index, ignored] of ignoredByGit(all).entries()) {
    expect(PATHS.filter(matcherOf(all[index]!)), all[index]!.join("  ")).toEqual(ignored);
  }
});

it("withholds all that git ignores, unless a take-back reaches into a folder that is withheld whole", () => {
  const all = fc.sample(lists([...PLAIN, ...ODD]), fuzz(150));
  for (const [index, ignored] of ignoredByGit(all).entries()) {
    const list = all[index]!;
    const withholds = withholderOf(list);
    const takenBack = matcherOf(list.filter((each) => each.startsWith("!")).map((each) => each.slice(1)));
    expect(
      ignored.filter((path) => !withholds(path) && !(path.includes("/") && takenBack(path))),
      list.join("  "),
    ).toEqual([]);
  }
});

/** How version 1 matched. */
function firstVersion(list: string[]) {
  const rules = list.map((pattern) => {
    const negated = pattern.startsWith("!");
    const trimmed = pattern.slice(negated ? 1 : 0).replace(/\/+$/, "");
    const anchored = trimmed.includes("/");
    const glob = trimmed.replace(/^\.?\//, "");
    const options = { dot: true, nocase: true, nonegate: true, strictBrackets: true };
    return { negated, anchored, matches: picomatch(anchored ? [glob, `${glob}/**`] : `**/${glob}`, options) };
  });
  return (path: string) =>
    rules.findLast(({ anchored, matches }) =>
      anchored ? matches(path) : path.split("/").some((name) => matches(name)),
    )?.negated === false;
}

it("withholds all that version 1 withheld", () => {
  fc.assert(
    fc.property(lists([...PLAIN, ...SHORTHAND]), (list) => {
      const withholds = withholderOf(list);
      expect(PATHS.filter(firstVersion(list)).filter((path) => !withholds(path))).toEqual([]);
    }),
    fuzz(400),
  );
});

it.each([
  [["*.{js,ts}"], "a/B.TS", true],
  [["[Cc][Rr][Ee][Dd][Ee][Nn][Tt][Ii][Aa][Ll][Ss]/"], "Credentials/a.md", true],
  [["./docs"], "docs/a.md", true],
  [["*.+(js|ts)"], "a.ts", true],
  [["src/!(legacy)/**"], "src/new/a.ts", true],
  [["src/!(legacy)/**"], "src/legacy/a.ts", false],
  [["app/[id]/**"], "app/[id]/page.ts", true],
  [["{{name}}/"], "{{name}}/a.py", true],
  [["customers/**", "!customers/public/"], "customers/public/a/b.md", false],
  [["customers/", "!*.md"], "customers/a/b.md", false],
  [["app/", "!app/\\(public\\)/"], "app/(public)/page.ts", false],
])("%j on %j is %s, in any kind of list", (list, path, matches) => {
  expect([matcherOf(list)(path), withholderOf(list)(path)]).toEqual([matches, matches]);
});

it.each([
  [["*", "!*/", "!*.ts"], "a/b.csv"],
  [["a/**", "!a/**/", "!*.ts"], "a/b/c.csv"],
  [["*.csv", "!public/"], "public/a.csv"],
])("%j withholds %s, as git ignores it", (list, path) => {
  expect(withholderOf(list)(path)).toBe(true);
});

it("ends on hostile patterns of .gitattributes", () => {
  expect(attributeMatcherOf(`${"*a".repeat(12)}*b*`)("a".repeat(60))).toBe(false);
  expect(attributeMatcherOf(`${"**/a/".repeat(20)}b/*`)(`${"a/".repeat(60)}c`)).toBe(false);
});
