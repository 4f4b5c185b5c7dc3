import { type Finding, SHORT_ID_CHARS } from "../../domain/report/finding.js";
import { allFindings } from "../../domain/report/schema.js";
import { clip } from "../../domain/text/lines.js";
import type { Thread } from "../../ports/forge.js";
import type { Dismissal } from "../../ports/review.js";
import { type Authority, isBarredAuthor, maySteer, sameLogin } from "../commands/authority.js";
import { commandsIn, firstWord } from "../commands/command.js";
import type { Existing } from "./existing.js";

export const MAX_REASON_CHARS = 300;
const MAX_LESSONS = 10;

const NO_REASON = "No reason was given.";
const THUMBS_DOWN = "Marked with a thumbs-down.";
const RESOLVED = "Its thread was resolved.";

interface Veto {
  by: string;
  reason: string;
  /** Inquest withdrew the finding after this person's objection, and the reason is its own. */
  withdrawn?: boolean;
}

/** By finding id: the dismissal that stands, or `null` where there is none for certain, so that one can be taken back. */
export type Dismissals = ReadonlyMap<string, Veto | null>;

export interface DismissalRules {
  reviewId: string;
  authority: Authority;
  redact(text: string): Promise<string>;
}

export async function standingDismissals(
  existing: Existing,
  findings: readonly Finding[],
  rules: DismissalRules,
): Promise<Dismissals> {
  const dismissals = new Map<string, Veto | null>();
  for (const finding of findings) {
    const thread = existing.threads.get(finding.id);
    // A thread that was deleted or edited no longer shows what was said in it.
    const allInView = thread
      ? !thread.first.tampered && !hidesDismissal(thread, finding)
      : !existing.state?.posted.includes(finding.id);
    if (allInView) dismissals.set(finding.id, null);
    // A withdrawal rests on code, so it stands whoever objected.
    if (allInView && thread?.ruling?.withdrawn) {
      dismissals.set(finding.id, thread.ruling);
      continue;
    }
    for (const { by, reason } of vetoesOf(finding, existing, rules.reviewId)) {
      // A dismissal that was accepted outlasts its maker's permission.
      const accepted = sameLogin(by, finding.dismissedBy) && !isBarredAuthor(by, rules.authority);
      if (!accepted && !(await maySteer(by, rules.authority))) continue;
      dismissals.set(finding.id, { by, reason: clip(await rules.redact(reason), MAX_REASON_CHARS) });
      break;
    }
  }
  return dismissals;
}

/** Gitea counts a push that changes a thread's line as an edit of every reply, which must not take a dismissal back. */
function hidesDismissal({ replies }: Thread, { dismissedBy }: Finding): boolean {
  return replies.some(({ tampered, author }) => tampered && sameLogin(author, dismissedBy));
}

export function applyDismissals(findings: readonly Finding[], dismissals: Dismissals): Finding[] {
  return findings.map((finding) => {
    const veto = dismissals.get(finding.id);
    if (finding.state === "fixed" || veto === undefined || (finding.setAsideBy && !veto)) return finding;
    const plain = { ...finding, dismissedBy: undefined, withdrawnAfter: undefined, setAsideBy: undefined };
    if (!veto) return { ...plain, state: "open", stateReason: undefined, notedAs: undefined };
    const closed: Finding = { ...plain, state: "dismissed", stateReason: veto.reason };
    const notedAs = givesReason(closed) ? finding.notedAs : undefined;
    return { ...closed, notedAs, [veto.withdrawn ? "withdrawnAfter" : "dismissedBy"]: veto.by };
  });
}

/** Whether the finding was closed on this pull request for a reason that is worth remembering. */
export function givesReason({ state, stateReason = NO_REASON, setAsideBy }: Finding): boolean {
  return state === "dismissed" && !setAsideBy && ![NO_REASON, THUMBS_DOWN, RESOLVED].includes(stateReason);
}

/** Whether a `dismiss` command outside a thread names this finding. */
export function namesFinding(argument: string, finding: Finding): boolean {
  const id = firstWord(argument)[0].replaceAll("`", "");
  return id.length >= SHORT_ID_CHARS && finding.id.startsWith(id);
}

/** What the team said "no" to in these files without saying why, from merged pull requests given newest first. */
export function lessonsFrom(merged: readonly Existing[], paths: ReadonlySet<string>): Dismissal[] {
  return (
    merged
      .flatMap(({ state }) => (state ? allFindings(state.report) : []))
      // People also resolve a thread because they have fixed the finding.
      .filter(({ state, file, stateReason }) => state === "dismissed" && paths.has(file) && stateReason !== RESOLVED)
      .filter((finding) => !givesReason(finding) && !finding.setAsideBy)
      .slice(0, MAX_LESSONS)
      .map(({ file, title, stateReason }) => ({ file, title, reason: stateReason ?? NO_REASON }))
  );
}

/** Everyone's attempts to dismiss a finding, those that give a reason first. */
function vetoesOf(finding: Finding, existing: Existing, reviewId: string): Veto[] {
  const byId = existing.commands.flatMap(({ by, command }) =>
    command.verb === "dismiss" && namesFinding(command.argument, finding)
      ? [{ by, reason: firstWord(command.argument)[1] || NO_REASON }]
      : [],
  );
  const thread = existing.threads.get(finding.id);
  // Whoever edited our comment could have pointed its marker at another finding.
  if (!thread || thread.first.tampered) return byId;
  return [
    ...commandsIn(thread.replies, reviewId, "thread").flatMap(({ by, command }) =>
      command.verb === "dismiss" ? [{ by, reason: command.argument || NO_REASON }] : [],
    ),
    ...byId,
    ...thread.thumbsDown.map((by) => ({ by, reason: THUMBS_DOWN })),
    ...(thread.closer === undefined ? [] : [{ by: thread.closer, reason: RESOLVED }]),
  ];
}
