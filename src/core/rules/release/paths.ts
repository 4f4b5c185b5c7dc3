import type { SyntaxNode } from "../../ports.js";
import { binds } from "../syntax/bindings.js";
import { CALLS } from "../syntax/calls.js";
import {
  ancestors,
  compact,
  contains,
  enclosingFunction,
  field,
  FUNCTIONS,
  MAX_DEPTH,
  parts,
  types,
  unwrapped,
} from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";
import type { Resource } from "./acquisition.js";
import { conditionsWhileHeld } from "./conditions.js";
import { type Endings, relativeTo } from "./endings.js";

/** `fresh` is held, with the acquisition's error variable not yet assigned again. */
type State = "free" | "fresh" | "held";

interface Jump {
  /** `throw` is a statement, `exception` a call that may throw, and `repeat` the next turn of a loop. */
  kind: "return" | "throw" | "exception" | "break" | "continue" | "repeat" | "end";
  node: SyntaxNode;
  state: State;
}

/** The states in which control reaches the next statement, and the ways in which it leaves. */
interface Flow {
  next: State[];
  jumps: Jump[];
}

export type Exit = Pick<Jump, "kind" | "node">;

const SEQUENCES = types(`
  block statement_block statement_list constructor_body else_clause finally_clause with_statement labeled_statement
  synchronized_statement`);
const LOOPS = types("for_statement for_in_statement while_statement do_statement enhanced_for_statement");
const SWITCHES = types(`
  expression_switch_statement type_switch_statement select_statement switch_statement switch_expression match_statement`);
const CASES = types(`
  expression_case type_case communication_case default_case switch_case switch_default switch_block_statement_group
  switch_rule case_clause`);
