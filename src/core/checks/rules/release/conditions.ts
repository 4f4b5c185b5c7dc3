import type { SyntaxNode } from "../../../ports/syntax.js";
import { asCall } from "../syntax/calls.js";
import { ancestors, compact, contains, field, MAX_DEPTH, parts, unwrapped } from "../syntax/nodes.js";
import type { Resource } from "./acquisition.js";

const NOTHING = /^(nil|null|None|undefined)$/;

/** `undefined` when it can go either way. */
type Truth = boolean | undefined;

/** The conditions under which the acquisition ran. They are taken to keep their values. */
function assumptions({ acquisition, fn }: Resource): Map<string, boolean> {
  const known = new Map<string, boolean>();
  for (const node of ancestors(acquisition, fn)) {
    const [condition, consequence] = [field(node, "condition"), field(node, "consequence")];
    if (!condition || !consequence || acquisition.startIndex < consequence.startIndex) continue;
    known.set(compact(unwrapped(condition)), contains(consequence, acquisition));
  }
  return known;
}

/**
 * Gives the value that a condition has on a path where the resource is held. There the holder is not null, and the
 * acquisition's error is nil for as long as it is `fresh`, which ends when something assigns to it.
 */
export function conditionsWhileHeld(resource: Resource): (condition: SyntaxNode, fresh: boolean) => Truth {
  const known = assumptions(resource);

  const evaluate = (condition: SyntaxNode | undefined, fresh: boolean, depth: number): Truth => {
    if (!condition || depth > MAX_DEPTH) return undefined;
    const node = unwrapped(condition);
    const text = compact(node);
    const isError = (each: SyntaxNode | undefined): boolean =>
      // Go's rows close themselves when they fail.
      !!each && ((fresh && each.text === resource.error) || each.text === `${resource.holder}.Err()`);
    if (text === resource.holder) return true;
    if (resource.error === undefined || !text.includes(resource.error)) {
      if (known.has(text)) return known.get(text);
    }
    // As in `os.IsNotExist(err)` and `errors.Is(err, …)`.
    if (asCall(node)?.args.some(isError)) return false;

    const [left, right] = parts(node);
    const operator = node.children.find(({ id }) => id !== left?.id && id !== right?.id)?.type ?? "";
    const of = (operand: SyntaxNode | undefined): Truth => evaluate(operand, fresh, depth + 1);
    if (["!", "not"].includes(operator)) {
      const operand = of(left);
      return operand === undefined ? undefined : !operand;
    }
    if (["&&", "and", "||", "or"].includes(operator)) {
      const decisive = operator === "||" || operator === "or";
      const sides = [of(left), of(right)];
      if (sides.includes(decisive)) return decisive;
      return sides.includes(undefined) ? undefined : !decisive;
    }
    if (!/^([=!]==?|is|is not)$/.test(operator)) return undefined;
    const equal = /^(=|is$)/.test(operator);
    const withNothing = [left, right].some((side) => NOTHING.test(side?.text ?? ""));
    if (isError(left) || isError(right)) return equal === withNothing;
    return withNothing && [left, right].some((side) => side?.text === resource.holder) ? !equal : undefined;
  };

  return (condition, fresh) => evaluate(condition, fresh, 0);
}
