import type { SyntaxNode } from "../../ports.js";
import type { Source } from "../syntax/source.js";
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
/** Takes an expression apart into constant text and values, following local variables and the file's constants. */
export declare function piecesOf(node: SyntaxNode, source: Source, sanitizers: RegExp | undefined): Piece[];
