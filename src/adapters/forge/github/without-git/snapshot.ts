import { z } from "zod/v3";
import { kindOfMode } from "../../../../core/domain/diff/parse-file.js";
import { MAX_FILE_BYTES } from "../../../../core/domain/limits.js";
import type { FileContent } from "../../../../core/ports/repository.js";
import { contentOf } from "../../../git/content.js";
import type { RepositoryName } from "../../settings.js";
import type { GitHub } from "../client.js";
import { shaped } from "../github-error.js";

const entrySchema = z.object({
  path: z.string(),
  mode: z.string(),
  type: z.enum(["blob", "tree", "commit"]),
  sha: z.string(),
  size: z.number().default(0),
});
const treeSchema = z.object({ tree: z.array(entrySchema), truncated: z.boolean() });
const blobSchema = z.object({ encoding: z.literal("base64"), content: z.string() });

export type Entry = z.infer<typeof entrySchema>;
/** By path from the root. */
type Folder = ReadonlyMap<string, Entry>;

const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

/** A failure is not kept, so that a later read can succeed. */
function shared<T>(cache: Map<string, Promise<T>>, key: string, load: () => Promise<T>): Promise<T> {
  const loading =
    cache.get(key) ??
    load().catch((error: unknown) => {
      cache.delete(key);
      throw error;
    });
  cache.set(key, loading);
  return loading;
}

/**
 * One commit's files, through the API's trees and blobs. The contents endpoint would follow a link, and so serve a
 * file that the model may not see under a name that it may.
 */
export class Snapshot {
  private readonly folders = new Map<string, Promise<Folder>>();
  private readonly blobs = new Map<string, Promise<Buffer>>();

  private constructor(
    private readonly github: GitHub,
    private readonly name: RepositoryName,
    readonly commit: string,
    private readonly listing: z.infer<typeof treeSchema>,
  ) {
    if (listing.truncated) return;
    const folders = new Map<string, Map<string, Entry>>([["", new Map()]]);
    for (const entry of listing.tree) {
      const parent = parentOf(entry.path);
      folders.set(parent, (folders.get(parent) ?? new Map<string, Entry>()).set(entry.path, entry));
    }
    for (const [path, folder] of folders) this.folders.set(path, Promise.resolve(folder));
  }

  static async open(github: GitHub, { owner, repo }: RepositoryName, commit: string): Promise<Snapshot> {
    const { data } = await github.rest.git.getTree({ owner, repo, tree_sha: commit, recursive: "true" });
    return new Snapshot(github, { owner, repo }, commit, shaped(treeSchema, data, `the files of ${commit}`));
  }

  /** GitHub cut the list short. Every file can still be found, a folder at a time. */
  get truncated(): boolean {
    return this.listing.truncated;
  }

  paths(): string[] {
    return this.listing.tree.filter(({ type }) => type === "blob").map(({ path }) => path);
  }

  /** Empty where there is no such folder. */
  folder(path: string): Promise<Folder> {
    return shared(this.folders, path, async () => {
      const own = path === "" ? { type: "tree", sha: this.commit } : await this.entry(path);
      if (own?.type !== "tree") return new Map();
      const { data } = await this.github.rest.git.getTree({ ...this.name, tree_sha: own.sha });
      const { tree } = shaped(treeSchema.extend({ truncated: z.literal(false) }), data, `the folder ${path}`);
      const entries = tree.map((entry) => ({ ...entry, path: path === "" ? entry.path : `${path}/${entry.path}` }));
      return new Map(entries.map((entry) => [entry.path, entry]));
    });
  }

  async read(path: string): Promise<FileContent> {
    const entry = await this.entry(path);
    if (entry?.type !== "blob") return { kind: "missing" };
    if (kindOfMode(entry.mode) === "link") return { kind: "link" };
    if (entry.size > MAX_FILE_BYTES) return { kind: "too_large" };
    const bytes = await shared(this.blobs, entry.sha, async () => {
      const { data } = await this.github.rest.git.getBlob({ ...this.name, file_sha: entry.sha });
      return Buffer.from(shaped(blobSchema, data, `the file ${path}`).content, "base64");
    });
    return contentOf(path, { size: entry.size, bytes });
  }

  private async entry(path: string): Promise<Entry | undefined> {
    return (await this.folder(parentOf(path))).get(path);
  }
}
