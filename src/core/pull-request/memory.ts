// The team's decisions are kept in an issue, one comment each. There they need no database, two runs cannot overwrite
// each other, and a maintainer can read or delete any of them.
import { z } from "zod/v3";
import { type Decision, decisionSchema } from "../domain/decision.js";
import { oncePerKey } from "../domain/text/memoise.js";
import { distinct } from "../domain/text/group.js";
import { type Forge, ForgeError, type Issue, type Issues } from "../ports/forge.js";
import { renderDecision } from "../render/responses.js";
import { dataOf, encodeData, labelOf, marked } from "./reconcile/marker.js";

const LABEL = "inquest-memory";
const MAX_COMMENTS = 3000;
/** A closed pull request may be reopened, so its decisions are kept for this long after they were made. */
const ABANDONED_AFTER_MS = 30 * 24 * 3600_000;
const HOME = {
  title: "Inquest: what the team has decided",
  body:
    "Each comment by Inquest below is a decision that its reviews take into account. To remove one, delete its comment, " +
    "or write `/inquest forget ID` on a pull request. A comment that someone else wrote or edited counts for nothing.\n\n" +
    "This issue may be closed, but must keep its label. While it is locked, Inquest may be unable to add to it.",
  label: LABEL,
};

const pendingSchema = z.object({ pullNumber: z.number().int().min(1), reviewId: z.string(), findingId: z.string() });
const storedSchema = z.object({ decision: decisionSchema, pending: pendingSchema.optional() });

/** The finding that a decision answers, for as long as its pull request is not known to be merged. */
export type Pending = z.infer<typeof pendingSchema>;

export interface Entry extends z.infer<typeof storedSchema> {
  issue: number;
  /** Absent for an entry that this run added. */
  commentId?: number;
  /** Who wrote its comment, if that is neither Inquest nor an app. A person can put any name and source in it. */
  writer?: string;
  /** What has become of the pending entry's pull request, if that could be read. */
  pull?: "open" | "closed" | "merged";
}

function bodyOf(decision: Decision, pending?: Pending): string {
  const label = { kind: "decision", reviewId: pending?.reviewId ?? "default", key: decision.id } as const;
  return marked(label, renderDecision(decision, pending !== undefined), encodeData({ decision, pending }));
}

/**
 * Inquest's own comments count, and those of an opener who may write. A guest, as at a terminal, is not signed in as
 * Inquest and cannot tell which bot that is, so it takes any app that could give the issue its label.
 */
async function entriesIn(forge: Forge, number: number, issue: Issue, asGuest: boolean): Promise<Entry[] | undefined> {
  const { author, byBot, byViewer } = issue.opening;
  // Asked about an app, GitHub would answer for the person of that name.
  const isTrusted = byViewer || (byBot ? asGuest : author !== undefined && (await forge.canWrite(author)));
  // GitLab says of a comment that a bot wrote it, but not of an issue.
  const entries = issue.comments
    .filter(
      (comment) => comment.byViewer || (isTrusted && comment.author === author && (comment.byBot ? asGuest : !byBot)),
    )
    .flatMap((comment) => {
      const { id, body, tampered } = comment;
      const stored = !tampered && labelOf(body)?.kind === "decision" && dataOf(body, storedSchema);
      const writer = comment.byViewer || comment.byBot ? undefined : author;
      return stored ? { ...stored, issue: number, commentId: id, writer } : [];
    });
  return isTrusted || entries.length > 0 ? entries : undefined;
}

export class Memory {
  private constructor(
    private readonly forge: Forge,
    /** Oldest first. */
    public entries: Entry[],
    private home?: { number: number; url: string },
  ) {}

  /** Two runs can each open an issue at once, so every one with the label is read. The oldest takes new entries. */
  static async read(forge: Forge, { asGuest }: { asGuest: boolean }): Promise<Memory> {
    const memory = new Memory(forge, []);
    for (const number of (await forge.issues?.labelled(LABEL)) ?? []) {
      const issue = await memory.issues.read(number, MAX_COMMENTS);
      const entries = await entriesIn(forge, number, issue, asGuest);
      if (entries) memory.home ??= { number, url: issue.url };
      memory.entries.push(...(entries ?? []));
    }
    const stateOf = oncePerKey(async (number: number) => {
      const pull = await forge.readPullRequest(number).catch((error: unknown) => {
        if (!(error instanceof ForgeError)) throw error;
      });
      return pull ? (pull.merged ? "merged" : pull.state) : undefined;
    });
    for (const entry of memory.entries) if (entry.pending) entry.pull = await stateOf(entry.pending.pullNumber);
    return memory;
  }

  get url(): string | undefined {
    return this.home?.url;
  }

  private get issues(): Issues {
    const { issues, name } = this.forge;
    if (issues) return issues;
    throw new ForgeError("forbidden", `${name} has no issues to keep decisions in.`, "Put it in a guideline file.");
  }

  /** Newest first. A pending entry counts once its pull request is merged, or where `countsHere` says so. */
  decisions(
    countsHere: (pending: Pending) => boolean = () => false,
    isBarred: (writer: string) => boolean = () => false,
  ): Decision[] {
    const standing = this.entries
      .filter(({ writer }) => writer === undefined || !isBarred(writer))
      .filter(({ pending, pull }) => !pending || pull === "merged" || countsHere(pending));
    const decisions = standing.map(({ decision }) => decision);
    return distinct(decisions, ({ id }) => id).reverse();
  }

  /** Does nothing if a decision with its id is there. */
  async add(decision: Decision, pending?: Pending): Promise<void> {
    if (this.entries.some((entry) => entry.decision.id === decision.id)) return;
    if (!this.home) {
      const number = await this.issues.open(HOME);
      this.home = { number, url: (await this.issues.read(number)).url };
    }
    await this.issues.comment(this.home.number, { body: bodyOf(decision, pending) });
    this.entries.push({ decision, pending, issue: this.home.number });
  }

  /** Gives the decisions that were removed. */
  async remove(unwanted: (entry: Entry) => boolean): Promise<Decision[]> {
    const removed = this.entries.filter(unwanted);
    for (const { issue, commentId } of removed) if (commentId) await this.issues.deleteComment(issue, commentId);
    this.entries = this.entries.filter((entry) => !removed.includes(entry));
    return removed.map(({ decision }) => decision);
  }

  /** Records which pull requests were merged or given up, so that no later review has to ask about them. */
  async tidy(now: number): Promise<void> {
    for (const { decision, issue, commentId, pull, writer } of this.entries) {
      // A person's entry that Inquest wrote again could pass for Inquest's own.
      if (pull === "merged" && writer === undefined)
        await this.issues.comment(issue, { commentId, body: bodyOf(decision) });
    }
    await this.remove(
      ({ pull, decision }) => pull === "closed" && now - Date.parse(decision.date) > ABANDONED_AFTER_MS,
    );
  }
}

/**
 * The decisions that stand in a repository, newest first, for a review outside a pull request. With `asGuest: false`, the
 * forge is signed in as Inquest, and no other bot's decision counts.
 */
export async function readDecisions(forge: Forge, { asGuest = true } = {}): Promise<Decision[]> {
  return (await Memory.read(forge, { asGuest })).decisions();
}
