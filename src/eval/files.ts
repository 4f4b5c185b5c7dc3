// Reading the JSON that an evaluation is given, and the folders in which its results and recordings are kept.
import { randomUUID } from "node:crypto";
import { access, constants, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod/v3";
import { InquestError, messageOf } from "../core/domain/errors.js";
import { problemsOf } from "../core/model/submission.js";

/** `refusal` makes the error for a text that is not JSON, or does not fit the schema. */
export function parseJson<T>(
  text: string,
  schema: z.ZodType<T, z.ZodTypeDef, unknown>,
  refusal: (problems: string[]) => InquestError,
): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    throw refusal(error instanceof z.ZodError ? problemsOf(error) : [messageOf(error)]);
  }
}

export interface JsonFolder<T> {
  get(name: string): Promise<T | undefined>;
  put(name: string, value: T): Promise<void>;
}

/** Values of one schema, a file each. */
export function jsonFolder<T>(dir: string, schema: z.ZodType<T, z.ZodTypeDef, unknown>): JsonFolder<T> {
  return {
    async get(name) {
      const path = join(dir, `${name}.json`);
      try {
        return schema.parse(JSON.parse(new TextDecoder().decode(await readFile(path))));
      } catch (error) {
        if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
        throw new InquestError(
          "RESULT_INVALID",
          `${path} is unreadable, damaged or from a newer version.`,
          "Delete it to have it made again, or use another folder.",
        );
      }
    },
    put: (name, value) => replaceFile(join(dir, `${name}.json`), `${JSON.stringify(value, null, 1)}\n`),
  };
}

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
