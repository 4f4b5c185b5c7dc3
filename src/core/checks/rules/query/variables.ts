import type { SyntaxNode } from "../../../ports/syntax.js";
import {
  ancestors,
  asCall,
  type Binding,
  binds,
  type Call,
  callOn,
  CALLS,
  compact,
  contains,
  enclosingFunction,
  field,
  FUNCTIONS,
  parameterOf,
  types,
} from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";

const APPENDS = /^(append|push|add|extend|unshift|WriteString|write)$/;
const BLOCKS = types("block statement_block statement_list expression_case switch_case module program source_file");
const GUARDS = types(
  "if_statement ternary_expression conditional_expression assert_statement expression_switch_statement switch_statement switch_expression",
);
const CANNOT_HOLD_TEXT =
  /^:?\s*(u?int\d*|float\d*|long|short|double|number|bigint|bool(ean)?|Integer|Long|Double|Boolean|BigDecimal|(uuid\.)?UUID|Literal\[.*|(["']\w+["'][\s|]*)+)$/;
const CHECKS = /^(includes|has|[cC]ontains(Key)?|test|(full)?match(es|er)?|MatchString|is_?[a-zA-Z]+)$/;
const VALIDATES = /^(validate|assert|ensure|check|require|verify)/i;

/** Something that gave a variable all or part of the value that it has at a use. */
export type Origin =
  { kind: "set" | "added"; value: SyntaxNode; at: SyntaxNode } | { kind: "printed"; call: Call } | { kind: "outside" };

function valueIn(binding: Binding, name: string): Origin[] {
  const index = binding.targets.findIndex(({ text }) => text === name);
  // The first variable of Go's `range` is an index.
  if (binding.node.type === "range_clause" && index === 0 && /^(i|j|idx|index)$/.test(name)) return [];
  const value = binding.values[index] ?? binding.values[0];
  return value ? [{ kind: binding.kind === "addition" ? "added" : "set", value, at: binding.node }] : [];
}

/** `parts.push(x)`, `sb.append(x).append(y)` and `fmt.Fprintf(&sb, …)`. */
function appendsTo(name: string, call: Call): Origin[] {
  if (call.name === "Fprintf" && call.args[0]?.text.replace("&", "") === name) return [{ kind: "printed", call }];
  const origins: Origin[] = [];
  let link = call.receiver?.text === name ? call : undefined;
  for (; link && APPENDS.test(link.name); link = callOn(link.node)) {
    for (const value of link.args) origins.push({ kind: "added", value, at: link.node });
  }
  return origins;
}

function alwaysPrecedes(binding: Binding, use: SyntaxNode): boolean {
  if (binding.kind === "loop") return contains(binding.node.parent ?? binding.node, use);
  const block = ancestors(binding.node).find(({ type }) => BLOCKS.includes(type) || type === "if_statement");
  return binding.kind !== "addition" && !!block && block.type !== "if_statement" && contains(block, use);
}

function originsIn(scope: SyntaxNode, use: SyntaxNode, source: Source): { origins: Origin[]; complete: boolean } {
  const name = use.text;
  const isLocal = contains(enclosingFunction(use) ?? source.tree.root, scope);
  const precedes = ({ kind, node, values }: Binding): boolean =>
    kind === "loop" ? !values.some((value) => contains(value, use)) : !isLocal || node.endIndex <= use.startIndex;
  const bindings = source
    .bindingsIn(scope)
    .filter((binding) => binds(binding, name) && precedes(binding))
    .filter(({ kind, node }) => kind !== "loop" || contains(node.parent ?? node, use))
    .filter(({ node }) => (enclosingFunction(node) ?? source.tree.root).id === scope.id);
  const last = bindings.findLastIndex((binding) => alwaysPrecedes(binding, use));
  const reaching = bindings.slice(Math.max(last, 0));
  const from = reaching[0]?.node.startIndex ?? scope.startIndex;
  const appended = isLocal
    ? source
        .callsIn(scope)
        .filter(({ node }) => node.startIndex > from && node.endIndex <= use.startIndex)
        .flatMap((call) => appendsTo(name, call))
    : [];
  const complete = last >= 0 || (bindings.length > 0 && !parameterOf(scope, name));
  // A field or a global that is declared without a value gets one somewhere else.
  const unset: Origin[] = !isLocal && reaching.some(({ values }) => values.length === 0) ? [{ kind: "outside" }] : [];
  return { origins: [...unset, ...reaching.flatMap((binding) => valueIn(binding, name)), ...appended], complete };
}

/** Where the value of a variable comes from, looking outwards from the function that uses it. */
export function originsOf(use: SyntaxNode, source: Source): Origin[] {
  const found: Origin[] = [];
  for (const scope of [...ancestors(use).filter(({ type }) => FUNCTIONS.includes(type)), source.tree.root]) {
    const { origins, complete } = originsIn(scope, use, source);
    found.unshift(...origins);
    if (complete) return found;
    if (parameterOf(scope, use.text)) break;
  }
  return [{ kind: "outside" }, ...found];
}

function hasSafeType(use: SyntaxNode, fn: SyntaxNode, source: Source): boolean {
  const declared = source.bindingsIn(fn).find((binding) => binds(binding, use.text))?.node;
  const typed = [
    parameterOf(fn, use.text),
    declared,
    declared?.type === "variable_declarator" ? declared.parent : null,
  ];
  return typed.some((node) => CANNOT_HOLD_TEXT.test(field(node, "type")?.text.slice(0, 200) ?? ""));
}

function checks(condition: SyntaxNode, name: string): boolean {
  const tested = condition.descendantsOfType([...CALLS, "comparison_operator", "index_expression"]);
  return tested.some((node) => {
    const call = asCall(node);
    if (!call)
      return field(node, "index")?.text === name || [" in ", " not in "].some((op) => node.text.startsWith(name + op));
    const asReceiver = call.receiver?.text === name && /^(match|is)/.test(call.name) && !/Empty|Blank/.test(call.name);
    return CHECKS.test(call.name) && (asReceiver || call.args.some(({ text }) => text === name));
  });
}

/** A number, or a value that the function has held against a list or a pattern. */
export function isVetted(use: SyntaxNode, source: Source): boolean {
  const fn = enclosingFunction(use);
  if (!fn) return false;
  if (hasSafeType(use, fn, source)) return true;
  return fn.descendantsOfType([...GUARDS, ...CALLS]).some((node) => {
    if (node.startIndex > use.startIndex) return false;
    const call = asCall(node);
    if (call)
      return (
        !contains(node, use) &&
        VALIDATES.test(call.name) &&
        !/null|empty/i.test(call.name) &&
        call.args.some(({ text }) => text === use.text)
      );
    const subject = field(node, "condition", "value") ?? node;
    if (node.type.includes("switch")) return compact(subject).replace(/[()]/g, "") === use.text;
    return [subject, field(node, "initializer")].some((part) => part && checks(part, use.text));
  });
}
