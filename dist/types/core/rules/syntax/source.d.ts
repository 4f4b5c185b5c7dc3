import type { Language, Syntax, SyntaxNode, SyntaxTree } from "../../ports.js";
import type { Edits, Excerpt } from "../excerpt.js";
import { type Place } from "../hit.js";
import type { Dialect } from "../schema.js";
import { type Binding } from "./bindings.js";
import { type Call } from "./calls.js";
/** A parsed excerpt. It is valid only as long as its tree. */
export declare class Source {
    readonly tree: SyntaxTree;
    readonly dialect: Dialect;
    readonly excerpt: Excerpt;
    /** The lines that were put before the excerpt to make it parse. */
    private readonly padding;
    private readonly bindings;
    private readonly calls;
    private budget;
    private allFunctions;
    private names;
    private readonly lastLine;
    constructor(tree: SyntaxTree, dialect: Dialect, excerpt: Excerpt, 
    /** The lines that were put before the excerpt to make it parse. */
    padding: number);
    placeOf(node: SyntaxNode): Place;
    functions(): SyntaxNode[];
    functionsNamed(name: string): SyntaxNode[];
    touchedFunctions(edits: Edits): SyntaxNode[];
    bindingsIn(scope: SyntaxNode): Binding[];
    callsIn(scope: SyntaxNode): Call[];
    /** Charges one reading of a node to the file's budget. */
    mayRead(node: SyntaxNode): boolean;
    showsStartOf(node: SyntaxNode | undefined): boolean;
    /** In Python only the code that follows shows that a block has ended. */
    showsAllOf(node: SyntaxNode): boolean;
    /** `shown` says whether the excerpt holds all the code on which the answer depends. */
    confidence(full: number, shown: boolean): number;
}
/** Parses an excerpt. A hunk is first completed with the blocks that it starts or ends inside. */
export declare function withSource<T>({ syntax, language, dialect }: {
    syntax: Syntax;
    language: Language;
    dialect: Dialect;
}, excerpt: Excerpt, use: (source: Source) => T): Promise<T>;
