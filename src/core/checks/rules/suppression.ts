import { splitLines } from "../../domain/text/lines.js";
import type { Subject } from "./excerpt.js";
import type { Candidate } from "./hit.js";
import { coversRule } from "./rule-set.js";

const MARKER = /\binquest-ignore:?[ \t]+([\w/-]+(?:[ \t]*,[ \t]*[\w/-]+)*)/i;
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'|`[^`]*`|(\/\/|\/\*|#|<!--|--\s|^\s*[*;])/g;

interface Comment {
  rules: string[];
  /** No code precedes it, so it speaks of the next line. */
  alone: boolean;
}

function commentIn(line: string): Comment | undefined {
  if (!MARKER.test(line)) return undefined;
  const start = [...line.matchAll(STRING_OR_COMMENT)].find((token) => token[1] !== undefined)?.index;
  const list = start === undefined ? undefined : MARKER.exec(line.slice(start))?.[1];
  if (list === undefined) return undefined;
  return { rules: list.toLowerCase().split(/\s*,\s*/), alone: /^[\s{]*$/.test(line.slice(0, start)) };
}

/** Tells whether a comment suppresses a hit, and whether the change brought that comment. */
export function suppressionsIn({ excerpt, edits, baseText }: Subject): (found: Candidate) => "none" | "old" | "new" {
  const lines = splitLines(excerpt.text);
  const textAt = (line: number): string => lines[line - excerpt.firstLine] ?? "";
  // The comment may lie in a hunk that went to another batch, so the base has a say.
  const isNew = (line: number): boolean => edits.added.has(line) || baseText?.includes(textAt(line)) === false;
  return ({ hit, related }) => {
    const suppresses = (line: number, mustBeAlone: boolean): boolean => {
      const comment = commentIn(textAt(line));
      return !!comment && (comment.alone || !mustBeAlone) && comment.rules.some((name) => coversRule(name, hit.ruleId));
    };
    const comments = [hit.line, hit.endLine, ...related].flatMap((line) => [
      ...(suppresses(line, false) ? [line] : []),
      ...(suppresses(line - 1, true) ? [line - 1] : []),
    ]);
    if (comments.length === 0) return "none";
    return comments.every(isNew) ? "new" : "old";
  };
}
