// Writes a fix to the work tree. It changes the lines that were reviewed and no other byte, or it changes nothing.
import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { access, chmod, chown, constants, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { diffArrays } from "diff";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import type { Edit } from "../../core/domain/report/proof.js";
import { readDisk } from "../git/disk.js";

/** `copies` are all the lines at which `before` began in the file that was reviewed. */
export interface PlacedEdit extends Edit {
  copies: number[];
}

interface Line {
  text: string;
  /** Empty for a last line that has none. */
  end: string;
}

/** Files are edited as Latin-1, which has a character for every byte, so that bytes that are not UTF-8 survive. */
const asBytes = (text: string): string => Buffer.from(text).toString("latin1");
const BYTE_ORDER_MARK = asBytes("\uFEFF");

function refusal(problem: string, fix = "Review again, or fix it by hand."): InquestError {
  return new InquestError("FIX_REFUSED", `${problem}, so nothing was changed.`, fix);
}

/** The numbers of the lines at which `block` begins. */
export function copiesOf(block: readonly string[], lines: readonly string[]): number[] {
  return lines.flatMap((_, start) => (block.every((text, index) => lines[start + index] === text) ? start + 1 : []));
}

/** Where the edit's lines are now. They may have moved, unless a copy of them could be mistaken for them. */
function locate({ file, line, copies }: PlacedEdit, before: string[], after: string[], lines: string[]): number {
  const now = copiesOf(before, lines);
  const at = now[copies.indexOf(line)];
  if (at === undefined || now.length !== copies.length || (now.length > 1 && at !== line))
    throw refusal(`the lines at ${file}:${line} have changed since the review`);
  // A fix that only adds lines leaves the old ones standing.
  if (copiesOf(before, after).some((offset) => copiesOf(after, lines).includes(at - offset + 1)))
    throw refusal(`${file}:${at} already has this fix`, "Review again.");
  return at;
}

/** A line that stays keeps its own end, and a new one takes that of the line that it replaces or follows. */
function replaced(old: readonly Line[], after: string[], usualEnd: string): Line[] {
  const lines: Line[] = [];
  let next = 0;
  let removed: Line[] = [];
  const texts = old.map(({ text }) => text);
  for (const part of diffArrays(texts, after)) {
    const taken = part.added ? removed : old.slice(next, (next += part.value.length));
    removed = part.removed ? taken : [];
    if (part.removed) continue;
    for (const [index, text] of part.value.entries())
      lines.push({ text, end: taken[index]?.end || lines.at(-1)?.end || old[0]?.end || usualEnd });
  }
  const last = lines.at(-1);
  if (last && old.at(-1)?.end === "") last.end = "";
  return lines;
}

function edited(bytes: Buffer, edits: readonly PlacedEdit[]): Buffer {
  const whole = bytes.toString("latin1");
  const mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const lines = (whole.slice(mark.length).match(/[^\n]*\n|[^\n]+/g) ?? []).map((line): Line => {
    const end = /\r?\n$/.exec(line)?.[0] ?? "";
    return { text: line.slice(0, line.length - end.length), end };
  });
  const texts = lines.map(({ text }) => text);
  const placed = edits.map((edit) => {
    if (asBytes(edit.after) !== edit.after && !isUtf8(bytes))
      throw refusal(`${edit.file} is not UTF-8, and the fix is not ASCII`, "Fix it by hand.");
    const before = asBytes(edit.before).split("\n");
    const after = edit.after === "" ? [] : asBytes(edit.after).split("\n");
    return { start: locate(edit, before, after, texts) - 1, count: before.length, after };
  });
  // From the last to the first, so that no edit moves the lines of another.
  for (const { start, count, after } of placed.sort((a, b) => b.start - a.start)) {
    lines.splice(start, count, ...replaced(lines.slice(start, start + count), after, lines[start - 1]?.end ?? "\n"));
  }
  return Buffer.from(mark + lines.map(({ text, end }) => text + end).join(""), "latin1");
}

function readPlain(root: string, path: string): Buffer {
  const entry = /(^|[/\\])\.git([/\\]|$)/i.test(path) ? undefined : readDisk(root, path);
  if (entry?.kind === "link") throw refusal(`${path} is a link, or lies behind one`);
  if (entry?.kind !== "file") throw refusal(`${path} is not a readable file of the work tree`);
  if (entry.bytes.length < entry.size) throw refusal(`${path} has grown too large since the review`);
  return entry.bytes;
}

/**
 * Applies all the edits below `root`, which is a real path, and returns their files. Each file is written beside the
 * old one and renamed over it once all are ready, so a full disk damages none and a hard link's other name is spared.
 */
export async function applyEdits(root: string, edits: readonly PlacedEdit[]): Promise<string[]> {
  const paths = [...new Set(edits.map(({ file }) => file))];
  const files = paths.map((path) => {
    const own = edits.filter(({ file }) => file === path);
    const target = join(root, path);
    const draft = join(dirname(target), `.inquest-${randomUUID()}`);
    return { target, draft, bytes: edited(readPlain(root, path), own) };
  });
  try {
    for (const { target, draft, bytes } of files) {
      await access(target, constants.W_OK);
      const { mode, uid, gid } = await stat(target);
      await writeFile(draft, bytes, { flag: "wx", mode: 0o600 });
      await chown(draft, uid, gid);
      await chmod(draft, mode);
    }
    for (const { target, draft } of files) await rename(draft, target);
  } catch (error) {
    await Promise.allSettled(files.map(({ draft }) => rm(draft, { force: true })));
    throw new InquestError(
      "OUTPUT_UNWRITABLE",
      `the fix cannot be written: ${messageOf(error)}.`,
      "Check that you own the file, and may write to it and to its folder.",
    );
  }
  return paths;
}
