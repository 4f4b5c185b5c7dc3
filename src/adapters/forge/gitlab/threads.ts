// Starts threads on the diff. GitLab wants each line by its place in both files, and each file by both its names.
import { createHash } from "node:crypto";
import { z } from "zod/v3";
import { ForgeError, type InlineComment, type Write } from "../../../core/ports/forge.js";
import { type GitLab, readMergeRequest } from "./api.js";
import { pathOf, readDiscussions } from "./notes.js";
import { guarded } from "./quick-actions.js";

const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/;

const fileSchema = z.object({ old_path: z.string(), new_path: z.string(), diff: z.string() });

/** A line that is in one file only has, for the other, the number that the diff has reached there. */
interface Line {
  type: "new" | "old" | null;
  old: number;
  new: number;
}

/** The diff is empty where GitLab finds a file too large, and its lines can then take no thread. */
function lineIn(diff: string, side: InlineComment["side"], number: number): Line | undefined {
  const [key, absent] = side === "head" ? (["new", "-"] as const) : (["old", "+"] as const);
  let at: Omit<Line, "type"> | undefined;
  // A line that no hunk shows lies as far from the next hunk, or the end of the last, in one file as in the other.
  const between = (from: Omit<Line, "type">): Line => ({
    type: null,
    old: from.old + number - from[key],
    new: from.new + number - from[key],
  });
  for (const text of diff.split("\n")) {
    const [, old, now] = HUNK.exec(text) ?? [];
    const mark = text[0];
    if (old !== undefined) {
      at = { old: Number(old), new: Number(now) };
      if (number < at[key]) return between(at);
    } else if (at && (mark === "+" || mark === "-" || mark === " ")) {
      if (mark !== absent && at[key] === number)
        return { type: ({ "+": "new", "-": "old", " ": null } as const)[mark], ...at };
      at = { old: at.old + Number(mark !== "+"), new: at.new + Number(mark !== "-") };
    }
  }
  return at && between(at);
}

/** An added line has only a new number, a removed one only an old number, and an unchanged one needs both. */
function numbersOf(line: Line): { old_line?: number; new_line?: number } {
  return { ...(line.type !== "new" && { old_line: line.old }), ...(line.type !== "old" && { new_line: line.new }) };
}

function positionOf({ path, side, line, endLine }: InlineComment, files: z.infer<typeof fileSchema>[]): object {
  const file = files.find(({ new_path }) => new_path === path);
  const [start, end] = [line, endLine].map((number) => file && lineIn(file.diff, side, number));
  if (!file || !start || !end) {
    throw new ForgeError("rejected", `GitLab shows no diff of ${path}.`, "Read the finding in the summary.");
  }
  const hash = createHash("sha1").update(path).digest("hex");
  const edge = (it: Line): object => ({
    line_code: `${hash}_${it.old}_${it.new}`,
    type: it.type ?? "old",
    ...numbersOf(it),
  });
  return {
    position_type: "text",
    old_path: file.old_path,
    new_path: file.new_path,
    ...numbersOf(end),
    ...(line < endLine && { line_range: { start: edge(start), end: edge(end) } }),
  };
}

/** Each thread is a request of its own. Drafts would need only one, but would publish a crashed run's drafts too. */
export async function startThreads(
  gitlab: GitLab,
  iid: number,
  { commitId, comments }: Write & { kind: "create_review" },
): Promise<void> {
  const path = pathOf(gitlab, { kind: "merge_requests", iid });
  const files = await gitlab.rest.list(`${path}/diffs`, fileSchema);
  const { diff_refs: commits } = await readMergeRequest(gitlab, iid);
  // With other commits GitLab can accept a thread and show it on the wrong lines.
  if (commits?.head_sha !== commitId) {
    throw new ForgeError("rejected", "the merge request's head has moved.", "Review the new head.");
  }
  let rejection: ForgeError | undefined;
  for (const comment of comments) {
    try {
      const position = { ...commits, ...positionOf(comment, files) };
      await gitlab.rest.send("POST", `${path}/discussions`, { body: guarded(comment.body), position });
    } catch (error) {
      if (!(error instanceof ForgeError && error.kind === "rejected")) throw error;
      rejection ??= error;
    }
  }
  if (rejection) throw rejection;
}

export async function replyInThread(gitlab: GitLab, iid: number, commentId: number, body: string): Promise<void> {
  const subject = { kind: "merge_requests", iid } as const;
  const discussion = (await readDiscussions(gitlab, subject)).find(({ notes }) =>
    notes.some(({ id }) => id === commentId),
  );
  if (!discussion) throw new ForgeError("rejected", "the thread has been deleted.", "Ask again in another comment.");
  await gitlab.rest.send("POST", `${pathOf(gitlab, subject)}/discussions/${discussion.id}/notes`, {
    body: guarded(body),
  });
}
