// The copies that a container mounts. They hold plain files only, so no link can lead out of them.
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import type { SandboxFile } from "../../core/ports/sandbox.js";
import { unavailable } from "./client.js";
import { throwIfAborted } from "./engine.js";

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
  for await (const { path, text } of files) {
    throwIfAborted(signal);
    const file = join(root, path);
    if (!file.startsWith(root + sep))
      throw unavailable(`the path ${JSON.stringify(path)} leaves the repository.`, "Rename the file.");
    makeFolder(dirname(file));
    writeFileSync(file, text);
    chmodSync(file, text.startsWith("#!") ? 0o755 : 0o644);
  }
}
