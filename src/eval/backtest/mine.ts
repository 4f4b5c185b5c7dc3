// Finds regressions in a clone's history. A message proposes a fix, and `git blame` of the lines that the fix changed
// gives the commit that caused it.
import { streamDiff } from "../../adapters/git/diff-stream.js";
import type { Git } from "../../adapters/git/git.js";
import { basePath, type ChangedFile } from "../../core/domain/diff/change.js";
import { isSourcePath, isTestPath } from "../../core/domain/paths/language.js";
import { groupBy } from "../../core/domain/text/group.js";
import { isNoisePath } from "../../core/repository/code-map/noise.js";
import { isComment } from "../../core/repository/code-map/source-lines.js";
import { isProsePath } from "../../core/steps/prepare/risk.js";

export interface Commit {
  id: string;
  parents: string[];
  /** When it was committed, in milliseconds since the epoch. */
  time: number;
  subject: string;
  message: string;
}

export interface Regression {
  cause: Commit;
  fix: Commit;
  /** `named`: the fix's message names the cause, and blame agrees. Otherwise blame alone points to it. */
  basis: keyof typeof EVIDENCE;
  /** Where the cause wrote the lines that the fix changed, by the cause's own names and numbers. */
  path: string;
  line: number;
  endLine: number;
}

export interface Search {
  /** The commit to look back from. */
  from: string;
  commits: number;
  limit: number;
}

interface Blamed {
  commit: string;
  path: string;
  line: number;
}

const DAY_MS = 24 * 3600 * 1000;
/**
 * The kinds of evidence, best first. The weaker it is, the smaller the fix and the cause must be in changed lines of
 * code, the more of the fixed lines the cause must have written, and the sooner the fix must follow it.
 */
const EVIDENCE = {
  named: { fixLines: 300, causeLines: 3000, share: 0, days: Infinity },
  tested: { fixLines: 60, causeLines: 1000, share: 0.75, days: 365 },
  blamed: { fixLines: 20, causeLines: 600, share: 1, days: 90 },
};
const MAX_FIX_FILES = 10;
const PLACE_LINES = 20;
/** A fix that comes sooner is likely part of the same pull request, so the defect never got past a review. */
const MIN_AGE_MS = DAY_MS / 2;

