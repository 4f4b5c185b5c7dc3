import type { SyntaxNode } from "../../../ports/syntax.js";

/** `fresh` is held, with the acquisition's error variable known to be nil. */
export type State = "free" | "fresh" | "held";

export interface Jump {
  /** `throw` is a statement, `exception` a call that may throw, and `repeat` the next turn of a loop. */
  kind: "return" | "throw" | "exception" | "break" | "continue" | "repeat" | "end";
  node: SyntaxNode;
  state: State;
}

/** The states in which control reaches the next statement, and the ways in which it leaves. */
export interface Flow {
  next: State[];
  jumps: Jump[];
}

export const NOWHERE: Flow = { next: [], jumps: [] };

export function merge(flows: Flow[]): Flow {
  return { next: [...new Set(flows.flatMap(({ next }) => next))], jumps: flows.flatMap(({ jumps }) => jumps) };
}

export function statesOf(jumps: Jump[], ...kinds: Jump["kind"][]): State[] {
  return [...new Set(jumps.filter(({ kind }) => kinds.includes(kind)).map(({ state }) => state))];
}

export function without(jumps: Jump[], ...kinds: Jump["kind"][]): Jump[] {
  return jumps.filter(({ kind }) => !kinds.includes(kind));
}
