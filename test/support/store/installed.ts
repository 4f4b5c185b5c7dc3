import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { scratch } from "../git.js";

export const NODE_24 = join(process.env.INQUEST_TOOLS ?? join(import.meta.dirname, "../../../.tools/bin"), "node");

/** A folder whose modules find the optional package libsql, as those of an installed package do. */
export function folderWithLibsql() {
  const dir = scratch();
  mkdirSync(join(dir, "node_modules"));
  symlinkSync(join(import.meta.dirname, "../../../node_modules/libsql"), join(dir, "node_modules/libsql"), "junction");
  return dir;
}

/** For the rest of the test, the bundle runs from such a folder, and so has SQLite on Node 20 too. */
export function useInstalledBundle() {
  const dist = join(folderWithLibsql(), "dist");
  cpSync(process.env.INQUEST_TEST_DIST!, dist, { recursive: true });
  vi.stubEnv("INQUEST_TEST_DIST", dist);
  onTestFinished(() => void vi.unstubAllEnvs());
}
