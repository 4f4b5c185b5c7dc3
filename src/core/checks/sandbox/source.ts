import { InquestError } from "../../domain/errors.js";
import type { Tree } from "../../ports/repository.js";
import { chunksOf } from "../../domain/text/group.js";
import { plural } from "../../domain/text/lines.js";
import type { SandboxFile } from "../../ports/sandbox.js";

const MAX_FILES = 50_000;
const MAX_METERED_FILES = 100;
const MAX_MEGABYTES = 256;
const READS_AT_ONCE = 32;

function tooLarge(limit: string): InquestError {
  return new InquestError(
    "INPUT_TOO_LARGE",
    `the sandbox's copy of the source would hold more than ${limit}.`,
    "Name large folders that no test needs in never_send, or use a script that is files-only.",
  );
}

async function fileOf(tree: Tree, path: string): Promise<SandboxFile | undefined> {
  const content = await tree.read(path);
  const raw = content.kind === "ignored" ? undefined : await tree.readRaw?.(path);
  if (content.kind === "text") return { path, text: content.text, ...(raw && { raw }) };
  return raw && { path, text: "", raw };
}

/** The files at `paths` as they are, not redacted. Those that the tree cannot give are added to `omitted`. */
export async function* copyOf(tree: Tree, paths: readonly string[], omitted: string[]): AsyncIterable<SandboxFile> {
  if (paths.length > MAX_FILES) throw tooLarge(plural(MAX_FILES, "file"));
  if (tree.metered && paths.length > MAX_METERED_FILES) throw tooLarge(`${MAX_METERED_FILES} files read without git`);
  let bytes = 0;
  for (const chunk of chunksOf(paths, READS_AT_ONCE)) {
    const reading = chunk.map(async (path) => [path, await fileOf(tree, path)] as const);
    for (const [path, file] of await Promise.all(reading)) {
      if (!file) {
        omitted.push(path);
        continue;
      }
      bytes += Buffer.byteLength(file.raw?.bytes ?? file.text);
      if (bytes > MAX_MEGABYTES * 2 ** 20) throw tooLarge(`${MAX_MEGABYTES} MB`);
      yield file;
    }
  }
}
