import { describe, expect, it } from "vitest";
import { scratch } from "../support/git.js";
import { inquest } from "../support/product.js";
import { inverted, openScene, type Scene, unkeyed } from "../support/scene.js";

function review({ github, model, pull }: Scene, args: string[] = [], env: Record<string, string | undefined> = {}) {
  return inquest(["review", "--pr", `${github.site.fullName}#${pull.number}`, ...args], {
    cwd: scratch(),
    env: {
      GITHUB_API_URL: github.apiUrl,
      GITHUB_TOKEN: github.token,
      INQUEST_API_KEY: "dummy-key",
      INQUEST_BASE_URL: model.url,
      ...env,
    },
  });
}

describe("inquest review --pr", () => {
  it("prints the review and posts nothing", async () => {
    const scene = await openScene();
    const { code, stdout, stderr } = await review(scene);
    expect([code, scene.github.writes]).toEqual([0, []]);
    expect(stdout).toContain(inverted.title);
    expect(stderr).toContain("Add --post");
  });

  it("posts with --post, and only once", async () => {
    const scene = await openScene();
    await review(scene, ["--post"]);
    const { code, stdout } = await review(scene, ["--post", "--fail-on", "blocker"]);
    expect([code, scene.summaries().length, scene.threads().length]).toEqual([1, 1, 2]);
    expect(stdout).toContain(unkeyed.title);
  });

  it("estimates with no key, and runs the rules with none", async () => {
    const scene = await openScene();
    const estimated = await review(scene, ["--estimate"], { INQUEST_API_KEY: undefined });
    const ruled = await review(scene, ["--format", "json"], { INQUEST_API_KEY: undefined });
    expect(estimated.stdout).toContain("src/refund.ts");
    expect([JSON.parse(ruled.stdout).status, scene.model.calls]).toEqual(["rules_only", []]);
  });

  it("takes the address of the page, unless that is on another server", async () => {
    const scene = await openScene();
    const path = `/${scene.github.site.fullName}/pull/${scene.pull.number}/files`;
    const own = await review(scene, ["--pr", `${new URL(scene.github.apiUrl).origin}${path}`]);
    const other = await review(scene, ["--pr", `https://git.example.invalid${path}`]);
    expect(own.stdout).toContain(inverted.title);
    expect([other.code, other.stderr]).toEqual([2, expect.stringContaining("GITHUB_API_URL")]);
  });

  it.each([
    [["--post"], { GITHUB_TOKEN: undefined }, 2, "OPTION_INVALID"],
    [[], { GITHUB_TOKEN: "an-expired-token" }, 3, "GITHUB_AUTH_FAILED"],
  ])("with %j and %j ends with %i and %s", async (args, env, exit, error) => {
    const scene = await openScene();
    const { code, stderr } = await review(scene, args, env);
    expect([code, stderr, scene.model.calls]).toEqual([exit, expect.stringContaining(error), []]);
  });
});
