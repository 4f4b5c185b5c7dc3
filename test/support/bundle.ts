// Vitest's global set-up: tests that run the product run a fresh bundle, in a folder with no node_modules.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "../../scripts/bundle.js";

export default async function setup() {
  const dir = mkdtempSync(join(tmpdir(), "inquest-bundle-"));
  process.env.INQUEST_TEST_DIST = process.env.INQUEST_TEST_FRESH_DIST = join(dir, "dist");
  await bundle(process.env.INQUEST_TEST_DIST);
  return () => rmSync(dir, { recursive: true });
}
