import type { SyntaxNode } from "../../ports.js";
import { type Call } from "../syntax/calls.js";
import type { Source } from "../syntax/source.js";
/** Something that gave a variable all or part of the value that it has at a use. */
export type Origin = {
    kind: "set" | "added";
    value: SyntaxNode;
    at: SyntaxNode;
} | {
    kind: "printed";
    call: Call;
} | {
    kind: "outside";
};
/** Where the value of a variable comes from, looking outwards from the function that uses it. */
export declare function originsOf(use: SyntaxNode, source: Source): Origin[];
/** A number, or a value that the function has held against a list or a pattern. */
export declare function isVetted(use: SyntaxNode, source: Source): boolean;
