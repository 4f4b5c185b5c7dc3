// Has a model read from a fix what was wrong. It sees no finding, so the label cannot lean towards the review.
import { z } from "zod/v3";
import { treeSitter } from "../../adapters/syntax/tree-sitter.js";
import { openLocal } from "../../adapters/git/local.js";
import { basePath, type ChangedFile } from "../../core/domain/diff/change.js";
import type { InquestError } from "../../core/domain/errors.js";
import { withholderOf } from "../../core/domain/paths/globs.js";
import { isSourcePath } from "../../core/domain/paths/language.js";
import { clip } from "../../core/domain/text/lines.js";
import { submissionOf } from "../../core/model/submission.js";
import { untrusted, withoutHiddenText } from "../../core/model/untrusted.js";
import type { Redactor } from "../../core/ports/secrets.js";
import { openRepository } from "../../core/repository/repository.js";
import { listFiles } from "../../core/steps/brief/file-listing.js";
import { ask, type Judge } from "../judge.js";
import type { BacktestCase } from "./cases.js";
import type { Commit } from "./mine.js";

const MAX_FILES = 12;
const MAX_LISTING_CHARS = 24_000;
const MAX_MESSAGE_CHARS = 3000;

const submitDefect = submissionOf(
  "submit_defect",
  "Say what the later commit repaired.",
  z.object({ description: z.string().min(1), introduced: z.boolean() }),
);

export type Defect = { kind: "introduced" | "none"; description: string } | { kind: "failed"; error: InquestError };

interface Showing {
  clone: string;
  judge: Judge;
  redactor: Redactor;
  signal: AbortSignal;
}

/** A commit as a review would show it, with the files in `first` ahead of the rest. */
async function show(
  { clone, judge: { options }, redactor, signal }: Showing,
  commit: Commit,
  first: readonly (string | undefined)[],
): Promise<{ text: string; paths: string[] }> {
  const workspace = await openLocal(clone, { kind: "range", base: `${commit.id}^`, head: commit.id }, { signal });
  try {
    const repository = await openRepository(workspace.pr, options, redactor, treeSitter);
    const changed = workspace.pr.change.files;
    const rank = ({ path }: ChangedFile): number => (first.includes(path) ? 0 : 1);
    const files = changed
      .filter(({ path, kind }) => kind === "text" && isSourcePath(path) && !repository.reader.withheld(path))
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, MAX_FILES);
    // As in the history tool, a message could describe the withheld file that its commit changed.
    const withheld = changed.flatMap((file) => [file.path, basePath(file)]).some(withholderOf(options.never_send));
    const message = withheld ? "" : await redactor.redact(withoutHiddenText(commit.message));
    const listing = await listFiles(repository, files, false);
    const text = `${clip(message, MAX_MESSAGE_CHARS)}\n\n${clip(listing, MAX_LISTING_CHARS)}`;
    return { text: untrusted(text.trim()), paths: files.map(basePath) };
  } finally {
    await workspace.close();
  }
}

export async function defectOf(
  { clone, cause, fix, path, note }: BacktestCase,
  given: Omit<Showing, "clone">,
): Promise<Defect> {
  if (note !== undefined || !fix) return { kind: "introduced", description: note ?? "" };
  const showing = { ...given, clone };
  const later = await show(showing, fix, [path]);
  const earlier = await show(showing, cause, path === undefined ? later.paths : [path]);
  const outcome = await ask(given.judge, {
    prompt: "defect",
    material: `The earlier commit:\n${earlier.text}\n\nThe later commit:\n${later.text}`,
    label: cause.id,
    instruction: "Did the earlier commit introduce the defect?",
    submit: submitDefect,
  });
  if (outcome.kind === "failed") return outcome;
  return { kind: outcome.value.introduced ? "introduced" : "none", description: outcome.value.description };
}
