// Each restriction, as seen from inside a container on a real engine.
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { dockerSandbox } from "../../src/adapters/sandbox/index.js";
import type { SandboxJob } from "../../src/core/index.js";
import { type Engine, lacksDocker, startDocker } from "../support/docker.js";
import { scratch } from "../support/git.js";

describe.skipIf(lacksDocker)("a check's container", () => {
  let engine: Engine;
  let temp: string;

  beforeAll(async () => {
    engine = await startDocker();
    await engine.importBase("busybox-base");
  });
  afterAll(() => engine?.stop());

  beforeEach(() => {
    // A comma and a quote would each end a field of --mount.
    temp = join(scratch(), 'a, "b"');
    mkdirSync(temp);
    vi.stubEnv("TMPDIR", temp);
  });
  afterEach(async () => {
    vi.unstubAllEnvs();
    expect([await engine.containers(), readdirSync(temp)]).toEqual([[], []]);
  });

  async function* source() {
    yield { path: "app/main.txt", text: "the source\n" };
  }

  function run(script: string, job: Partial<SandboxJob> = {}, { image = "busybox-base", env = {} } = {}) {
    return dockerSandbox({ image, env: { ...engine.env, ...env } }).run({
      command: ["/skill/scripts/probe.sh"],
      skill: [{ path: "scripts/probe.sh", text: `#!/bin/sh\n${script}\n` }],
      source: source(),
      timeoutSeconds: 120,
      maxOutputBytes: 100_000,
      ...job,
    });
  }
  const printed = async (...args: Parameters<typeof run>) => (await run(...args)).output.trim();

  it("gives the exit code and both streams in order, and passes arguments as they are", async () => {
    const command = ["/skill/scripts/probe.sh", "a b", "$(id)"];
    expect(await run('echo "$1"; echo "$2" >&2; cat app/main.txt; exit 125', { command })).toMatchObject({
      ending: { kind: "exited", code: 125 },
      output: "a b\n$(id)\nthe source\n",
    });
  });

  it("has only a loopback interface, and cannot reach a listener on the host's", async () => {
    let connections = 0;
    const listener = createServer((socket) => socket.end(`connection ${++connections}`)).listen(0, "127.0.0.1");
    onTestFinished(() => void listener.close());
    await once(listener, "listening");
    const { port } = listener.address() as AddressInfo;

    // This engine has no bridge to give, so the mode that was asked for is read too.
    const mode = vi.waitFor(
      async () => engine.docker("inspect", "--format={{.HostConfig.NetworkMode}}", ...(await engine.containers())),
      { timeout: 60_000 },
    );
    const output = await printed(`ls /sys/class/net; nc -w 5 127.0.0.1 ${port} </dev/null; sleep 3`);
    expect(output).toMatch(/^lo\nnc: .*Connection refused$/);
    expect(await mode).toBe("none");
    expect(String(await once(connect(port, "127.0.0.1"), "data"))).toBe("connection 1");
  });

  it("is not root, has no capabilities and can gain none", async () => {
    const status = await printed("grep -E '^(Uid|Gid|Cap|NoNewPrivs|Seccomp:)' /proc/self/status");
    expect(status.match(/^[UG]id:(\s+65534){4}$/gm)).toHaveLength(2);
    expect(status.match(/^Cap\w+:\s+0+$/gm)).toHaveLength(5);
    expect(status).toMatch(/NoNewPrivs:\s+1\nSeccomp:\s+2/);
  });

  it("can write only to /tmp, and only so much", async () => {
    const output = await printed(`
      for path in /new /etc/new /src/new /src/app/main.txt /skill/new; do touch $path; done
      dd if=/dev/zero of=/tmp/fill bs=1M count=600 2>&1 | grep -o 'No space left'; du -m /tmp/fill`);
    expect(output.match(/Read-only file system/g)).toHaveLength(5);
    expect(output).toMatch(/No space left\n51[12]\s/);
  });

  it("can read its files under a strict umask", async () => {
    const umask = process.umask(0o077);
    onTestFinished(() => void process.umask(umask));
    expect(await printed("cat app/main.txt")).toBe("the source");
  });

  it("gets nothing of the host's environment, not even the client's proxy settings", async () => {
    const config = join(temp, "..");
    writeFileSync(
      join(config, "config.json"),
      JSON.stringify({ proxies: { default: { httpsProxy: "from-the-host" } } }),
    );
    const output = await printed("env", {}, { env: { DOCKER_CONFIG: config, INQUEST_API_KEY: "from-the-host" } });
    const set = output.split("\n").flatMap((line) => /^(\w+)=./.exec(line)?.[1] ?? []);
    expect(set.sort()).toEqual(["HOME", "HOSTNAME", "PATH", "PWD", "SHLVL"]);
  });

  it("has one CPU", async () => {
    const quota = "cd /sys/fs/cgroup; cat cpu.max 2>/dev/null || cat cpu/cpu.cfs_quota_us cpu/cpu.cfs_period_us";
    expect((await printed(quota)).split(/\s/)).toEqual(["100000", "100000"]);
  });

  it("is killed past its memory, which is not taken for a time-out", async () => {
    const { ending } = await run(
      "head -c 100m /dev/zero >/tmp/fill; exec dd if=/dev/zero of=/dev/null bs=2000M count=1",
    );
    expect(ending).toEqual({ kind: "exited", code: 137 });
  });

  it("cannot start processes without end", async () => {
    const output = await printed("for n in $(seq 400); do sleep 100 & echo $n; done");
    expect(output).toMatch(/\n25\d\n.*can't fork/);
  });

  it("is ended from inside at its time-out, with what it printed", async () => {
    const result = await run("trap '' TERM; echo started; sleep 100 & sleep 100", { timeoutSeconds: 2 });
    // The shell inside says "Killed". The time-out outside would leave it no chance to.
    expect(result).toMatchObject({ ending: { kind: "timed_out" }, output: "started\nKilled\n" });
  });

  it("is ended from outside when the time-out inside does not work", async () => {
    const timeout = join(temp, "../timeout");
    writeFileSync(timeout, '#!/bin/sh\nshift 3; exec "$@"\n', { mode: 0o755 });
    // BusyBox's shell would prefer its own timeout.
    await engine.importBase("no-timeout", { programs: { timeout, sh: "/bin/dash" } });
    const result = await run("sleep 2; echo outlived; sleep 100", { timeoutSeconds: 1 }, { image: "no-timeout" });
    expect(result).toMatchObject({ ending: { kind: "timed_out" }, output: "outlived\n" });
  });

  it("is stopped in a flood of output", async () => {
    expect(await run("yes")).toMatchObject({ ending: { kind: "flooded" }, output: "y\n".repeat(50_000) });
  });

  it("does not wait for what the script left running", async () => {
    expect((await run("sleep 1000 &")).ending).toEqual({ kind: "exited", code: 0 });
  });

  it.each(["created", "running"])("is removed when the run is cancelled once it is %s", async (state) => {
    const controller = new AbortController();
    const running = run("sleep 1000", { signal: controller.signal });
    const filter = state === "running" ? [] : ["--all"];
    await vi.waitFor(async () => expect(await engine.docker("ps", "--quiet", ...filter)).not.toBe(""), {
      timeout: 60_000,
      interval: 1,
    });
    controller.abort();
    await expect(running).rejects.toMatchObject({ code: "CANCELLED" });
  });

  it("is unavailable, and not a failed check, in an image with no shell", async () => {
    const archive = join(temp, "../empty.tar");
    writeFileSync(archive, Buffer.alloc(1024));
    await engine.docker("import", archive, "empty");
    await expect(run("true", {}, { image: "empty" })).rejects.toThrow(/^SANDBOX_UNAVAILABLE: .*needs \/bin\/sh/);
  });

  it("is unavailable when the image cannot be had", async () => {
    await expect(run("true", {}, { image: "--Not An Image" })).rejects.toThrow(/could not be pulled.*sandbox_image/);
  });

  it("is not given a file outside the source", async () => {
    const skill = [{ path: "../../escaped", text: "" }];
    await expect(run("true", { skill })).rejects.toThrow(/leaves the repository/);
  });
});
