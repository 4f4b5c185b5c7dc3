import type { SyntaxNode } from "../../../ports/syntax.js";
import { binds } from "../syntax/bindings.js";
import { CALLS } from "../syntax/calls.js";
import { ancestors, compact, contains, FUNCTIONS, unwrapped } from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";
import type { Resource } from "./acquisition.js";
import { conditionsWhileHeld } from "./conditions.js";
import { type Endings, relativeTo } from "./endings.js";
import type { Flow, State } from "./flow.js";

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
