import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { onTestFinished } from "vitest";

/** Contents by path. `null` deletes. */
export type Edits = Record<string, string | Uint8Array | null>;

/** A folder that is removed when the test ends. */
export function scratch(): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "inquest-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** With this many edits, one pack is much quicker to write than a file for each. */
const MANY_EDITS = 100;

/** One date for all, so that tests with the same edits get the same commits, whose diffs the stand-ins remember. */
const DATE = `${Math.floor(Date.now() / 1000)} +0000`;

function openRepo(dir: string) {
  const env = {
    GIT_AUTHOR_DATE: DATE,
    GIT_COMMITTER_DATE: DATE,
    PATH: process.env.PATH,
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    // Each commit would start one more process, and wait for the disk.
    GIT_CONFIG_COUNT: "2",
    GIT_CONFIG_KEY_0: "maintenance.auto",
    GIT_CONFIG_VALUE_0: "false",
    GIT_CONFIG_KEY_1: "core.fsync",
    GIT_CONFIG_VALUE_1: "none",
    GIT_AUTHOR_NAME: "test",
    GIT_AUTHOR_EMAIL: "test@example.com",
    GIT_COMMITTER_NAME: "test",
    GIT_COMMITTER_EMAIL: "test@example.com",
  };
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: dir, env, encoding: "utf8", maxBuffer: 2 ** 30, stdio: "pipe" });
  const write = (edits: Edits) => {
    for (const [path, content] of Object.entries(edits)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      if (content === null) rmSync(join(dir, path));
      else writeFileSync(join(dir, path), content);
    }
  };
  /** `time` is in seconds since the epoch, and holds for later commits too. */
  const commit = (edits: Edits, message = "change", time?: number) => {
    if (time !== undefined) Object.assign(env, { GIT_COMMITTER_DATE: `${time} +0000` });
    write(edits);
    const packed = Object.keys(edits).length > MANY_EDITS ? "-c core.bigFileThreshold=1 -c pack.compression=0" : "";
    // A process as large as a test's starts another slowly, so a shell starts these three.
    const script = `git ${packed} add --all && git commit --quiet --allow-empty --message "$0" && git rev-parse HEAD`;
    return execFileSync("sh", ["-c", script, message], { cwd: dir, env, encoding: "utf8", stdio: "pipe" }).trim();
  };
  return { dir, git, write, commit };
}

export type Repo = ReturnType<typeof openRepo>;

function filesIn(dir: string): Edits {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [relative(dir, path), readFileSync(path)]));
}

/** A real repository on the branch `main`, untouched by the machine's git configuration. */
export function createRepo(dir = scratch()): Repo {
  const repo = openRepo(dir);
  repo.git("init", "--quiet", "--initial-branch=main", "--template=");
  return repo;
}

const MAX_REMEMBERED_CHARS = 5000;
const built = new Map<string, { files: Edits; baseSha: string; headSha: string }>();

/** `base` on main, and `change` on the branch `feature`. Many tests ask for the same, and those get a copy. */
export function createBranches(base: Edits, change: Edits, dir = scratch()) {
  const key = JSON.stringify([base, change]);
  const known = built.get(key);
  if (known) {
    const repo = openRepo(dir);
    repo.write(known.files);
    return { repo, baseSha: known.baseSha, headSha: known.headSha };
  }
  const repo = createRepo(dir);
  const baseSha = repo.commit(base);
  repo.git("switch", "--quiet", "--create", "feature");
  const headSha = repo.commit(change);
  if (key.length < MAX_REMEMBERED_CHARS) built.set(key, { files: filesIn(dir), baseSha, headSha });
  return { repo, baseSha, headSha };
}
