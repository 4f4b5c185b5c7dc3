import type { SyntaxNode } from "../../../ports/syntax.js";
import { compact, contains, enclosingFunction, field, MAX_DEPTH, parts, types, unwrapped } from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";
import type { Resource } from "./acquisition.js";
import { Effects } from "./effects.js";
import { type Endings, relativeTo } from "./endings.js";
import { type Flow, type Jump, merge, NOWHERE, type State, statesOf, without } from "./flow.js";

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

/** Bounds the work on hostile code. Paths end once it is spent, and the rule is incomplete. */
const MAX_STEPS = 20_000;

/** Runs a function's statements over the states of one resource. */
class Walk {
  private steps = 0;
  private depth = 0;

  constructor(
    private readonly resource: Resource,
    private readonly effects: Effects,
    private readonly source: Source,
  ) {}

  private giveUp(): Flow {
    this.source.incomplete = true;
    return NOWHERE;
  }

  run(node: SyntaxNode | undefined, states: State[]): Flow {
    if (!node || states.length === 0) return { next: states, jumps: [] };
    if (++this.steps > MAX_STEPS || this.depth > MAX_DEPTH) return this.giveUp();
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
    const flow = this.effects.step(node, states);
    return kind ? { next: [], jumps: [...flow.jumps, ...flow.next.map((state) => ({ kind, node, state }))] } : flow;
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

  private branch(node: SyntaxNode, [alternative, ...later]: SyntaxNode[], states: State[]): Flow {
    if (later.length > MAX_DEPTH) return this.giveUp();
    const condition = field(node, "condition");
    const head = this.sequence([field(node, "initializer"), condition], states);
    const taken = this.run(field(node, "consequence"), this.effects.when(condition, true, head.next));
    const rest = this.effects.when(condition, false, head.next);
    const other =
      alternative?.type === "elif_clause" ? this.branch(alternative, later, rest) : this.run(alternative, rest);
    const flow = merge([{ next: [], jumps: head.jumps }, taken, other]);
    return condition && !alternative && this.effects.isGuardedRelease(node, condition, taken)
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
      const releasedElsewhere = this.effects.endings.some(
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
      const flow = this.sequence(parts(each), [...new Set([...this.effects.when(test, true, untaken), ...falling])]);
      untaken = this.effects.when(test, false, untaken);
      falling = FALLS_THROUGH.includes(each.type) ? flow.next : [];
      flows.push(falling.length > 0 ? { ...flow, next: [] } : flow);
    }
    // A list of cases that all release is taken to be complete.
    const complete =
      cases.some(({ text }) => /^(default|case _:)/.test(text)) || cases.every((each) => this.effects.ends(each));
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
  const walk = new Walk(resource, new Effects(resource, endings, source), source);
  const { next, jumps } = walk.run(field(fn, "body"), ["free"]);
  const exits = [...jumps, ...next.map((state): Jump => ({ kind: "end", node: fn, state }))].filter(
    ({ state }) => state !== "free",
  );
  // A function that sets a resource up for someone else is not asked to guard each call on the way.
  const guards = matcher.exceptions && endings.releases.some((release) => enclosingFunction(release)?.id === fn.id);
  return [...without(exits, "exception"), ...exits.filter(({ kind }) => kind === "exception" && guards)];
}
