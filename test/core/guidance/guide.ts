import { bundledFiles } from "../../../src/adapters/assets/index.js";
import { secretScanner } from "../../../src/adapters/secrets/index.js";
import { createRedactor } from "../../../src/core/model/redact/redactor.js";
import { prepareGuidance } from "../../../src/core/guidance/index.js";
import type { Skill } from "../../../src/core/guidance/skill.js";
import { optionsSchema } from "../../../src/core/domain/options/schema.js";
import type { FileContent, Tree } from "../../../src/core/ports/repository.js";
import type { Subject } from "../../../src/core/domain/report/schema.js";
import { type Files, memoryContext, memoryTree } from "../../../src/core/repository/memory.js";
import type { ReviewRequest } from "../../../src/core/ports/review.js";

export const shipped = bundledFiles();

export interface Scene extends Partial<Pick<ReviewRequest, "authorTrusted" | "command">> {
  /** The default branch. */
  trusted?: Files;
  base?: Files;
  head?: Files;
  /** Files, in any tree, that are not text. */
  odd?: Record<string, Exclude<FileContent["kind"], "text">>;
  title?: string;
  body?: string;
  source?: Subject["source"];
  options?: Record<string, unknown>;
}

/** The guidance for a change, and for one batch that holds all of it. */
export async function guide(scene: Scene = {}) {
  const { trusted = {}, base = {}, head = { "src/app.ts": "export const a = 1;\n" }, odd = {} } = scene;
  const treeOf = (files: Files): Tree => {
    const tree = memoryTree(files);
    return {
      ...tree,
      list: async () => [...(await tree.list()), ...Object.keys(odd)],
      read: async (path) => (odd[path] ? { kind: odd[path] } : tree.read(path)),
    };
  };
  const { change } = memoryContext(base, head, scene);
  const guidance = await prepareGuidance({
    bundled: memoryTree(shipped),
    trusted: treeOf(trusted),
    base: treeOf(base),
    head: treeOf(head),
    change,
    redactor: createRedactor(secretScanner, []),
    sandboxed: true,
    request: {
      taskId: "task",
      subject: { source: scene.source ?? "pull_request", repository: "acme/shop" },
      options: optionsSchema.parse(scene.options ?? {}),
      authorTrusted: scene.authorTrusted ?? true,
      command: scene.command,
    },
  });
  const batch = await guidance.forBatch(change.files);
  const session = batch.open();
  return {
    ...guidance,
    change,
    batch,
    session,
    text: batch.text,
    preloaded: session.loaded().map((skill) => skill.name),
    references: [...batch.text.matchAll(/<reference file="references\/(\w+)\.md">/g)].map((match) => match[1]),
    messages: [...guidance.notices, ...batch.notices].map(({ code, message }) => `${code}: ${message}`),
  };
}

export function skillFile(name: string, body: string, more = "") {
  return `---\nname: ${name}\ndescription: About ${name}.\n${more}---\n${body}\n`;
}

export const theirs = (skills: Skill[]) => skills.filter(({ origin }) => origin === "repository");
