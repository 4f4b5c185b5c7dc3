import type { PrContext, Tree } from "../../core/ports/repository.js";

export interface Workspace {
  pr: PrContext;
  /** Where configuration, guidelines and skills come from. */
  trusted: Tree;
  /** The folder's name, or `owner/repo` for a fetched pull request. */
  name: string;
  /** The top of the user's work tree, where there is one. */
  root?: string;
  /** Ends git's processes and removes what was fetched. */
  close(): Promise<void>;
}
