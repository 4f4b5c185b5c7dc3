// How decisions are made on a pull request, and which of them a review of it is given.
import type { Decision } from "../domain/decision.js";
import type { Finding } from "../domain/report/finding.js";
import { allFindings, type Report } from "../domain/report/schema.js";
import { digest } from "../domain/text/digest.js";
import { distinct } from "../domain/text/group.js";
import { ForgeError } from "../ports/forge.js";
import type { ReviewRequest } from "../ports/review.js";
import { safeInline } from "../render/escape.js";
import { link } from "../render/layout.js";
import { renderNoted } from "../render/responses.js";
import { isBarredAuthor } from "./commands/authority.js";
import { addressOf } from "./commands/command.js";
import type { Intent } from "./intent.js";
import type { Pending } from "./memory.js";
import { type PullRun, unlessForgeFails } from "./pull-run.js";
import { givesReason, lessonsFrom } from "./reconcile/dismissals.js";
import { type Existing, findExisting, threadOf } from "./reconcile/existing.js";
import { withFindings } from "./reconcile/state.js";

const ID_CHARS = 8;

function dayOf(time: number | string): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The decision in a finding that was dismissed with a reason, or withdrawn after an objection. */
function decisionIn(finding: Finding, pullNumber: number | undefined, date: string, url: string): Decision[] {
  const { id, file, title, stateReason: text = "", withdrawnAfter, dismissedBy } = finding;
  const author = withdrawnAfter ?? dismissedBy;
  if (!givesReason(finding) || author === undefined) return [];
  const source = withdrawnAfter === undefined ? "dismissal" : "argument";
  return [
    { id: digest(pullNumber, id).slice(0, ID_CHARS), source, text, scope: file, about: title, author, date, url },
  ];
}

function decisionHere({ pull, existing, ports }: PullRun, finding: Finding): Decision[] {
  const url = existing.threads.get(finding.id)?.first.url ?? existing.summary?.url ?? pull.repositoryUrl;
  return decisionIn(finding, pull.number, dayOf(ports.clock.now()), url);
}

/** Without permission to write issues, a decision is still in its pull request's summary. */
function unnotedIn({ state, summary }: Existing): Decision[] {
  if (!state || !summary) return [];
  const { subject, startedAt } = state.report;
  return allFindings(state.report)
    .filter(({ notedAs }) => notedAs === undefined)
    .flatMap((finding) => decisionIn(finding, subject.pullNumber, dayOf(startedAt), summary.url));
}

async function readMerged(run: PullRun): Promise<Existing[] | undefined> {
  const merged = await unlessForgeFails(run, "Merged pull requests were not read", run.forge.readMergedConversations());
  return merged?.map((each) => findExisting(each, run.options.review_id));
}

/**
 * What the team has said before, for a review whose earlier findings are `earlier`. The review goes ahead without what
 * cannot be read, and `isWhole` is then false.
 */
export async function recall(
  run: PullRun,
  earlier: readonly Finding[],
): Promise<Required<Pick<ReviewRequest, "decisions" | "dismissals">> & { isWhole: boolean }> {
  const { pull, workspace, authority } = run;
  const reading = run.memory().catch((error: unknown) => {
    // Many workflows give no access to issues, which is a choice and no failure.
    if (!(error instanceof ForgeError && error.kind === "forbidden")) throw error;
    return "forbidden" as const;
  });
  const memory = await unlessForgeFails(run, "The team's decisions were not read", reading);
  const merged = await readMerged(run);
  const standsHere = ({ pullNumber, findingId }: Pending): boolean =>
    pullNumber === pull.number && earlier.some((finding) => finding.id === findingId && givesReason(finding));
  const isBarred = (login: string): boolean => isBarredAuthor(login, authority);
  const all = [
    ...earlier.flatMap((finding) => (finding.notedAs === undefined ? decisionHere(run, finding) : [])),
    ...(typeof memory === "object" ? memory.decisions(standsHere, isBarred) : []),
    ...(merged ?? []).flatMap(unnotedIn),
  ];
  return {
    // Under `self_dismiss: false` the author's word lifts nothing, wherever it was given. An argument rests on code.
    decisions: distinct(all, ({ id }) => id).filter(({ source, author }) => source === "argument" || !isBarred(author)),
    dismissals: lessonsFrom(merged ?? [], new Set(workspace.pr.change.files.map(({ path }) => path))),
    isWhole: merged !== undefined && memory !== undefined,
  };
}