const REFERENCE = /\b[\da-f]{7,64}\b|(?:#|!|\/pull\/|\/merge_requests\/|\bPR ?)(\d+)\b/gi;
const BLAMES =
  /regress|\bbr(?:oke|oken|eaks?|eakage)\b|\bintroduc(?:ed|es) (?:\w+ ){0,3}(?:in|by|with)\b|caused by|^fixes: +[\da-f]{7}|\b(?:since|after) (?:commit |PR )?(?:#\d|[\da-f]{7})/im;
const FIXES = /\b(?:(?:bug|hot)?fix(?:e[sd])?|regression|broken?|crash|panic|leak|race|deadlock|overflow)\b/i;
/** A subject that is not about the product's behaviour, or is about what a compiler or a linter finds. */
const CHORE =
  /^\W*(?:docs?|tests?|ci|chore|build|style|refactor|perf|feat|revert)\b|\b(?:typos?|spelling|comments?|doc(?:s|strings?|umentation)?|lint(?:er|ing)?|pre-commit|formatting|warnings?|unused|flak[ey]\w*|tests?|builds?|compil\w+|typing|types|type (?:hint|annotation|error)s?|mypy|pyright|merge)\b/i;
const NOT_THE_PRODUCT =
  /\.(?:json|ya?ml|toml|xml|ini|cfg|html|css|d\.ts|pyi|mk|cmake)$|(?:^|\/)(?:\.|Makefile$|Dockerfile$|(?:docs?|examples?|scripts|bench\w*)\/)/;
/** Five plain words in a row, as in a docstring or a message. */
const SENTENCE = /^\W*(?:[\w`'.,-]+ ){4}[^=({]*$/;

/** The commits that `git rev-list` gives for these arguments, newest first. */
export async function readCommits(git: Git, args: readonly string[]): Promise<Commit[]> {
  const records = await git.records([
    "rev-list",
    "--encoding=UTF-8",
    "--format=%x00%H %ct %P%x00%B%x00",
    ...args,
    "--",
  ]);
  return Array.from({ length: records.length / 3 }, (_, index) => {
    const [id = "", seconds, ...parents] = (records[index * 3 + 1] ?? "").trim().split(" ");
    const message = (records[index * 3 + 2] ?? "").trim();
    return { id, parents, time: Number(seconds) * 1000, subject: message.replace(/\r?\n.*/s, ""), message };
  });
}

function isProductCode(path: string): boolean {
  return (
    isSourcePath(path) && !isTestPath(path) && !isProsePath(path) && !isNoisePath(path) && !NOT_THE_PRODUCT.test(path)
  );
}

function isCode(text: string): boolean {
  return /\w/.test(text) && !isComment(text) && !SENTENCE.test(text);
}

function sizeOf(files: readonly ChangedFile[]): number {
  return files.reduce((sum, { additions, deletions }) => sum + additions + deletions, 0);
}

async function changedBy(
  git: Git,
  { id, parents: [parent = id] }: Commit,
): Promise<{ code: ChangedFile[]; tests: boolean }> {
  const files = (await streamDiff(git, ["diff-tree", "-r", parent, id], [])).map(({ file }) => file);
  return {
    code: files.filter(({ path, kind }) => kind === "text" && isProductCode(path)),
    tests: files.some(({ path, additions }) => isTestPath(path) && additions > 0),
  };
}

/** The old lines of code that a fix replaced. A fix that only adds, such as a guard, points to the lines around it. */
function suspectLines({ hunks }: ChangedFile, beside: boolean): number[] {
  return hunks.flatMap((hunk) => {
    const lines = hunk.lines.filter(({ text }) => isCode(text));
    const added = new Set(lines.flatMap(({ kind, text }) => (kind === "added" ? text.trim() : [])));
    // A line that only moved or was indented is not the one that was wrong.
    const replaced = lines.filter(({ kind, text }) => kind === "removed" && !added.has(text.trim()));
    const edited = added.size + replaced.length > 0;
    return (beside && edited ? lines.filter(({ kind }) => kind !== "added") : replaced).map(({ oldLine }) => oldLine);
  });
}

/** The longest run of nearby lines in one file, since a fix can also touch an import far above the defect. */
function placeAmong(lines: readonly Blamed[]): Pick<Regression, "path" | "line" | "endLine"> {
  const near = (first: Blamed): number[] =>
    lines.flatMap(({ path, line }) =>
      path === first.path && line >= first.line && line < first.line + PLACE_LINES ? line : [],
    );
  const [best] = lines.toSorted((a, b) => near(b).length - near(a).length);
  return { path: best?.path ?? "", line: best?.line ?? 0, endLine: Math.max(...(best ? near(best) : [0])) };
}

/** Blame looks through changes of white space, and through lines that moved within a commit. */
async function blame(git: Git, revision: string, path: string, lines: readonly number[]): Promise<Blamed[]> {
  if (lines.length === 0) return [];
  const flags = ["--line-porcelain", "-w", "-M", "-C", "--no-textconv", "--ignore-revs-file="];
  const output = await git.run(["blame", ...flags, ...lines.map((line) => `-L${line},${line}`), revision, "--", path]);
  return [...output.matchAll(/^([\da-f]{40,64}) (\d+) [^]*?^filename (.*)$/gm)].map(
    ([, commit = "", line, name = ""]) => ({
      commit,
      path: name,
      line: Number(line),
    }),
  );
}

class Miner {
  private readonly byId: Map<string, Commit>;
  private readonly merges: Commit[];

  constructor(
    private readonly git: Git,
    history: readonly Commit[],
  ) {
    this.byId = new Map(history.map((commit) => [commit.id, commit]));
    this.merges = history.filter(({ parents }) => parents.length === 2);
  }

  async examine(fix: Commit, basis: Regression["basis"]): Promise<Regression | undefined> {
    const limits = EVIDENCE[basis];
    const { code, tests } = await changedBy(this.git, fix);
    if (code.length > MAX_FIX_FILES || sizeOf(code) > limits.fixLines) return undefined;
    if (basis !== "named" && tests !== (basis === "tested")) return undefined;
    const onlyAdds = code.every((file) => suspectLines(file, false).length === 0);
    const beside = basis === "named" || (basis === "tested" && onlyAdds);
    const blamed: Blamed[] = [];
    for (const file of code)
      blamed.push(...(await blame(this.git, `${fix.id}^`, basePath(file), suspectLines(file, beside))));

    const suspects = [...groupBy(blamed, ({ commit }) => [commit])].sort((a, b) => b[1].length - a[1].length);
    for (const [id, lines] of suspects.filter(([, own]) => own.length >= limits.share * blamed.length)) {
      const cause = this.byId.get(id) ?? (await readCommits(this.git, ["-1", id]))[0];
      // The first commit, and the oldest of a shallow clone, seem to have written everything.
      if (cause?.parents.length !== 1) continue;
      const age = fix.time - cause.time;
      const fits = basis === "named" ? await this.names(fix, cause) : age >= MIN_AGE_MS && age <= limits.days * DAY_MS;
      if (fits && sizeOf((await changedBy(this.git, cause)).code) <= limits.causeLines)
        return { cause, fix, basis, ...placeAmong(lines) };
    }
    return undefined;
  }

  /** Whether the fix's message gives the id or the pull request's number of the commit, or of the merge that brought it. */
  private async names(fix: Commit, cause: Commit): Promise<boolean> {
    for (const [reference, number] of fix.message.matchAll(REFERENCE)) {
      const isMeant = (commit: Commit): boolean =>
        number === undefined
          ? commit.id.startsWith(reference.toLowerCase())
          : number === pullNumberOf(commit) && number !== pullNumberOf(fix);
      if (isMeant(cause)) return true;
      const merge = this.merges.find(isMeant);
      const merged = merge ? await this.git.run(["rev-list", `${merge.id}^..${merge.id}`, "--"]) : "";
      if (merged.includes(cause.id) && !merged.includes(fix.id)) return true;
    }
    return false;
  }
}

/** As GitHub, GitLab and Gitea write it into the message when they merge. */
function pullNumberOf({ subject, message }: Commit): string | undefined {
  const inSubject = /^Merge pull request #(\d+)|\([#!](\d+)\)(?: from \S+ into \S+)?$/.exec(subject);
  return inSubject?.[1] ?? inSubject?.[2] ?? /^(?:See merge request \S*!|PR-URL: \S+\/)(\d+)$/m.exec(message)?.[1];
}

/** The regressions with the best evidence come first, and among those the newest fix. Each cause is given once. */
export async function mine(git: Git, { from, commits, limit }: Search): Promise<Regression[]> {
  const history = await readCommits(git, [`--max-count=${commits}`, from]);
  const miner = new Miner(git, history);
  const single = history.filter(({ parents }) => parents.length === 1);
  const naming = single.filter(({ message }) => {
    const said = message.replace(/regression tests?/gi, "");
    return BLAMES.test(said) && FIXES.test(said) && said.search(REFERENCE) >= 0;
  });
  const fixes = single.filter(({ subject }) => FIXES.test(subject) && !CHORE.test(subject));
  const proposals = [
    ["named", naming.filter(({ subject }) => /^revert/i.test(subject) || !CHORE.test(subject))],
    ["tested", fixes],
    ["blamed", fixes],
  ] as const;
  const found: Regression[] = [];
  for (const [basis, proposed] of proposals) {
    for (const fix of proposed) {
      if (found.length === limit) return found;
      const regression = found.some((known) => known.fix === fix) ? undefined : await miner.examine(fix, basis);
      if (regression && !found.some(({ cause }) => cause.id === regression.cause.id)) found.push(regression);
    }
  }
  return found;
}
