import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  review
} from "./chunk-VXIANAXQ.js";
import {
  reportForAgent
} from "./chunk-CRMUKINA.js";
import {
  asides,
  openFindings
} from "./chunk-RTKR4MFQ.js";
import {
  safeLogLine
} from "./chunk-CWCHKINI.js";
import {
  workTreeRoot
} from "./chunk-GXKTB6LY.js";
import {
  Git
} from "./chunk-FJIAOSGR.js";
import {
  readDisk
} from "./chunk-YFE5QGZI.js";
import {
  redactorFor
} from "./chunk-LXSRY6EM.js";
import {
  diffArrays,
  readText
} from "./chunk-7W6MS7KO.js";
import {
  isMasked
} from "./chunk-VBYEP5JW.js";
import {
  digest
} from "./chunk-VFEGSCOC.js";
import {
  SHORT_ID_CHARS,
  editSchema,
  editsOf,
  findingSchema
} from "./chunk-SULKHGNP.js";
import {
  oncePerKey,
  splitLines
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  messageOf,
  toInquestError
} from "./chunk-RLXYQE3T.js";

// src/adapters/checkout/findings.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename as rename2, rm as rm2, writeFile as writeFile2 } from "node:fs/promises";
import { dirname as dirname2, join as join2 } from "node:path";

