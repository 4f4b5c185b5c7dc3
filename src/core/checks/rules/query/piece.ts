import type { SyntaxNode } from "../../../ports/syntax.js";

/** A part of a text: constant, or a value. `joinedAt` is the expression that put a value together with other text. */
export type Piece =
  { kind: "text"; text: string } | { kind: "value"; node: SyntaxNode; names: string[]; joinedAt?: SyntaxNode };

export const text = (value: string): Piece[] => [{ kind: "text", text: value }];

export function joined(at: SyntaxNode, pieces: Piece[]): Piece[] {
  return pieces.map((piece) => (piece.kind === "value" ? { ...piece, joinedAt: piece.joinedAt ?? at } : piece));
}

export function isConstant(pieces: Piece[]): boolean {
  return pieces.every(({ kind }) => kind === "text");
}

export type Trace = (node: SyntaxNode | undefined) => Piece[];
