import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  byReason,
  caveatsOf,
  closedFindings,
  confidenceOf,
  costOf,
  coverageOf,
  dedent,
  factsOf,
  filesWith,
  groundsOf,
  noticeText,
  partsOf,
  placeOf,
  provenanceOf,
  replacementOf,
  someOf,
  stateOf,
  tagsOf,
  verdictOf
} from "./chunk-52NLPURW.js";
import {
  alert,
  blocks,
  bullets,
  collapsed,
  dotted,
  link,
  permalink,
  small
} from "./chunk-66WBZNFN.js";
import {
  groupBy
} from "./chunk-RTKR4MFQ.js";
import {
  safeCode,
  safeCodeBlock,
  safeInline,
  safeLabelled,
  safeMarkdown,
  safeSuggestion
} from "./chunk-CWCHKINI.js";
import {
  isMasked
} from "./chunk-VBYEP5JW.js";
import {
  languageOf
} from "./chunk-ZHWHMGGP.js";
import {
  byImportance,
  claimOf,
  isReproduced
} from "./chunk-SULKHGNP.js";
import {
  clip,
  plural,
  splitLines
} from "./chunk-GO6VYOLI.js";

// src/core/render/proof-wording.ts
function proofHeadline({ proof }) {
  if (!proof || proof.status === "not_tried") return void 0;
  if (proof.status === "not_reproduced") return "Not reproduced, which does not refute it";
  const passes = proof.passesOn === "fix" ? "with the fix" : "without it";
  return `Reproduced: this test fails with the change and passes ${passes}`;
}
function proofRemark({ fixVerified, existingTests = [], reason = "" }) {
  if (!fixVerified) return reason;
  const others = existingTests.length > 0 ? ", and so do the nearest existing tests" : ". No existing test was found";
  return `The fix is tested: with it this test passes${others}.`;
}
function patchOf(edits) {
  const files = [...groupBy(edits, ({ file }) => [file])].flatMap(([path, own]) => {
    let shift = 0;
    own.sort((a, b) => a.line - b.line);
    const hunks = own.flatMap(({ line, before, after }) => {
      const [removed, added] = [before.split("\n"), after === "" ? [] : after.split("\n")];
      const header = `@@ -${line},${removed.length} +${line + shift - Number(added.length === 0)},${added.length} @@`;
      shift += added.length - removed.length;
      return [header, ...removed.map((text) => `-${text}`), ...added.map((text) => `+${text}`)];
    });
    return [`--- a/${path}`, `+++ b/${path}`, ...hunks];
  });
  return files.join("\n");
}
function exhibitsOf({ files, command, output, fix = [] }) {
  const exhibits = [
    ...files.map(({ path, content }) => ({ kind: "file", label: path, text: splitLines(content).join("\n") })),
    { kind: "command", label: "Command", text: command },
    { kind: "output", label: "Output", text: output },
    { kind: "fix", label: "Tested fix", text: patchOf(fix) }
  ];
  return exhibits.filter(({ text }) => text !== "");
}

// src/core/render/finding-markdown.ts
var SEVERITY_ICONS = { blocker: "\u{1F534}", major: "\u{1F7E0}", minor: "\u{1F7E1}" };
var TEXT_CHARS = 3e3;
var LINE_CHARS = 300;
var BODY_CHARS = 32768;
var MAX_URL_CHARS = 2e3;
function bounded(render) {
  const body = render(TEXT_CHARS);
  return body.length <= BODY_CHARS ? body : render(LINE_CHARS);
}
function titleOf(finding) {
  return safeInline(clip(finding.title, LINE_CHARS)) || "Untitled";
}
function placeLink(finding, report) {
  const url = permalink(finding, report);
  const label = safeCode(placeOf({ ...finding, file: clip(finding.file, LINE_CHARS) }));
  return link(label, url !== void 0 && url.length <= MAX_URL_CHARS ? url : void 0);
}
function quoteOf(finding, textChars) {
  const quote = dedent(finding.evidence);
  return quote === "" ? "" : safeCodeBlock(clip(quote, textChars), languageOf(finding.file));
}
function labelledParts(parts, textChars) {
  return blocks(...parts.map(({ label, text }) => safeLabelled(label, clip(text, textChars))));
}
function proseOf(finding, textChars) {
  if (finding.kind === "architectural") return labelledParts(partsOf(finding), textChars);
  const fix = partsOf({ ...finding, description: "" });
  return blocks(safeMarkdown(clip(finding.description, textChars)), labelledParts(fix, textChars));
}
function replacementBlock(finding, textChars) {
  const replacement = replacementOf(finding);
  return replacement ? safeCodeBlock(clip(dedent(replacement), textChars), languageOf(finding.file)) : "";
}
function reproducedMark(finding) {
  return isReproduced(finding) ? "\u2705 **Reproduced**" : "";
}
function proofBlock(finding, textChars) {
  const { proof } = finding;
  const headline2 = proofHeadline(finding);
  if (!proof || headline2 === void 0) return "";
  const exhibits = exhibitsOf(proof).map(({ kind, label, text }) => {
    const language = { file: languageOf(label), command: "sh", output: "text", fix: "diff" }[kind];
    const caption = kind === "file" ? safeCode(clip(label, LINE_CHARS)) : `**${label}**`;
    return blocks(caption, safeCodeBlock(clip(text, textChars * 3), language));
  });
  return collapsed(headline2, blocks(...exhibits, safeMarkdown(clip(proofRemark(proof), textChars))));
}
function reproductionBlock(finding, textChars) {
  return isReproduced(finding) ? proofBlock(finding, textChars) : "";
}
function groundsLine(finding) {
  return dotted(...tagsOf(finding), ...groundsOf(finding).map((ground) => safeInline(clip(ground, LINE_CHARS))));
}
function signatureOf(finding, report) {
  return small(dotted("Inquest", groundsLine(finding), ...provenanceOf(report).map((sentence) => `**${sentence}**`)));
}

