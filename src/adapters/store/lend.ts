import { realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Options } from "../../core/domain/options/schema.js";
import type { Workspace } from "../../core/ports/repository.js";
import type { Progress } from "../../core/ports/review.js";
import type { Redactor } from "../../core/ports/secrets.js";
import type { ReviewStore } from "../../core/ports/store.js";
import { pathInside } from "../git/disk.js";
import { guardStore } from "./guard.js";
import type { AuditStore } from "./index.js";
import { locateStore, NoStoreError, sqliteFiles, type StoreLocation } from "./location.js";

interface StoreWiring {
  options: Options;
  redactor: Redactor;
  progress?: Progress;
  reviewed?: Pick<Workspace, "pr" | "root">;
}

/** Resolves the links in as much of a path as exists. */
function resolved(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await resolved(dirname(path)), basename(path)),
  );
}

/** Whoever supplies the database supplies its cache, and so could decide what the review of their own change finds. */
async function checkPlace(location: StoreLocation, { pr, root }: Pick<Workspace, "pr" | "root">): Promise<void> {
  const tree = root ?? process.env.GITHUB_WORKSPACE;
  if (location.kind !== "sqlite" || !tree) return;
  const inside = pathInside(await resolved(tree), await resolved(location.path));
  if (inside === undefined) return;

  const fix = "Set store to a file outside the repository.";
  if (root !== undefined) throw new NoStoreError(`${location.path} lies inside the reviewed tree.`, fix);
  // A workflow's workspace is not what is reviewed, but another step may have checked the change out there.
  for (const file of sqliteFiles(inside)) {
    if ((await pr.head.read(file)).kind !== "missing") {
      throw new NoStoreError(`the reviewed commit holds ${file}, so it is not trusted as the store.`, fix);
    }
  }
}

async function open(
  location: StoreLocation,
  { reviewed, progress }: StoreWiring,
  abandoned: AbortSignal,
): Promise<AuditStore | undefined> {
  try {
    if (reviewed) await checkPlace(location, reviewed);
    const { openStore } = await import("./index.js");
    return await openStore(location, abandoned);
  } catch (error) {
    if (!(error instanceof NoStoreError && location.kind === "sqlite" && location.isDefault)) throw error;
    progress?.(`This review is not stored: ${error.problem} ${error.fix}`);
    return undefined;
  }
}

/** Lends `use` the store, which opens when it is first needed. A task that `use` leaves unfinished ends as failed. */
export async function withStore<T>(
  wiring: StoreWiring,
  use: (store: ReviewStore | undefined) => Promise<T>,
): Promise<T> {
  const location = locateStore(wiring.options);
  if (!location) return use(undefined);
  const store = guardStore({ ...wiring, open: (abandoned) => open(location, wiring, abandoned) });
  let cause: unknown;
  try {
    return await use(store);
  } catch (error) {
    cause = error;
    throw error;
  } finally {
    await store.close(cause);
  }
}
