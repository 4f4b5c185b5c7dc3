import type { SecretSpan } from "../../core/ports/secrets.js";
import { GUESSED, looksRandom } from "./values.js";

/** An armour line, or a run of base64. An escaped line end is taken too, so that its `n` does not start a run. */
const PIECE = /-{4,5} ?(BEGIN|END) ([A-Z\d ]{1,40})-{4,5}|(Private-Lines): \d+|\\[nr]|[A-Za-z\d/][A-Za-z\d+/]*={0,2}/g;
const WORTH_READING = /PRIVATE KEY|Private-Lines|(?<![A-Za-z\d+/])[A-Za-z\d+/]{64}/;

/** Between two lines of a key: line ends, quotes, operators, diff and comment marks, and a line's number. */
const MAX_GAP = 100;
/** Between the armour and the body stand headers such as `DEK-Info`. */
const MAX_HEADERS = 240;
const MIN_LINE = 20;
/** PEM and OpenSSH wrap at these. A line's leading `+` cannot be told from a diff's, and is not counted. */
const WRAP_WIDTHS = new Set([63, 64, 69, 70]);

type Range = Pick<SecretSpan, "start" | "end">;

function isBodyLine(piece: string): boolean {
  return piece.length >= MIN_LINE && /[a-z]/.test(piece) && /[A-Z]/.test(piece) && looksKeyLike(piece);
}

/** An OpenSSH key has long stretches of zero bytes, which are not random. */
function looksKeyLike(piece: string): boolean {
  return piece.includes("AAAA") || looksRandom(piece);
}

/**
 * The lines of private keys' bodies, a span for each. A hunk may show a key's start, its end or neither, so lines are
 * gathered into blocks, and a block is judged by whichever armour it has.
 */
export function privateKeys(text: string): SecretSpan[] {
  if (!WORTH_READING.test(text)) return [];
  const spans: SecretSpan[] = [];
  let opened: { label: string; end: number } | undefined;
  let block: Range[] = [];
  /** A short piece straight after the block, which is the body's last line if the armour follows. */
  let tail: Range | undefined;

  const close = (label = opened?.label): void => {
    const wrapped = block.filter(({ start, end }) => WRAP_WIDTHS.has(end - start) && standsAlone(text, start, end));
    const kind = label === undefined ? wrapped.length >= 2 && GUESSED : /PRIVATE/i.test(label) && "private key";
    if (kind) for (const line of block) spans.push({ ...line, kind });
    [opened, block, tail] = [undefined, [], undefined];
  };

  for (const { 0: piece, 1: edge, 2: label, 3: putty, index: start } of text.matchAll(PIECE)) {
    const end = start + piece.length;
    const last = block.at(-1);
    if (last ? start - last.end > MAX_GAP : opened && start - opened.end > MAX_HEADERS) close();
    if (edge === "END") {
      if (tail) block.push(tail);
      close(label);
    } else if (edge ?? putty) {
      close();
      opened = { label: label ?? putty ?? "", end };
    } else if (isBodyLine(piece)) {
      block.push({ start, end });
      tail = undefined;
    } else if (block.length > 0 && /^[^\\]{4}/.test(piece) && !/^\d+$/.test(piece)) {
      tail ??= { start, end };
    }
  }
  close();
  return spans;
}

/** Nothing but quotes and punctuation share its line, which sets it apart from a checksum in a table. */
function standsAlone(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - MAX_GAP), start);
  const lineStart = before.slice(Math.max(before.lastIndexOf("\n") + 1, before.lastIndexOf("\\n") + 2, 0));
  return !/[A-Za-z]/.test(lineStart) && /^(?:\\[nr]|["'`]? ?[+,\\]? ?(?:[\r\n]|$))/.test(text.slice(end, end + 6));
}
