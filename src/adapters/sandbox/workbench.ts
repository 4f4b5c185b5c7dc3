// Where reproductions run: copies of both sides on the host, a volume with what the set-up installed, and a build cache.
// The scripts in sandbox/ do the work inside the containers.
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "../../core/domain/text/digest.js";
import type { Progress } from "../../core/ports/review.js";
import type { Project, ProjectSetup, SandboxResult, TestJob, TestResult, Workbench } from "../../core/ports/sandbox.js";
import { bundledFiles } from "../assets/index.js";
import { type DockerClient, unavailable } from "./client.js";
import { type ContainerJob, readOnly, remove, runInContainer, startContainer } from "./container.js";
import { privateFolder, stage } from "./staging.js";

/** Enough for the default branch and two pull requests that change a lock file. */
const SETUPS_KEPT = 3;
/** The limits for Inquest's own short commands in a container. */
const CHORE = { timeoutSeconds: 60, maxOutputBytes: 10_000 };

/** In memory, so that it has a limit. It lasts while a container has it mounted, and goes with that container. */
const BUILD_CACHE =
  '--mount=type=volume,target=/cache,volume-nocopy,volume-opt=type=tmpfs,volume-opt=device=tmpfs,"volume-opt=o=size=1g,mode=1777,nosuid,nodev"';
/** Go would spend most of a reproduction's time on compiling its standard library and the dependencies. */
const WARM_CACHE =
  'mkdir /cache/go; for built in /opt/go-cache /installed/.cache/go-build; do cp -R "$built/." /cache/go; done';

const installedIn = (volume: string): string => `--mount=type=volume,source=${volume},target=/installed,readonly`;

function script(name: string, ...args: string[]): string[] {
  return ["/bin/sh", "-c", bundledFiles()[`sandbox/${name}.sh`] ?? "", name, ...args];
}

function passed({ ending }: SandboxResult): boolean {
  return ending.kind === "exited" && ending.code === 0;
}

/** Newest first, since a name starts with the time. */
async function volumesLabelled(client: DockerClient, label: string): Promise<string[]> {
  const { stdout } = await client.call(["volume", "ls", "--quiet", `--filter=label=${label}`]);
  return stdout.split("\n").filter(Boolean).sort().reverse();
}

/** The volume that holds the dependencies, from the cache or from running the set-up. A failed set-up leaves none. */
async function install(
  client: DockerClient,
  image: string,
  { command, key, repository, timeoutSeconds }: ProjectSetup,
  job: Pick<ContainerJob, "mounts" | "maxOutputBytes" | "signal">,
  progress: Progress | undefined,
): Promise<{ volume?: string; setup?: SandboxResult }> {
  const imageId = (await client.call(["image", "inspect", "--format", "{{.Id}}", "--", image])).stdout;
  const owner = `inquest.repository=${digest(repository)}`;
  const label = `inquest.setup=${digest(repository, key, imageId, script("setup", command))}`;
  for (const volume of await volumesLabelled(client, label)) {
    // Another review may still be filling it, or may have been killed while it did.
    const probe = { ...CHORE, command: ["test", "-f", "/installed/.complete"], mounts: [installedIn(volume)] };
    if (passed(await runInContainer(client, image, { ...probe, signal: job.signal }))) return { volume };
  }

  progress?.("Running sandbox_setup");
  const volume = `inquest-setup-${Date.now()}-${randomUUID().slice(0, 8)}`;
  const { code, said } = await client.call(["volume", "create", `--label=${owner}`, `--label=${label}`, volume]);
  if (code !== 0) throw unavailable(`Docker could not create a volume (${said}).`, "Run `inquest doctor`.");
  let unwanted = [volume];
  try {
    const installing = { ...job, command: script("setup", command), installsInto: volume, timeoutSeconds };
    const setup = await runInContainer(client, image, installing);
    if (!passed(setup)) return { setup };
    unwanted = (await volumesLabelled(client, owner)).slice(SETUPS_KEPT);
    return { volume, setup };
  } finally {
    // The engine refuses to remove one that another review is using.
    if (unwanted.length > 0) await client.call(["volume", "rm", ...unwanted]);
  }
}

export async function openWorkbench(
  client: DockerClient,
  image: string,
  project: Project,
  progress: Progress | undefined,
): Promise<Workbench> {
  const { signal, maxOutputBytes } = project;
  const folder = await privateFolder();
  // A container can read the names of its mounts, which must not tell a test what side it is on.
  const sides = { head: join(folder, randomUUID()), base: join(folder, randomUUID()) };
  let keeper: string | undefined;

  async function close(): Promise<void> {
    await rm(folder, { recursive: true, force: true });
    if (keeper !== undefined) await remove(client, keeper);
  }

  async function run(shared: string, job: TestJob): Promise<TestResult> {
    const added = join(folder, randomUUID());
    await stage(added, job.files, job.signal);
    const mark = randomUUID();
    const mounts = [readOnly(sides[job.side], "/src"), readOnly(added, "/added"), shared];
    const result = await runInContainer(client, image, { ...job, command: script("test", job.command, mark), mounts });
    const [output = "", edited] = result.output.split(`\n${mark} `);
    return { ...result, output, edited: edited?.trim() };
  }

  try {
    await stage(sides.head, project.head, signal);
    await stage(sides.base, project.base, signal);
    const onHead = { mounts: [readOnly(sides.head, "/src")], maxOutputBytes, signal };
    const { volume, setup } = project.setup ? await install(client, image, project.setup, onHead, progress) : {};
    // This container does nothing but hold the two volumes for those that follow.
    keeper = await startContainer(client, image, {
      ...CHORE,
      command: ["sleep", String(project.lifetimeSeconds)],
      timeoutSeconds: project.lifetimeSeconds,
      mounts: [BUILD_CACHE, ...(volume === undefined ? [] : [installedIn(volume)])],
      signal,
    });
    const shared = `--volumes-from=${keeper}`;
    await runInContainer(client, image, { ...CHORE, command: ["/bin/sh", "-c", WARM_CACHE], mounts: [shared], signal });
    return { setup, run: (job) => run(shared, job), close };
  } catch (error) {
    await close();
    throw error;
  }
}
