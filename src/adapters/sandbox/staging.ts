// The copies that a container mounts. A link among them is resolved only inside the container.
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import type { SandboxFile } from "../../core/ports/sandbox.js";
import { unavailable } from "./client.js";
import { throwIfAborted } from "./engine.js";

/** Only its owner can enter it, so the copies inside are hidden from the host's other users. */
export function privateFolder(): Promise<string> {
  return mkdtemp(resolve(tmpdir(), "inquest-sandbox-"));
}

/** Writes the files below `root`, a new folder, readable by the container's user whatever the umask is. */
export async function stage(
  root: string,
  files: Iterable<SandboxFile> | AsyncIterable<SandboxFile>,
  signal: AbortSignal | undefined,
): Promise<void> {
  const made = new Set([dirname(root)]);
  const makeFolder = (folder: string): void => {
    if (made.has(folder)) return;
    makeFolder(dirname(folder));
    mkdirSync(folder, { recursive: true });
    chmodSync(folder, 0o755);
    made.add(folder);
  };
  makeFolder(root);
  const links: [target: Buffer, file: string][] = [];
  for await (const { path, text, raw } of files) {
    throwIfAborted(signal);
    const file = join(root, path);
    if (!file.startsWith(root + sep))
      throw unavailable(`the path ${JSON.stringify(path)} leaves the repository.`, "Rename the file.");
    makeFolder(dirname(file));
    if (raw?.mode === "link") {
      links.push([Buffer.from(raw.bytes), file]);
      continue;
    }
    writeFileSync(file, raw?.bytes ?? text);
    chmodSync(file, (raw ? raw.mode === "executable" : text.startsWith("#!")) ? 0o755 : 0o644);
  }
  // Links come last, so that nothing is written through one.
  for (const [target, file] of links) symlinkSync(target, file);
}
