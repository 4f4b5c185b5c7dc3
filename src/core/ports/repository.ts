import type { Change } from "../domain/diff/change.js";
import type { Notice } from "../domain/report/schema.js";

/** The change under review, and the repository on both sides of it. */
export interface PrContext {
  readonly change: Change;
  readonly base: Tree;
  readonly head: Tree;
  /** What this source cannot give, such as search. They go into the report. */
  readonly notices: readonly Notice[];
  /** Without it, the model is offered no `history` tool. */
  readonly history?: History;
  readonly dependencies?: Dependencies;
}

/** The commits that lead to the base. Paths and line numbers are the base's. */
export interface History {
  /** Those that changed the file, newest first, followed through renames. */
  log(path: string): Promise<FileCommit[]>;
  /** The id of the commit that last wrote the line. */
  blame(path: string, line: number): Promise<string>;
  /** Every path that the commit changed. */
  touched(commit: string): Promise<string[]>;
  read(commit: string, path: string): Promise<FileContent>;
}

export interface FileCommit {
  id: string;
  parent?: string;
  /** As YYYY-MM-DD. */
  date: string;
  message: string;
  /** The file's name after this commit, and before it if that was another. */
  path: string;
  previousPath?: string;
  /** The clone lacks this commit's parents, so it seems to add every file. */
  shallow?: boolean;
}

/** The source of installed packages, under paths that the head does not hold, such as `node_modules/ms/index.js`. */
export interface Dependencies {
  /** The folders under which those paths lie. */
  readonly folders: readonly string[];
  read(path: string): Promise<FileContent>;
  /** The names in a folder. A folder's own ends with a slash. */
  entries(folder: string): Promise<string[]>;
  /** Where the path really leads, if that is inside the checkout. `never_send` holds for both names. */
  realPath(path: string): Promise<string | undefined>;
}

/** The files of one revision. Paths are relative to the root, with forward slashes. Links are never followed. */
export interface Tree {
  /** The commit, where there is one. */
  readonly revision?: string;
  /** Each read is a request that counts against a rate limit. */
  readonly metered?: boolean;
  read(path: string): Promise<FileContent>;
  /** A file or link exactly as it is, for the sandbox. Where this gives nothing, the sandbox gets what `read` gives. */
  readRaw?(path: string): Promise<RawFile | undefined>;
  /** Every file that is not git-ignored. */
  list(): Promise<readonly string[]>;
  search(query: SearchQuery): Promise<SearchResult>;
}

export type FileContent =
  /** Decoded as UTF-8, with its own line ends. `byteOrderMark` says that one was taken off its start. */
  | { kind: "text"; text: string; byteOrderMark?: true }
  | { kind: "missing" | "binary" | "too_large" | "link" | "ignored" };

export interface RawFile {
  mode: "file" | "executable" | "link";
  /** Of a link, its target. */
  bytes: Uint8Array;
}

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
