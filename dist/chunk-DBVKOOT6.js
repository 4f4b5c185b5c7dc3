import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MAX_FILE_BYTES,
  hunkOf
} from "./chunk-7W6MS7KO.js";
import {
  isSourcePath
} from "./chunk-ZHWHMGGP.js";
import {
  plural
} from "./chunk-GO6VYOLI.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";
import {
  __commonJS,
  __toESM
} from "./chunk-GH4YIYQX.js";

// node_modules/parse-diff/index.js
var require_parse_diff = __commonJS({
  "node_modules/parse-diff/index.js"(exports, module) {
    module.exports = (n) => {
      if (!n) return [];
      if (typeof n != "string" || n.match(/^\s+$/)) return [];
      const s = n.split(`
`);
      if (s.length === 0) return [];
      const a = [];
      let o = null, d = null, u = 0, m = 0, l = null;
      const g = (e) => {
        d?.changes.push({ type: "normal", normal: true, ln1: u++, ln2: m++, content: e }), l.oldLines--, l.newLines--;
      }, p = (e) => {
        const [t, r] = parseFiles(e) ?? [];
        o = { chunks: [], deletions: 0, additions: 0, from: t, to: r }, a.push(o);
      }, i = () => {
        (!o || o.chunks.length) && p();
      }, $ = (e, t) => {
        i(), o.new = true, o.newMode = t[1], o.from = "/dev/null";
      }, N = (e, t) => {
        i(), o.deleted = true, o.oldMode = t[1], o.to = "/dev/null";
      }, x = (e, t) => {
        i(), o.oldMode = t[1];
      }, F = (e, t) => {
        i(), o.newMode = t[1];
      }, S = (e, t) => {
        i(), o.index = e.split(" ").slice(1), t[1] && (o.oldMode = o.newMode = t[1].trim());
      }, k = (e) => {
        i(), o.from = parseOldOrNewFile(e);
      }, y = (e) => {
        i(), o.to = parseOldOrNewFile(e);
      }, f = (e) => +(e || 1), M = (e, t) => {
        o || p(e);
        const [r, c, w, L] = t.slice(1);
        u = +r, m = +w, d = { content: e, changes: [], oldStart: +r, oldLines: f(c), newStart: +w, newLines: f(L) }, l = { oldLines: f(c), newLines: f(L) }, o.chunks.push(d);
      }, R = (e) => {
        d && (d.changes.push({ type: "del", del: true, ln: u++, content: e }), o.deletions++, l.oldLines--);
      }, b = (e) => {
        d && (d.changes.push({ type: "add", add: true, ln: m++, content: e }), o.additions++, l.newLines--);
      }, h = (e) => {
        if (!d) return;
        const [t] = d.changes.slice(-1);
        d.changes.push({ type: t.type, [t.type]: true, ln1: t.ln1, ln2: t.ln2, ln: t.ln, content: e });
      }, _ = [[/^diff\s/, p], [/^new file mode (\d+)$/, $], [/^deleted file mode (\d+)$/, N], [/^old mode (\d+)$/, x], [/^new mode (\d+)$/, F], [/^index\s[\da-zA-Z]+\.\.[\da-zA-Z]+(\s(\d+))?$/, S], [/^---\s/, k], [/^\+\+\+\s/, y], [/^@@\s+-(\d+),?(\d+)?\s+\+(\d+),?(\d+)?\s@@/, M], [/^\\ No newline at end of file$/, h]], v = [[/^\\ No newline at end of file$/, h], [/^-/, R], [/^\+/, b], [/^\s*/, g]], C = (e) => {
        for (const [t, r] of v) {
          const c = e.match(t);
          if (c) {
            r(e, c);
            break;
          }
        }
        l.oldLines === 0 && l.newLines === 0 && (l = null);
      }, H = (e) => {
        for (const [t, r] of _) {
          const c = e.match(t);
          if (c) {
            r(e, c);
            break;
          }
        }
      }, O = (e) => {
        l ? C(e) : H(e);
      };
      for (const e of s) O(e);
      return a;
    };
    var fileNameDiffRegex = /(a|i|w|c|o|1|2)\/.*(?=["']? ["']?(b|i|w|c|o|1|2)\/)|(b|i|w|c|o|1|2)\/.*$/g;
    var gitFileHeaderRegex = /^(a|b|i|w|c|o|1|2)\//;
    var parseFiles = (n) => n?.match(fileNameDiffRegex)?.map((a) => a.replace(gitFileHeaderRegex, "").replace(/("|')$/, ""));
    var qoutedFileNameRegex = /^\\?['"]|\\?['"]$/g;
    var parseOldOrNewFile = (n) => {
      let s = leftTrimChars(n, "-+").trim();
      return s = removeTimeStamp(s), s.replace(qoutedFileNameRegex, "").replace(gitFileHeaderRegex, "");
    };
    var leftTrimChars = (n, s) => {
      if (n = makeString(n), !s && String.prototype.trimLeft) return n.trimLeft();
      const a = formTrimmingString(s);
      return n.replace(new RegExp(`^${a}+`), "");
    };
    var timeStampRegex = /\t.*|\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d(.\d+)?\s(\+|-)\d\d\d\d/;
    var removeTimeStamp = (n) => {
      const s = timeStampRegex.exec(n);
      return s && (n = n.substring(0, s.index).trim()), n;
    };
    var formTrimmingString = (n) => n == null ? "\\s" : n instanceof RegExp ? n.source : `[${makeString(n).replace(/([.*+?^=!:${}()|[\]/\\])/g, "\\$1")}]`;
    var makeString = (n) => `${n ?? ""}`;
  }
});

// src/core/domain/diff/parse-cursor.ts
function invalidAt(line, cause, fix) {
  return new InquestError("DIFF_INVALID", `at line ${line} of the diff, ${cause}`, fix);
}
var PatchCursor = class {
  lines;
  index = 0;
  constructor(text) {
    this.lines = text.split("\n");
    if (this.lines.at(-1) === "") this.lines.pop();
  }
  get done() {
    return this.index >= this.lines.length;
  }
  get lineNumber() {
    return this.index + 1;
  }
  /** A line without its carriage return. Past the end it is empty. */
  peek(ahead = 0) {
    const line = this.lines[this.index + ahead] ?? "";
    return line.endsWith("\r") ? line.slice(0, -1) : line;
  }
  take() {
    const line = this.peek();
    this.index++;
    return line;
  }
  /** Takes a line with its carriage return, which in a hunk may be the file's own. */
  takeRaw() {
    return this.lines[this.index++] ?? "";
  }
  invalid(cause, fix) {
    return invalidAt(this.lineNumber, cause, fix);
  }
};

// src/core/domain/diff/parse-hunks.ts
var import_parse_diff = __toESM(require_parse_diff(), 1);
var SAVE_AGAIN = "Save the whole patch again, without editing it.";
var PATCH_TOO_LARGE = `its patch is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB`;
var HEADER = /^@@ -\d{1,10}(?:,(\d{1,10}))? \+\d{1,10}(?:,(\d{1,10}))? @@/;
function readHunks(cursor, maxBytes = MAX_FILE_BYTES) {
  const hunks = [];
  const counts = { additions: 0, deletions: 0 };
  let bytes = 0;
  while (cursor.peek().startsWith("@@ ")) {
    const start = cursor.lineNumber;
    const { header, body } = takeHunk(cursor);
    for (const line of body) {
      bytes += Buffer.byteLength(line) + 1;
      if (line.startsWith("+")) counts.additions++;
      if (line.startsWith("-")) counts.deletions++;
    }
    if (bytes <= maxBytes) hunks.push(...numbered(header, body));
    skipBlankLines(cursor);
    if (continuesHunk(cursor)) {
      throw cursor.invalid(`the hunk from line ${start} has more lines than its header counts.`, SAVE_AGAIN);
    }
  }
  return bytes <= maxBytes ? { hunks, ...counts } : { hunks: [], ...counts, unavailable: PATCH_TOO_LARGE };
}
function skipBlankLines(cursor) {
  while (!cursor.done && cursor.peek() === "") cursor.take();
}
function takeHunk(cursor) {
  const start = cursor.lineNumber;
  const opening = cursor.takeRaw();
  const match = HEADER.exec(opening);
  if (!match) throw invalidAt(start, "the hunk header is not of the form `@@ -1,2 +1,2 @@`.", SAVE_AGAIN);
  const savedAsCrlf = opening.endsWith("\r");
  let oldLeft = Number(match[1] ?? 1);
  let newLeft = Number(match[2] ?? 1);
  const body = [];
  while (oldLeft > 0 || newLeft > 0) {
    const marker = cursor.peek().charAt(0) || " ";
    if (cursor.done || !" +-\\".includes(marker)) {
      const missing = plural(Math.max(oldLeft, newLeft), "more line");
      throw cursor.invalid(
        `the hunk from line ${start} is cut off or damaged: its header counts ${missing}.`,
        SAVE_AGAIN
      );
    }
    if (marker === " " || marker === "-") oldLeft--;
    if (marker === " " || marker === "+") newLeft--;
    if (oldLeft < 0 || newLeft < 0) {
      throw cursor.invalid(`the hunk from line ${start} does not have the lines that its header counts.`, SAVE_AGAIN);
    }
    const line = savedAsCrlf ? cursor.take() : cursor.takeRaw();
    if (marker !== "\\") body.push(marker + line.slice(1));
  }
  if (cursor.peek().startsWith("\\")) cursor.take();
  return { header: match[0], body };
}
function continuesHunk(cursor) {
  const line = cursor.peek();
  if (line.startsWith("--- ")) return !cursor.peek(1).startsWith("+++ ");
  return /^[+-]/.test(line) && !/^-{2,} ?$/.test(line);
}
function numbered(header, body) {
  if (body.length === 0) return [];
  return (0, import_parse_diff.default)(`${header}
${body.join("\n")}`).flatMap((file) => file.chunks).map(
    ({ oldStart, oldLines, newStart, newLines, changes }) => (
      // For a side with no lines, the header gives the line before.
      hunkOf(
        oldLines === 0 ? oldStart + 1 : oldStart,
        newLines === 0 ? newStart + 1 : newStart,
        changes.map((change) => change.content)
      )
    )
  ).map(withoutByteOrderMark);
}
function withoutByteOrderMark(hunk) {
  for (const line of hunk.lines) {
    const first = (line.kind === "removed" ? line.oldLine : line.newLine) === 1;
    if (first) line.text = line.text.replace(/^\uFEFF/, "");
  }
  return hunk;
}

// src/core/domain/diff/parse-paths.ts
import { normalize } from "node:path/posix";
var NO_FILE = "/dev/null";
var ESCAPES = { a: "\x07", b: "\b", t: "	", n: "\n", v: "\v", f: "\f", r: "\r" };
var QUOTED = /^"((?:[^"\\]|\\.)*)"$/s;
function unquote(name) {
  const quoted = QUOTED.exec(name)?.[1];
  if (quoted === void 0) return name;
  const bytes = Buffer.from(quoted).toString("latin1").replace(
    /\\([0-3][0-7]{2}|.)/gs,
    (_, code) => code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : ESCAPES[code] ?? code
  );
  return Buffer.from(bytes, "latin1").toString();
}
function labelName(label) {
  const tab = label.indexOf("	");
  if (tab >= 0) return unquote(label.slice(0, tab));
  const stamp = label.search(/ (\d{4}-\d\d-\d\d \d\d:\d\d|\((revision \d+|working copy|nonexistent)\)$)/);
  return unquote((stamp < 0 ? label : label.slice(0, stamp)).trimEnd());
}
function gitHeaderPath(names) {
  const halves = splits(names, " ").map((pair) => pair.map(unquote));
  const bare = halves.find(([before, after]) => before === after);
  if (bare) return bare[0];
  return halves.map((pair) => pair.map(afterFirstFolder)).find(([before, after]) => before && before === after)?.[0];
}
function pathOfPair(before, after) {
  if (before === NO_FILE || after === NO_FILE) return (before === NO_FILE ? after : before).replace(/^[ab]\//, "");
  const shared = sharedEnd(before, after);
  if (shared !== "") return shared;
  const prefixed = /^[aciow12]\//.test(before) && /^[bciow12]\//.test(after) && before[0] !== after[0];
  const [from, to] = prefixed ? [before.slice(2), after.slice(2)] : [before, after];
  return to.startsWith(from) ? from : to;
}
function binaryNotePath(names) {
  const pairs = splits(names, " and ");
  const pair = pairs.find(([before, after]) => sharedEnd(before, after) !== "") ?? pairs[0];
  return pair && pathOfPair(unquote(pair[0]), unquote(pair[1]));
}
function rooted(path) {
  return normalize(`/${path}`).slice(1);
}
function splits(text, separator) {
  const pairs = [];
  for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
    pairs.push([text.slice(0, at), text.slice(at + separator.length)]);
  }
  return pairs;
}
function afterFirstFolder(name) {
  const slash = name.indexOf("/");
  return slash < 0 ? void 0 : name.slice(slash + 1);
}
function sharedEnd(first, second) {
  const [left, right] = [first.split("/"), second.split("/")];
  let count = 0;
  while (count < left.length && left.at(-1 - count) === right.at(-1 - count)) count++;
  return left.slice(left.length - count).join("/");
}

// src/core/domain/diff/parse-file.ts
var GIT_FIELD = /^(old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index) (.*)$/s;
var BINARY_NOTE = /^Binary files (.*) differ$/s;
var EMPTY_BLOB = /\.\.(e69de29|473a0f4)/;
var ABSENT = /\s(\((nonexistent|revision 0)\)$|1970-01-01 |1969-12-31 |(Thu Jan {2}1|Wed Dec 31) [\d:]{8} 19(70|69))/;
var MAX_HEADER_CHARS = 1e4;
function readFilePatch(cursor) {
  const line = cursor.lineNumber;
  const file = readGitFile(cursor) ?? readSvnFile(cursor) ?? readPlainFile(cursor) ?? readBinaryNote(cursor);
  if (!file) return void 0;
  file.path = rooted(file.path);
  if (file.path === "") throw invalidAt(line, "the header names no file.", SAVE_AGAIN);
  if (file.previousPath !== void 0) file.previousPath = rooted(file.previousPath);
  if (file.kind === "binary" && isSourcePath(file.path)) {
    file.kind = "text";
    file.unavailable = "the patch treats this source file as binary; make it with --text";
  }
  return { file, line };
}
function kindOfMode(mode) {
  return mode === "120000" ? "link" : mode === "160000" ? "submodule" : "text";
}
function readGitFile(cursor) {
  if (!cursor.peek().startsWith("diff --git ")) return void 0;
  const start = cursor.lineNumber;
  const names = takeHeader(cursor).slice("diff --git ".length);
  const fields = /* @__PURE__ */ new Map();
  while (GIT_FIELD.test(cursor.peek())) {
    const match = GIT_FIELD.exec(takeHeader(cursor));
    fields.set(match?.[1], match?.[2]);
  }
  const note = BINARY_NOTE.test(cursor.peek()) || cursor.peek() === "GIT binary patch" ? takeHeader(cursor) : void 0;
  const labels = takeLabels(cursor);
  const source = fields.get("rename from") ?? fields.get("copy from");
  const target = fields.get("rename to") ?? fields.get("copy to");
  const path = target === void 0 ? gitHeaderPath(names) ?? (labels ? labelledPath(labels) : binaryNotePath(BINARY_NOTE.exec(note ?? "")?.[1] ?? "")) : unquote(target);
  if (path === void 0) throw invalidAt(start, "the file's name cannot be read from its header.", SAVE_AGAIN);
  const status = gitStatus(fields, labels);
  const [from, to] = [fields.get("old mode")?.trim(), fields.get("new mode")?.trim()];
  const index = fields.get("index");
  const mode = to ?? fields.get("new file mode") ?? fields.get("deleted file mode") ?? index?.split(" ")[1];
  const headerSaysAll = status === "deleted" || (index === void 0 ? to !== void 0 || target !== void 0 || status === "added" : status === "added" && EMPTY_BLOB.test(index));
  return {
    path,
    ...source !== void 0 && { previousPath: unquote(source) },
    status,
    kind: note === void 0 ? kindOfMode(mode?.trim()) : "binary",
    ...labels || !(headerSaysAll || note) ? requireHunks(cursor, start) : noLines(),
    ...from !== void 0 && to !== void 0 && { modes: { from, to } }
  };
}
function gitStatus(fields, labels) {
  if (fields.has("rename from")) return "renamed";
  if (fields.has("copy from")) return "copied";
  if (fields.has("new file mode")) return "added";
  if (fields.has("deleted file mode")) return "deleted";
  return labels ? labelledStatus(labels) : "modified";
}
function readSvnFile(cursor) {
  if (!cursor.peek().startsWith("Index: ") || !cursor.peek(1).startsWith("=====")) return void 0;
  const binary = cursor.peek(2).startsWith("Cannot display: ");
  if (!binary && !/^(Index: |$)/.test(cursor.peek(2))) return void 0;
  const path = takeHeader(cursor).slice("Index: ".length);
  return { path, status: "modified", kind: binary ? "binary" : "text", ...noLines() };
}
function readPlainFile(cursor) {
  const start = cursor.lineNumber;
  const labels = takeLabels(cursor);
  if (!labels) return void 0;
  const lines = cursor.peek(1).startsWith("Property changes on: ") ? noLines() : requireHunks(cursor, start);
  const status = labelledStatus(labels);
  const oneSided = lines.hunks.every(
    (hunk) => hunk.lines.every(({ kind }) => kind === (status === "added" ? "added" : "removed"))
  );
  return { path: labelledPath(labels), status: oneSided ? status : "modified", kind: "text", ...lines };
}
function readBinaryNote(cursor) {
  if (!BINARY_NOTE.test(cursor.peek())) return void 0;
  const path = binaryNotePath(BINARY_NOTE.exec(takeHeader(cursor))?.[1] ?? "") ?? "";
  return { path, status: "modified", kind: "binary", ...noLines() };
}
function takeHeader(cursor) {
  if (cursor.peek().length > MAX_HEADER_CHARS) throw cursor.invalid("the header is longer than any path.", SAVE_AGAIN);
  return cursor.take();
}
function takeLabels(cursor) {
  if (!cursor.peek().startsWith("--- ") || !cursor.peek(1).startsWith("+++ ")) return void 0;
  return { before: takeHeader(cursor).slice(4), after: takeHeader(cursor).slice(4) };
}
function labelledPath({ before, after }) {
  return pathOfPair(labelName(before), labelName(after));
}
function labelledStatus({ before, after }) {
  const absent = (label) => labelName(label) === NO_FILE || ABSENT.test(label);
  return absent(before) ? "added" : absent(after) ? "deleted" : "modified";
}
function requireHunks(cursor, start) {
  skipBlankLines(cursor);
  if (cursor.peek().startsWith("@@ ")) return readHunks(cursor);
  throw cursor.invalid(`the file from line ${start} is cut off or damaged: no hunk follows its header.`, SAVE_AGAIN);
}
function noLines() {
  return { hunks: [], additions: 0, deletions: 0 };
}

// src/core/domain/diff/parse-commit.ts
var MAIL_START = /^From [\da-f]{40,64} Mon Sep 17 00:00:00 2001/;
var LOG_START = /^commit [\da-f]{7,64}\b/;
var MAX_MESSAGES = 50;
function readCommit(cursor) {
  if (MAIL_START.test(cursor.peek())) return readMail(cursor);
  if (LOG_START.test(cursor.peek()) && /^(Author|Merge):/.test(cursor.peek(1))) return readLogEntry(cursor);
  return void 0;
}
function oldestFirst(commits) {
  const times = commits.flatMap(({ loggedAt }) => loggedAt ?? []);
  const [first, last] = [times[0], times.at(-1)];
  return first === void 0 || last === void 0 || first < last ? commits : commits.toReversed();
}
function describeCommits(all) {
  const messages = all.map((message) => message.trim()).filter((message) => message !== "");
  const [subject = "", ...rest] = (messages[0] ?? "").split(/\r?\n/);
  if (messages.length <= 1) return { title: subject, body: rest.join("\n").trim() };
  return {
    title: `${subject} (and ${plural(messages.length - 1, "more commit")})`,
    body: messages.slice(0, MAX_MESSAGES).join("\n\n")
  };
}
function readMail(cursor) {
  cursor.take();
  const subject = decodeWords(takeHeaders(cursor).get("subject") ?? "").replace(/^(\[[^\]]*\] *)+/, "");
  const lines = [];
  while (!cursor.done && !/^diff --(git|cc) /.test(cursor.peek()) && !MAIL_START.test(cursor.peek())) {
    lines.push(cursor.take());
  }
  const end = lines.lastIndexOf("---");
  return { message: `${subject}
${(end < 0 ? lines : lines.slice(0, end)).join("\n")}`, patches: [] };
}
function readLogEntry(cursor) {
  cursor.take();
  const loggedAt = Date.parse(takeHeaders(cursor).get("date") ?? "");
  const lines = [];
  while (!cursor.done && /^( {4}|$)/.test(cursor.peek())) lines.push(cursor.take().slice(4));
  return { message: lines.join("\n"), patches: [], loggedAt };
}
function takeHeaders(cursor) {
  const headers = /* @__PURE__ */ new Map();
  while (/^[\w-]+:/.test(cursor.peek())) {
    let line = cursor.take();
    while (/^[ \t]/.test(cursor.peek())) line += ` ${cursor.take().trim()}`;
    const colon = line.indexOf(":");
    headers.set(line.slice(0, colon).toLowerCase(), line.slice(colon + 1).trim());
  }
  return headers;
}
function decodeWords(header) {
  return header.replace(/=\?utf-8\?q\?([^?]*)\?=(?: (?==\?))?/gi, (_, word) => {
    const bytes = word.replaceAll("_", " ").replace(/=([\da-f]{2})/gi, (_2, hex) => String.fromCharCode(parseInt(hex, 16)));
    return Buffer.from(bytes, "latin1").toString();
  });
}

export {
  invalidAt,
  PatchCursor,
  PATCH_TOO_LARGE,
  readHunks,
  readFilePatch,
  kindOfMode,
  readGitFile,
  readCommit,
  oldestFirst,
  describeCommits
};
