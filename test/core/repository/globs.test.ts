import { expect, it } from "vitest";
import { matcherOf } from "../../../src/core/domain/paths/globs.js";

it.each([
  [["*.pem"], "a/.b/KEY.PEM", true],
  [["*.pem"], "a/key.pem.md", false],
  [["secrets/"], "a/secrets/b/c.ts", true],
  [["/secrets"], "a/secrets/c.ts", false],
  [["a/*"], "a/b/c.ts", true],
  [["**"], "a/b.ts", true],
  [["*.key"], "a\nb.key", true],
  [["docs", "!*.ts"], "docs/a.ts", false],
  [["!*.ts", "docs"], "docs/a.ts", true],
  [["docs/api", "!api"], "docs/api/a.md", false],
  [["api", "!docs/api"], "docs/api/a.md", false],
  [[], "a.ts", false],
])("%j on %j is %s", (patterns, path, matches) => {
  expect(matcherOf(patterns)(path)).toBe(matches);
});
