import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** `inquest serve` as a process, with nothing of this machine's environment but PATH. It resolves once that listens. */
export async function spawnServer(cli: string, env: Record<string, string | undefined>, node = [process.execPath]) {
  const child = spawn(node[0]!, [...node.slice(1), cli, "serve", "--port", env.INQUEST_PORT ?? "0"], {
    env: { PATH: process.env.PATH, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const logs: Record<string, string>[] = [];
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const exited = once(child, "close").then(([code]) => code as number | null);
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      logs.push(JSON.parse(line));
      if (logs.at(-1)!.message === "Inquest is listening.") resolve(logs.at(-1)!.url!);
    });
    void exited.then((code) => reject(new Error(`It ended with ${code}: ${stderr}`)));
  });
  const end = (signal: NodeJS.Signals) => (child.kill(signal), exited);
  return { url, logs, end, stderr: () => stderr };
}

export type ServerProcess = Awaited<ReturnType<typeof spawnServer>>;

export const variablesOf = (options: Record<string, unknown>) =>
  Object.fromEntries(
    Object.entries(options).map(([name, value]) => [`INQUEST_${name.toUpperCase()}`, String(value ?? "")]),
  );
