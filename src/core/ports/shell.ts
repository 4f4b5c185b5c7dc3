import type { Options } from "../domain/options/schema.js";
import type { Clock } from "./clock.js";
import type { LlmClient } from "./llm.js";
import type { Workspace } from "./repository.js";
import type { ReviewPorts } from "./review.js";
import type { Sandbox } from "./sandbox.js";
import type { ReviewStore } from "./store.js";

/** What a shell gives the core before the options are known, since the configuration file comes with the change. */
export interface ShellPorts extends Pick<
  ReviewPorts,
  "bundled" | "syntax" | "secrets" | "redactor" | "readFile" | "progress" | "signal"
> {
  clock: Clock;
  /** Without a client, only the rules run. */
  modelFor: (options: Options) => LlmClient | undefined;
  sandboxFor?: (options: Options) => Sandbox | undefined;
  /** Lends `use` the store. It is told what is reviewed, so that it can refuse a database that the change supplies. */
  withStore?: <T>(
    options: Options,
    reviewed: Reviewed | undefined,
    use: (store?: ReviewStore) => Promise<T>,
  ) => Promise<T>;
}

export type Reviewed = Pick<Workspace, "pr" | "trusted" | "root"> & Pick<ReviewPorts, "inherited">;

/** Gives `use` the ports for one review of this change under these options. */
export function withReviewPorts<T>(
  { modelFor, sandboxFor, withStore, ...ports }: ShellPorts,
  reviewed: Reviewed,
  options: Options,
  use: (ports: ReviewPorts) => Promise<T>,
): Promise<T> {
  const { pr, trusted, inherited } = reviewed;
  const chosen = { ...ports, pr, trusted, inherited, llm: modelFor(options), sandbox: sandboxFor?.(options) };
  return withStore ? withStore(options, reviewed, (store) => use({ ...chosen, store })) : use(chosen);
}
