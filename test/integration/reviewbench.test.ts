import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { bundle } from "../../scripts/bundle.js";
import { type Engine, lacksDocker, startDocker } from "../support/docker.js";
import { scratch } from "../support/git.js";
import { startModelServer } from "../support/model-server.js";
import { BENCH_REVIEW, benchTask } from "../support/reviewbench.js";

const DOCKERFILE = join(import.meta.dirname, "../../reviewbench/Dockerfile");

describe.skipIf(lacksDocker)("the ReviewBench image", () => {
  let engine: Engine;
  beforeAll(async () => {
    engine = await startDocker();
    const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
    await engine.importBase("base", { programs: { node: process.execPath, git } });
  });
  afterAll(() => engine.stop());

  it("reviews a read-only repository that belongs to another user", async () => {
    const dist = join(scratch(), "dist");
    await bundle(dist);
    await engine.docker("build", "--network=none", "--build-arg=BASE=base", "--file", DOCKERFILE, "--tag=agent", dist);

    const model = await startModelServer({ review: BENCH_REVIEW });
    onTestFinished(() => model.close());
    const { repo, dir, variables, expected } = benchTask();
    execFileSync("chown", ["-R", "1234:1234", repo.dir]);
    const env = { ...variables("/work/task"), INQUEST_API_KEY: "dummy-key", INQUEST_BASE_URL: model.url };
    await engine.docker(
      ...["run", "--rm", "--network=host", `--volume=${repo.dir}:/work/repo:ro`, `--volume=${dir}:/work/task`],
      ...Object.entries(env).map(([name, value]) => `--env=${name}=${value}`),
      "agent",
    );
    expect(JSON.parse(readFileSync(variables().RB_OUT, "utf8"))).toEqual(expected);
  }, 480_000);
});
