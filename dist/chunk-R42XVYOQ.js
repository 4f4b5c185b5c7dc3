import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  problemsOf
} from "./chunk-VXIANAXQ.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  messageOf
} from "./chunk-RLXYQE3T.js";

// src/eval/files.ts
import { randomUUID } from "node:crypto";
import { access, constants, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
function parseJson(text, schema, refusal) {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    throw refusal(error instanceof external_exports.ZodError ? problemsOf(error) : [messageOf(error)]);
  }
}
function jsonFolder(dir, schema) {
  return {
    async get(name) {
      const path = join(dir, `${name}.json`);
      try {
        return schema.parse(JSON.parse(new TextDecoder().decode(await readFile(path))));
      } catch (error) {
        if (["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return void 0;
        throw new InquestError(
          "RESULT_INVALID",
          `${path} is unreadable, damaged or from a newer version.`,
          "Delete it to have it made again, or use another folder."
        );
      }
    },
    put: (name, value) => replaceFile(join(dir, `${name}.json`), `${JSON.stringify(value, null, 1)}
`)
  };
}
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
  parseJson,
  jsonFolder,
  createFolder,
  replaceFile
};
