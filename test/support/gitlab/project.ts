// The state of a stand-in GitLab project with one merge request, and the rules that GitLab's documents give for changing it.
import { createHash } from "node:crypto";
import type { Repo } from "../git.js";

export const PROJECT = "acme/payments/shop";
export const IID = 7;
const [GUEST, DEVELOPER, MAINTAINER] = [10, 30, 40];
export const MEMBERS: Record<string, number | undefined> = {
  inquest: DEVELOPER,
  maintainer: MAINTAINER,
  author: DEVELOPER,
  stranger: GUEST,
  outsider: undefined,
};
export const USERS = Object.keys(MEMBERS);

const QUICK_ACTION = /^\/(merge|approve|close|label|assign|lock|rebase|draft|title|confidential)(?: .*)?\s*$/gim;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(status: number, message: string): never {
  throw new Refusal(status, message);
}

interface Lines {
  old_line?: number | null;
  new_line?: number | null;
}

export interface Position extends Lines {
  position_type?: string;
  base_sha?: string;
  start_sha?: string;
  head_sha?: string;
  old_path?: string;
  new_path?: string;
  line_range?: Record<"start" | "end", Lines & { line_code: string; type: string }>;
}

export interface StatusFields {
  state: string;
  name?: string;
  description?: string;
  pipeline_id?: number;
}

export interface Note {
  id: number;
  body: string;
  author: string;
  editor?: string;
  system?: boolean;
  internal?: boolean;
  emoji: { name: string; user: { username: string } }[];
}

export interface Discussion {
  id: string;
  notes: Note[];
  position?: Position;
  resolvedBy?: string;
}

export interface Issue {
  title: string;
  description: string;
  author: string;
  labels: string[];
  confidential?: boolean;
  discussions: Discussion[];
}

export class Project {
  state = "opened";
  draft = false;
  /** Whether a push resolves the threads on the lines that it changes. */
  pushesResolve = false;
  /** How many more reads show no `diff_refs`, as just after a merge request is opened. */
  readsWithoutDiff = 0;
  pipelineId?: number;
  discussions: Discussion[] = [];
  issues: Issue[] = [];
  statuses: { id: number; sha: string; name: string; status: string; pipeline_id?: number }[] = [];
  /** Every quick action that was run. */
  actions: string[] = [];
  private lastId = 100;

  constructor(
    readonly repo: Repo,
    private readonly baseSha: string,
    public headSha: string,
  ) {}

  get refs() {
    return { base_sha: this.baseSha, start_sha: this.baseSha, head_sha: this.headSha };
  }

  files(context = 3) {
    const patch = this.repo.git("diff", "--find-renames", `--unified=${context}`, this.baseSha, this.headSha);
    return patch
      .split(/^diff --git /m)
      .slice(1)
      .map((text) => {
        const [, old_path = "", new_path = ""] = /^a\/(.+) b\/(.+)/.exec(text)!;
        return { old_path, new_path, diff: /^@@[^]*/m.exec(text)?.[0] ?? "" };
      });
  }

  /** Every line of both revisions of a file, with the numbers that address it and its code. */
  linesOf(oldPath?: string, newPath?: string) {
    const file = this.files(1_000_000).find((it) => it.old_path === oldPath && it.new_path === newPath);
    const [header = "", ...texts] = (file?.diff ?? "").split("\n");
    let [old = 0, now = 0] = [...header.matchAll(/[-+](\d+)/g)].map(([, start]) => Number(start));
    const hash = createHash("sha1")
      .update(newPath ?? "")
      .digest("hex");
    return texts
      .filter((text) => /^[-+ ]/.test(text))
      .map((text) => ({
        text,
        code: `${hash}_${old}_${now}`,
        old_line: text[0] === "+" ? undefined : old++,
        new_line: text[0] === "-" ? undefined : now++,
      }));
  }

  lineAt(position: Position, { old_line, new_line }: Lines = position) {
    return this.linesOf(position.old_path, position.new_path).find(
      (line) => line.old_line === (old_line ?? undefined) && line.new_line === (new_line ?? undefined),
    );
  }

