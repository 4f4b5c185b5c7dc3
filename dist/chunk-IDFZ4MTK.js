import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  PatchCursor,
  describeCommits,
  invalidAt,
  oldestFirst,
  readCommit,
  readFilePatch,
  readHunks
} from "./chunk-DBVKOOT6.js";
import {
  basePath,
  countLines,
  hunksBetween,
  lineOn,
  textsOn
} from "./chunk-7W6MS7KO.js";
import {
  clip,
  plural
} from "./chunk-GO6VYOLI.js";

// src/core/domain/diff/parse.ts
import { stripVTControlCharacters } from "node:util";

// src/core/domain/diff/parse-compose.ts
function startOn(side, hunk) {
  return hunk.lines[0] ? lineOn(side, hunk.lines[0]) : 1;
}
function composeHunks(first, second) {
  const spans = [...first.map((hunk) => spanOf(hunk, "base")), ...second.map((hunk) => spanOf(hunk, "head"))];
  const shift = { base: 0, head: 0 };
  const hunks = [];
  for (const { start, members } of stretches(spans)) {
    const middle = [];
    for (const span of members) {
      for (const [index, text] of span.middle.entries()) {
        if ((middle[span.start - start + index] ??= text) !== text) return void 0;
      }
    }
    const before = rewrite(middle, start, members, "base");
    const after = rewrite(middle, start, members, "head");
    hunks.push(hunksBetween(textOf(before), textOf(after), { base: start + shift.base, head: start + shift.head }));
    shift.base += before.length - middle.length;
    shift.head += after.length - middle.length;
  }
  return hunks.flat();
}
function spanOf(hunk, outer) {
  const inner = outer === "base" ? "head" : "base";
  return { outer, start: startOn(inner, hunk), middle: textsOn(inner, [hunk]), other: textsOn(outer, [hunk]) };
}
function stretches(spans) {
  const all = [];
  let end = -1;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start > end) all.push({ start: span.start, members: [] });
    all.at(-1)?.members.push(span);
    end = Math.max(end, span.start + span.middle.length);
  }
  return all;
}
function rewrite(middle, start, spans, outer) {
  const parts = [];
  let at = 0;
  for (const span of spans.filter((each) => each.outer === outer)) {
    parts.push(middle.slice(at, span.start - start), span.other);
    at = span.start - start + span.middle.length;
  }
  return [...parts, middle.slice(at)].flat();
}
function textOf(lines) {
  return lines.map((line) => `${line}
`).join("");
}

// src/core/domain/diff/parse-series.ts
function foldSeries(commits) {
  const files = /* @__PURE__ */ new Map();
  for (const step of commits.flatMap(steps)) {
    const earlier = step.map(({ file }) => files.get(basePath(file)));
    for (const { file } of step) if (file.status !== "copied") files.delete(basePath(file));
    for (const [index, patch] of step.entries()) {
      const first = earlier[index];
      const file = first ? follow(first, patch) : patch.file;
      if (!file) continue;
      const occupant = files.get(file.path);
      const settled = occupant ? replace(occupant, { ...patch, file }) : file;
      if (settled) files.set(file.path, settled);
      else files.delete(file.path);
    }
  }
  return [...files.values()];
}
function steps(patches) {
  const all = [];
  const seen = /* @__PURE__ */ new Set();
  for (const patch of patches) {
    const { path, status } = patch.file;
    if (all.length === 0 || seen.has(path) || status === "renamed" && seen.has(basePath(patch.file))) {
      all.push([]);
      seen.clear();
    }
    all.at(-1)?.push(patch);
    seen.add(path);
  }
  return all;
}
function replace(occupant, patch) {
  const [gone, kept] = patch.file.status === "deleted" ? [patch.file, occupant] : [occupant, patch.file];
  if (gone.status === "deleted" && kept.status === "added") return follow(gone, { ...patch, file: kept });
  return {
    ...kept,
    hunks: [],
    unavailable: "the series moves another file over it, and does not show how they differ"
  };
}
function follow(first, { file: second, line }) {
  const status = netStatus(first, second);
  if (!status) return void 0;
  const binary = first.kind === "binary" || second.kind === "binary";
  const unavailable = first.unavailable ?? second.unavailable ?? (binary && first.hunks.length + second.hunks.length > 0 ? "only some of its patches show it as text" : void 0);
  const hunks = unavailable === void 0 ? composeHunks(first.hunks, second.hunks) : [];
  if (!hunks) {
    throw invalidAt(
      line,
      `this patch to ${JSON.stringify(second.path)} does not fit what an earlier one made of the file.`,
      "Give the patches in order and with none left out, or give one diff of the whole change."
    );
  }
  const from = (first.modes ?? second.modes)?.from;
  const to = (second.modes ?? first.modes)?.to;
  const modes = from && to && from !== to && status !== "added" && status !== "deleted" ? { from, to } : void 0;
  if (status === "modified" && hunks.length === 0 && !modes && !binary && !unavailable) return void 0;
  return {
    path: status === "deleted" ? basePath(first) : second.path,
    ...(status === "renamed" || status === "copied") && { previousPath: basePath(first) },
    status,
    kind: unavailable ? "text" : binary ? "binary" : second.hunks.length > 0 ? second.kind : first.kind,
    hunks,
    ...countLines(hunks),
    ...modes && { modes },
    ...unavailable !== void 0 && { unavailable }
  };
}
function netStatus(first, second) {
  if (second.status === "deleted") return first.status === "added" || first.status === "copied" ? void 0 : "deleted";
  if (first.status === "added") return "added";
  if (basePath(first) === second.path) return "modified";
  return first.status === "copied" || second.status === "copied" ? "copied" : "renamed";
}

