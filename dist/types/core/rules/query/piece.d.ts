import type { SyntaxNode } from "../../ports.js";
/** A part of a text: constant, or a value. `joinedAt` is the expression that put a value together with other text. */
export type Piece = {
    kind: "text";
    text: string;
} | {
    kind: "value";
    node: SyntaxNode;
    names: string[];
    joinedAt?: SyntaxNode;
};
export declare const text: (value: string) => Piece[];
export declare function joined(at: SyntaxNode, pieces: Piece[]): Piece[];
export declare function isConstant(pieces: Piece[]): boolean;
export type Trace = (node: SyntaxNode | undefined) => Piece[];