const FALLS_THROUGH = types("switch_case switch_default switch_block_statement_group");
const JUMPS: Record<string, Jump["kind"] | undefined> = {
  return_statement: "return",
  throw_statement: "throw",
  raise_statement: "throw",
  break_statement: "break",
  continue_statement: "continue",
};
const NEVER_RETURNS = /^(panic|(os|sys|process|System)\.[eE]xit|[\w.]+\.(Fatal|Panic)(f|ln)?)\(/;
const SELDOM_THROWS =
  /^(len|print|str|isinstance|(log|logger|logging|LOG|LOGGER|System\.out)\.\w+|[\w.]+\.(append|add|put|get|size|isEmpty|clear|time|\w+Millis))\(/;
const FLAG = /^(!|not )?[\w.]+$/;

/** Bounds the work on hostile code. Paths end quietly once it is spent. */
const MAX_STEPS = 20_000;

const NOWHERE: Flow = { next: [], jumps: [] };

function merge(flows: Flow[]): Flow {
  return { next: [...new Set(flows.flatMap(({ next }) => next))], jumps: flows.flatMap(({ jumps }) => jumps) };
}

function statesOf(jumps: Jump[], ...kinds: Jump["kind"][]): State[] {
  return [...new Set(jumps.filter(({ kind }) => kinds.includes(kind)).map(({ state }) => state))];
}

function without(jumps: Jump[], ...kinds: Jump["kind"][]): Jump[] {
  return jumps.filter(({ kind }) => !kinds.includes(kind));
}

/** Runs a function's statements over the states of one resource. */
class Walk {
  private steps = 0;
  private depth = 0;
  private readonly endings: SyntaxNode[];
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

  run(node: SyntaxNode | undefined, states: State[]): Flow {
    if (!node || states.length === 0) return { next: states, jumps: [] };
    if (++this.steps > MAX_STEPS || this.depth > MAX_DEPTH) return NOWHERE;
    this.depth++;
    const flow = this.statement(node, states);
    this.depth--;
    return flow;
  }

  private statement(node: SyntaxNode, states: State[]): Flow {
    const { type } = node;
    if (SEQUENCES.includes(type)) return this.sequence(parts(node), states);
    if (type === "if_statement") return this.branch(node, node.childrenForFieldName("alternative"), states);
    if (LOOPS.includes(type)) return this.loop(node, states);
    if (SWITCHES.includes(type)) return this.choice(node, states);
    if (type.startsWith("try_")) return this.attempt(node, states);
    const kind = JUMPS[type];
    const isLabelled = (kind === "break" || kind === "continue") && parts(node).length > 0;
    // Where a label leads is not followed, so such a path is given the benefit of the doubt.
    if (isLabelled || /^(goto|fallthrough)_/.test(type) || NEVER_RETURNS.test(compact(node))) return NOWHERE;
    const flow = this.step(node, states);
    return kind ? { next: [], jumps: [...flow.jumps, ...flow.next.map((state) => ({ kind, node, state }))] } : flow;
  }

  private ends(node: SyntaxNode): boolean {
    return this.endings.some((ending) => contains(node, ending));
  }

  private mayThrow(node: SyntaxNode): boolean {
    const { dialect } = this.source;
    if (dialect === "go" || FUNCTIONS.includes(node.type)) return false;
    const risks = node.descendantsOfType(dialect === "javascript" ? "await_expression" : CALLS);
    return risks.some((risk) => !SELDOM_THROWS.test(compact(risk)));
  }

  /** Code with no control flow of its own. */
  private step(node: SyntaxNode, states: State[]): Flow {
    if (contains(node, this.resource.acquisition)) return { next: ["fresh"], jumps: [] };
    if (this.ends(node)) return { next: ["free"], jumps: [] };
    const stale = this.errorAssignments.some((assignment) => contains(node, assignment));
    return {
      next: states.map((state) => (stale && state === "fresh" ? "held" : state)),
      jumps: this.mayThrow(node) ? states.map((state) => ({ kind: "exception", node, state })) : [],
    };
  }

  private sequence(nodes: (SyntaxNode | undefined)[], states: State[]): Flow {
    const flow: Flow = { next: states, jumps: [] };
    for (const node of nodes) {
      const { next, jumps } = this.run(node, flow.next);
      flow.next = next;
      flow.jumps.push(...jumps);
    }
    return flow;
  }

  private when(condition: SyntaxNode | undefined, value: boolean, states: State[]): State[] {
    if (!condition) return states;
    return states.filter((state) => state === "free" || this.truthOf(condition, state === "fresh") !== !value);
  }

  /** `if (!done) release()`: the author keeps track of something that these states do not. */
  private isGuardedRelease(node: SyntaxNode, condition: SyntaxNode, taken: Flow): boolean {
    if (!this.ends(node) || contains(node, this.resource.acquisition) || !taken.next.includes("free")) return false;
    const { text } = unwrapped(condition);
    const inCleanUp = ancestors(node, this.resource.fn).some(({ type }) => type === "finally_clause");
    return (
      inCleanUp ||
      FLAG.test(text) ||
      text.split(/[^\w.]+/).some((word) => relativeTo(this.resource.holder, word).startsWith("@"))
    );
  }

  private branch(node: SyntaxNode, [alternative, ...later]: SyntaxNode[], states: State[]): Flow {
    if (later.length > MAX_DEPTH) return NOWHERE;
    const condition = field(node, "condition");
    const head = this.sequence([field(node, "initializer"), condition], states);
    const taken = this.run(field(node, "consequence"), this.when(condition, true, head.next));
    const rest = this.when(condition, false, head.next);
    const other =
      alternative?.type === "elif_clause" ? this.branch(alternative, later, rest) : this.run(alternative, rest);
    const flow = merge([{ next: [], jumps: head.jumps }, taken, other]);
    return condition && !alternative && this.isGuardedRelease(node, condition, taken)
      ? { ...flow, next: ["free"] }
      : flow;
  }

  private loop(node: SyntaxNode, states: State[]): Flow {
    const { acquisition, holder, matcher } = this.resource;
    const body = field(node, "body");
    const header = parts(node).filter(({ id, type }) => id !== body?.id && type !== "else_clause");
    const head = this.sequence(header, states);
    const turn = this.run(body, head.next);
    let again = [...new Set([...turn.next, ...statesOf(turn.jumps, "continue")])];
    const jumps = [...head.jumps, ...without(turn.jumps, "break", "continue")];

    if (body && contains(body, acquisition) && again.some((state) => state !== "free")) {
      const releasedElsewhere = this.endings.some(
        (ending) =>
          ending.startIndex > node.endIndex || (contains(body, ending) && ending.endIndex < acquisition.startIndex),
      );
      const skip = turn.jumps.find(({ kind, state }) => kind === "continue" && state !== "free");
      if (!releasedElsewhere) jumps.push({ kind: "repeat", node: skip?.node ?? node, state: "held" });
      again = ["free"];
    }
    const conditions = header.map((part) => compact(unwrapped(part)));
    const endless = conditions.every((text) => /^(true|True|1|;)$/.test(text));
    const exhausts = conditions.some((text) => matcher.exhausted?.test(relativeTo(holder, text)));
    const finished: State[] = endless ? [] : exhausts ? ["free"] : [...head.next, ...again];
    const otherwise = this.run(field(node, "alternative"), finished);
    return merge([otherwise, { next: statesOf(turn.jumps, "break"), jumps }]);
  }

  private choice(node: SyntaxNode, states: State[]): Flow {
    const subject = field(node, "value", "condition", "subject");
    const head = this.sequence([field(node, "initializer"), subject], states);
    if (subject && subject.text === this.resource.error) return NOWHERE;
    const cases = parts(field(node, "body") ?? node).filter(({ type }) => CASES.includes(type));
    const flows: Flow[] = [{ next: [], jumps: head.jumps }];
    let untaken = head.next;
    let falling: State[] = [];
    for (const each of cases) {
      const test = subject ? undefined : parts(field(each, "value"))[0];
      const flow = this.sequence(parts(each), [...new Set([...this.when(test, true, untaken), ...falling])]);
      untaken = this.when(test, false, untaken);
      falling = FALLS_THROUGH.includes(each.type) ? flow.next : [];
      flows.push(falling.length > 0 ? { ...flow, next: [] } : flow);
    }
    // A list of cases that all release is taken to be complete.
    const complete =
      cases.some(({ text }) => /^(default|case _:)/.test(text)) || cases.every((each) => this.ends(each));
    const flow = merge([
      ...flows,
      { next: complete || node.type === "select_statement" ? falling : [...falling, ...untaken], jumps: [] },
    ]);
    if (node.type === "match_statement") return flow;
    return merge([
      { next: statesOf(flow.jumps, "break"), jumps: [] },
      { ...flow, jumps: without(flow.jumps, "break") },
    ]);
  }

  private attempt(node: SyntaxNode, states: State[]): Flow {
    const clauses = (...kinds: string[]): SyntaxNode[] => parts(node).filter(({ type }) => kinds.includes(type));
    const handlers = clauses("catch_clause", "except_clause");
    const body = this.sequence([field(node, "resources"), field(node, "body")], states);
    const thrown = statesOf(body.jumps, "throw", "exception");
    // A handler may hold the acquisition, so it is entered even when nothing is known to throw.
    const caught = handlers.map((handler) => this.run(parts(handler).at(-1), [...new Set<State>([...thrown, "free"])]));
    const uncaught = handlers.length > 0 ? without(body.jumps, "throw", "exception") : body.jumps;
    const flow = merge([{ next: [], jumps: uncaught }, this.run(clauses("else_clause")[0], body.next), ...caught]);

    const [finalizer] = clauses("finally_clause");
    if (!finalizer) return flow;
    const reached = new Set([...flow.next, ...flow.jumps.map(({ state }) => state)]);
    const after = new Map([...reached].map((state) => [state, this.run(finalizer, [state]).next]));
    return {
      next: [...new Set(flow.next.flatMap((state) => after.get(state) ?? []))],
      jumps: flow.jumps.flatMap((jump) => (after.get(jump.state) ?? []).map((state) => ({ ...jump, state }))),
    };
  }
}

/** The ways out of the function on which the resource is still held. Those that the code spells out come first. */
export function exitsWhileHeld(resource: Resource, endings: Endings, source: Source): Exit[] {
  const { fn, matcher } = resource;
  const { next, jumps } = new Walk(resource, endings, source).run(field(fn, "body"), ["free"]);
  const exits = [...jumps, ...next.map((state): Jump => ({ kind: "end", node: fn, state }))].filter(
    ({ state }) => state !== "free",
  );
  // A function that sets a resource up for someone else is not asked to guard each call on the way.
  const guards = matcher.exceptions && endings.releases.some((release) => enclosingFunction(release)?.id === fn.id);
  return [...without(exits, "exception"), ...exits.filter(({ kind }) => kind === "exception" && guards)];
}
