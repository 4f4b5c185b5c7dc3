import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  InquestError,
  messageOf
} from "./chunk-Y5X67PHX.js";

// src/adapters/eval/write.ts
import { randomUUID } from "node:crypto";
import { access, constants, mkdir, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
function unwritable(path) {
  return (error) => {
    throw new InquestError("OUTPUT_UNWRITABLE", `${path} cannot be written: ${messageOf(error)}.`, "Check the path.");
  };
}
async function createFolder(dir) {
  await mkdir(dir, { recursive: true }).catch(unwritable(dir));
  await access(dir, constants.W_OK).catch(unwritable(dir));
}
async function replaceFile(path, text, mode = 384) {
  const draft = `${path}.${randomUUID()}.tmp`;
  await createFolder(dirname(path));
  await writeFile(draft, text, { mode }).catch(unwritable(path));
  await rename(draft, path).catch(unwritable(path));
}

export {
  createFolder,
  replaceFile
};
