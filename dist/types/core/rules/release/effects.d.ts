import type { SyntaxNode } from "../../ports.js";
import type { Source } from "../syntax/source.js";
import type { Resource } from "./acquisition.js";
import { type Endings } from "./endings.js";
import type { Flow, State } from "./flow.js";
/** What single statements and conditions mean for one resource. */
export declare class Effects {
    private readonly resource;
    private readonly source;
    readonly endings: SyntaxNode[];
    private readonly errorAssignments;
    private readonly truthOf;
    constructor(resource: Resource, { releases, handovers }: Endings, source: Source);
    ends(node: SyntaxNode): boolean;
    private mayThrow;
    /** Code with no control flow of its own. */
    step(node: SyntaxNode, states: State[]): Flow;
    /** The states in which a condition can have this value. */
    when(condition: SyntaxNode | undefined, value: boolean, states: State[]): State[];
    /** `if (!done) release()`: the author keeps track of something that these states do not. */
    isGuardedRelease(node: SyntaxNode, condition: SyntaxNode, taken: Flow): boolean;
}
