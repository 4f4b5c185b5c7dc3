import { basePath, type ChangedFile, type DiffLine, type Hunk } from "../../domain/diff/change.js";
import { countLines } from "../../domain/diff/compare.js";
import { splitLines } from "../../domain/text/lines.js";
import type { FileContent, History, PrContext, Tree } from "../../ports/repository.js";
import type { Redactor } from "../../ports/secrets.js";

/** A string, which an unfinished one takes to its line's end, or a bracket. */
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g;
/** Where a notebook keeps what running it produced, and pasted images, as the keys that lead there. */
const OUTPUT_PLACES = /^(cells\/(outputs|attachments)|metadata\/widgets)$/;
/** Lines that change whenever a cell is run. */
const RUN_RECORD = /^\s*("execution_count": (\d+|null)|"outputs": \[\]?),?\s*$/;
const LONE_BRACKET = /^\s*[\]}],?\s*$/;
/** No notebook nests its outputs deeper: the root, `cells`, a cell, and `outputs`. */
const OUTPUT_DEPTH = 4;

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

/** The numbers of the lines that hold outputs and nothing else. It follows brackets, since indentation could lie. */
function outputLines(lines: readonly string[]): Set<number> {
  const found = new Set<number>();
  const keys: string[] = [];
  let key = "";
  let outputDepth: number | undefined;
  for (const [index, line] of lines.entries()) {
    let inside = outputDepth !== undefined;
    for (const [token] of line.matchAll(JSON_TOKEN)) {
      if (token === "[" || token === "{") {
        keys.push(key);
        if (keys.length <= OUTPUT_DEPTH && OUTPUT_PLACES.test(keys.filter(Boolean).join("/")))
          outputDepth ??= keys.length;
      } else if (token === "]" || token === "}") {
        if (keys.length === outputDepth) {
          outputDepth = undefined;
          inside &&= LONE_BRACKET.test(line);
        }
        keys.pop();
      }
      key = token.startsWith('"') ? token.slice(1, -1) : "";
    }
    if (inside || RUN_RECORD.test(line)) found.add(index + 1);
  }
  return found;
}

/** A notebook's text with its outputs blanked, so that every other line keeps its number. */
async function blankOutputs(text: string, redactor: Redactor): Promise<{ text: string; blanked: Set<number> }> {
  const lines = splitLines(text);
  const blanked = outputLines(lines);
  // A printed secret is a leak like any other, so its line stays for the secrets rule. The model sees it masked.
  const scanned = lines.map((line) => (/^\s*"image\/(png|jpeg|gif)": "[\w+/=\\]*",?$/.test(line) ? "" : line));
  const masked = (await redactor.redact(scanned.join("\n"))).split("\n");
  for (const number of blanked) if (masked[number - 1] !== scanned[number - 1]) blanked.delete(number);
  const kept = text.split("\n").map((line, index) => (blanked.has(index + 1) ? "" : line));
  return { text: kept.join("\n"), blanked };
}

/** Cuts hunks where lines are left out, and keeps the pieces that still hold a change. */
function hunksWithout(hunks: readonly Hunk[], isLeftOut: (line: DiffLine) => boolean): Hunk[] {
  const pieces: Hunk[] = [];
  for (const { lines } of hunks) {
    pieces.push({ lines: [] });
    for (const line of lines) {
      if (isLeftOut(line)) pieces.push({ lines: [] });
      else pieces.at(-1)?.lines.push(line);
    }
  }
  return pieces.filter(({ lines }) => lines.some(({ kind }) => kind !== "context"));
}

/** The change and the repository without the outputs of Jupyter notebooks, which are large and which nobody wrote. */
export async function withoutNotebookOutputs(pr: PrContext, redactor: Redactor): Promise<PrContext> {
  const blankedIn = async (tree: Tree, path: string): Promise<Set<number> | undefined> => {
    const content = await tree.read(path);
    return content.kind === "text" ? (await blankOutputs(content.text, redactor)).blanked : undefined;
  };
  const cellsOf = async (file: ChangedFile): Promise<ChangedFile> => {
    if (file.unavailable !== undefined) return { ...file, unavailable: `${file.unavailable}; clear its outputs` };
    const [base, head] = [await blankedIn(pr.base, basePath(file)), await blankedIn(pr.head, file.path)];
    const hunks = hunksWithout(file.hunks, ({ kind, oldLine, newLine }) =>
      kind === "removed" ? base?.has(oldLine) === true : head?.has(newLine) === true,
    );
    return { ...file, hunks, ...countLines(hunks) };
  };
  const cellsIn = async (path: string, content: FileContent): Promise<FileContent> =>
    content.kind === "text" && isNotebook(path)
      ? { kind: "text", text: (await blankOutputs(content.text, redactor)).text }
      : content;
  const pastCells = (history: History): History => ({
    log: (path) => history.log(path),
    blame: (path, line) => history.blame(path, line),
    touched: (commit) => history.touched(commit),
    read: async (commit, path) => cellsIn(path, await history.read(commit, path)),
  });
  const withoutOutputs = (tree: Tree): Tree => ({
    revision: tree.revision,
    metered: tree.metered,
    list: () => tree.list(),
    read: async (path) => cellsIn(path, await tree.read(path)),
    readRaw: async (path) => (isNotebook(path) ? undefined : tree.readRaw?.(path)),
    async search(query) {
      const result = await tree.search(query);
      const blanked = new Map<string, Set<number> | undefined>();
      for (const { path } of result.matches)
        if (isNotebook(path) && !blanked.has(path)) blanked.set(path, await blankedIn(tree, path));
      return { ...result, matches: result.matches.filter(({ path, line }) => !blanked.get(path)?.has(line)) };
    },
  });

  const files: ChangedFile[] = [];
  for (const file of pr.change.files) files.push(isNotebook(file.path) ? await cellsOf(file) : file);
  const [base, head] = [withoutOutputs(pr.base), withoutOutputs(pr.head)];
  const { notices, history, dependencies } = pr;
  return { change: { ...pr.change, files }, base, head, notices, history: history && pastCells(history), dependencies };
}
