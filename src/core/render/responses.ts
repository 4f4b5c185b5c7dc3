// Replies to people's comments, as Markdown.
import type { Decision } from "../domain/decision.js";
import { languageOf } from "../domain/paths/language.js";
import type { Finding } from "../domain/report/finding.js";
import type { Fix, Ruling, Walkthrough } from "../domain/response.js";
import { clip } from "../domain/text/lines.js";
import { isMasked } from "../model/redact/redactor.js";
import type { Capabilities, ThreadPlace } from "../ports/forge.js";
import { safeCode, safeCodeBlock, safeInline, safeLabelled, safeMarkdown, safeSuggestion } from "./escape.js";
import { bounded, LINE_CHARS, reproductionBlock } from "./finding-markdown.js";
import { dedent, placeOf } from "./finding-wording.js";
import { blocks, dotted, link } from "./layout.js";
import { someOf } from "./run-wording.js";

const MAX_GROUPS = 12;
const MAX_FILES_SHOWN = 12;

function codeAt(place: { file: string; line?: number; endLine?: number; evidence: string }, textChars: number): string {
  const { file, line, endLine, evidence } = place;
  const quote = safeCodeBlock(clip(dedent(evidence), textChars), languageOf(file));
  return blocks(`${safeCode(placeOf({ file: clip(file, LINE_CHARS), line, endLine }))}:`, quote);
}

/** A quote is shown only if the program found it. Without one, a finding that stands shows its own. */
export function renderRuling({ withdrawn, grounds }: Ruling, finding: Finding): string {
  if (!grounds)
    return "**The finding stands.** It is about text that no model is shown, so I cannot weigh an objection.";
  const { outcome, reason, file, line, evidence } = grounds;
  const found = file !== undefined && line !== undefined && evidence !== undefined;
  const why = outcome === "unproven" ? "I found no code that bears the objection out." : reason;
  return bounded((textChars) =>
    blocks(
      safeLabelled(withdrawn ? "Withdrawn" : "The finding stands", clip(why, textChars)),
      codeAt(found ? { file, line, evidence } : finding, textChars),
    ),
  );
}

export function renderWalkthrough({ overview, groups, others }: Walkthrough): string {
  const rest = [...groups.slice(MAX_GROUPS).flatMap(({ files }) => files), ...others];
  return bounded((textChars) => {
    const names = (paths: string[]): string =>
      someOf(paths, MAX_FILES_SHOWN, (path) => safeCode(clip(path, textChars / 5)));
    const parts = groups
      .slice(0, MAX_GROUPS)
      .map(({ purpose, summary, files }, index) =>
        blocks(
          `#### ${index + 1}. ${safeInline(clip(purpose, LINE_CHARS))}`,
          safeMarkdown(clip(summary, textChars)),
          names(files),
        ),
      );
    const also = rest.length > 0 && blocks("#### Also changed", names(rest));
    return blocks("### Walkthrough", safeMarkdown(clip(overview, textChars)), ...parts, also);
  });
}

/** A suggestion replaces the lines of its thread, so an edit of any others is shown only as code. */
export function renderFix(
  { explanation, edit, proof }: Fix,
  place: ThreadPlace | undefined,
  { suggestionFence }: Capabilities,
): string {
  return bounded((textChars) => {
    const text = safeMarkdown(clip(explanation, textChars));
    const test = reproductionBlock({ proof }, textChars);
    if (!edit) return blocks(text, test);
    const { file, line, endLine, replacement } = edit;
    const isOnThread =
      place?.side === "head" && place.path === file && place.lines?.line === line && place.lines.endLine === endLine;
    const isWhole = replacement.length <= textChars && !isMasked(replacement);
    const suggestion =
      isOnThread && isWhole && suggestionFence && safeSuggestion(replacement, suggestionFence(endLine - line + 1));
    const isTested = proof?.fixVerified === true && proof.fix === undefined;
    const verdict = isTested
      ? "✅ **Tested.**"
      : `**Not tested.** ${safeInline(clip(proof?.reason ?? "", LINE_CHARS))}`;
    return blocks(
      text,
      suggestion || codeAt({ file, line, endLine, evidence: replacement }, textChars),
      proof && verdict.trim(),
      test,
    );
  });
}

function scopeOf({ source, scope }: Pick<Decision, "source" | "scope">): string {
  if (scope === undefined) return "for the whole repository";
  return `${source === "command" ? "for" : "made on"} ${safeCode(clip(scope, LINE_CHARS))}`;
}

export function decisionLink({ id, url }: Pick<Decision, "id" | "url">): string {
  return link(`decision ${safeCode(id)}`, url);
}

/** An entry of the team's memory. */
export function renderDecision(decision: Decision, isPending: boolean): string {
  const { id, text, about, author, date, url } = decision;
  return blocks(
    dotted(`**Decision \`${id}\`**`, scopeOf(decision), safeInline(author), link(safeInline(date), url)),
    safeMarkdown(text),
    about !== undefined && `In answer to: ${safeInline(clip(about, LINE_CHARS))}`,
    isPending && "It counts on other pull requests once its own is merged.",
  );
}

/** Tells people what was added to the team's memory. `address` is how a command begins. */
export function renderNoted(
  decision: Pick<Decision, "id" | "source" | "scope" | "text">,
  memoryUrl: string | undefined,
  address: string,
): string {
  const { id, source, text } = decision;
  return blocks(
    `Noted as ${link(`decision \`${id}\``, memoryUrl)}, ${scopeOf(decision)}: ${safeInline(text)}`,
    `${source === "command" ? "" : "It counts on other pull requests once this one is merged. "}\`${address} forget ${id}\` removes it.`,
  );
}
