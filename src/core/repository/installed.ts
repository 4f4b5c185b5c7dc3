// The installed dependencies as the model may see them.
import { basename } from "node:path/posix";
import { splitLines } from "../domain/text/lines.js";
import { once } from "../domain/text/memoise.js";
import type { Dependencies, FileContent, Tree } from "../ports/repository.js";
import { readText } from "./read-text.js";
import { searchTexts } from "./search-texts.js";

const MAX_SEARCHED_ENTRIES = 3000;
const MAX_SEARCHED_CHARS = 30_000_000;
const COPIED_SHARE = 0.5;

export interface Installed extends Pick<Dependencies, "folders" | "entries" | "read"> {
  /** Searches the raw text of one file or folder. */
  within(path: string): Pick<Tree, "search">;
}

/** `head` is not redacted and withholds nothing. `isSecret` says what never_send or a file's kind withholds. */
export function installedOf(dependencies: Dependencies, head: Tree, isSecret: (path: string) => boolean): Installed {
  const hidden = async (path: string): Promise<boolean> =>
    isSecret(path) || isSecret((await dependencies.realPath(path)) ?? path);

  const secretPaths = once(async () => (await head.list()).filter(isSecret));
  /** A project can be installed among its own dependencies, and its withheld files with it. */
  const isCopy = async (path: string, text: string): Promise<boolean> => {
    for (const secret of await secretPaths()) {
      if (basename(secret) !== basename(path)) continue;
      const own = new Set(splitLines(await readText(head, secret)));
      const lines = splitLines(text).filter((line) => /\w/.test(line));
      if (lines.filter((line) => own.has(line)).length > COPIED_SHARE * lines.length) return true;
    }
    return false;
  };

  const read = async (path: string): Promise<FileContent> => {
    if (await hidden(path)) return { kind: "ignored" };
    const content = await dependencies.read(path);
    return content.kind === "text" && (await isCopy(path, content.text)) ? { kind: "ignored" } : content;
  };

  const entries = async (folder: string): Promise<string[]> => {
    const shown = [];
    for (const name of await dependencies.entries(folder))
      if (!(await hidden(`${folder}/${name.replace(/\/$/, "")}`))) shown.push(name);
    return shown;
  };

  const within = (start: string): Pick<Tree, "search"> => ({
    async search(query) {
      const texts = new Map<string, string>();
      const waiting = [start, `${start}/`];
      let chars = 0;
      for (const [index, path] of waiting.entries()) {
        if (index === MAX_SEARCHED_ENTRIES || chars > MAX_SEARCHED_CHARS)
          return { ...searchTexts(texts, query), partial: "only the top of that folder. Name one package in glob." };
        if (path.endsWith("/")) waiting.push(...(await entries(path.slice(0, -1))).map((name) => path + name));
        else if (query.where?.(path) !== false) {
          const content = await read(path);
          if (content.kind !== "text") continue;
          texts.set(path, content.text);
          chars += content.text.length;
        }
      }
      return searchTexts(texts, query);
    },
  });

  return { folders: dependencies.folders, entries, read, within };
}
