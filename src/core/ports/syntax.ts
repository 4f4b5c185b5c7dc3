import type { Language } from "../domain/paths/language.js";

export interface Syntax {
  /**
   * The tree is valid only while `use` runs. A parse or a `use` that takes too long, or passes the deadline (in
   * milliseconds since the epoch), may be stopped, and the promise then rejects with `Overrun`.
   */
  parse<T>(language: Language, text: string, use: (tree: SyntaxTree) => T, deadline?: number): Promise<T>;
}

export interface SyntaxTree {
  readonly root: SyntaxNode;
  /** Runs a tree-sitter query over the tree, or over `within`. */
  query(source: string, within?: SyntaxNode): SyntaxMatch[];
}

export interface SyntaxMatch {
  readonly captures: readonly { name: string; node: SyntaxNode }[];
}

/** Rows count from 0. Two objects stand for the same node when their ids are equal. */
export interface SyntaxNode {
  readonly id: number;
  readonly type: string;
  readonly text: string;
  readonly hasError: boolean;
  readonly startIndex: number;
  readonly endIndex: number;
  readonly startPosition: { row: number; column: number };
  readonly endPosition: { row: number; column: number };
  readonly parent: SyntaxNode | null;
  readonly children: SyntaxNode[];
  readonly namedChildren: SyntaxNode[];
  readonly previousNamedSibling: SyntaxNode | null;
  readonly nextNamedSibling: SyntaxNode | null;
  childForFieldName(name: string): SyntaxNode | null;
  childrenForFieldName(name: string): SyntaxNode[];
  descendantsOfType(types: string | string[]): SyntaxNode[];
}
