import { byImportance, type Dropped, type Finding, topicOf, type Vote } from "../../domain/report/finding.js";
import { isReproduced } from "../../domain/report/proof.js";
import type { Report } from "../../domain/report/schema.js";
import {
  DROP_CAUSES,
  groundsOf,
  partsOf,
  placeOf,
  lensQuestionOf,
  replacementOf,
  SEVERITY_NAMES,
  stateOf,
  tagsOf,
  VOTE_NAMES,
} from "../finding-wording.js";
import { permalink } from "../links.js";
import { exhibitsOf, proofHeadline, proofRemark } from "../proof-wording.js";
import { closedFindings, rankedFindings } from "../report-wording.js";
import { type Lister, listerFor } from "./code.js";
import { anchor, badge, filters, type Markup, markup, phrase, prose } from "./markup.js";

type Standing = Finding["state"] | "low confidence" | "pre-existing";

function voteItem(vote: Vote, listing: Lister): Markup {
  const { file = "", evidence } = vote;
  return markup`<li><p>${badge(vote.outcome, VOTE_NAMES[vote.outcome])} <b>${lensQuestionOf(vote)}</b></p>
${prose(vote.reason)}
${file !== "" && markup`<p class="meta"><code>${placeOf(vote)}</code></p>`}
${evidence !== undefined && listing({ file, text: evidence, line: vote.line })}</li>`;
}

function codeOf(finding: Finding, listing: Lister): Markup {
  const { file, snippet = { line: finding.line, text: finding.evidence } } = finding;
  const replacement = replacementOf(finding);
  const proposal =
    replacement !== undefined &&
    (replacement === ""
      ? markup`<h4>Replacement</h4><p>Delete these lines.</p>`
      : markup`<h4>Replacement</h4>${listing({ file, text: replacement })}`);
  return markup`${listing({ file, ...snippet, quoted: finding })}${proposal}`;
}

function proofOf(finding: Finding, listing: Lister): Markup | false {
  const { proof } = finding;
  const headline = proofHeadline(finding);
  if (!proof || headline === undefined) return false;
  const exhibits = exhibitsOf(proof).map(({ kind, label, text }) => {
    const caption = kind === "file" ? markup`<p class="meta"><code>${label}</code></p>` : markup`<h4>${label}</h4>`;
    return markup`${caption}${listing({ file: label, text })}`;
  });
  return markup`<details class="proof"><summary>${headline}</summary>${exhibits}${prose(proofRemark(proof))}</details>`;
}

function bodyOf(finding: Finding, listing: Lister): Markup {
  const parts = partsOf(finding).map(({ label, text }) => markup`<h4>${label}</h4>${prose(text)}`);
  const votes =
    finding.votes.length > 0 && markup`<ul class="votes">${finding.votes.map((vote) => voteItem(vote, listing))}</ul>`;
  return markup`<div class="beside"><div>${parts}</div><div>${codeOf(finding, listing)}</div></div>${proofOf(finding, listing)}${votes}`;
}

function card(finding: Finding, standing: Standing, report: Report, listing: Lister): Markup {
  const { severity, state, stateReason } = finding;
  const place = anchor(
    markup`<code>${placeOf(finding)}</code>`,
    state === "open" ? permalink(finding, report) : undefined,
  );
  const note =
    standing !== "open" &&
    badge(state, state !== "open" ? stateOf(finding) : finding.preExisting ? "Pre-existing" : "Low confidence");
  return markup`<details class="card" id="finding-${finding.id}" data-item data-severity="${severity}"
data-topic="${topicOf(finding)}" data-state="${standing}" data-source="${finding.source}"${standing === "open" && " open"}>
<summary>${badge(severity, SEVERITY_NAMES[severity])} <h3>${phrase(finding.title)}</h3> ${isReproduced(finding) && badge("reproduced", "Reproduced")}${note}</summary>
<p class="meta">${place} · ${[...tagsOf(finding), ...groundsOf(finding)].join(" · ")}</p>
${stateReason !== undefined && markup`<div class="reason">${prose(stateReason)}</div>`}${bodyOf(finding, listing)}</details>`;
}

/** Open findings, then older defects and warnings, then what was fixed or dismissed. */
export function findingCards(report: Report): Markup | undefined {
  const listed = [
    ...rankedFindings(report).map((finding) => ({ finding, standing: finding.state })),
    ...report.preExisting.map((finding) => ({ finding, standing: "pre-existing" as const })),
    ...report.warnings.toSorted(byImportance).map((finding) => ({ finding, standing: "low confidence" as const })),
    ...closedFindings(report).map((finding) => ({ finding, standing: finding.state })),
  ];
  if (listed.length === 0) return undefined;
  const controls = filters("findings", {
    severity: listed.map(({ finding }) => finding.severity),
    topic: listed.map(({ finding }) => topicOf(finding)),
    state: listed.map(({ standing }) => standing),
    source: listed.map(({ finding }) => finding.source),
  });
  return markup`${listed.length > 1 && controls}${listed.map(({ finding, standing }, at) => card(finding, standing, report, listerFor(at)))}`;
}

function droppedCard(dropped: Dropped, position: number): Markup {
  const listing = listerFor(position);
  const { file = "", evidence, finding } = dropped;
  const quote = evidence !== undefined && listing({ file, text: evidence });
  return markup`<details class="card"><summary>${badge("dropped", DROP_CAUSES[dropped.cause])}
<h3>${phrase(dropped.title)}</h3><span class="why">${phrase(dropped.reason)}</span></summary>
<p class="meta">${file === "" ? "No file was named." : markup`<code>${placeOf(dropped)}</code>`}</p>
${finding ? bodyOf(finding, listing) : quote}</details>`;
}

export function droppedCards({ dropped }: Report): Markup | undefined {
  return dropped.length === 0 ? undefined : markup`${dropped.map(droppedCard)}`;
}
