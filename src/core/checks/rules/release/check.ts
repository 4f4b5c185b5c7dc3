import type { Edits } from "../excerpt.js";
import { type Candidate, hitOf, UNSURE } from "../hit.js";
import type { ReleaseMatcher, RuleOf } from "../schema.js";
import { functionName } from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";
import { relativeTo } from "./endings.js";
import { type Leak, leaksIn } from "./leaks.js";
import type { Exit } from "./paths.js";

export interface LeakCandidate extends Candidate {
  /** The same for the same leak on both sides of a change. */
  key: string;
  acquisitionAdded: boolean;
}

function keyOf({ fn, holder }: Leak, matcher: ReleaseMatcher): string {
  return JSON.stringify([matcher.acquire.source, functionName(fn), holder]);
}

export function leakKeys(matcher: ReleaseMatcher, source: Source): string[] {
  return source.functions().flatMap((fn) => leaksIn(fn, matcher, source).map((leak) => keyOf(leak, matcher)));
}

function wayOut({ kind, node }: Exit, source: Source): string {
  const { line } = source.placeOf(node);
  if (kind === "end") return "on a path that reaches the end of the function";
  if (kind === "repeat") return `when the loop goes on from line ${line}`;
  return kind === "return" ? `when line ${line} returns` : `${kind === "throw" ? "when" : "if"} line ${line} throws`;
}

function describe({ holder, everReleased, acquisition }: Leak, exit: Exit | undefined, source: Source): string {
  if (holder === undefined || !exit) return "The result is not kept, so nothing can release it.";
  // A receiver can be any expression, and only names are fit to repeat.
  const name = /^[\w.]{1,60}$/.test(holder) ? `\`${holder}\`` : "the object";
  const taken = `What line ${source.placeOf(acquisition).line} acquires through ${name}`;
  return everReleased
    ? `${taken} is still held ${wayOut(exit, source)}.`
    : `${taken} is neither released nor handed on.`;
}

function removesCleanUp({ fn, holder }: Leak, matcher: ReleaseMatcher, source: Source, edits: Edits): boolean {
  if (holder === undefined) return false;
  return edits.removedFrom(source.placeOf(fn)).some(({ text }) => {
    const code = text.replace(/\s+/g, "");
    const fromHolder = code.split(holder).slice(1);
    const releases = fromHolder.some((rest) => matcher.release.test(relativeTo(holder, holder + rest)));
    return releases || (fromHolder.length > 0 && /^(defer|with|try\()|close|release/i.test(code));
  });
}

/** Reports a leak where the change caused it: at a new acquisition, at a new way out, or where clean-up was removed. */
export function checkRelease(
  rule: RuleOf<"release">,
  matcher: ReleaseMatcher,
  source: Source,
  edits: Edits,
): LeakCandidate[] {
  const importShown = matcher.file?.test(source.excerpt.text) !== false;
  return source
    .functions()
    .filter((fn) => edits.touches(source.placeOf(fn)))
    .flatMap((fn) => leaksIn(fn, matcher, source))
    .flatMap((leak) => {
      const acquired = source.placeOf(leak.acquisition);
      const added = edits.addedIn(acquired);
      const newExit = leak.exits.find(({ kind, node }) => kind !== "end" && edits.added.has(source.placeOf(node).line));
      const exitLine = newExit && source.placeOf(newExit.node).line;
      const removed = removesCleanUp(leak, matcher, source, edits) ? acquired : undefined;
      const place = added ?? removed ?? (exitLine === undefined ? undefined : { line: exitLine, endLine: exitLine });
      if (!place) return [];

      // What `main` leaves open, the end of the process closes.
      const full = Math.min(matcher.confidence ?? rule.confidence, functionName(leak.fn) === "main" ? UNSURE : 1);
      const confidence = source.confidence(full, importShown && (!leak.holder || source.showsAllOf(leak.fn)));
      const detail = describe(leak, newExit ?? leak.exits[0], source);
      return {
        hit: hitOf(rule, place, confidence, !added && removed ? `The change removes clean-up. ${detail}` : detail),
        related: [acquired.line],
        key: keyOf(leak, matcher),
        acquisitionAdded: added !== undefined,
      };
    });
}
