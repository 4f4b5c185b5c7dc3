import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import type { Progress } from "../../core/ports/review.js";
import type { Sandbox, SandboxJob, SandboxResult } from "../../core/ports/sandbox.js";
import { DockerClient, unavailable } from "./client.js";
import { runInContainer } from "./container.js";
import { defaultImage, examineEngine, hasImage, obtainImage, throwIfAborted } from "./engine.js";
import { stage } from "./staging.js";
import pLimit from "p-limit";

export interface DockerSettings {
  /** By default Inquest builds its own. */
  image?: string | undefined;
  /** For the `docker` command. None of it enters a container. */
  env?: NodeJS.ProcessEnv;
  progress?: Progress | undefined;
}

/** Each may take a CPU and 2 GB, and more at once would make each other time out on a hosted runner. */
const CONTAINERS_AT_ONCE = 2;

/** Docker is not touched until the first job. If it is unusable then, every job gets that error. */
export function dockerSandbox({ image: own, env = process.env, progress }: DockerSettings = {}): Sandbox {
  const client = new DockerClient(env);
  const inTurn = pLimit(CONTAINERS_AT_ONCE);
  let ready: Promise<string> | undefined;

  async function run(image: string, job: SandboxJob): Promise<SandboxResult> {
    throwIfAborted(job.signal);
    // Only its owner can enter this folder, so the copies inside are hidden from the host's other users.
    const folder = await mkdtemp(resolve(tmpdir(), "inquest-sandbox-"));
    try {
      await stage(join(folder, "skill"), job.skill, job.signal);
      await stage(join(folder, "src"), job.source, job.signal);
      return await runInContainer(client, image, folder, job);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  return {
    async run(job) {
      const { signal } = job;
      ready ??= examineEngine(client, signal).then(() => obtainImage(client, own, { progress, signal }));
      try {
        return await inTurn(run, await ready, job);
      } catch (error) {
        if (error instanceof InquestError) throw error;
        throw unavailable(`the sandbox could not be prepared (${messageOf(error)}).`, "Run `inquest doctor`.");
      }
    },
  };
}

/** What a check would find, without building, pulling or running anything. It rejects as a job would. */
export async function examineDocker({ image: own, env = process.env }: DockerSettings): Promise<string> {
  const client = new DockerClient(env);
  const version = await examineEngine(client);
  const image = own ?? defaultImage();
  const later = `The first check will ${own === undefined ? "build" : "pull"} ${image}.`;
  return `Docker ${version} answers. ${(await hasImage(client, image)) ? `It has ${image}.` : later}`;
}
