import { type Hunk, lineOn, type Side, textsOn } from "./change.js";
import { hunksBetween } from "./compare.js";

/** A hunk, placed in the text that lies between two patches. */
interface Span {
  /** The end of the whole change to which the hunk leads. */
  outer: Side;
  start: number;
  middle: string[];
  other: string[];
}

export function startOn(side: Side, hunk: Hunk): number {
  return hunk.lines[0] ? lineOn(side, hunk.lines[0]) : 1;
}

/**
 * The hunks from the first patch's base to the second's head, or `undefined` if the two disagree about the text
 * between them. Where hunks touch, all three versions of that stretch are known, and the outer two are compared afresh.
 */
export function composeHunks(first: readonly Hunk[], second: readonly Hunk[]): Hunk[] | undefined {
  const spans = [...first.map((hunk) => spanOf(hunk, "base")), ...second.map((hunk) => spanOf(hunk, "head"))];
  const shift = { base: 0, head: 0 };
  const hunks: Hunk[][] = [];
  for (const { start, members } of stretches(spans)) {
    const middle: string[] = [];
    for (const span of members) {
      for (const [index, text] of span.middle.entries()) {
        if ((middle[span.start - start + index] ??= text) !== text) return undefined;
      }
    }
    const before = rewrite(middle, start, members, "base");
    const after = rewrite(middle, start, members, "head");
    hunks.push(hunksBetween(textOf(before), textOf(after), { base: start + shift.base, head: start + shift.head }));
    shift.base += before.length - middle.length;
    shift.head += after.length - middle.length;
  }
  return hunks.flat();
}

function spanOf(hunk: Hunk, outer: Side): Span {
  const inner = outer === "base" ? "head" : "base";
  return { outer, start: startOn(inner, hunk), middle: textsOn(inner, [hunk]), other: textsOn(outer, [hunk]) };
}

function stretches(spans: readonly Span[]): { start: number; members: Span[] }[] {
  const all: { start: number; members: Span[] }[] = [];
  let end = -1;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start > end) all.push({ start: span.start, members: [] });
    all.at(-1)?.members.push(span);
    end = Math.max(end, span.start + span.middle.length);
  }
  return all;
}

function rewrite(middle: readonly string[], start: number, spans: readonly Span[], outer: Side): string[] {
  const parts: string[][] = [];
  let at = 0;
  for (const span of spans.filter((each) => each.outer === outer)) {
    parts.push(middle.slice(at, span.start - start), span.other);
    at = span.start - start + span.middle.length;
  }
  return [...parts, middle.slice(at)].flat();
}

function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}
