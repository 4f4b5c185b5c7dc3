// The findings of a local review: keeping them, applying their fixes and dismissing them.
import { CheckoutFindings } from "../../adapters/checkout/findings.js";
import { redactorFor } from "../../adapters/index.js";
import {
  type GivenOptions,
  type Report,
  reportForAgent,
  review,
  type ReviewPorts,
  type ReviewRequest,
  safeLogLine,
  toInquestError,
} from "../../core/index.js";

/** A local review builds on no earlier one. It only knows what was dismissed. */
const NO_REVIEW = { profile: "", headSha: "", reviewedPatches: [], changeSummary: "", costUsd: 0 };

/** Reviews with the dismissals of the work tree `root`, and keeps the findings there for `apply` and `dismiss`. */
export async function reviewCheckout(request: ReviewRequest, ports: ReviewPorts, root?: string): Promise<Report> {
  if (root === undefined) return review(request, ports);
  const checkout = await CheckoutFindings.at(root);
  const findings = await checkout.dismissedIn(ports.pr);
  const report = await review(findings.length > 0 ? { ...request, prior: { ...NO_REVIEW, findings } } : request, ports);
  // The review is paid for, and a repository that is read-only must not lose it.
  await checkout.keep(report, ports.pr).catch((error: unknown) => {
    ports.progress?.(`The findings were not kept for \`apply\` and \`dismiss\`: ${toInquestError(error).problem}`);
  });
  return report;
}

/** What a person can do about a report's findings. */
export function nextSteps(report: Report): string[] {
  const { findings } = reportForAgent(report);
  const fixable = findings.filter(({ edits }) => edits).map(({ id }) => id);
  return [
    ...(fixable.length > 0 ? [`\`inquest apply ID\` writes the fix of ${fixable.join(", ")}.`] : []),
    ...(findings.length > 0 ? ["`inquest dismiss ID REASON` keeps a finding out of later reviews here."] : []),
  ];
}

// Each command returns the line that it prints.

export async function apply(repo: string, id: string): Promise<string> {
  const { finding, paths } = await (await CheckoutFindings.around(repo)).apply(id);
  return safeLogLine(`Applied the fix for "${finding.title}" to ${paths.join(", ")}. It is not staged.`);
}

export async function dismiss(repo: string, id: string, reason: string, given: GivenOptions): Promise<string> {
  const checkout = await CheckoutFindings.around(repo);
  const { title, file } = await checkout.dismiss(id, await redactorFor(given).redact(reason.trim()));
  return safeLogLine(`Dismissed "${title}" in ${file}. Reviews of this clone leave it out until its lines change.`);
}

export async function undismiss(repo: string, id: string): Promise<string> {
  const { title, file } = await (await CheckoutFindings.around(repo)).undismiss(id);
  return safeLogLine(`"${title}" in ${file} is no longer dismissed.`);
}
