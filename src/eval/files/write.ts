import { randomUUID } from "node:crypto";
import { access, constants, mkdir, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InquestError, messageOf } from "../../core/domain/errors.js";

function unwritable(path: string): (error: unknown) => never {
  return (error) => {
    throw new InquestError("OUTPUT_UNWRITABLE", `${path} cannot be written: ${messageOf(error)}.`, "Check the path.");
  };
}

export async function createFolder(dir: string): Promise<void> {
  await mkdir(dir, { recursive: true }).catch(unwritable(dir));
  await access(dir, constants.W_OK).catch(unwritable(dir));
}

/** An interruption leaves the old file or the new one, never a part. */
export async function replaceFile(path: string, text: string, mode = 0o600): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  await createFolder(dirname(path));
  await writeFile(draft, text, { mode }).catch(unwritable(path));
  await rename(draft, path).catch(unwritable(path));
}
