// The `history` tool. It looks back from the base, so it cannot show anything newer than the change under review.
import { z } from "zod/v3";
import { lineOn } from "../domain/diff/change.js";
import { compareTexts } from "../domain/diff/compare.js";
import { clip, splitLines } from "../domain/text/lines.js";
import { optional, type Tool, type ToolOutcome } from "../model/tool.js";
import { showPath, untrusted, withoutHiddenText } from "../model/untrusted.js";
import type { FileCommit, History } from "../ports/repository.js";
import type { Redactor } from "../ports/secrets.js";
import { numbered } from "./listing.js";

const LISTED_COMMITS = 20;
const SUBJECT_CHARS = 120;
const MESSAGE_CHARS = 1500;
const PATCH_CHARS = 6000;
const MARKERS = { added: "+", removed: "-", context: " " } as const;
const WITHHELD = "(Withheld: this commit also changed a never_send file.)";
const OLDEST = "The clone's history ends here, so this may be older than it seems.";

/** The past as the model may see it: redacted, and without what a withheld file held or a commit said of one. */
export interface Past extends Omit<History, "touched"> {
  /** None for a commit that also changed a never_send file. Its words, or the lines that it moved, could be that file's. */
  message(commit: FileCommit): Promise<string | undefined>;
}

export function pastOf(
  history: History,
  redactor: Redactor,
  { isSecret, neverSend }: { isSecret: (path: string) => boolean; neverSend: ((path: string) => boolean) | undefined },
): Past {
  return {
    blame: (path, line) => history.blame(path, line),
    async log(path) {
      const commits = await history.log(path);
      // What the file held under a withheld name stays withheld, and so does the name.
      const end = commits.findIndex((commit) => [commit.path, commit.previousPath ?? commit.path].some(isSecret));
      return end < 0 ? commits : commits.slice(0, end);
    },
    async read(commit, path) {
      const content = await history.read(commit, path);
      return content.kind === "text" ? { kind: "text", text: await redactor.redact(content.text) } : content;
    },
    async message({ id, message }) {
      if (neverSend && (await history.touched(id)).some(neverSend)) return undefined;
      return redactor.redact(withoutHiddenText(message));
    },
  };
}

function heading({ id, date }: FileCommit): string {
  return `${id.slice(0, 10)} ${date}`;
}

/** Both versions are redacted whole before they are compared, since a hunk can hold a slice of a key. */
async function patchOf(past: Past, commit: FileCommit, around: string | undefined): Promise<string> {
  const { id, parent, path, previousPath = path } = commit;
  const sides = [parent === undefined ? undefined : await past.read(parent, previousPath), await past.read(id, path)];
  if (sides.some((side) => side && side.kind !== "text" && side.kind !== "missing")) return "(It is not text.)";
  const [before, after] = sides.map((side) => (side?.kind === "text" ? side.text : undefined));
  const rows = compareTexts(path, before, after).hunks.flatMap(({ lines }) => [
    ...lines.map((line) =>
      numbered(lineOn(line.kind === "removed" ? "base" : "head", line), line.text, MARKERS[line.kind]),
    ),
    "…",
  ]);
  const patch = rows.join("\n");
  const blamed = around === undefined ? 0 : patch.indexOf(`+ ${around.trimEnd()}`);
  const from = patch.length <= PATCH_CHARS ? 0 : patch.lastIndexOf("\n", blamed - PATCH_CHARS / 2) + 1;
  return `## ${showPath(path)}\n${from > 0 ? "…\n" : ""}${clip(patch.slice(from), PATCH_CHARS)}`;
}

async function showCommit(past: Past, commit: FileCommit, around?: string): Promise<ToolOutcome> {
  if (commit.shallow) return { text: `It was already so at ${heading(commit)}. ${OLDEST}` };
  const message = await past.message(commit);
  if (message === undefined) return { text: `${heading(commit)} ${WITHHELD}` };
  return {
    text: untrusted(`${heading(commit)}\n${clip(message, MESSAGE_CHARS)}\n\n${await patchOf(past, commit, around)}`),
  };
}

async function listCommits(past: Past, commits: readonly FileCommit[]): Promise<ToolOutcome> {
  const listed = commits.slice(0, LISTED_COMMITS);
  const rows = [];
  for (const commit of listed) {
    const [subject = ""] = splitLines((await past.message(commit)) ?? WITHHELD);
    rows.push(`${heading(commit)} ${commit.shallow ? OLDEST : clip(subject, SUBJECT_CHARS)}`);
  }
  const cut = listed.length < commits.length ? ` These are the last ${listed.length}; a line finds older ones.` : "";
  return { text: `${untrusted(rows.join("\n"))}\nGive a commit to see what it changed here.${cut}` };
}

const input = z.object({ path: z.string(), line: optional(z.number().int()), commit: optional(z.string()) });

/** `readBase` gives the redacted file, or the tool's refusal. */
export function historyTool(
  past: Past,
  readBase: (typed: string) => Promise<{ path: string; lines: string[] } | ToolOutcome>,
): Tool<z.infer<typeof input>> {
  const failed = (text: string): ToolOutcome => ({ text, isError: true });
  return {
    name: "history",
    description: "A file's earlier commits, or the one that wrote a line (old number).",
    input,
    async run({ path: typed, line, commit }) {
      const file = await readBase(typed);
      if ("text" in file) return file;
      const { path, lines } = file;
      if (line !== undefined && (line < 1 || line > lines.length))
        return failed(`Before the change, the file had ${lines.length} lines.`);
      const commits = await past.log(path);
      const wanted = commit?.trim() || (line === undefined ? undefined : await past.blame(path, line));
      if (wanted === undefined)
        return commits.length > 0 ? listCommits(past, commits) : { text: "It has no history that you may see." };
      // Only a commit of this list is ever opened, whatever else the clone holds.
      const found = commits.find(({ id }) => id.startsWith(wanted));
      if (found) return showCommit(past, found, line === undefined ? undefined : lines[line - 1]);
      return commit
        ? failed("That is not among this file's earlier commits.")
        : { text: "The line comes from a merge, or from a commit that cannot be shown." };
    },
  };
}
