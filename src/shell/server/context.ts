import type { CloneCache } from "../../adapters/git/clone-cache.js";
import type { Removal, ServerStore } from "../../adapters/server-store/index.js";
import type { Clock, Trigger } from "../../core/index.js";
import type { CodeHost } from "./host.js";
import type { Log } from "./log.js";
import type { Metrics } from "./metrics.js";
import type { Settings } from "./settings.js";

// Jobs wait in the database through an upgrade, so their fields are a stored format.

export interface PullJob {
  kind: "pull";
  repositoryId: string;
  trigger: Trigger;
  /** The pull request's count of pushes when this was queued. */
  pushes: number;
}

export type Job = PullJob | { kind: "erase"; removal: Removal };

/** The parts of one running process. */
export interface Server extends ServerStore<Job> {
  settings: Settings;
  host: CodeHost;
  clones: CloneCache;
  clock: Clock;
  log: Log;
  metrics: Metrics;
}
