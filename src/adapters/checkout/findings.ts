// What a checkout remembers between commands: the findings of its last reviews, and those that were dismissed.
// They are plain files in git's own folder, which needs no database, is never committed, and no change can supply.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod/v3";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import { editsOf, type Finding, findingSchema, SHORT_ID_CHARS } from "../../core/domain/report/finding.js";
import { editSchema } from "../../core/domain/report/proof.js";
import { asides, openFindings, type Report } from "../../core/domain/report/schema.js";
import { digest } from "../../core/domain/text/digest.js";
import { splitLines } from "../../core/domain/text/lines.js";
import { oncePerKey } from "../../core/domain/text/memoise.js";
import { isMasked } from "../../core/model/redact/redactor.js";
import type { PrContext } from "../../core/ports/repository.js";
import { readText } from "../../core/repository/read-text.js";
import { Git } from "../git/git.js";
import { workTreeRoot } from "../git/local.js";
import { applyEdits, copiesOf } from "./edits.js";

const REVIEWS_KEPT = 20;

const entrySchema = z.object({
  finding: findingSchema,
  /** A digest of its lines as the head has them. The quote cannot serve, since one masked secret looks like another. */
  code: z.string().optional(),
  edits: z.array(editSchema.extend({ copies: z.array(z.number()) })),
});
const fileSchema = z.object({ version: z.literal(1), entries: z.array(entrySchema) });

type Entry = z.infer<typeof entrySchema>;

function codeAt(lines: readonly string[], start: number, { line, endLine }: Finding): string {
  return digest(lines.slice(start, start + endLine - line + 1).map((text) => text.trim()));
}

function headLines({ head }: PrContext): (path: string) => Promise<string[]> {
  return oncePerKey(async (path: string) => splitLines(await readText(head, path)));
}

/** The files of a folder, the last name first. */
async function filesIn(folder: string): Promise<string[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names
    .filter((name) => name.endsWith(".json"))
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

async function read(path: string): Promise<Entry[]> {
  try {
    return fileSchema.parse(JSON.parse(await readFile(path, "utf8"))).entries;
  } catch {
    throw new InquestError("INPUT_UNREADABLE", `${path} is damaged, or from a newer version.`, "Delete it.");
  }
}

/** By a rename, so that another command never reads half of it. */
async function write(path: string, entries: Entry[]): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, JSON.stringify({ version: 1, entries }), { mode: 0o600 });
    await rename(draft, path);
  } catch (error) {
    const problem = `${dirname(path)} cannot be written: ${messageOf(error)}.`;
    throw new InquestError("OUTPUT_UNWRITABLE", problem, "Check its permissions.");
  }
}

/** The entry whose id starts with `typed`, from the first file that has one. */
async function find(folder: string, typed: string, what: string): Promise<Entry> {
  const prefix = typed.trim().toLowerCase();
  const missing = (problem: string, fix: string): InquestError => new InquestError("FINDING_NOT_FOUND", problem, fix);
  if (prefix.length < SHORT_ID_CHARS)
    throw missing(`"${typed}" is too short for an id.`, `Give the ${SHORT_ID_CHARS} characters that the review shows.`);
  for (const path of await filesIn(folder)) {
    const [entry, other] = (await read(path)).filter(({ finding }) => finding.id.startsWith(prefix));
    if (other) throw missing(`"${typed}" starts several ids.`, "Give the whole id, which --format json shows.");
    if (entry) return entry;
  }
  throw missing(`no ${what} has the id "${typed}".`, "Run `inquest review` here, and copy the id that it shows.");
}

export class CheckoutFindings {
  private constructor(
    private readonly root: string,
    /** Each work tree has its own reviews, and all the work trees of a clone share their dismissals. */
    private readonly reviews: string,
    private readonly dismissals: string,
  ) {}

  /** `root` is the real path of a work tree's top. */
  static async at(root: string): Promise<CheckoutFindings> {
    const folders = await new Git(root).run(["rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir"]);
    const [own = "", shared = ""] = folders.split("\n");
    return new CheckoutFindings(root, join(own, "inquest", "reviews"), join(shared, "inquest", "dismissed"));
  }

  static async around(dir: string): Promise<CheckoutFindings> {
    return CheckoutFindings.at(await workTreeRoot(dir));
  }

  /** Keeps a review's open findings, with what `apply` must know of the files that it read. */
  async keep(report: Report, pr: PrContext): Promise<void> {
    const linesOf = headLines(pr);
    const entries: Entry[] = [];
    for (const finding of [...openFindings(report), ...asides(report)]) {
      const lines = finding.side === "head" ? await linesOf(finding.file) : [];
      const edits: Entry["edits"] = [];
      for (const edit of editsOf(finding))
        edits.push({ ...edit, copies: copiesOf(edit.before.split("\n"), await linesOf(edit.file)) });
      const code = lines.length > 0 ? codeAt(lines, finding.line - 1, finding) : undefined;
      entries.push({ finding, code, edits: edits.some(({ after }) => isMasked(after)) ? [] : edits });
    }
    if (entries.length === 0) return;
    await write(join(this.reviews, `${Date.now()}-${report.taskId}.json`), entries);
    for (const old of (await filesIn(this.reviews)).slice(REVIEWS_KEPT)) await rm(old, { force: true });
  }

  /** The dismissed findings that a review of this change could make again. One whose code was edited is not among them. */
  async dismissedIn(pr: PrContext): Promise<Finding[]> {
    const changed = new Set(pr.change.files.map(({ path }) => path));
    const linesOf = headLines(pr);
    const standing: Finding[] = [];
    for (const path of await filesIn(this.dismissals)) {
      for (const { finding, code } of await read(path)) {
        // A finding with no anchor lay outside its change, as a broken caller does.
        if (!changed.has(finding.file) && (finding.anchor || changed.size === 0)) continue;
        const stands = (_: string, start: number, lines: string[]): boolean => codeAt(lines, start, finding) === code;
        if (code === undefined || (await linesOf(finding.file)).some(stands)) standing.push(finding);
      }
    }
    return standing;
  }

  async dismiss(id: string, reason: string): Promise<Finding> {
    const { finding: open, code } = await this.recent(id);
    const finding: Finding = { ...open, state: "dismissed", stateReason: reason || undefined, preExisting: undefined };
    await write(join(this.dismissals, `${finding.id}.json`), [{ finding, code, edits: [] }]);
    return finding;
  }

  async undismiss(id: string): Promise<Finding> {
    const { finding } = await find(this.dismissals, id, "dismissed finding");
    await rm(join(this.dismissals, `${finding.id}.json`));
    return finding;
  }

  async apply(id: string): Promise<{ finding: Finding; paths: string[] }> {
    const { finding, edits } = await this.recent(id);
    if (edits.length === 0)
      throw new InquestError("FIX_UNAVAILABLE", `"${finding.title}" has no exact fix.`, "Fix it by hand.");
    return { finding, paths: await applyEdits(this.root, edits) };
  }

  private recent(id: string): Promise<Entry> {
    return find(this.reviews, id, `finding of this work tree's last ${REVIEWS_KEPT} reviews`);
  }
}
