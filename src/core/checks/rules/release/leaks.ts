import type { SyntaxNode } from "../../../ports/syntax.js";
import type { ReleaseMatcher } from "../schema.js";
import { CALLS, compact, enclosingFunction, field, functionName } from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";
import { acquiredBy, type Resource } from "./acquisition.js";
import { endingsOf, isSettledBefore, relativeTo } from "./endings.js";
import { type Exit, exitsWhileHeld } from "./paths.js";

/** A function with such a name is meant to return with a lock taken or a transaction open. */
const TAKES_FOR_CALLER = /^_*(try_?)?([rw]?lock(?!ed)|acquire|begin|a?enter_|start_?t(x|ransaction)|set_?up)/i;

export interface Leak {
  fn: SyntaxNode;
  acquisition: SyntaxNode;
  /** Unset when the resource is never given a name. */
  holder?: string;
  /** Whether any path releases it. */
  everReleased: boolean;
  exits: Exit[];
}

/** The pattern must match the call itself, and not a call that is its receiver or one of its arguments. */
function isCallOf(pattern: RegExp, node: SyntaxNode): boolean {
  const match = pattern.exec(compact(node));
  const args = match && field(node, "arguments");
  if (!args) return false;
  const opening = compact(node, args.startIndex).length;
  return match.index < opening && match.index + match[0].length > opening;
}

/** Another function of the file releases the same lock or transaction without taking it: the two are a pair. */
function hasCounterpart({ fn, holder, matcher }: Resource, source: Source): boolean {
  const lastName = holder.slice(holder.lastIndexOf(".") + 1);
  return source.functions().some((other) => {
    if (other.id === fn.id || !other.text.includes(lastName)) return false;
    if (!source.mayRead(other)) return true;
    if (enclosingFunction(other)) return false;
    const calls = source
      .callsIn(other)
      .map(({ node }) => compact(node))
      .filter((code) => code.includes(`${lastName}.`));
    const released = calls.some((code) =>
      matcher.release.test(`@${code.slice(code.indexOf(`${lastName}.`) + lastName.length)}`),
    );
    return released && !calls.some((code) => matcher.acquire.test(code) || /\.try_?r?lock/i.test(code));
  });
}

function leakOf(resource: Resource, isFirst: boolean, source: Source): Leak | undefined {
  const { fn, acquisition, holder, matcher } = resource;
  const { confirm } = matcher;
  if (confirm && !fn.descendantsOfType(CALLS).some((call) => confirm.test(relativeTo(holder, compact(call))))) return;
  const endings = endingsOf(resource);
  if (isSettledBefore(resource, endings, isFirst)) return undefined;
  const exits = exitsWhileHeld(resource, endings, source);
  if (exits.length === 0) return undefined;
  if (matcher.holder === "receiver" && (TAKES_FOR_CALLER.test(functionName(fn)) || hasCounterpart(resource, source)))
    return undefined;
  return { fn, acquisition, holder, everReleased: endings.releases.length > 0, exits };
}

/** What a function acquires and, on some path, neither releases nor hands on. */
export function leaksIn(fn: SyntaxNode, matcher: ReleaseMatcher, source: Source): Leak[] {
  if (fn.hasError || !matcher.mentions.test(fn.text) || !source.mayRead(fn)) return [];
  const holders = new Set<string>();
  return source
    .callsIn(fn)
    .filter(({ node }) => isCallOf(matcher.acquire, node) && enclosingFunction(node)?.id === fn.id)
    .flatMap((call) => {
      if (!source.mayRead(fn)) return [];
      const acquired = acquiredBy(call, matcher, fn, source);
      if (acquired.kind === "not_ours") return [];
      if (acquired.kind === "dropped") return { fn, acquisition: call.node, everReleased: false, exits: [] };
      const isFirst = !holders.has(acquired.resource.holder);
      holders.add(acquired.resource.holder);
      return leakOf(acquired.resource, isFirst, source) ?? [];
    });
}
