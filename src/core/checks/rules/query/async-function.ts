import type { SyntaxNode } from "../../../ports/syntax.js";
import { parameterOf } from "../syntax/bindings.js";
import { memberName, MEMBERS, ownerOf } from "../syntax/calls.js";
import { ancestors, contains, field, FUNCTIONS, isAsync, parts, types } from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";

const SCOPES = [...FUNCTIONS, ...types("class_definition class_body object")];
const HARMLESS_DECORATOR = /^@(staticmethod|classmethod|(typing\.)?override)$/;

function scopeOf(fn: SyntaxNode): SyntaxNode | undefined {
  return ancestors(fn).find(({ type }) => SCOPES.includes(type));
}

/** A decorator may turn a coroutine function into anything. */
function isDecorated(fn: SyntaxNode): boolean {
  if (fn.parent?.type !== "decorated_definition") return false;
  return parts(fn.parent).some(({ type, text }) => type === "decorator" && !HARMLESS_DECORATOR.test(text));
}

/** A JavaScript function that catches its own failures is written to be started and left. */
function catchesAll(fn: SyntaxNode): boolean {
  return parts(field(fn, "body")).some((statement) => {
    const handler = field(statement, "handler");
    return handler?.descendantsOfType("throw_statement").length === 0;
  });
}

/** Whether `name`, `this.name` or `self.name` is surely an async function of this file whose outcome matters. */
export function namesAsyncFunction(callee: SyntaxNode, source: Source): boolean {
  const isMethod = MEMBERS.includes(callee.type);
  if (isMethod && !["this", "self", "cls"].includes(ownerOf(callee)?.text ?? "")) return false;
  const name = isMethod ? memberName(callee) : callee.text;
  if (!isMethod && ancestors(callee).some((fn) => FUNCTIONS.includes(fn.type) && parameterOf(fn, name))) return false;
  const visible = source.functionsNamed(name).filter((fn) => {
    const scope = scopeOf(fn);
    const inClass = !!scope && !FUNCTIONS.includes(scope.type);
    return inClass === isMethod && (!scope || contains(scope, callee));
  });
  return visible.length > 0 && visible.every((fn) => isAsync(fn) && !isDecorated(fn) && !catchesAll(fn));
}
