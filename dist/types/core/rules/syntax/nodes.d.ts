import type { SyntaxNode } from "../../ports.js";
/** Node types, written as one string. */
export declare function types(list: string): string[];
export declare const FUNCTIONS: string[];
/** Code that nests deeper than this is generated or hostile, and gets no verdict. */
export declare const MAX_DEPTH = 150;
export declare function field(node: SyntaxNode | null | undefined, ...names: string[]): SyntaxNode | undefined;
/** Named children, less comments. */
export declare function parts(node: SyntaxNode | undefined): SyntaxNode[];
export declare function contains(outer: SyntaxNode, inner: SyntaxNode): boolean;
/** Innermost first, up to and without `limit`. */
export declare function ancestors(node: SyntaxNode, limit?: SyntaxNode): SyntaxNode[];
export declare function enclosingFunction(node: SyntaxNode): SyntaxNode | undefined;
export declare function functionName(fn: SyntaxNode): string;
export declare function isAsync(fn: SyntaxNode | undefined): boolean;
/** The expression inside parentheses, casts and `await`. */
export declare function unwrapped(node: SyntaxNode): SyntaxNode;
/** The expression with the parentheses, casts and `await` around it. */
export declare function wrapped(node: SyntaxNode): SyntaxNode;
/** The start of a node's text, without the white space and null-safety marks that do not change what it names. */
export declare function compact(node: SyntaxNode, endIndex?: number): string;
