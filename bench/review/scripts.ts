// What the scripted model says. Both reviewers are given the same three claims about the same lines.
import { dirname, extname } from "node:path/posix";
import { isTestPath, languageOf } from "../../src/core/domain/paths/language.js";
import { shownIn } from "../../test/support/large-change.js";
import type { Script } from "../../test/support/model-server.js";
import { type AddedLine, git, type Sample } from "./corpus.js";

const CLAIMS = [
  {
    category: "logic",
    title: "An empty input takes the wrong branch",
    description:
      "When the input is empty the condition still holds, so the code goes on with a value that was never set. The caller then gets a success and stores the wrong result.",
    suggestion: "Return early when the input is empty.",
  },
  {
    category: "concurrency",
    title: "Two callers at once lose an update",
    description:
      "The state is read and written back with no lock between the two steps. When two requests arrive together, the second write replaces the first, and that update is lost.",
    suggestion: "Hold the lock across the read and the write.",
  },
  {
    category: "resource",
    title: "A failure leaves its handle open",
    description:
      "If this step fails, the function leaves before it releases what it acquired above. Each failed attempt leaks one handle, until the process can open no more of them.",
    suggestion: "Release it on every way out.",
  },
];

export type Claim = (typeof CLAIMS)[number] & AddedLine;

/** The first, the middle and the last added line of code, outside tests where the change has three such lines. */
export function claimsOn(added: readonly AddedLine[]): Claim[] {
  const quotable = added.filter(({ text }) => /\w/.test(text) && text.length < 300);
  const code = quotable.filter(({ text }) => text.trim().length >= 12 && !/^\s*(\/[/*]|[*#])/.test(text));
  const source = code.filter(({ path }) => languageOf(path) && !isTestPath(path));
  const lines = [source, code].find((found) => found.length >= CLAIMS.length) ?? quotable;
  return CLAIMS.map((claim, index) => ({ ...claim, ...lines[Math.floor((index * (lines.length - 1)) / 2)]! }));
}

/** Reports each claim in the batch that shows its line. Refuters uphold by default. */
export function scriptOf(claims: readonly Claim[], planned: readonly string[] = []): Script {
  return {
    plan: { paths: planned },
    review(call) {
      const shown = new Set(shownIn(call));
      const generalFindings = claims
        .filter(({ path, line }) => shown.has(`${path}:${line}`))
        .map(({ path, text, ...claim }) => ({
          ...claim,
          file: path,
          evidence: text,
          severity: "major",
          confidence: 0.9,
        }));
      const overallRisk = generalFindings.length > 0 ? "medium" : "low";
      return { changeSummary: "A change.", overallRisk, findings: [], generalFindings };
    },
  };
}

/** Three unchanged files of the same kind as `path`, from its folder or else the nearest above it. */
export function neighboursOf({ dir, base, head }: Sample, path: string): string[] {
  const changed = new Set(git(dir, "diff", "--name-only", base, head).split("\n"));
  const kin = git(dir, "ls-tree", "-r", "--name-only", head)
    .split("\n")
    .filter((other) => extname(other) === extname(path) && !changed.has(other));
  for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
    const near = kin.filter((other) => other.startsWith(`${folder}/`));
    if (near.length >= 3) return near.slice(0, 3);
  }
  return kin.slice(0, 3);
}
