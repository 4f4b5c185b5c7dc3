import type { SyntaxNode } from "../../../ports/syntax.js";
import { field, parts, types } from "./nodes.js";

const DECLARATIONS = types("short_var_declaration var_spec const_spec variable_declarator resource");
const ASSIGNMENTS = types(`
  assignment_statement assignment augmented_assignment assignment_expression augmented_assignment_expression`);
const LOOPS = types("range_clause for_statement for_in_statement for_in_clause enhanced_for_statement");
const LISTS = types("expression_list pattern_list tuple_pattern array_pattern object_pattern");

/** A place where names get values. A loop gives its variable the elements of its value. */
export interface Binding {
  node: SyntaxNode;
  kind: "declaration" | "assignment" | "addition" | "loop";
  targets: SyntaxNode[];
  values: SyntaxNode[];
}

function listed(node: SyntaxNode | undefined): SyntaxNode[] {
  if (!node) return [];
  return LISTS.includes(node.type) ? parts(node) : [node];
}

function kindOf(node: SyntaxNode): Binding["kind"] | undefined {
  if (DECLARATIONS.includes(node.type)) return "declaration";
  if (LOOPS.includes(node.type)) return "loop";
  if (!ASSIGNMENTS.includes(node.type)) return undefined;
  return field(node, "operator")?.text === "+=" ? "addition" : "assignment";
}

export function asBinding(node: SyntaxNode | null | undefined): Binding | undefined {
  const kind = node ? kindOf(node) : undefined;
  if (!node || !kind) return undefined;
  const targets = [...node.childrenForFieldName("left"), ...node.childrenForFieldName("name")]
    .filter(({ type }) => type !== ",")
    .flatMap(listed);
  return { node, kind, targets, values: listed(field(node, "right", "value")) };
}

/** In the order of the text, those of nested functions included. */
export function bindingsIn(scope: SyntaxNode): Binding[] {
  return scope.descendantsOfType([...DECLARATIONS, ...ASSIGNMENTS, ...LOOPS]).flatMap((node) => asBinding(node) ?? []);
}

export function binds(binding: Binding, name: string): boolean {
  return binding.targets.some(({ text }) => text === name);
}

/** The declaration of one of a function's parameters. */
export function parameterOf(fn: SyntaxNode, name: string): SyntaxNode | undefined {
  const single = field(fn, "parameter");
  return (single ? [single] : parts(field(fn, "parameters"))).find((parameter) =>
    parameter
      .descendantsOfType(["identifier", "shorthand_property_identifier_pattern"])
      .some(({ text }) => text === name),
  );
}
