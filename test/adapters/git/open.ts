import { onTestFinished } from "vitest";
import { type LocalOptions, type LocalSource, openLocal } from "../../../src/adapters/git/local.js";

export const LAST_COMMIT = { kind: "range", base: "HEAD~" } as const;

/** Opens a workspace that closes when the test ends. */
export async function open(dir: string, source: LocalSource, options?: LocalOptions) {
  const workspace = await openLocal(dir, source, options);
  onTestFinished(() => workspace.close());
  return { ...workspace, ...workspace.pr, files: workspace.pr.change.files };
}

export const text = (content: string) => ({ kind: "text", text: content });

export const numbered = (count: number) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");
