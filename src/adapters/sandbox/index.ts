import { rm } from "node:fs/promises";
import { join } from "node:path";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import type { Progress } from "../../core/ports/review.js";
import type { Sandbox, SandboxJob, SandboxResult } from "../../core/ports/sandbox.js";
import { DockerClient, unavailable } from "./client.js";
import { readOnly, runInContainer } from "./container.js";
import { defaultImage, examineEngine, hasImage, obtainImage, throwIfAborted } from "./engine.js";
import { privateFolder, stage } from "./staging.js";
import { openWorkbench } from "./workbench.js";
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

  async function withImage<T>(signal: AbortSignal | undefined, use: (image: string) => Promise<T>): Promise<T> {
    ready ??= examineEngine(client, signal).then(() => obtainImage(client, own, { progress, signal }));
    try {
      return await use(await ready);
    } catch (error) {
      if (error instanceof InquestError) throw error;
      throw unavailable(`the sandbox could not be prepared (${messageOf(error)}).`, "Run `inquest doctor`.");
    }
  }

  async function run(image: string, job: SandboxJob): Promise<SandboxResult> {
    throwIfAborted(job.signal);
    const folder = await privateFolder();
    try {
      await stage(join(folder, "skill"), job.skill, job.signal);
      await stage(join(folder, "src"), job.source, job.signal);
      const mounts = ["skill", "src"].map((name) => readOnly(join(folder, name), `/${name}`));
      return await runInContainer(client, image, { ...job, mounts });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  return {
    run: (job) => withImage(job.signal, (image) => inTurn(run, image, job)),
    async open(project) {
      const bench = await withImage(project.signal, (image) => openWorkbench(client, image, project, progress));
      return { ...bench, run: (job) => withImage(job.signal, () => inTurn(() => bench.run(job))) };
    },
  };
}

/** What a check would find, without building, pulling or running anything. It rejects as a job would. */
export async function examineDocker(own: string | undefined): Promise<string> {
  const client = new DockerClient(process.env);
  const version = await examineEngine(client);
  const image = own ?? defaultImage();
  const later = `The first check will ${own === undefined ? "build" : "pull"} ${image}.`;
  return `Docker ${version} answers. ${(await hasImage(client, image)) ? `It has ${image}.` : later}`;
}
