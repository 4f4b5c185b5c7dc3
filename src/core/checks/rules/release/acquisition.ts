import type { SyntaxNode } from "../../../ports/syntax.js";
import type { ReleaseMatcher } from "../schema.js";
import {
  asBinding,
  binds,
  type Call,
  callOn,
  callTaking,
  compact,
  field,
  parameterOf,
  parts,
  wrapped,
} from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";

/** A resource that a function takes and holds in a variable or, like a lock, in the object that it called. */
export interface Resource {
  matcher: ReleaseMatcher;
  fn: SyntaxNode;
  acquisition: SyntaxNode;
  holder: string;
  /** In Go, the variable that says whether the acquisition failed. */
  error: string | undefined;
}

export type Acquired =
  | { kind: "held"; resource: Resource }
  /** Nothing names it, so nothing can release it. */
  | { kind: "dropped" }
  /** It goes straight to a caller, a field, another function, or a statement that releases it. */
  | { kind: "not_ours" };

/** Try-with-resources, `using`, and Lombok's `@Cleanup`. */
function isReleasedByScope({ type, parent }: SyntaxNode): boolean {
  return type === "resource" || parent?.type === "using_declaration" || /^(final )?@Cleanup\b/.test(parent?.text ?? "");
}

function isLocal(name: string, fn: SyntaxNode, source: Source): boolean {
  if (source.dialect === "python") {
    const shared = fn.descendantsOfType(["global_statement", "nonlocal_statement"]).flatMap(parts);
    return !shared.some(({ text }) => text === name);
  }
  const isNamedResult = field(fn, "result")
    ?.descendantsOfType("identifier")
    .some(({ text }) => text === name);
  const declared = source.bindingsIn(fn).find((binding) => binding.kind === "declaration" && binds(binding, name));
  return !isNamedResult && !!declared && !isReleasedByScope(declared.node);
}

function withWrappers(node: SyntaxNode, matcher: ReleaseMatcher): SyntaxNode {
  let value = wrapped(node);
  for (let outer = callTaking(value); outer && matcher.wrappers?.test(compact(outer.node)); outer = callTaking(value)) {
    value = wrapped(outer.node);
  }
  return value;
}

function isConsumed(value: SyntaxNode, matcher: ReleaseMatcher): boolean {
  if (!matcher.consumers) return false;
  let last = callOn(value);
  for (let next = last; next; next = callOn(next.node)) last = next;
  const taker = callTaking(value);
  return last ? matcher.consumers.test(last.name) : !!taker && !!matcher.borrowers?.test(compact(taker.node));
}

/** A statement or a cursor goes with the connection that made it, when this function has that in its care. */
function goesWithReceiver({ receiver }: Call, fn: SyntaxNode, source: Source): boolean {
  if (receiver?.type !== "identifier") return !!receiver && receiver.text.endsWith(")");
  const name = receiver.text;
  const managed = fn.descendantsOfType("as_pattern_target").some(({ text }) => text === name);
  const made = !parameterOf(fn, name) && source.bindingsIn(fn).some((binding) => binds(binding, name));
  return managed || made || fn.text.includes(`${name}.close(`);
}

export function acquiredBy(call: Call, matcher: ReleaseMatcher, fn: SyntaxNode, source: Source): Acquired {
  const held = (holder: string, error?: string): Acquired => ({
    kind: "held",
    resource: { matcher, fn, acquisition: call.node, holder, error },
  });
  const value = withWrappers(call.node, matcher);
  const isStatement = value.parent?.type === "expression_statement";
  if (matcher.holder === "receiver")
    return isStatement && call.receiver ? held(compact(call.receiver)) : { kind: "not_ours" };
  if (matcher.closed_with_receiver && goesWithReceiver(call, fn, source)) return { kind: "not_ours" };
  if (isConsumed(value, matcher)) return { kind: "dropped" };

  const binding = asBinding(value.parent?.type === "expression_list" ? value.parent.parent : value.parent);
  if (!binding || binding.kind === "loop" || binding.values.length !== 1) return { kind: "not_ours" };
  // As in `try (var closer = conn = open())`: a second name has it too.
  if (asBinding(binding.node.parent)?.values.some(({ id }) => id === binding.node.id)) return { kind: "not_ours" };
  const { targets } = binding;
  const isGo = source.dialect === "go";
  const target = targets[matcher.holder === "second_result" ? 1 : 0];
  if (!target || targets.length !== (isGo ? 2 : 1)) return { kind: "not_ours" };
  if (isGo && target.text === "_")
    return { kind: matcher.confirm?.test(compact(call.node)) === false ? "not_ours" : "dropped" };
  if (target.type !== "identifier" || !isLocal(target.text, fn, source)) return { kind: "not_ours" };
  return held(target.text, isGo && matcher.holder === "result" ? targets[1]?.text : undefined);
}
