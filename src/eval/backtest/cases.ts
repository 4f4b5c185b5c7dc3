// The cases of a backtest: mined from a clone, or read from a list.
import { basename, join } from "node:path";
import { z } from "zod/v3";
import { readInput } from "../../adapters/files/input.js";
import type { Git } from "../../adapters/git/git.js";
import { discover, realFolder, repositoryOf } from "../../adapters/git/local.js";
import { findCommit, requireCommit } from "../../adapters/git/revisions.js";
import { InquestError } from "../../core/domain/errors.js";
import { parseJson } from "../files.js";
import { type Commit, mine, readCommits, type Regression, type Search } from "./mine.js";

export interface BacktestCase extends Partial<Pick<Regression, "fix" | "path" | "line" | "endLine">> {
  id: string;
  /** As a list names it: OWNER/NAME. */
  repo?: string;
  clone: string;
  cause: Commit;
  basis: Regression["basis"] | "listed";
  /** What was wrong. Without it, a model reads that from the fix. */
  note?: string;
}

const SHORT_ID = 10;

const commit = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\da-f]{7,64}$/, "Expected a commit's hash");
const line = z.number().int().min(1).optional();

const listSchema = z
  .array(
    z
      .object({
        repo: z
          .string()
          .trim()
          .regex(/^[\w-][\w.-]*(\/(?!\.\.?(\/|$))[\w.-]+)*$/, "Expected OWNER/NAME")
          .optional(),
        cause: commit,
        fix: commit.optional(),
        path: z.string().optional(),
        from_line: line,
        to_line: line,
        note: z.string().trim().optional(),
      })
      .refine(({ fix, note }) => Boolean(fix ?? note), "Expected a fix or a note"),
  )
  .min(1);

/** A case as a list holds it. */
export type Listed = z.infer<typeof listSchema>[number];

export function shortId({ id }: Pick<Commit, "id">): string {
  return id.slice(0, SHORT_ID);
}

export async function gitAt(clone: string, signal: AbortSignal): Promise<Git> {
  return repositoryOf(await discover(realFolder(clone), signal)).git;
}

export async function minedCases(clone: string, search: Search, signal: AbortSignal): Promise<BacktestCase[]> {
  const git = await gitAt(clone, signal);
  const found = await mine(git, { ...search, from: await requireCommit(git, search.from) });
  return found.map((regression) => ({ id: shortId(regression.cause), clone, ...regression }));
}

/** The list's cases, each with an id. A commit with two defects is two cases. */
export async function readList(path: string): Promise<(Listed & { id: string })[]> {
  const list = parseJson(await readInput(path), listSchema, ([cause = ""]) => {
    const problem = `${path} is not a list of cases (${cause}).`;
    return new InquestError("CORPUS_INVALID", problem, "See docs/evaluation.md.");
  });
  const taken = new Set<string>();
  return list.map((listed) => {
    const name = `${listed.repo === undefined ? "" : `${listed.repo}#`}${shortId({ id: listed.cause })}`;
    let id = name;
    for (let number = 2; taken.has(id); number++) id = `${name}-${number}`;
    taken.add(id);
    return { ...listed, id };
  });
}

export function cloneOf({ repo }: Listed, folders: { repo: string; repos?: string }): string {
  return folders.repos === undefined || repo === undefined ? folders.repo : join(folders.repos, repo);
}

/** Finds a listed case's commits in its clone. With a note, the fix need not be there. */
export async function listedCase(
  listed: Listed & { id: string; clone: string },
  signal: AbortSignal,
): Promise<BacktestCase> {
  const { id, clone, repo, path, from_line: line, to_line: endLine = line } = listed;
  const git = await gitAt(clone, signal);
  const read = async (hash: string | undefined): Promise<Commit | undefined> => {
    const found = hash && (await findCommit(git, hash));
    return found ? (await readCommits(git, ["-1", found]))[0] : undefined;
  };
  const [cause, fix] = [await read(listed.cause), await read(listed.fix)];
  const note = listed.note || undefined;
  if (cause?.parents[0] !== undefined && (note ?? fix?.parents[0]) !== undefined)
    return { id, repo, clone, cause, fix, basis: "listed", path, line, endLine, note };
  const lacking = cause?.parents[0] === undefined ? listed.cause : listed.fix;
  throw new InquestError(
    "CORPUS_INVALID",
    `the clone ${basename(git.dir)} lacks the commit ${lacking ?? ""} or its parent, which the case ${id} needs.`,
    "Fetch it, name the clone with --repo or the folder of clones with --repos, or choose cases with --only.",
  );
}

/** The form that `--cases` reads, with what helps a person to weed the list. */
export function asListed({ repo, cause, fix, basis, path, line, endLine, note }: BacktestCase): Listed {
  const extras = { basis, cause_subject: cause.subject, fix_subject: fix?.subject };
  return { repo, cause: cause.id, fix: fix?.id, path, from_line: line, to_line: endLine, note, ...extras };
}
