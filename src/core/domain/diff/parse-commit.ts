import { plural } from "../text/lines.js";
import type { Change } from "./change.js";
import type { PatchCursor } from "./parse-cursor.js";
import type { FilePatch } from "./parse-file.js";

export interface Commit {
  message: string;
  patches: FilePatch[];
  /** Set for an entry of `git log`, which comes newest first unless it was reversed. */
  loggedAt?: number;
}

const MAIL_START = /^From [\da-f]{40,64} Mon Sep 17 00:00:00 2001/;
const LOG_START = /^commit [\da-f]{7,64}\b/;
const MAX_MESSAGES = 50;

/** Reads the opening of a `git format-patch` mail or of a `git show` entry, if one starts at the cursor. */
export function readCommit(cursor: PatchCursor): Commit | undefined {
  if (MAIL_START.test(cursor.peek())) return readMail(cursor);
  if (LOG_START.test(cursor.peek()) && /^(Author|Merge):/.test(cursor.peek(1))) return readLogEntry(cursor);
  return undefined;
}

export function oldestFirst(commits: readonly Commit[]): readonly Commit[] {
  const times = commits.flatMap(({ loggedAt }) => loggedAt ?? []);
  const [first, last] = [times[0], times.at(-1)];
  return first === undefined || last === undefined || first < last ? commits : commits.toReversed();
}

/** A title and a body for a change, from its commit messages, oldest first. */
export function describeCommits(all: readonly string[]): Pick<Change, "title" | "body"> {
  const messages = all.map((message) => message.trim()).filter((message) => message !== "");
  const [subject = "", ...rest] = (messages[0] ?? "").split(/\r?\n/);
  if (messages.length <= 1) return { title: subject, body: rest.join("\n").trim() };
  return {
    title: `${subject} (and ${plural(messages.length - 1, "more commit")})`,
    body: messages.slice(0, MAX_MESSAGES).join("\n\n"),
  };
}

/** Up to the first `diff --git`, all is message: it may quote hunks. */
function readMail(cursor: PatchCursor): Commit {
  cursor.take();
  const subject = decodeWords(takeHeaders(cursor).get("subject") ?? "").replace(/^(\[[^\]]*\] *)+/, "");
  const lines: string[] = [];
  while (!cursor.done && !/^diff --(git|cc) /.test(cursor.peek()) && !MAIL_START.test(cursor.peek())) {
    lines.push(cursor.take());
  }
  const end = lines.lastIndexOf("---");
  return { message: `${subject}\n${(end < 0 ? lines : lines.slice(0, end)).join("\n")}`, patches: [] };
}

function readLogEntry(cursor: PatchCursor): Commit {
  cursor.take();
  const loggedAt = Date.parse(takeHeaders(cursor).get("date") ?? "");
  const lines: string[] = [];
  while (!cursor.done && /^( {4}|$)/.test(cursor.peek())) lines.push(cursor.take().slice(4));
  return { message: lines.join("\n"), patches: [], loggedAt };
}

function takeHeaders(cursor: PatchCursor): Map<string, string> {
  const headers = new Map<string, string>();
  while (/^[\w-]+:/.test(cursor.peek())) {
    let line = cursor.take();
    while (/^[ \t]/.test(cursor.peek())) line += ` ${cursor.take().trim()}`;
    const colon = line.indexOf(":");
    headers.set(line.slice(0, colon).toLowerCase(), line.slice(colon + 1).trim());
  }
  return headers;
}

/** git writes a subject that is not ASCII as RFC 2047 words. */
function decodeWords(header: string): string {
  return header.replace(/=\?utf-8\?q\?([^?]*)\?=(?: (?==\?))?/gi, (_, word: string) => {
    const bytes = word
      .replaceAll("_", " ")
      .replace(/=([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
    return Buffer.from(bytes, "latin1").toString();
  });
}
