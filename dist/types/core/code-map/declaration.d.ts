export declare const MAX_SIGNATURE_CHARS = 160;
export type DeclarationKind = "function" | "method" | "type" | "variable";
/** Lines count from 1, and take in decorators and annotations. */
export interface Declaration {
    /** Qualified by its containers, with dots in every language: `Tx.commit`. */
    name: string;
    kind: DeclarationKind;
    line: number;
    endLine: number;
    /** Its text up to the body, on one line. */
    signature: string;
}
/** The innermost function, method or type that holds a line. */
export declare function enclosing(declarations: readonly Declaration[], line: number): Declaration | undefined;
/** `commit` of `Tx.commit`. */
export declare function ownName({ name }: Declaration): string;