/** A finding whose decision has been removed is open again. */
export function withoutForgotten(findings: readonly Finding[], decisions: readonly Decision[]): Finding[] {
  return findings.map((finding) =>
    finding.setAsideBy && !decisions.some(({ id }) => id === finding.setAsideBy?.id)
      ? { ...finding, state: "open", stateReason: undefined, setAsideBy: undefined }
      : finding,
  );
}

/** Adds a dismissal's reason or a won argument to the memory. Gives the finding, which says so if that could be done. */
export async function note(run: PullRun, finding: Finding): Promise<Finding> {
  const [decision] = finding.notedAs === undefined ? decisionHere(run, finding) : [];
  if (!decision || !run.forge.issues) return finding;
  const pending = { pullNumber: run.pull.number, reviewId: run.options.review_id, findingId: finding.id };
  const adding = run.memory().then(async (memory) => {
    await memory.add(decision, pending);
    return { ...finding, notedAs: { id: decision.id, url: memory.url } };
  });
  return (await unlessForgeFails(run, "A decision is kept only in this pull request's summary", adding)) ?? finding;
}

/** Brings the memory in line with a report that is about to be published. A decision is added once, so it can be forgotten. */
export async function noteDecisions(run: PullRun, report: Report): Promise<Report> {
  const { pull, options, ports } = run;
  const findings: Finding[] = [];
  for (const finding of allFindings(report)) findings.push(await note(run, finding));
  if (report.setup.model === null && findings.length === 0) return report;

  const isTakenBack = (pending: Pending | undefined): boolean =>
    pending?.pullNumber === pull.number &&
    pending.reviewId === options.review_id &&
    findings.some((finding) => finding.id === pending.findingId && !givesReason(finding));
  const tidying = run.memory().then(async (memory) => {
    await memory.remove(({ pending }) => isTakenBack(pending));
    await memory.tidy(ports.clock.now());
  });
  // The review has said so if the memory cannot be read, and the next run tidies what this one could not.
  await unlessForgeFails(run, undefined, tidying);
  return withFindings(report, findings);
}

/** Carries out `remember` or `forget`, and gives the reply. */
export async function changeMemory(run: PullRun, intent: Intent & { kind: "remember" | "forget" }): Promise<string> {
  try {
    return intent.kind === "remember" ? await remember(run, intent) : await forget(run, intent.id);
  } catch (error) {
    if (!(error instanceof ForgeError) || error.kind !== "forbidden") throw error;
    const needed = run.forge.capabilities.permissions.create_issue;
    const problem = safeInline(await run.ports.redactor.redact(error.problem));
    return `Nothing was changed. Decisions are kept in an issue, which takes \`${needed}\` and must not be locked: ${problem}`;
  }
}

async function remember(run: PullRun, { text, scope, to }: Intent & { kind: "remember" }): Promise<string> {
  const { existing, ports, pull, options } = run;
  const thread = threadOf(existing, to);
  const comments = thread ? [thread.first, ...thread.replies] : existing.conversation.comments;
  const decision: Decision = await ports.redactor.redactDeep({
    id: digest(pull.number, to.commentId).slice(0, ID_CHARS),
    source: "command",
    text,
    scope,
    author: to.author,
    date: dayOf(ports.clock.now()),
    url: comments.find(({ id }) => id === to.commentId)?.url ?? pull.repositoryUrl,
  });
  const memory = await run.memory();
  await memory.add(decision);
  return renderNoted(decision, memory.url, addressOf(options.review_id));
}

async function forget(run: PullRun, id: string): Promise<string> {
  const unnoted = [run.existing, ...((await readMerged(run)) ?? [])].flatMap(unnotedIn).find((each) => each.id === id);
  if (unnoted) {
    return `That decision is kept only in ${link("a pull request's summary", unnoted.url)}. While that pull request is open, take the dismissal back. Afterwards, delete the summary.`;
  }
  const memory = await run.memory();
  const [removed] = await memory.remove(({ decision }) => decision.id === id);
  if (removed) {
    return `Forgot decision \`${id}\`: ${safeInline(removed.text)}\n\nA finding that it set aside is open again from the next review.`;
  }
  return `There is no decision \`${id}\`. ${memory.url ? `See ${link("the list", memory.url)}.` : "None has been noted yet."}`;
}