  private checkPosition(position: Position) {
    for (const field of ["base_sha", "start_sha", "head_sha", "position_type", "old_path", "new_path"] as const)
      if (!position[field]) refuse(400, `position[${field}] is missing`);
    if (position.position_type !== "text") refuse(400, "position[position_type] does not have a valid value");
    // GitLab may accept other commits and show a broken thread, which a test could not see.
    for (const [field, sha] of Object.entries(this.refs))
      if (position[field as "head_sha"] !== sha) refuse(400, `position[${field}] is not the merge request's`);
    if (!this.lineAt(position)) refuse(400, `Note {:line_code=>["can't be blank", "must be a valid line code"]}`);
    for (const end of Object.values(position.line_range ?? {})) {
      const line = this.lineAt(position, end);
      if (line?.code !== end.line_code || end.type !== (line.text[0] === "+" ? "new" : "old"))
        refuse(400, "position[line_range] must be a valid json schema");
    }
  }

  /** What is left of a text once its quick actions have run. GitLab passes over code, and this does not. */
  interpret(text: unknown): string {
    if (typeof text !== "string" || text.trim() === "") refuse(400, "body is missing");
    if (text.length > 1_000_000) refuse(400, "Note is too long (maximum is 1000000 characters)");
    return text
      .replaceAll("\r", "")
      .replace(QUICK_ACTION, (line) => (this.actions.push(line.trim()), ""))
      .trimEnd();
  }

  add(author: string, body: unknown, { notes }: Pick<Discussion, "notes">): Note {
    const note = { id: ++this.lastId, body: this.interpret(body), author, emoji: [] };
    notes.push(note);
    return note;
  }

  start(author: string, body: unknown, position?: Position, within = this.discussions): Note {
    if (position) this.checkPosition(position);
    const discussion = { id: createHash("sha1").update(String(this.lastId)).digest("hex"), notes: [], position };
    const note = this.add(author, body, discussion);
    within.push(discussion);
    return note;
  }

  holding(noteId: number, within = this.discussions): Discussion {
    return within.find(({ notes }) => notes.some(({ id }) => id === noteId)) ?? refuse(404, "404 Note Not Found");
  }

  note(noteId: number, within = this.discussions): Note {
    return this.holding(noteId, within).notes.find(({ id }) => id === noteId)!;
  }

  private ownNote(login: string, noteId: number, within: Discussion[]): Note {
    const note = this.note(noteId, within);
    return note.author === login || MEMBERS[login] === MAINTAINER ? note : refuse(403, "403 Forbidden");
  }

  edit(login: string, noteId: number, body: unknown, within = this.discussions) {
    const [note, text] = [this.ownNote(login, noteId, within), this.interpret(body)];
    if (text !== note.body) Object.assign(note, { body: text, editor: login });
  }

  remove(login: string, noteId: number, within = this.discussions) {
    const [note, discussion] = [this.ownNote(login, noteId, within), this.holding(noteId, within)];
    discussion.notes = discussion.notes.filter((other) => other !== note);
    if (discussion.notes.length === 0) within.splice(within.indexOf(discussion), 1);
  }

  resolve(login: string, discussion: Discussion, resolved: unknown) {
    if (typeof resolved !== "boolean") refuse(400, "resolved is missing");
    this.needDeveloper(login);
    discussion.resolvedBy = resolved ? login : undefined;
  }

  setStatus(login: string, sha: string, { state, name = "default", description = "", pipeline_id }: StatusFields) {
    this.needDeveloper(login);
    if (!["pending", "running", "success", "failed", "canceled", "skipped"].includes(state))
      refuse(400, "state does not have a valid value");
    if (description.length > 255) refuse(400, "description is too long (maximum is 255 characters)");
    const last = this.statuses.findLast((status) => status.sha === sha && status.name === name);
    if (state === "pending" && last?.status === "pending")
      refuse(400, "Cannot transition status via :enqueue from :pending");
    this.statuses.push({ id: ++this.lastId, sha, name, status: state, pipeline_id });
  }

  private needDeveloper(login: string) {
    if ((MEMBERS[login] ?? 0) < DEVELOPER) refuse(403, "403 Forbidden");
  }

  /** Threads follow their lines to the new head. One whose line is gone stays at the old head, with a note that says so. */
  push(edits: Parameters<Repo["commit"]>[0]) {
    const current = this.discussions.filter(({ position }) => position?.head_sha === this.headSha);
    const texts = current.map(({ position }) => this.lineAt(position!)!.text);
    this.headSha = this.repo.commit(edits);
    for (const [index, discussion] of current.entries()) {
      const position = discussion.position!;
      const line = this.linesOf(position.old_path, position.new_path).find(({ text }) => text === texts[index]);
      if (line) Object.assign(position, { head_sha: this.headSha, old_line: line.old_line, new_line: line.new_line });
      else this.add("author", "changed this line in a later version of the diff", discussion).system = true;
      if (!line && this.pushesResolve) discussion.resolvedBy ??= "author";
    }
  }
}