// src/core/render/responses.ts
var MAX_GROUPS = 12;
var MAX_FILES_SHOWN = 12;
function codeAt(place, textChars) {
  const { file, line, endLine, evidence } = place;
  const quote = safeCodeBlock(clip(dedent(evidence), textChars), languageOf(file));
  return blocks(`${safeCode(placeOf({ file: clip(file, LINE_CHARS), line, endLine }))}:`, quote);
}
function renderRuling({ withdrawn, grounds }, finding) {
  if (!grounds)
    return "**The finding stands.** It is about text that no model is shown, so I cannot weigh an objection.";
  const { outcome, reason, file, line, evidence } = grounds;
  const found = file !== void 0 && line !== void 0 && evidence !== void 0;
  const why = outcome === "unproven" ? "I found no code that bears the objection out." : reason;
  return bounded(
    (textChars) => blocks(
      safeLabelled(withdrawn ? "Withdrawn" : "The finding stands", clip(why, textChars)),
      codeAt(found ? { file, line, evidence } : finding, textChars)
    )
  );
}
function renderWalkthrough({ overview, groups, others }) {
  const rest = [...groups.slice(MAX_GROUPS).flatMap(({ files }) => files), ...others];
  return bounded((textChars) => {
    const names = (paths) => someOf(paths, MAX_FILES_SHOWN, (path) => safeCode(clip(path, textChars / 5)));
    const parts = groups.slice(0, MAX_GROUPS).map(
      ({ purpose, summary, files }, index) => blocks(
        `#### ${index + 1}. ${safeInline(clip(purpose, LINE_CHARS))}`,
        safeMarkdown(clip(summary, textChars)),
        names(files)
      )
    );
    const also = rest.length > 0 && blocks("#### Also changed", names(rest));
    return blocks("### Walkthrough", safeMarkdown(clip(overview, textChars)), ...parts, also);
  });
}
function renderFix({ explanation, edit, proof }, place, { suggestionFence }) {
  return bounded((textChars) => {
    const text = safeMarkdown(clip(explanation, textChars));
    const test = reproductionBlock({ proof }, textChars);
    if (!edit) return blocks(text, test);
    const { file, line, endLine, replacement } = edit;
    const isOnThread = place?.side === "head" && place.path === file && place.lines?.line === line && place.lines.endLine === endLine;
    const isWhole = replacement.length <= textChars && !isMasked(replacement);
    const suggestion = isOnThread && isWhole && suggestionFence && safeSuggestion(replacement, suggestionFence(endLine - line + 1));
    const isTested = proof?.fixVerified === true && proof.fix === void 0;
    const verdict = isTested ? "\u2705 **Tested.**" : `**Not tested.** ${safeInline(clip(proof?.reason ?? "", LINE_CHARS))}`;
    return blocks(
      text,
      suggestion || codeAt({ file, line, endLine, evidence: replacement }, textChars),
      proof && verdict.trim(),
      test
    );
  });
}
function scopeOf({ source, scope }) {
  if (scope === void 0) return "for the whole repository";
  return `${source === "command" ? "for" : "made on"} ${safeCode(clip(scope, LINE_CHARS))}`;
}
function decisionLink({ id, url }) {
  return link(`decision ${safeCode(id)}`, url);
}
function renderDecision(decision, isPending) {
  const { id, text, about, author, date, url } = decision;
  return blocks(
    dotted(`**Decision \`${id}\`**`, scopeOf(decision), safeInline(author), link(safeInline(date), url)),
    safeMarkdown(text),
    about !== void 0 && `In answer to: ${safeInline(clip(about, LINE_CHARS))}`,
    isPending && "It counts on other pull requests once its own is merged."
  );
}
function renderNoted(decision, memoryUrl, address) {
  const { id, source, text } = decision;
  return blocks(
    `Noted as ${link(`decision \`${id}\``, memoryUrl)}, ${scopeOf(decision)}: ${safeInline(text)}`,
    `${source === "command" ? "" : "It counts on other pull requests once this one is merged. "}\`${address} forget ${id}\` removes it.`
  );
}

