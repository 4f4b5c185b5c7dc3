// A Docker engine of the test's own, on a socket of its own, with no network and nothing pulled. It needs root.
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, openSync } from "node:fs";
import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;
const START_MS = 120_000;

const locate = (program: string) =>
  spawnSync("sh", ["-c", 'command -v "$0"', program], { env: { PATH }, encoding: "utf8" }).stdout.trim();

const missing = [
  ...["dockerd", "docker", "busybox"].filter((program) => locate(program) === ""),
  ...(process.getuid?.() === 0 ? [] : ["root"]),
];

/** For `describe.skipIf`. It is never true in CI, where a missing part fails `startDocker` instead. */
export const lacksDocker = missing.length > 0 && process.env.CI !== "true";

export interface BaseImage {
  /** Programs of this machine, by their name in /usr/bin of the image. Their libraries come along. */
  programs?: Record<string, string>;
  /** Files and folders of this machine, which keep their paths. */
  copies?: string[];
  /** Paths among those that are left out. */
  without?: RegExp;
}

function fillRoot(root: string, { programs = {}, copies = [], without }: BaseImage) {
  const filter = (path: string) => !without?.test(path);
  const copy = (from: string, to = from) =>
    cpSync(from, join(root, to), { recursive: true, dereference: true, filter });
  for (const folder of ["bin", "etc", "tmp", "usr/bin"]) mkdirSync(join(root, folder), { recursive: true });
  chmodSync(root, 0o755);
  chmodSync(join(root, "tmp"), 0o1777);
  writeFileSync(join(root, "etc/passwd"), "root:x:0:0::/:/bin/sh\nnobody:x:65534:65534::/:/bin/false\n");
  writeFileSync(join(root, "etc/group"), "root:x:0:\nnogroup:x:65534:\n");

  const busybox = locate("busybox");
  const all = { "../../bin/busybox": busybox, ...programs };
  for (const [name, path] of Object.entries(all)) {
    copy(path, join("usr/bin", name));
    const { stdout } = spawnSync("ldd", [path], { encoding: "utf8" });
    for (const [library] of stdout.matchAll(/\/\S+(?= \(0x)/g)) copy(library);
  }
  const applets = execFileSync(busybox, ["--list"], { encoding: "utf8" }).trim().split("\n");
  for (const name of applets)
    if (name !== "busybox" && !(name in programs)) symlinkSync("busybox", join(root, "bin", name));
  if ("sh" in programs) symlinkSync("/usr/bin/sh", join(root, "bin/sh"));
  symlinkSync("/bin/busybox", join(root, "usr/bin/env"));
  for (const path of copies) copy(path);
}

/** Call it in `beforeAll`, and `stop` in `afterAll`. Give `env` to whatever should use this engine. */
export async function startDocker() {
  if (missing.length > 0) throw new Error(`A Docker engine for the tests needs ${missing.join(", ")}.`);
  const dir = mkdtempSync(join(tmpdir(), "inquest-docker-"));
  const at = (name: string) => join(dir, name);
  const env = { PATH, DOCKER_HOST: `unix://${at("docker.sock")}`, DOCKER_CONFIG: at("client") };
  writeFileSync(at("daemon.json"), "{}");
  const log = openSync(at("log"), "w");
  const daemon = spawn(
    "dockerd",
    [
      ...["--host", env.DOCKER_HOST, "--config-file", at("daemon.json"), "--pidfile", at("pid")],
      ...["--data-root", at("data"), "--exec-root", at("exec"), "--containerd-namespace", basename(dir)],
      ...["--bridge", "none", "--iptables=false", "--ip-forward=false", "--ip-masq=false"],
    ],
    { env: { PATH }, stdio: ["ignore", log, log] },
  );
  const ended = once(daemon, "exit");

  /** Runs the client against this engine, and gives its standard output. */
  const docker = async (...args: string[]) =>
    (await promisify(execFile)("docker", args, { env, maxBuffer: 2 ** 28 })).stdout.trim();

  async function stop() {
    daemon.kill("SIGTERM");
    await ended;
    // The engine leaves the host's network namespace mounted in its folder.
    if (existsSync(at("exec/netns/default"))) spawnSync("umount", [at("exec/netns/default")], { env: { PATH } });
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }

  const deadline = Date.now() + START_MS;
  while ((await docker("version").catch(() => "")) === "") {
    if (daemon.exitCode !== null || Date.now() > deadline) {
      const said = readFileSync(at("log"), "utf8").slice(-3000);
      await stop();
      throw new Error(`dockerd did not start:\n${said}`);
    }
    await sleep(200);
  }

  return {
    env,
    docker,
    stop,
    /** The ids of all containers, running or not. */
    containers: async () => (await docker("ps", "--all", "--quiet")).split("\n").filter(Boolean),
    /** Makes an image of BusyBox and what is asked for. */
    async importBase(tag: string, contents: BaseImage = {}) {
      const root = mkdtempSync(at("root-"));
      fillRoot(root, contents);
      await promisify(execFile)("tar", ["--create", "--file", `${root}.tar`, "--directory", root, "."]);
      await docker("import", "--change", "ENV PATH=/usr/local/bin:/usr/bin:/bin", `${root}.tar`, tag);
      for (const path of [root, `${root}.tar`]) rmSync(path, { recursive: true });
    },
  };
}

export type Engine = Awaited<ReturnType<typeof startDocker>>;
