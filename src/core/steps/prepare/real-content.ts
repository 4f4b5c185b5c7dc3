import { addedLines, type ChangedFile, textsOn } from "../../domain/diff/change.js";
import type { Documents } from "../../repository/documents.js";
import { isBinaryPath } from "../../domain/paths/language.js";

/** What a decoder puts in the place of bytes that are not UTF-8. */
const UNDECODED = "\uFFFD";
/** Read as UTF-8, Latin text in UTF-16 is half NULs. A stray NUL stays far below this. */
const WIDE_ENCODING = { nuls: 3, share: 0.2 };
const WIDE_REASON =
  "it is full of NUL bytes, as UTF-16 is; commit it as UTF-8 (working-tree-encoding in .gitattributes does that)";

/** What tools commit in the place of a file's content. */
const STAND_INS: readonly (readonly [what: string, pattern: RegExp])[] = [
  ["a Git LFS pointer", /^version https:\/\/\S+\/spec\/v1\n(?:ext-.*\n)*oid sha256:[\da-f]{64}\nsize \d+$/],
  ["a git-annex pointer", /^\/annex\/objects\/\S+$/],
  ["git-crypt's ciphertext", /^\0GITCRYPT\0/],
];

function isWideEncoding(text: string): boolean {
  const nuls = text.length - text.replaceAll("\0", "").length;
  return nuls >= WIDE_ENCODING.nuls && nuls >= text.length * WIDE_ENCODING.share;
}

/** The outcome of a file whose hunks hold an encoding of its content, or a stand-in for it. No model is sent those. */
export function withoutRealContent(
  file: ChangedFile,
): { outcome: "excluded" | "unreviewed"; reason: string } | undefined {
  const text = textsOn(file.status === "deleted" ? "base" : "head", file.hunks).join("\n");
  const standIn = STAND_INS.find(([, pattern]) => pattern.test(text))?.[0];
  if (standIn === undefined && !isWideEncoding(text)) return undefined;
  if (standIn !== undefined && isBinaryPath(file.path)) return { outcome: "excluded", reason: "binary" };
  if (file.status === "deleted") return { outcome: "excluded", reason: `deleted, and ${standIn ?? "not UTF-8"}` };
  const reason = standIn && `the change holds only ${standIn}; commit the text itself, or add the file to exclude`;
  return { outcome: "unreviewed", reason: reason ?? WIDE_REASON };
}

/**
 * The files with an added line that the model was not shown as it is. The model still reviews them, so that one bad byte
 * hides nothing else, but they do not count as reviewed.
 */
export async function shownInexactly(
  files: readonly ChangedFile[],
  documents: Documents,
): Promise<{ path: string; reason: string }[]> {
  const inexact = [];
  for (const { path, hunks } of files) {
    // GitHub's API can give a patch that it converted, so this looks at the lines that the model gets.
    const { lines } = await documents.open(path, "head");
    const added = addedLines(hunks).map((line) => line.newLine);
    const line = added.find((number) => lines[number - 1]?.includes(UNDECODED));
    if (isWideEncoding(added.map((number) => lines[number - 1]).join("\n"))) {
      inexact.push({ path, reason: WIDE_REASON });
    } else if (line !== undefined) {
      const problem = `line ${line} holds U+FFFD or bytes that are not UTF-8, so the model read all but those`;
      inexact.push({ path, reason: `${problem}; save the file as UTF-8, or write them as escapes` });
    }
  }
  return inexact;
}
