// The containers of the sandbox: every restriction is in this file.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { SandboxJob, SandboxResult } from "../../core/ports/sandbox.js";
import { type DockerClient, type Reply, unavailable } from "./client.js";
import { throwIfAborted } from "./engine.js";

/** How much later than the time-out inside the container the one outside comes. */
const GRACE_MS = 10_000;
const KILLED = 137;

/** The client copies these from the user's configuration into a container, unless they are given. */
const PROXIES = ["http", "https", "ftp", "all", "no"].flatMap((name) => [
  `${name}_proxy`,
  `${name}_proxy`.toUpperCase(),
]);

const RESTRICTIONS = [
  "--user=65534:65534",
  "--cap-drop=ALL",
  "--security-opt=no-new-privileges",
  "--read-only",
  "--cpus=1",
  "--memory=2g",
  "--memory-swap=2g",
  "--pids-limit=256",
  "--ulimit=core=0",
  "--shm-size=16m",
  // The engine would keep a flood on the host's disk.
  "--log-driver=none",
  "--no-healthcheck",
  "--hostname=sandbox",
  "--env=HOME=/tmp",
  ...PROXIES.map((name) => `--env=${name}=`),
];

/** For every container but the set-up's, which has a network and keeps its /tmp. Compiled tests are started from /tmp. */
const ISOLATION = ["--network=none", "--tmpfs=/tmp:rw,exec,nosuid,nodev,size=512m,mode=1777"];

export interface ContainerJob extends Omit<SandboxJob, "skill" | "source"> {
  /** Flags of `docker create` that say what is mounted. */
  mounts: readonly string[];
  /** Makes it the set-up's container, with this volume as /tmp. */
  installsInto?: string;
}

/**
 * The first process. Its blank line shows that the container started, since Docker's own exit codes can be a script's
 * too. It stays, because the first process cannot be killed from inside, and all else dies when it exits.
 */
const SUPERVISOR = 'echo; exec 2>&1; timeout -s KILL "$@"; exit $?';

/** `--mount` is a line of CSV. */
export function readOnly(folder: string, target: string): string {
  return `--mount=type=bind,"source=${folder.replaceAll('"', '""')}",target=${target},readonly`;
}

function endingOf({ code, stopped, stdout, said }: Reply, late: boolean): SandboxResult["ending"] {
  if (!stdout.startsWith("\n"))
    throw unavailable(`Docker could not start the check (${said}).`, "The image needs /bin/sh and timeout.");
  if (stopped === "timed_out" || stopped === "flooded") return { kind: stopped };
  return code === KILLED && late ? { kind: "timed_out" } : { kind: "exited", code: code ?? KILLED };
}

async function create(client: DockerClient, image: string, name: string, job: ContainerJob): Promise<void> {
  const { command, mounts, installsInto, timeoutSeconds, signal } = job;
  const reach = installsInto === undefined ? ISOLATION : [`--mount=type=volume,source=${installsInto},target=/tmp`];
  // This is never interrupted: the engine could go on to create the container after its removal was asked for.
  const created = await client.call([
    // With --rm and the time-out inside, the container goes even if this process is killed.
    ...["create", "--rm", "--pull=never", `--name=${name}`, "--label=inquest.sandbox", ...RESTRICTIONS, ...reach],
    ...[...mounts, "--workdir=/src", "--entrypoint=/bin/sh"],
    ...["--", image, "-c", SUPERVISOR, "sandbox", String(timeoutSeconds), ...command],
  ]);
  throwIfAborted(signal);
  if (created.code === 0) return;
  const fix = "The engine must see this machine's temporary folder; TMPDIR chooses another.";
  throw unavailable(`Docker could not create the sandbox (${created.said}).`, fix);
}

/** Starts a container and leaves it running, until its time-out or `remove`. Gives its name. */
export async function startContainer(client: DockerClient, image: string, job: ContainerJob): Promise<string> {
  const name = `inquest-${randomUUID()}`;
  try {
    await create(client, image, name, job);
    const { code, said } = await client.call(["start", name]);
    if (code === 0) return name;
    throw unavailable(`Docker could not start the sandbox (${said}).`, "The image needs /bin/sh and timeout.");
  } catch (error) {
    await remove(client, name);
    throw error;
  }
}

export async function runInContainer(client: DockerClient, image: string, job: ContainerJob): Promise<SandboxResult> {
  const { timeoutSeconds, maxOutputBytes, signal } = job;
  const name = `inquest-${randomUUID()}`;
  try {
    await create(client, image, name, job);
    const limitMs = timeoutSeconds * 1000;
    const startedAt = performance.now();
    const limits = { timeoutMs: limitMs + GRACE_MS, maxBytes: maxOutputBytes + 1, signal };
    const reply = await client.call(["start", "--attach", name], limits);
    const durationMs = performance.now() - startedAt;
    throwIfAborted(signal);
    return { ending: endingOf(reply, durationMs >= limitMs), output: reply.stdout.slice(1), durationMs };
  } finally {
    await remove(client, name);
  }
}

export async function remove(client: DockerClient, name: string): Promise<void> {
  const { code, said } = await client.call(["rm", "--force", "--volumes", name]);
  if (code === 0 || /no such container/i.test(said)) return;
  // Killing it sets off the engine's own removal, which may get there first.
  if (/in progress/i.test(said) && (await isGone(client, name))) return;
  throw unavailable(`the container ${name} could not be removed (${said}).`, "Remove it with `docker rm --force`.");
}

async function isGone(client: DockerClient, name: string): Promise<boolean> {
  for (let tries = 0; tries < 100; tries++) {
    if ((await client.call(["container", "inspect", "--format", "{{.Id}}", name])).code !== 0) return true;
    await sleep(100);
  }
  return false;
}
