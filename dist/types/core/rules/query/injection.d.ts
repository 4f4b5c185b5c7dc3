import type { SyntaxNode } from "../../ports.js";
import type { RuleOf } from "../schema.js";
import type { Source } from "../syntax/source.js";
export interface Injection {
    /** The expression that put the value into the text. */
    at: SyntaxNode;
    /** The value is plainly data, so no code elsewhere can show it to be a constant piece of the command. */
    evident: boolean;
}
/** The places that put a value, which nothing has made safe, into the text that `node` stands for. */
export declare function injectedValues({ text, trusted, sanitizers }: Pick<RuleOf<"query">, "text" | "trusted" | "sanitizers">, node: SyntaxNode, source: Source): Injection[];
