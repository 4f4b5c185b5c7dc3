import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod/v3";
import { InquestError } from "../../core/domain/errors.js";
import { replaceFile } from "./write.js";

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
        if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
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
