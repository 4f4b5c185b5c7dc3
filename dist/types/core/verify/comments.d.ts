import type { Syntax } from "../ports.js";
import type { Document } from "../repository/documents.js";
/** A document's lines with comments and docstrings blotted out. Prose is comment from end to end. */
export declare function withoutComments(syntax: Syntax, path: string, { lines, text }: Document): Promise<Document["lines"]>;