// src/adapters/checkout/edits.ts
import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { access, chmod, chown, constants, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
var asBytes = (text) => Buffer.from(text).toString("latin1");
var BYTE_ORDER_MARK = asBytes("\uFEFF");
function refusal(problem, fix = "Review again, or fix it by hand.") {
  return new InquestError("FIX_REFUSED", `${problem}, so nothing was changed.`, fix);
}
function copiesOf(block, lines) {
  return lines.flatMap((_, start) => block.every((text, index) => lines[start + index] === text) ? start + 1 : []);
}
function locate({ file, line, copies }, before, after, lines) {
  const now = copiesOf(before, lines);
  const at = now[copies.indexOf(line)];
  if (at === void 0 || now.length !== copies.length || now.length > 1 && at !== line)
    throw refusal(`the lines at ${file}:${line} have changed since the review`);
  if (copiesOf(before, after).some((offset) => copiesOf(after, lines).includes(at - offset + 1)))
    throw refusal(`${file}:${at} already has this fix`, "Review again.");
  return at;
}
function replaced(old, after, usualEnd) {
  const lines = [];
  let next = 0;
  let removed = [];
  const texts = old.map(({ text }) => text);
  for (const part of diffArrays(texts, after)) {
    const taken = part.added ? removed : old.slice(next, next += part.value.length);
    removed = part.removed ? taken : [];
    if (part.removed) continue;
    for (const [index, text] of part.value.entries())
      lines.push({ text, end: taken[index]?.end || lines.at(-1)?.end || old[0]?.end || usualEnd });
  }
  const last = lines.at(-1);
  if (last && old.at(-1)?.end === "") last.end = "";
  return lines;
}
function edited(bytes, edits) {
  const whole = bytes.toString("latin1");
  const mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const lines = (whole.slice(mark.length).match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => {
    const end = /\r?\n$/.exec(line)?.[0] ?? "";
    return { text: line.slice(0, line.length - end.length), end };
  });
  const texts = lines.map(({ text }) => text);
  const placed = edits.map((edit) => {
    if (asBytes(edit.after) !== edit.after && !isUtf8(bytes))
      throw refusal(`${edit.file} is not UTF-8, and the fix is not ASCII`, "Fix it by hand.");
    const before = asBytes(edit.before).split("\n");
    const after = edit.after === "" ? [] : asBytes(edit.after).split("\n");
    return { start: locate(edit, before, after, texts) - 1, count: before.length, after };
  });
  for (const { start, count, after } of placed.sort((a, b) => b.start - a.start)) {
    lines.splice(start, count, ...replaced(lines.slice(start, start + count), after, lines[start - 1]?.end ?? "\n"));
  }
  return Buffer.from(mark + lines.map(({ text, end }) => text + end).join(""), "latin1");
}
function readPlain(root, path) {
  const entry = /(^|[/\\])\.git([/\\]|$)/i.test(path) ? void 0 : readDisk(root, path);
  if (entry?.kind === "link") throw refusal(`${path} is a link, or lies behind one`);
  if (entry?.kind !== "file") throw refusal(`${path} is not a readable file of the work tree`);
  if (entry.bytes.length < entry.size) throw refusal(`${path} has grown too large since the review`);
  return entry.bytes;
}
async function applyEdits(root, edits) {
  const paths = [...new Set(edits.map(({ file }) => file))];
  const files = paths.map((path) => {
    const own = edits.filter(({ file }) => file === path);
    const target = join(root, path);
    const draft = join(dirname(target), `.inquest-${randomUUID()}`);
    return { target, draft, bytes: edited(readPlain(root, path), own) };
  });
  try {
    for (const { target, draft, bytes } of files) {
      await access(target, constants.W_OK);
      const { mode, uid, gid } = await stat(target);
      await writeFile(draft, bytes, { flag: "wx", mode: 384 });
      await chown(draft, uid, gid);
      await chmod(draft, mode);
    }
    for (const { target, draft } of files) await rename(draft, target);
  } catch (error) {
    await Promise.allSettled(files.map(({ draft }) => rm(draft, { force: true })));
    throw new InquestError(
      "OUTPUT_UNWRITABLE",
      `the fix cannot be written: ${messageOf(error)}.`,
      "Check that you own the file, and may write to it and to its folder."
    );
  }
  return paths;
}

// src/adapters/checkout/findings.ts
var REVIEWS_KEPT = 20;
var entrySchema = external_exports.object({
  finding: findingSchema,
  /** A digest of its lines as the head has them. The quote cannot serve, since one masked secret looks like another. */
  code: external_exports.string().optional(),
  edits: external_exports.array(editSchema.extend({ copies: external_exports.array(external_exports.number()) }))
});
var fileSchema = external_exports.object({ version: external_exports.literal(1), entries: external_exports.array(entrySchema) });
function codeAt(lines, start, { line, endLine }) {
  return digest(lines.slice(start, start + endLine - line + 1).map((text) => text.trim()));
}
function headLines({ head }) {
  return oncePerKey(async (path) => splitLines(await readText(head, path)));
}
async function filesIn(folder) {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.filter((name) => name.endsWith(".json")).sort().reverse().map((name) => join2(folder, name));
}
async function read(path) {
  try {
    return fileSchema.parse(JSON.parse(await readFile(path, "utf8"))).entries;
  } catch {
    throw new InquestError("INPUT_UNREADABLE", `${path} is damaged, or from a newer version.`, "Delete it.");
  }
}
async function write(path, entries) {
  const draft = `${path}.${randomUUID2()}`;
  try {
    await mkdir(dirname2(path), { recursive: true });
    await writeFile2(draft, JSON.stringify({ version: 1, entries }), { mode: 384 });
    await rename2(draft, path);
  } catch (error) {
    const problem = `${dirname2(path)} cannot be written: ${messageOf(error)}.`;
    throw new InquestError("OUTPUT_UNWRITABLE", problem, "Check its permissions.");
  }
}
async function find(folder, typed, what) {
  const prefix = typed.trim().toLowerCase();
  const missing = (problem, fix) => new InquestError("FINDING_NOT_FOUND", problem, fix);
  if (prefix.length < SHORT_ID_CHARS)
    throw missing(`"${typed}" is too short for an id.`, `Give the ${SHORT_ID_CHARS} characters that the review shows.`);
  for (const path of await filesIn(folder)) {
    const [entry, other] = (await read(path)).filter(({ finding }) => finding.id.startsWith(prefix));
    if (other) throw missing(`"${typed}" starts several ids.`, "Give the whole id, which --format json shows.");
    if (entry) return entry;
  }
  throw missing(`no ${what} has the id "${typed}".`, "Run `inquest review` here, and copy the id that it shows.");
}
var CheckoutFindings = class _CheckoutFindings {
  constructor(root, reviews, dismissals) {
    this.root = root;
    this.reviews = reviews;
    this.dismissals = dismissals;
  }
  root;
  reviews;
  dismissals;
  /** `root` is the real path of a work tree's top. */
  static async at(root) {
    const folders = await new Git(root).run(["rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir"]);
    const [own = "", shared = ""] = folders.split("\n");
    return new _CheckoutFindings(root, join2(own, "inquest", "reviews"), join2(shared, "inquest", "dismissed"));
  }
  static async around(dir) {
    return _CheckoutFindings.at(await workTreeRoot(dir));
  }
  /** Keeps a review's open findings, with what `apply` must know of the files that it read. */
  async keep(report, pr) {
    const linesOf = headLines(pr);
    const entries = [];
    for (const finding of [...openFindings(report), ...asides(report)]) {
      const lines = finding.side === "head" ? await linesOf(finding.file) : [];
      const edits = [];
      for (const edit of editsOf(finding))
        edits.push({ ...edit, copies: copiesOf(edit.before.split("\n"), await linesOf(edit.file)) });
      const code = lines.length > 0 ? codeAt(lines, finding.line - 1, finding) : void 0;
      entries.push({ finding, code, edits: edits.some(({ after }) => isMasked(after)) ? [] : edits });
    }
    if (entries.length === 0) return;
    await write(join2(this.reviews, `${Date.now()}-${report.taskId}.json`), entries);
    for (const old of (await filesIn(this.reviews)).slice(REVIEWS_KEPT)) await rm2(old, { force: true });
  }
  /** The dismissed findings that a review of this change could make again. One whose code was edited is not among them. */
  async dismissedIn(pr) {
    const changed = new Set(pr.change.files.map(({ path }) => path));
    const linesOf = headLines(pr);
    const standing = [];
    for (const path of await filesIn(this.dismissals)) {
      for (const { finding, code } of await read(path)) {
        if (!changed.has(finding.file) && (finding.anchor || changed.size === 0)) continue;
        const stands = (_, start, lines) => codeAt(lines, start, finding) === code;
        if (code === void 0 || (await linesOf(finding.file)).some(stands)) standing.push(finding);
      }
    }
    return standing;
  }
  async dismiss(id, reason) {
    const { finding: open, code } = await this.recent(id);
    const finding = { ...open, state: "dismissed", stateReason: reason || void 0, preExisting: void 0 };
    await write(join2(this.dismissals, `${finding.id}.json`), [{ finding, code, edits: [] }]);
    return finding;
  }
  async undismiss(id) {
    const { finding } = await find(this.dismissals, id, "dismissed finding");
    await rm2(join2(this.dismissals, `${finding.id}.json`));
    return finding;
  }
  async apply(id) {
    const { finding, edits } = await this.recent(id);
    if (edits.length === 0)
      throw new InquestError("FIX_UNAVAILABLE", `"${finding.title}" has no exact fix.`, "Fix it by hand.");
    return { finding, paths: await applyEdits(this.root, edits) };
  }
  recent(id) {
    return find(this.reviews, id, `finding of this work tree's last ${REVIEWS_KEPT} reviews`);
  }
};

// src/shell/cli/findings.ts
var NO_REVIEW = { profile: "", headSha: "", reviewedPatches: [], changeSummary: "", costUsd: 0 };
async function reviewCheckout(request, ports, root) {
  if (root === void 0) return review(request, ports);
  const checkout = await CheckoutFindings.at(root);
  const findings = await checkout.dismissedIn(ports.pr);
  const report = await review(findings.length > 0 ? { ...request, prior: { ...NO_REVIEW, findings } } : request, ports);
  await checkout.keep(report, ports.pr).catch((error) => {
    ports.progress?.(`The findings were not kept for \`apply\` and \`dismiss\`: ${toInquestError(error).problem}`);
  });
  return report;
}
function nextSteps(report) {
  const { findings } = reportForAgent(report);
  const fixable = findings.filter(({ edits }) => edits).map(({ id }) => id);
  return [
    ...fixable.length > 0 ? [`\`inquest apply ID\` writes the fix of ${fixable.join(", ")}.`] : [],
    ...findings.length > 0 ? ["`inquest dismiss ID REASON` keeps a finding out of later reviews here."] : []
  ];
}
async function apply(repo, id) {
  const { finding, paths } = await (await CheckoutFindings.around(repo)).apply(id);
  return safeLogLine(`Applied the fix for "${finding.title}" to ${paths.join(", ")}. It is not staged.`);
}
async function dismiss(repo, id, reason, given) {
  const checkout = await CheckoutFindings.around(repo);
  const { title, file } = await checkout.dismiss(id, await redactorFor(given).redact(reason.trim()));
  return safeLogLine(`Dismissed "${title}" in ${file}. Reviews of this clone leave it out until its lines change.`);
}
async function undismiss(repo, id) {
  const { title, file } = await (await CheckoutFindings.around(repo)).undismiss(id);
  return safeLogLine(`"${title}" in ${file} is no longer dismissed.`);
}

export {
  reviewCheckout,
  nextSteps,
  apply,
  dismiss,
  undismiss
};
