import pLimit from "p-limit";
import { InquestError } from "../../core/domain/errors.js";
import { type Blob, bytesWanted, MAX_COMPARED_BYTES } from "./content.js";
import type { Git, GitProcess } from "./git.js";

const MAX_CACHED_BYTES = 64 * 2 ** 20;

/** Reads blobs through one `git cat-file --batch`, and keeps those used last. */
export class Blobs {
  private readonly cache = new Map<string, Blob>();
  private cachedBytes = 0;
  private readonly inTurn = pLimit(1);
  private readonly unanswered = new Map<string, Promise<Blob>>();
  private batch: GitProcess | undefined;
  private closed = false;

  constructor(private readonly git: Git) {}

  read(id: string): Promise<Blob> {
    const cached = this.cache.get(id);
    if (cached) {
      this.cache.delete(id);
      this.cache.set(id, cached);
      return Promise.resolve(cached);
    }
    let answer = this.unanswered.get(id);
    if (!answer) {
      // Asking at once lets git run ahead of the reader.
      this.batch?.input.write(`${id}\n`);
      answer = this.inTurn(() => this.receive(id).finally(() => this.unanswered.delete(id)));
      this.unanswered.set(id, answer);
    }
    return answer;
  }

  async close(): Promise<void> {
    await this.inTurn(() => {
      this.closed = true;
      return this.stop();
    });
  }

  private async receive(id: string): Promise<Blob> {
    const batch = (this.batch ??= this.start());
    const size = Number((await batch.output.until("\n"))?.toString().split(" ")[2]);
    const blob = { size, bytes: await batch.output.take(bytesWanted(size)) };
    if (blob.bytes.length !== bytesWanted(size)) {
      await this.stop();
      // A cancelled run is reported as that, not as a missing object.
      await batch.finish().catch((error: unknown) => {
        if (error instanceof InquestError && error.code !== "GIT_FAILED") throw error;
      });
      throw new InquestError("GIT_FAILED", `git could not read the object ${id}.`, "Check the clone with `git fsck`.");
    }
    // Starting git again is quicker than reading past a huge blob.
    if (size > MAX_COMPARED_BYTES) await this.stop();
    else await batch.output.take(size - blob.bytes.length + 1);
    this.remember(id, blob);
    return blob;
  }

  private start(): GitProcess {
    if (this.closed) throw new Error("a file was read after its workspace was closed");
    const batch = this.git.start(["cat-file", "--batch"]);
    batch.input.write([...this.unanswered.keys()].map((id) => `${id}\n`).join(""));
    return batch;
  }

  private async stop(): Promise<void> {
    const { batch } = this;
    this.batch = undefined;
    await batch?.stop();
  }

  private remember(id: string, blob: Blob): void {
    this.cache.set(id, blob);
    this.cachedBytes += blob.bytes.length;
    for (const [oldest, { bytes }] of this.cache) {
      if (this.cachedBytes <= MAX_CACHED_BYTES) break;
      this.cache.delete(oldest);
      this.cachedBytes -= bytes.length;
    }
  }
}
