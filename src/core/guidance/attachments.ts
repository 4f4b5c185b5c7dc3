import { normalize } from "node:path/posix";
import type { Options } from "../domain/options/schema.js";
import type { Tree } from "../ports/repository.js";
import type { Notice } from "../domain/report/schema.js";
import { withholderOf } from "../domain/paths/globs.js";
import { isSensitivePath } from "../domain/paths/sensitive.js";
import { clip, plural } from "../domain/text/lines.js";
import { firstBytes } from "./first-bytes.js";
import { UNREADABLE } from "./source.js";

const MAX_ATTACHMENTS = 10;
const MAX_KILOBYTES = 50;

/** A file that a directive asked for. `note` says why it was refused or cut. */
export interface Attachment {
  path: string;
  text?: string;
  note?: string;
}

export async function attach(
  typed: readonly string[],
  head: Tree,
  options: Options,
): Promise<{ attachments: Attachment[]; notices: Notice[] }> {
  const paths = [...new Set(typed.map((path) => normalize(path.replaceAll("\\", "/"))))];
  const attachments = await Promise.all(paths.slice(0, MAX_ATTACHMENTS).map((path) => read(path, head, options)));
  const [firstExtra, ...extra] = paths.slice(MAX_ATTACHMENTS);
  if (firstExtra !== undefined) {
    const others = extra.length > 0 ? `, with ${plural(extra.length, "more file")}` : "";
    attachments.push({ path: firstExtra, note: `Refused${others}: at most ${MAX_ATTACHMENTS} files can be attached.` });
  }
  const notices = attachments.flatMap(({ path, text, note }): Notice[] => {
    const code = text === undefined ? "ATTACHMENT_REFUSED" : "ATTACHMENT_CUT";
    return note === undefined ? [] : [{ code, level: "warning", message: `Attachment ${clip(path, 200)}. ${note}` }];
  });
  return { attachments, notices };
}

function refusalOf(path: string, options: Options): string | undefined {
  if (/^(\/|~\/|[a-z]:)/i.test(path)) return "the path is absolute. Write it from the repository's root";
  if (path.split("/")[0] === "..") return "the path leads out of the repository";
  if (isSensitivePath(path)) return "it is a sensitive file, of a kind that holds credentials";
  if (withholderOf(options.never_send)(path)) return "it matches never_send";
  if (path === "." || path.endsWith("/")) return "it is a folder";
  return undefined;
}

async function read(path: string, head: Tree, options: Options): Promise<Attachment> {
  const refusal = refusalOf(path, options);
  if (refusal !== undefined) return { path, note: `Refused: ${refusal}.` };
  const content = await head.read(path);
  if (content.kind !== "text") return { path, note: `Refused: ${UNREADABLE[content.kind]}.` };
  const text = firstBytes(content.text, MAX_KILOBYTES * 1024);
  return text === content.text ? { path, text } : { path, text, note: `Cut to its first ${MAX_KILOBYTES} KB.` };
}
