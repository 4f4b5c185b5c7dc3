import { once } from "node:events";
import type { GivenOptions } from "../../core/index.js";
import { startServer } from "../server/serve.js";
import type { Host } from "./terminal.js";

export interface ServeFlags {
  port?: string;
  host?: string;
}

/** Runs until SIGTERM or Ctrl-C, and then until its jobs have ended. */
export async function serveCommand(
  flags: ServeFlags,
  given: GivenOptions,
  { clock, interruption }: Host,
): Promise<number> {
  const { INQUEST_PORT, INQUEST_HOST } = process.env;
  const env = { ...process.env, INQUEST_PORT: flags.port ?? INQUEST_PORT, INQUEST_HOST: flags.host ?? INQUEST_HOST };
  const interrupted = once(interruption(), "abort");
  const running = await startServer(given, { env, clock, write: (line) => process.stdout.write(line) });
  const { log } = running.server;
  await interrupted;
  log.info("Inquest is stopping, once its running jobs have ended.");
  await running.stop();
  log.info("Inquest has stopped.");
  return 0;
}
