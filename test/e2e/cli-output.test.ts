import { spawnSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { scratch } from "../support/git.js";

it("fails, and says why, when standard output cannot be written", () => {
  const dir = scratch();
  writeFileSync(join(dir, "out"), "");
  const readOnly = openSync(join(dir, "out"), "r");
  onTestFinished(() => {
    closeSync(readOnly);
  });
  const cli = join(process.env.INQUEST_TEST_DIST ?? "dist", "cli.js");
  const args = ["review", "--fixture", "security", "--no-model", "--store", "none", "--output-dir", dir];
  const { status, stderr } = spawnSync(process.execPath, [cli, ...args], {
    env: {},
    stdio: ["ignore", readOnly, "pipe"],
    encoding: "utf8",
  });
  expect(stderr).toContain("OUTPUT_UNWRITABLE: standard output cannot be written");
  expect(status).toBe(2);
});
