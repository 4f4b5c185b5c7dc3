import { mkdir, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

/** A folder for a bare repository that nobody else uses until it is released. It is empty, or holds earlier fetches. */
export interface Clone {
  dir: string;
  /** One that a failed fetch may have damaged is not `reusable`. */
  release: (reusable: boolean) => Promise<void>;
}

interface Idle {
  key: string;
  dir: string;
  bytes: number;
}

/** Each fetch adds a pack of about three files, and git slows down with hundreds of them. */
const MAX_FILES = 300;

const remove = (dir: string): Promise<void> => rm(dir, { recursive: true, force: true, maxRetries: 3 });

/** One process's clones. Those that are not in use stay under a limit, and the one used longest ago goes first. */
export class CloneCache {
  /** Oldest first. */
  private idle: Idle[] = [];

  private constructor(
    private readonly root: string,
    private readonly maxBytes: number,
  ) {}

  /** Whatever an earlier process left in `root` is deleted, since it may have been killed in the middle of a fetch. */
  static async open(root: string, maxBytes: number): Promise<CloneCache> {
    await remove(root);
    await mkdir(root, { mode: 0o700 });
    return new CloneCache(root, maxBytes);
  }

  get bytes(): number {
    return this.idle.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** A clone is only ever lent again under the same key. */
  async borrow(key: string): Promise<Clone> {
    const found = this.idle.findLast((clone) => clone.key === key);
    this.idle = this.idle.filter((clone) => clone !== found);
    const dir = found?.dir ?? (await mkdtemp(join(this.root, "clone-")));
    return { dir, release: (reusable) => (reusable ? this.keep(key, dir) : remove(dir)) };
  }

  /** Deletes the idle clones of every key that `stillWanted` leaves out. */
  async retain(stillWanted: (keys: string[]) => Promise<string[]>): Promise<void> {
    const keys = this.idle.map(({ key }) => key);
    const wanted = new Set(await stillWanted(keys));
    const gone = this.idle.filter(({ key }) => keys.includes(key) && !wanted.has(key));
    this.idle = this.idle.filter((clone) => !gone.includes(clone));
    await Promise.all(gone.map(({ dir }) => remove(dir)));
  }

  close(): Promise<void> {
    this.idle = [];
    return remove(this.root);
  }

  private async keep(key: string, dir: string): Promise<void> {
    const files = await readdir(dir, { recursive: true });
    const sizes = await Promise.all(files.map(async (file) => (await stat(join(dir, file))).size));
    const bytes = sizes.reduce((sum, size) => sum + size, 0);
    if (files.length > MAX_FILES || bytes > this.maxBytes) return remove(dir);
    this.idle.push({ key, dir, bytes });
    const evicted: Idle[] = [];
    while (this.bytes > this.maxBytes) evicted.push(...this.idle.splice(0, 1));
    await Promise.all(evicted.map((clone) => remove(clone.dir)));
  }
}