// src/core/render/sections.ts
var TONE_ICONS = {
  clean: "\u{1F7E2}",
  low: "\u{1F7E1}",
  medium: "\u{1F7E0}",
  high: "\u{1F534}",
  unknown: "\u26AA",
  failed: "\u274C"
};
function phrase(text, room) {
  return safeInline(clip(text, room.chars));
}
function code(text, room) {
  return safeCode(clip(text, room.chars));
}
function noticeLine(notice, room) {
  return `${code(notice.code, room)}: ${phrase(noticeText(notice), room)}`;
}
function fileGroups(report, outcome, room) {
  return bullets(byReason(report, outcome), room.items, ({ reason, paths }) => {
    const names = someOf(paths, room.items, (path) => code(path, room));
    return paths.length === 1 ? `${names}: ${phrase(reason, room)}` : `${plural(paths.length, "file")}: ${phrase(reason, room)} <br>${names}`;
  });
}
function headline(report) {
  const { tone, headline: outcome, risk } = verdictOf(report);
  const { reviewId } = report.setup;
  const name = reviewId === "default" ? "Inquest" : `Inquest (${safeInline(clip(reviewId, 64))})`;
  return dotted(`${TONE_ICONS[tone]} ${name}: ${outcome}`, risk);
}
function caveats(report, room) {
  const errors = report.notices.filter((notice) => notice.level === "error");
  const kind = report.status === "failed" ? "CAUTION" : report.status === "skipped" ? "NOTE" : "WARNING";
  const causes = bullets(errors, room.items, (notice) => noticeLine(notice, room));
  return alert(kind, blocks(caveatsOf(report).join(" "), causes));
}
function unreviewed(report, room) {
  return fileGroups(report, "unreviewed", room);
}
function humanReview(report, room) {
  return bullets(
    report.humanReview,
    room.items,
    ({ file, reason }) => file === void 0 ? phrase(reason, room) : `${code(file, room)}: ${phrase(reason, room)}`
  );
}
function notices(report, room) {
  const rest = ["warning", "info"].flatMap((level) => report.notices.filter((it) => it.level === level));
  return bullets(rest, room.items, (notice) => noticeLine(notice, room));
}
function isSetAside({ state, setAsideBy }) {
  return state === "dismissed" && setAsideBy !== void 0;
}
function setAside(report, room) {
  const line = ({ setAsideBy, ...finding }) => dotted(
    `${SEVERITY_ICONS[finding.severity]} **${titleOf(finding)}**`,
    code(finding.file, room),
    setAsideBy && `${decisionLink(setAsideBy)} by ${phrase(setAsideBy.author, room)}`,
    phrase(finding.stateReason ?? "", room)
  );
  return bullets(closedFindings(report).filter(isSetAside), room.items, line);
}
function closed(report, room) {
  const findings = closedFindings(report).filter((finding) => !isSetAside(finding));
  const counts = ["fixed", "dismissed"].flatMap((state) => {
    const count = findings.filter((finding) => finding.state === state).length;
    return count === 0 ? [] : [`${count} ${state}`];
  });
  const line = (finding) => dotted(
    `**${phrase(stateOf(finding), room)}:** ${titleOf(finding)}`,
    code(finding.file, room),
    phrase(finding.stateReason ?? "", room)
  );
  return collapsed(counts.join(", "), bullets(findings, room.items, line));
}
function warnings(report, room) {
  const line = (finding) => `${dotted(`**${titleOf(finding)}**`, placeLink(finding, report), confidenceOf(finding))}<br>${phrase(claimOf(finding), room)}`;
  const list = bullets(report.warnings.toSorted(byImportance), room.items, line);
  return collapsed(plural(report.warnings.length, "low-confidence warning"), list);
}
function preExisting(report, room) {
  const line = (finding) => `${dotted(`**${titleOf(finding)}**`, placeLink(finding, report))}<br>${phrase(claimOf(finding), room)}`;
  return bullets(report.preExisting, room.items, line);
}
function excluded(report, room) {
  const count = plural(filesWith(report, "excluded").length, "file");
  return collapsed(`${count} excluded`, fileGroups(report, "excluded", room));
}
function footer(report, room, pullCostUsd = 0) {
  const facts = factsOf(report, (name) => code(name, room), room.items);
  const total = pullCostUsd > 0 && `this pull request so far: ${costOf(pullCostUsd)}`;
  return small(dotted(safeInline(coverageOf(report)), ...facts, total));
}
function titled(heading, content) {
  return content === "" ? "" : blocks(heading, content);
}

export {
  proofHeadline,
  proofRemark,
  exhibitsOf,
  SEVERITY_ICONS,
  TEXT_CHARS,
  LINE_CHARS,
  bounded,
  titleOf,
  placeLink,
  quoteOf,
  labelledParts,
  proseOf,
  replacementBlock,
  reproducedMark,
  proofBlock,
  reproductionBlock,
  groundsLine,
  signatureOf,
  renderRuling,
  renderWalkthrough,
  renderFix,
  decisionLink,
  renderDecision,
  renderNoted,
  headline,
  caveats,
  unreviewed,
  humanReview,
  notices,
  setAside,
  closed,
  warnings,
  preExisting,
  excluded,
  footer,
  titled
};
