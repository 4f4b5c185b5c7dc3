import type { SyntaxNode } from "../../ports.js";
/** A place where names get values. A loop gives its variable the elements of its value. */
export interface Binding {
    node: SyntaxNode;
    kind: "declaration" | "assignment" | "addition" | "loop";
    targets: SyntaxNode[];
    values: SyntaxNode[];
}
export declare function asBinding(node: SyntaxNode | null | undefined): Binding | undefined;
/** In the order of the text, those of nested functions included. */
export declare function bindingsIn(scope: SyntaxNode): Binding[];
export declare function binds(binding: Binding, name: string): boolean;
/** The declaration of one of a function's parameters. */
export declare function parameterOf(fn: SyntaxNode, name: string): SyntaxNode | undefined;
