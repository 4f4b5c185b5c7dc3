import type { Change } from "../domain/diff/change.js";
import type { Notice } from "../domain/report/schema.js";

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
  /** Decoded as UTF-8, with its own line ends. `byteOrderMark` says that one was taken off its start. */
  | { kind: "text"; text: string; byteOrderMark?: true }
  | { kind: "missing" | "binary" | "too_large" | "link" | "ignored" };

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

/** An opened change, with the tree that may configure its review. */
export interface Workspace {
  pr: PrContext;
  /** Where configuration, guidelines and skills come from. */
  trusted: Tree;
  /** The folder's name, or `owner/repo` for a fetched pull request. */
  name: string;
  /** The top of the user's work tree, where there is one. */
  root?: string;
  /** Ends what was started, and removes what was fetched. */
  close(): Promise<void>;
}
