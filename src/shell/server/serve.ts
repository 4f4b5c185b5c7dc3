// `inquest serve`: starts the parts in order, and stops them in the reverse.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { tokenFor } from "../../adapters/forge/locate.js";
import { CloneCache } from "../../adapters/git/clone-cache.js";
import { secretsIn } from "../../adapters/index.js";
import { deleteOld, importSqlite, knownRepositories, openServerStore } from "../../adapters/server-store/index.js";
import { type Clock, type GivenOptions, hasCredentials, InquestError, messageOf, VERSION } from "../../core/index.js";
import type { Job, Server } from "./context.js";
import { openGitHub } from "./github/host.js";
import { routes } from "./http.js";
import { Log } from "./log.js";
import { Metrics } from "./metrics.js";
import { readSettings, type Settings } from "./settings.js";
import { openWithToken } from "./token-host.js";
import { work } from "./worker.js";

/** A server, with its database, serves one of these. */
const HOSTS = { github: openGitHub, gitlab: openWithToken("gitlab"), gitea: openWithToken("gitea") };

/** Unless the operator says, the host is the one whose credentials are set. */
function hostIn({ options }: Settings, env: NodeJS.ProcessEnv): keyof typeof HOSTS {
  const withToken = (["gitlab", "gitea"] as const).filter((name) => tokenFor(name, env));
  if (options.forge || env.INQUEST_APP_ID) return options.forge ?? "github";
  if (withToken.length < 2) return withToken[0] ?? "github";
  throw new InquestError(
    "OPTION_INVALID",
    "GITLAB_TOKEN and GITEA_TOKEN are both set.",
    "Name one host in INQUEST_FORGE.",
  );
}

const MINUTE_MS = 60_000;

export interface Running {
  url: string;
  server: Server;
  /** Stops listening, lets the running jobs end, and closes the database. */
  stop(): Promise<void>;
}

export async function startServer(
  given: GivenOptions,
  { env, clock, write }: { env: NodeJS.ProcessEnv; clock: Clock; write: (line: string) => void },
): Promise<Running> {
  const settings = readSettings(given, env);
  const log = new Log(write);
  log.hide(...secretsIn(given));
  const undo: (() => Promise<unknown>)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const store = await openServerStore<Job>(
      { url: settings.options.database_url, dir: settings.data_dir },
      (error) => {
        log.error("The queue failed.", error);
      },
    );
    undo.push(
      () => store.audit.close(),
      () => store.queue.drain(1),
    );
    const { connection, queue } = store;
    const sqlite = resolve(settings.options.store ?? "none");
    if (existsSync(sqlite) && (await importSqlite(connection, sqlite)))
      log.info("Stored reviews were imported.", { from: sqlite });

    const listener = await listen(settings);
    undo.push(listener.close);
    settings.port = listener.port;
    const host = await HOSTS[hostIn(settings, env)]({ env, settings, connection, log });
    // While this process holds its port, no other on the machine has this folder.
    const folder = `inquest-clones-${settings.host.replace(/\W/g, "_")}-${settings.port}`;
    const clones = await CloneCache.open(join(tmpdir(), folder), settings.clone_cache_mb * 1e6);
    undo.push(() => clones.close());
    const server = { ...store, settings, host, clones, clock, log, metrics: new Metrics() };

    await queue.work(settings.workers, (job, attempt) => work(server, job, attempt));
    undo.push(() => Promise.all([listener.close(), queue.drain(settings.drain_seconds)]));
    const handle = getRequestListener(routes(server).fetch, { overrideGlobalObjects: false });
    listener.answerWith((request, response) => void handle(request, response));
    const url = `http://${settings.host.includes(":") ? `[${settings.host}]` : settings.host}:${settings.port}`;
    log.info("Inquest is listening.", { url, port: settings.port, version: VERSION, workers: settings.workers });
    if (!hasCredentials(settings.options)) log.warn("INQUEST_API_KEY is not set, so only the rules will run.");

    undo.push(
      every(60 * MINUTE_MS, log, "Missed deliveries were not asked for.", async () => host.catchUp?.()),
      every(60 * MINUTE_MS, log, "Old records were not deleted.", () => deleteOld(store, settings.retention_days)),
      every(MINUTE_MS, log, "Clones were not tidied.", () =>
        clones.retain((ids) => knownRepositories(connection, ids)),
      ),
    );
    return { url, server, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Requests that come before `answerWith` wait for it. */
async function listen({ host, port }: Settings): Promise<{
  port: number;
  answerWith: (listener: RequestListener) => void;
  close: () => Promise<unknown>;
}> {
  let answerWith: (listener: RequestListener) => void = () => undefined;
  const ready = new Promise<RequestListener>((given) => (answerWith = given));
  // Longer than a proxy's usual minute, so that no connection closes just as a delivery is sent on it.
  const http = createServer({ keepAliveTimeout: 75_000 }, (request, response) => {
    void ready.then((listener) => {
      listener(request, response);
    });
  });
  await once(http.listen(port, host), "listening").catch((error: unknown) => {
    const problem = `the server cannot listen on port ${port} of ${host} (${messageOf(error)}).`;
    throw new InquestError("OPTION_INVALID", problem, "Choose another --port or --host.");
  });
  let closed: Promise<unknown> | undefined;
  const close = (): Promise<unknown> => {
    // A host gives up on a delivery after ten seconds.
    const timer = setTimeout(http.closeAllConnections.bind(http), 10_000);
    return (closed ??= once(http.close(), "close")).finally(() => {
      clearTimeout(timer);
    });
  };
  return { port: (http.address() as AddressInfo).port, answerWith, close };
}

/** Runs a chore now and at intervals. Gives the function that ends it. */
function every(ms: number, log: Log, failure: string, chore: () => Promise<void>): () => Promise<void> {
  const attempt = (): Promise<void> =>
    chore().catch((error: unknown) => {
      log.error(failure, error);
    });
  let latest = attempt();
  const timer = setInterval(() => void (latest = latest.then(attempt)), ms);
  return () => {
    clearInterval(timer);
    return latest;
  };
}
