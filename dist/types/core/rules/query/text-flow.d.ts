import type { SyntaxNode } from "../../ports.js";
import type { Source } from "../syntax/source.js";
import { type Piece } from "./piece.js";
/** Takes an expression apart into constant text and values, following local variables and the file's constants. */
export declare function piecesOf(node: SyntaxNode, source: Source, sanitizers: RegExp | undefined): Piece[];
