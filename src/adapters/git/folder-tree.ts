import { once } from "../../core/domain/text/memoise.js";
import type { FileContent, Tree } from "../../core/ports/repository.js";
import { searchTexts } from "../../core/repository/search-texts.js";
import { contentOf } from "./content.js";
import { readDisk } from "./disk.js";

/** A folder that is no repository. It lists and searches `listed`, and reads what `readable` allows. */
export function folderTree(root: string, listed: () => readonly string[], readable: (path: string) => boolean): Tree {
  const paths = once(listed);
  const read = (path: string): FileContent => {
    if (!readable(path)) return { kind: "missing" };
    const entry = readDisk(root, path);
    return entry.kind === "file" ? contentOf(path, entry) : { kind: entry.kind === "link" ? "link" : "missing" };
  };
  const texts = once(() => textsOf(paths().map((path) => [path, read(path)])));
  return {
    read: (path) => Promise.resolve(read(path)),
    list: () => Promise.resolve(paths()),
    search: (query) => Promise.resolve({ ...searchTexts(texts(), query), partial: "the files that were named" }),
  };
}

export function textsOf(contents: Iterable<readonly [string, FileContent]>): Map<string, string> {
  return new Map([...contents].flatMap(([path, content]) => (content.kind === "text" ? [[path, content.text]] : [])));
}
