import type { SyntaxNode } from "../../ports.js";
import type { Call } from "../syntax/calls.js";
import { type Piece, type Trace } from "./piece.js";
/** What the languages' library calls make of the text that they are given. */
export declare class TextCalls {
    private readonly trace;
    private readonly sanitizers;
    constructor(trace: Trace, sanitizers: RegExp | undefined);
    private all;
    /** Puts each argument where its placeholder is. A numeric placeholder takes no text. */
    format(at: SyntaxNode, template: SyntaxNode | undefined, args: SyntaxNode[]): Piece[];
    call({ node, name, receiver, args }: Call): Piece[];
    private mapped;
}
