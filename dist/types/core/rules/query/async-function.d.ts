import type { SyntaxNode } from "../../ports.js";
import type { Source } from "../syntax/source.js";
/** Whether `name`, `this.name` or `self.name` is surely an async function of this file whose outcome matters. */
export declare function namesAsyncFunction(callee: SyntaxNode, source: Source): boolean;
