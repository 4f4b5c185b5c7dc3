import { blocksOf, groupBy } from "../../domain/text/group.js";
import { oncePerKey } from "../../domain/text/memoise.js";

export const MAX_SIGNATURE_CHARS = 160;

export type DeclarationKind = "function" | "method" | "type" | "variable";

/** Lines count from 1, and take in decorators and annotations. */
export interface Declaration {
  /** Qualified by its containers, with dots in every language: `Tx.commit`. */
  name: string;
  kind: DeclarationKind;
  line: number;
  endLine: number;
  /** Its text up to the body, on one line. */
  signature: string;
}

const indexOf = oncePerKey((declarations: readonly Declaration[]) => groupBy(declarations, blocksOf), new WeakMap());

/** The declarations that hold a line, outermost first. Every changed line and finding asks, so a list is indexed once. */
export function holding(declarations: readonly Declaration[], line: number): readonly Declaration[] {
  const index = indexOf(declarations);
  const near = blocksOf({ line, endLine: line }).flatMap((block) => index.get(block) ?? []);
  return near.filter((found) => found.line <= line && line <= found.endLine);
}

/** The innermost function, method or type that holds a line. */
export function enclosing(declarations: readonly Declaration[], line: number): Declaration | undefined {
  return holding(declarations, line).findLast((found) => found.kind !== "variable");
}

/** `commit` of `Tx.commit`. */
export function ownName({ name }: Declaration): string {
  return name.slice(name.lastIndexOf(".") + 1);
}
