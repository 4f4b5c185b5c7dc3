import { kindOfMode } from "../../core/domain/diff/parse-file.js";
import { once } from "../../core/domain/text/memoise.js";
import type { FileContent, RawFile, Tree } from "../../core/ports/repository.js";
import { Blobs } from "./blobs.js";
import { contentOf, MAX_COMPARED_BYTES } from "./content.js";
import { readDisk, readDiskRaw } from "./disk.js";
import type { Git } from "./git.js";
import { grep, type GrepTarget } from "./grep.js";

type Entries = ReadonlyMap<string, { mode: string; id: string }>;

/** One repository's commits, index and work tree, each as a `Tree`. */
export class Repository {
  readonly blobs: Blobs;
  /** Changed files that count as text whatever their bytes are. Comparing fills it. */
  readonly textPaths = new Set<string>();

  private readonly indexEntries = once(() => this.entries(["ls-files", "-z", "--stage"], 1));

  /** Tracked files that are still on disk. */
  readonly tracked = once(async () => {
    const [entries, deleted] = await Promise.all([this.indexEntries(), this.git.records(["ls-files", "-z", "-d"])]);
    const gone = new Set(deleted);
    return [...entries.keys()].filter((path) => !gone.has(path));
  });

  /** Files that are neither tracked nor ignored. A nested repository counts as one. */
  readonly untracked = once(async () =>
    (await this.git.records(["ls-files", "-z", "--others", "--exclude-standard"])).map((path) =>
      path.replace(/\/$/, ""),
    ),
  );

  constructor(readonly git: Git) {
    this.blobs = new Blobs(git);
  }

  commitTree(commit: string): Tree {
    const entries = once(() => this.entries(["ls-tree", "-r", "-z", "--full-tree", commit], 2));
    return { revision: commit, ...this.storedTree(entries, { commit }) };
  }

  indexTree(): Tree {
    return this.storedTree(this.indexEntries, "index");
  }

  /** The tracked files on disk. Of the others only `alsoReadable` can be read, and none is listed or searched. */
  workTree(alsoReadable: readonly string[] = []): Tree {
    const list = once(async () => {
      const [entries, tracked] = await Promise.all([this.indexEntries(), this.tracked()]);
      return tracked.filter((path) => kindOfMode(entries.get(path)?.mode) !== "submodule");
    });
    const others = new Set(alsoReadable);
    const read = async (path: string): Promise<FileContent> =>
      this.readFile(path, others.has(path) || (await this.indexEntries()).has(path));
    const readRaw = (path: string): Promise<RawFile | undefined> => readDiskRaw(this.git.dir, path);
    return { read, readRaw, list, search: (query) => grep(this.git, "work_tree", query, read) };
  }

  /** The work tree with its untracked files, since new configuration should count before it is added. */
  checkout(): Tree {
    const tracked = this.workTree();
    const untracked = once(async () => new Set(await this.untracked()));
    return {
      ...tracked,
      read: async (path) => ((await untracked()).has(path) ? this.readFile(path, true) : tracked.read(path)),
      list: once(async () => [...(await tracked.list()), ...(await untracked())].sort()),
    };
  }

  private readFile(path: string, allowed: boolean): FileContent {
    const entry = readDisk(this.git.dir, path);
    if (entry.kind !== "file") return { kind: entry.kind === "link" ? "link" : "missing" };
    return allowed ? contentOf(path, entry, this.textPaths.has(path)) : { kind: "ignored" };
  }

  private storedTree(entries: () => Promise<Entries>, target: GrepTarget): Tree {
    const read = async (path: string): Promise<FileContent> => {
      const entry = (await entries()).get(path);
      const kind = kindOfMode(entry?.mode);
      if (!entry || kind === "submodule") return { kind: "missing" };
      if (kind === "link") return { kind };
      return contentOf(path, await this.blobs.read(entry.id), this.textPaths.has(path));
    };
    const list = once(async () =>
      [...(await entries())].filter(([, { mode }]) => kindOfMode(mode) !== "submodule").map(([path]) => path),
    );
    const readRaw = async (path: string): Promise<RawFile | undefined> => {
      const entry = (await entries()).get(path);
      return entry && kindOfMode(entry.mode) !== "submodule" ? this.rawBlob(entry.mode, entry.id) : undefined;
    };
    return { read, readRaw, list, search: (query) => grep(this.git, target, query, read) };
  }

  private async rawBlob(gitMode: string, id: string): Promise<RawFile | undefined> {
    const mode = kindOfMode(gitMode) === "link" ? "link" : gitMode === "100755" ? "executable" : "file";
    const { size, bytes } = await this.blobs.read(id);
    if (bytes.length === size) return { mode, bytes };
    if (size > MAX_COMPARED_BYTES) return undefined;
    const whole = this.git.start(["cat-file", "blob", id]);
    whole.input.end();
    const [all] = await Promise.all([whole.output.take(size), whole.finish()]);
    return { mode, bytes: all };
  }

  private async entries(command: readonly string[], idField: number): Promise<Entries> {
    return new Map(
      (await this.git.records(command)).map((record) => {
        const tab = record.indexOf("\t");
        const fields = record.slice(0, tab).split(" ");
        return [record.slice(tab + 1), { mode: fields[0] ?? "", id: fields[idField] ?? "" }];
      }),
    );
  }
}