// src/core/domain/diff/parse.ts
var REMAKE = "Save it with `git diff --output=FILE`, `git format-patch` or `diff -ruN`.";
function parsePatch(saved) {
  const text = withoutColour(saved.replace(/^\uFEFF/, ""));
  const cursor = new PatchCursor(text);
  if (/^\uFFFD{0,2}\0?(?:[^\0]\0){2}/.test(text)) {
    throw cursor.invalid("the text is UTF-16, as `>` in Windows PowerShell writes it.", `Use UTF-8. ${REMAKE}`);
  }
  if (!text.trimEnd().includes("\n") && text.includes("\r+++ ")) {
    throw cursor.invalid("the lines end in a carriage return alone.", "Save the patch with LF or CRLF line ends.");
  }
  let commit = { message: "", patches: [] };
  const commits = [commit];
  const oneSided = [];
  while (!cursor.done) {
    const next = readCommit(cursor);
    if (next) {
      commits.push(commit = next);
      continue;
    }
    const patch = readFilePatch(cursor);
    if (patch) {
      commit.patches.push(patch);
      continue;
    }
    refuseStray(cursor);
    if (/^Only in .*: /.test(cursor.peek())) oneSided.push(cursor.peek().slice("Only in ".length).replace(": ", "/"));
    cursor.take();
  }
  if (text.trim() !== "" && commits.every(({ patches }) => patches.length === 0)) throw notADiff(text, oneSided);
  const ordered = oldestFirst(commits);
  return {
    ...describeCommits(ordered.map(({ message }) => message)),
    files: foldSeries(ordered.map(({ patches }) => patches)),
    notices: oneSided.length === 0 ? [] : [oneSidedNotice(oneSided)]
  };
}
function parseHunks(bareHunks) {
  const cursor = new PatchCursor(bareHunks);
  const { hunks } = readHunks(cursor, Infinity);
  if (!cursor.done) throw cursor.invalid("a hunk header (`@@ -1,2 +1,2 @@`) was expected.", REMAKE);
  return hunks;
}
function withoutColour(text) {
  return text.startsWith("\x1B[") || text.includes("\n\x1B[") ? stripVTControlCharacters(text) : text;
}
function refuseStray(cursor) {
  const line = cursor.peek();
  if (/^(diff --cc |diff --combined |@@@+ -\d)/.test(line)) {
    throw cursor.invalid(
      "this is a combined diff, which compares a merge with several parents.",
      "Compare with one parent: `git diff MERGE^1 MERGE`."
    );
  }
  if (/^@@ -\d/.test(line)) {
    throw cursor.invalid(
      "this hunk belongs to no file: its `---` and `+++` lines are missing, or the hunk before it is damaged.",
      REMAKE
    );
  }
  if (line.startsWith("*** ") && cursor.peek(2).startsWith("***************")) {
    throw cursor.invalid("this is a context diff (`diff -c`), not a unified one.", REMAKE);
  }
}
function notADiff(text, oneSided) {
  const cursor = new PatchCursor(text);
  while (!cursor.done && cursor.peek().trim() === "") cursor.take();
  if (oneSided.length > 0) {
    return cursor.invalid("the diff names files that exist on one side only, and holds none of their text.", REMAKE);
  }
  const start = JSON.stringify(clip(cursor.peek(), 60));
  return cursor.invalid(
    `this is not a unified diff: it starts with ${start}, and no line opens a file's changes.`,
    REMAKE
  );
}
function oneSidedNotice(paths) {
  return {
    code: "DIFF_OMITS_FILES",
    level: "warning",
    message: `Not reviewed: ${plural(paths.length, "path")} that the diff names without any text (${clip(paths.join(", "), 300)}). Make the diff with \`diff -ruN\`.`
  };
}

export {
  startOn,
  parsePatch,
  parseHunks
};
