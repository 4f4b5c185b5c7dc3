// GitHub runs the Action on Node 24, whose own SQLite takes the place of libsql.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch } from "../support/git.js";
import { NODE_24 } from "../support/store/installed.js";

const ROOT = join(import.meta.dirname, "../..");

describe.skipIf(!existsSync(NODE_24) && process.env.CI !== "true")("on Node 24", () => {
  const node = (args: string[], env = {}) =>
    spawnSync(NODE_24, args, { cwd: ROOT, env: { PATH: process.env.PATH, ...env }, encoding: "utf8" });

  it("the store keeps its contract", () => {
    const ran = node([
      "node_modules/vitest/vitest.mjs",
      "run",
      "--project=unit",
      "--maxWorkers=1",
      "test/adapters/store",
    ]);
    expect(ran.status, ran.stdout + ran.stderr).toBe(0);
  });

  it("the command line stores a review, and prints no warning of Node's", () => {
    const cli = join(process.env.INQUEST_TEST_DIST ?? join(ROOT, "dist"), "cli.js");
    const env = { XDG_STATE_HOME: scratch(), INQUEST_SANDBOX: "none" };
    expect(node([cli, "review", "--fixture", "security", "--fake-model"], env).stderr).not.toMatch(/warning|store/i);
    expect(node([cli, "history"], env)).toMatchObject({ stdout: expect.stringContaining(" complete "), stderr: "" });
  });
});
