import type { PrContext, Tree } from "../../core/ports.js";
/** A saved patch as a change. The checkout, which may stand before it, after it or elsewhere, supplies the rest. */
export declare function patchContext(text: string, checkout: Tree | undefined): Promise<PrContext>;
