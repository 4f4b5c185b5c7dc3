import type { SyntaxNode } from "../../../ports/syntax.js";
import {
  ancestors,
  asCall,
  binds,
  CALLS,
  compact,
  contains,
  field,
  FUNCTIONS,
  MAX_DEPTH,
  parts,
  unwrapped,
} from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";
import type { Resource } from "./acquisition.js";
import { type Endings, relativeTo } from "./endings.js";
import type { Flow, State } from "./flow.js";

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
function conditionsWhileHeld(resource: Resource): (condition: SyntaxNode, fresh: boolean) => Truth {
  const known = assumptions(resource);

  const evaluate = (condition: SyntaxNode | undefined, fresh: boolean, depth: number): Truth => {
    if (!condition || depth > MAX_DEPTH) return undefined;
    const node = unwrapped(condition);
    const text = compact(node);
    const isError = (each: SyntaxNode | undefined): boolean =>
      // Go's rows close themselves when they fail.
      !!each && ((fresh && each.text === resource.error) || each.text === `${resource.holder}.Err()`);
    if (text === resource.holder) return true;
    const namesError = resource.error !== undefined && text.includes(resource.error);
    if (!namesError && known.has(text)) return known.get(text);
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

const SELDOM_THROWS =
  /^(len|print|str|isinstance|(log|logger|logging|LOG|LOGGER|System\.out)\.\w+|[\w.]+\.(append|add|put|get|size|isEmpty|clear|time|\w+Millis))\(|^new \w+(<>)?\(\)$/;
const FLAG = /^(!|not )?[\w.]+$/;

/** What single statements and conditions mean for one resource. */
export class Effects {
  readonly endings: SyntaxNode[];
  private readonly errorAssignments: SyntaxNode[];
  private readonly truthOf: ReturnType<typeof conditionsWhileHeld>;

  constructor(
    private readonly resource: Resource,
    { releases, handovers }: Endings,
    private readonly source: Source,
  ) {
    const { fn, error } = resource;
    this.endings = [...releases, ...handovers];
    this.errorAssignments = source.bindingsIn(fn).flatMap((each) => (error && binds(each, error) ? each.node : []));
    this.truthOf = conditionsWhileHeld(resource);
  }

  ends(node: SyntaxNode): boolean {
    return this.endings.some((ending) => contains(node, ending));
  }

  private mayThrow(node: SyntaxNode): boolean {
    const { dialect } = this.source;
    if (dialect === "go" || FUNCTIONS.includes(node.type)) return false;
    const risks = node.descendantsOfType(dialect === "javascript" ? "await_expression" : CALLS);
    return risks.some((risk) => !SELDOM_THROWS.test(compact(risk)));
  }

  /** Code with no control flow of its own. */
  step(node: SyntaxNode, states: State[]): Flow {
    if (contains(node, this.resource.acquisition)) return { next: ["fresh"], jumps: [] };
    if (this.ends(node)) return { next: ["free"], jumps: [] };
    const stale = this.errorAssignments.some((assignment) => contains(node, assignment));
    return {
      next: states.map((state) => (stale && state === "fresh" ? "held" : state)),
      jumps: this.mayThrow(node) ? states.map((state) => ({ kind: "exception", node, state })) : [],
    };
  }

  /** The states in which a condition can have this value. */
  when(condition: SyntaxNode | undefined, value: boolean, states: State[]): State[] {
    if (!condition) return states;
    const possible = states.filter(
      (state) => state === "free" || this.truthOf(condition, state === "fresh") !== !value,
    );
    const errorIsNil = compact(condition) === `${this.resource.error ?? ""}${value ? "==" : "!="}nil`;
    return errorIsNil ? [...new Set(possible.map((state) => (state === "held" ? "fresh" : state)))] : possible;
  }

  /** `if (!done) release()`: the author keeps track of something that these states do not. */
  isGuardedRelease(node: SyntaxNode, condition: SyntaxNode, taken: Flow): boolean {
    if (!this.ends(node) || contains(node, this.resource.acquisition) || !taken.next.includes("free")) return false;
    const { text } = unwrapped(condition);
    const inCleanUp = ancestors(node, this.resource.fn).some(({ type }) => type === "finally_clause");
    return (
      inCleanUp ||
      FLAG.test(text) ||
      text.split(/[^\w.]+/).some((word) => relativeTo(this.resource.holder, word).startsWith("@"))
    );
  }
}
