import { randomUUID } from "node:crypto";
import { readInput } from "../../adapters/files/input.js";
import { type Fixture, loadFixture } from "../../adapters/fixture/fixture.js";
import { type LocalSource, openLocal } from "../../adapters/index.js";
import { InquestError, type Options, type Report, type ReviewRequest, type Workspace } from "../../core/index.js";

export interface SourceFlags {
  repo: string;
  base?: string;
  head?: string;
  workTree?: boolean;
  staged?: boolean;
  diff?: string;
  files?: string[];
  full?: boolean;
  /** Without a value, the one that the pipeline was started for. */
  pr?: string | true;
  fixture?: string;
}

export interface Source extends Workspace {
  kind: Report["subject"]["source"];
  fixture?: Fixture;
}

const SOURCES = ["base", "staged", "diff", "files", "full", "pr", "fixture"] as const;

export function namesSource(flags: SourceFlags): boolean {
  return flags.workTree === true || SOURCES.some((name) => flags[name] !== undefined);
}

export function checkSourceFlags(flags: SourceFlags): void {
  const chosen = SOURCES.filter((name) => flags[name] !== undefined).map((name) => `--${name}`);
  if (chosen.length > 1)
    throw new InquestError("OPTION_INVALID", `${chosen.join(" and ")} each say what to review.`, "Give one.");
  const other = flags.head === undefined ? chosen.find((name) => name !== "--base") : "--head";
  if (flags.workTree && other !== undefined)
    throw new InquestError("OPTION_INVALID", `--work-tree and ${other} each say what to review.`, "Give one.");
  if (flags.head !== undefined && flags.base === undefined) {
    throw new InquestError(
      "OPTION_INVALID",
      "--head needs --base.",
      "Add the branch that it would be merged into, as in --base main.",
    );
  }
}

async function localSourceOf({ base, head, workTree, staged, diff, files, full }: SourceFlags): Promise<LocalSource> {
  if (workTree) return { kind: "work_tree", base };
  if (base !== undefined) return { kind: "range", base, head };
  if (diff !== undefined) return { kind: "diff", text: await readInput(diff) };
  if (files)
    return {
      kind: "files",
      paths: files
        .flatMap((list) => list.split(/[,\n]/))
        .map((path) => path.trim())
        .filter(Boolean),
    };
  return { kind: staged ? "staged" : full ? "full" : "work_tree" };
}

/** Opens the change that the flags name, unless it is a pull request. */
export async function openSource(
  flags: SourceFlags,
  configRef: string | undefined,
  signal: AbortSignal,
): Promise<Source> {
  if (flags.fixture !== undefined) {
    const fixture = loadFixture(flags.fixture);
    return { ...fixture, kind: "fixture", fixture, close: () => Promise.resolve() };
  }
  const source = await localSourceOf(flags);
  return { ...(await openLocal(flags.repo, source, { configRef, signal })), kind: source.kind };
}

export function requestFor({ kind, name }: Source, options: Options): ReviewRequest {
  // A patch or a branch may be anyone's work, and its message with it.
  const authorTrusted = kind === "fixture";
  return { taskId: randomUUID(), subject: { source: kind, repository: name }, options, authorTrusted };
}
