import { expect, it } from "vitest";
import { originHost } from "../../../src/adapters/git/origin.js";
import { createRepo, scratch } from "../../support/git.js";

it.each([
  ["https://token@GitHub.com/acme/shop.git", "github.com"],
  ["git@Code.Example.com:acme/shop.git", "code.example.com"],
  ["ssh://git@code.example.com:2222/acme/shop.git", "code.example.com"],
  ["work:acme/shop", "work"],
  ["/srv/git/a:b.git", undefined],
  ["file:///srv/git/shop.git", undefined],
  ["C:/git/shop.git", undefined],
])("the host of the origin %s is %s", async (url, host) => {
  const repo = createRepo();
  repo.git("remote", "add", "origin", url);
  expect(await originHost(repo.dir)).toBe(host);
});

it("a clone with no origin, and a plain folder, have no host", async () => {
  expect([await originHost(createRepo().dir), await originHost(scratch())]).toEqual([undefined, undefined]);
});
