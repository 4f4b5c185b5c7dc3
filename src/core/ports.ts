import type { Change } from "./diff/change.js";
import type { LlmRequest, LlmTurn } from "./model/conversation.js";
import type { Notice } from "./report/schema.js";

/** One model turn. It rejects with a `ModelError`, after any retries that were safe. */
export interface LlmClient {
  complete(request: LlmRequest): Promise<LlmTurn>;
}

/** The change under review, and the repository on both sides of it. */
export interface PrContext {
  readonly change: Change;
  readonly base: Tree;
  readonly head: Tree;
  /** What this source cannot give, such as search. They go into the report. */
  readonly notices: readonly Notice[];
}

/** The files of one revision. Paths are relative to the root, with forward slashes. Links are never followed. */
export interface Tree {
  /** The commit, where there is one. */
  readonly revision?: string;
  /** Each read is a request that counts against a rate limit. */
  readonly metered?: boolean;
  read(path: string): Promise<FileContent>;
  /** Every file that is not git-ignored. */
  list(): Promise<readonly string[]>;
  search(query: SearchQuery): Promise<SearchResult>;
}

export type FileContent =
  /** Decoded as UTF-8, without a byte-order mark, with its own line ends. */
  { kind: "text"; text: string } | { kind: "missing" | "binary" | "too_large" | "link" | "ignored" };

export interface SearchQuery {
  /** A line matches when it holds any of these, as literal, case-sensitive text. */
  terms: readonly string[];
  wholeWords?: boolean;
  /** Only files for which this holds are searched, so others neither appear nor use up the limit. */
  where?: (path: string) => boolean;
  limit: number;
}

export interface SearchMatch {
  path: string;
  line: number;
  text: string;
}

export interface SearchResult {
  /** In order of path, then line. */
  matches: SearchMatch[];
  /** There were more matches than the limit. */
  truncated: boolean;
  /** Set when only part of the repository could be searched: which part. */
  partial?: string;
}

export type Language =
  "go" | "python" | "typescript" | "tsx" | "javascript" | "java" | "rust" | "cpp" | "c-sharp" | "php" | "ruby";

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

/** Finds credentials in a text. Spans are offsets into it and may overlap. */
export interface SecretScanner {
  scan(text: string): Promise<SecretSpan[]>;
}

export interface SecretSpan {
  start: number;
  end: number;
  kind: string;
}

export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Rejects with the signal's reason as soon as that aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** A signal that aborts after this long. It does not keep the process alive. */
  timeout(ms: number): AbortSignal;
}

/** Told what the review is doing, in a line fit for a person. */
export type Progress = (message: string) => void;
