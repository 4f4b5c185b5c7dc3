// The committed package, installed outside the checkout as a stranger would install it.
import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { createRepo, scratch } from "../support/git.js";
import { spawnServer } from "../support/server/process.js";
import { NODE_24 } from "../support/store/installed.js";

const ROOT = join(import.meta.dirname, "../..");
const exec = promisify(execFile);
const npm = (cwd: string, ...args: string[]) => exec("npm", [...args, "--no-audit", "--no-fund"], { cwd });

async function tarball() {
  const dir = scratch();
  const { stdout } = await npm(ROOT, "pack", "--silent", "--pack-destination", dir);
  return join(dir, stdout.trim());
}

async function install(...specifiers: string[]) {
  const dir = scratch();
  writeFileSync(join(dir, "package.json"), `{ "private": true, "type": "module" }`);
  await npm(dir, "install", ...specifiers);
  return dir;
}

describe("the package", () => {
  it.each([
    ["npm pack", tarball],
    ["a git URL", () => `git+${pathToFileURL(ROOT).href}`],
  ])("from %s reviews a fixture, and keeps the review in its store", async (_, specifier) => {
    const dir = await install(await specifier());
    const inquest = (...args: string[]) =>
      exec(join(dir, "node_modules/.bin/inquest"), args, {
        cwd: scratch(),
        env: { PATH: process.env.PATH, HOME: dir },
      });
    const report = JSON.parse((await inquest("review", "--fixture", "security", "--format", "json")).stdout);
    expect(report).toMatchObject({ status: "rules_only", notices: [] });
    expect(report.generalFindings).toContainEqual(expect.objectContaining({ category: "security" }));
    expect((await inquest("history")).stdout).toContain(report.taskId.slice(0, 8));
  });

  it("serves with no database, on this Node and then on Node 24 from the same folder", async () => {
    const cli = join(await install(await tarball()), "node_modules/inquest/dist/cli.js");
    const env = { HOME: scratch() };
    for (const node of [process.execPath, ...(existsSync(NODE_24) || process.env.CI === "true" ? [NODE_24] : [])]) {
      const server = await spawnServer(cli, env, [node]);
      onTestFinished(async () => void (await server.end("SIGKILL")));
      const link = server.logs.find(({ url }) => url?.includes("/setup"))!.url!.replace("localhost", "127.0.0.1");
      expect([(await fetch(`${server.url}/healthz`)).status, (await fetch(link)).status]).toEqual([200, 200]);
      expect([await server.end("SIGTERM"), server.stderr()]).toEqual([0, ""]);
      expect(server.logs.filter(({ level }) => level === "error")).toEqual([]);
    }
  });

  it("type-checks and runs the manual's example of another shell", async () => {
    const dir = await install(await tarball());
    const [, example] = /```ts\n([^]*?)```/.exec(readFileSync(join(ROOT, "docs/library.md"), "utf8"))!;
    writeFileSync(join(dir, "shell.ts"), example!);
    const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
    const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", ...types];
    await exec(process.execPath, [...tsc, "shell.ts"], { cwd: dir });

    const repo = createRepo();
    repo.write({ "run.js": "export const run = (request) => eval(request.body);\n" });
    const { stdout } = await exec(process.execPath, [join(dir, "shell.js")], {
      cwd: repo.dir,
      env: { PATH: process.env.PATH },
    });
    expect(stdout).toMatch(/run\.js:1/);
  });
});
