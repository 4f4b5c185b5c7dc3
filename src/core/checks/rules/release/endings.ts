import type { SyntaxNode } from "../../../ports/syntax.js";
import {
  accessOn,
  ancestors,
  asBinding,
  callOn,
  CALLS,
  callTaking,
  compact,
  contains,
  enclosingFunction,
  field,
  FUNCTIONS,
  memberName,
  MEMBERS,
  types,
  wrapped,
} from "../syntax/nodes.js";
import type { Resource } from "./acquisition.js";

const RELEASING_NAME = /close|release|clean_?up|dispose|destroy|commit|rollback|finish|unlock|shutdown|putconn|cancel/i;
/** Places where a value is looked at and goes nowhere. */
const INSPECTIONS = types(`
  binary_expression comparison_operator not_operator boolean_operator if_statement while_statement for_statement
  for_in_statement for_in_clause enhanced_for_statement interpolation template_substitution assert_statement
  expression_statement`);

/** Where a function's duty to release a resource ends. */
export interface Endings {
  releases: SyntaxNode[];
  handovers: SyntaxNode[];
}

/** Code with `@` in place of the holder that it starts with, which is how a table's patterns name the holder. */
export function relativeTo(holder: string, code: string): string {
  return code.startsWith(holder) && !/\w/.test(code.charAt(holder.length)) ? `@${code.slice(holder.length)}` : code;
}

function releasesIn({ fn, holder, matcher }: Resource): SyntaxNode[] {
  return fn.descendantsOfType([...CALLS, ...MEMBERS, "method_reference"]).filter((node) => {
    if (CALLS.includes(node.type)) return matcher.release.test(relativeTo(holder, compact(node)));
    // A method that is passed as a value, as in `t.Cleanup(f.Close)`, will be called.
    const isCallee = field(node.parent, "function")?.id === node.id;
    return !isCallee && matcher.release.test(`${relativeTo(holder, compact(node).replace("::", "."))}(`);
  });
}

function isHandover(reference: SyntaxNode, resource: Resource, releases: SyntaxNode[]): boolean {
  const { matcher, fn } = resource;
  const closure = ancestors(reference, fn).findLast(({ type }) => FUNCTIONS.includes(type));
  // A closure that is kept, returned or started may outlive the function. One that is an argument seldom does.
  if (closure && !callTaking(closure)) return true;

  let value = wrapped(reference);
  const access = accessOn(value);
  if (access) {
    if (!matcher.through?.test(memberName(access))) return false;
    const call = callOn(value);
    if (call) return wrapped(call.node).parent?.type === "return_statement";
    if (accessOn(access)) return false;
    value = access;
  }
  const taker = callTaking(value);
  if (taker) {
    if (RELEASING_NAME.test(taker.name) || taker.node.parent?.type === "go_statement") return true;
    if (matcher.borrowers?.test(compact(taker.node))) return false;
    if (matcher.wrappers?.test(compact(taker.node))) return true;
    // A function that goes on to release the resource has only lent it.
    return !releases.some((release) => release.startIndex > reference.startIndex);
  }
  const { parent } = value;
  if (!parent || INSPECTIONS.includes(parent.type) || field(parent, "name")?.id === value.id) return false;
  if (parent.type === "unary_expression") return field(parent, "operator")?.text === "&";
  if (MEMBERS.includes(parent.type) || field(parent, "function")?.id === value.id) return false;
  const binding = asBinding(parent.type === "expression_list" ? parent.parent : parent);
  return !binding?.targets.some(({ id }) => id === value.id);
}

export function endingsOf(resource: Resource): Endings {
  const { fn, holder, acquisition } = resource;
  const releases = releasesIn(resource);
  const handovers = fn
    .descendantsOfType(["identifier", "shorthand_property_identifier", ...MEMBERS])
    .filter((node) => node.endIndex - node.startIndex === holder.length && node.text === holder)
    .filter((node) => !contains(acquisition, node) && isHandover(node, resource, releases));
  return { releases, handovers };
}

/** Clean-up that is arranged before the acquisition, or a lock that the function found held and takes again. */
export function isSettledBefore(
  { fn, acquisition, matcher }: Resource,
  { releases }: Endings,
  first: boolean,
): boolean {
  return releases.some((release) => {
    if (release.startIndex > acquisition.startIndex) return false;
    if (enclosingFunction(release)?.id !== fn.id) return true;
    return matcher.holder === "receiver" && (first || release.parent?.type === "defer_statement");
  });
}
