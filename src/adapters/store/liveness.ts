// Tells a running task from one whose process died.
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { digest } from "../../core/domain/text/digest.js";
import type { Tables } from "./tables.js";

export const HEARTBEAT_MS = 15_000;
const LEASE_MS = 4 * HEARTBEAT_MS;

/** Runners and containers made from one image may share a host name, and yet not see each other's processes. */
function linuxIdentity(): string[] {
  try {
    return [readFileSync("/proc/sys/kernel/random/boot_id", "utf8"), readlinkSync("/proc/self/ns/pid")];
  } catch {
    // Other systems have no /proc.
    return [];
  }
}

/** The same for processes that can look each other up by id. */
export const MACHINE = digest(hostname(), linuxIdentity());

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

type Owner = Pick<Tables["inquest_tasks"], "heartbeat_at" | "machine" | "pid"> & { now: string };

/** A death on this machine shows at once, and one elsewhere when the lease runs out. */
export function isAlive({ heartbeat_at, machine, pid, now }: Owner): boolean {
  if (heartbeat_at === null || Date.parse(now) - Date.parse(heartbeat_at) > LEASE_MS) return false;
  return machine !== MACHINE || pid === null || exists(pid);
}
