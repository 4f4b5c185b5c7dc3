import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { CloneCache } from "../../../src/adapters/git/clone-cache.js";
import { createForge } from "../../../src/adapters/index.js";
import { scratch } from "../../support/git.js";
import { hosted } from "../../support/hosted.js";

it("lends a clone to one borrower at a time, under one key, and keeps the latest within its limit", async () => {
  const cache = await CloneCache.open(join(scratch(), "clones"), 2500);
  const clones = await Promise.all(["a", "a", "b", "c"].map((key) => cache.borrow(key)));
  for (const [index, clone] of clones.entries()) {
    writeFileSync(join(clone.dir, "pack"), Buffer.alloc(1000));
    await clone.release(index < 3);
  }
  const kept = () => clones.map(({ dir }) => existsSync(dir));
  expect([kept(), cache.bytes]).toEqual([[false, true, true, false], 2000]);
  await cache.retain(() => Promise.resolve(["a"]));
  expect(kept()).toEqual([false, true, false, false]);
  const again = await Promise.all(["b", "a", "a"].map((key) => cache.borrow(key)));
  expect(again.map(({ dir }) => dir === clones[1]!.dir)).toEqual([false, true, false]);
});

it("fetches only what a push added", async () => {
  const large = Array.from({ length: 2000 }, () => crypto.randomUUID()).join("\n");
  const { repo, github, pull, name: repository } = await hosted({ "large.txt": large }, { "a.txt": "1\n" });
  const cache = await CloneCache.open(join(scratch(), "clones"), 1e7);
  const forge = await createForge("github", {
    repository,
    apiUrl: github.apiUrl,
    token: github.token,
    borrowClone: () => cache.borrow("shop"),
  });
  const open = async () => {
    const workspace = await forge.openWorkspace(await forge.readPullRequest(pull.number));
    const read = await Promise.all(["a.txt", "large.txt"].map((path) => workspace.pr.head.read(path)));
    await workspace.close();
    return { read, bytes: cache.bytes };
  };
  const first = await open();
  repo.commit({ "a.txt": "2\n" });
  const second = await open();
  expect(second.read).toMatchObject([{ text: "2\n" }, { text: large }]);
  expect(first.bytes).toBeGreaterThan(30_000);
  expect(second.bytes - first.bytes).toBeLessThan(5000);
});
