import type { Place } from "../../repository/place.js";
import { type Side, textsOn } from "../../domain/diff/change.js";
import type { Dropped, Finding } from "../../domain/report/finding.js";
import { isMasked } from "../../model/redact/redactor.js";
import type { Document, Documents } from "../../repository/documents.js";
import { findQuote, placeOf, type Places, type QuoteMatch } from "../../repository/place.js";
import { readingsOf, squash } from "../../repository/quote.js";
import { tidyPath } from "../../repository/reader.js";
import type { Draft } from "./drafts.js";
import { completeReplacement, originalAt } from "./replacement.js";
import type { Review } from "./submission.js";

type Grounding =
  | { kind: "grounded"; finding: Finding }
  /** `unplaced` has a true quote, which stands in several files other than the one that it names. */
  | { kind: "dropped" | "unplaced"; dropped: Dropped };

interface Found extends QuoteMatch {
  path: string;
  side: Side;
  document: Document;
}

/** A line by which a model says that it left lines out of its quote. */
const ELLIPSIS_LINE = /^[ \t]*(?:\/\/|#)?[ \t]*(?:\.\.\.|…)[ \t]*$/m;

/** The file that a model means, which it may have written with a diff's prefix, in quotes or by its old name. */
export function pathMeant(typed: string, documents: Documents): string {
  const files = [...documents.changed.values()];
  const forms = [typed, tidyPath(typed), tidyPath(typed).replace(/^([ab])?\/|:\d+(-\d+)?$/g, "")];
  for (const form of forms) {
    const file =
      documents.changed.get(form) ??
      files.find(({ path, previousPath }) => previousPath === form || JSON.stringify(path) === form);
    if (file) return file.path;
  }
  return tidyPath(typed);
}

/** Where a file holds the quote. Of a quote with gaps it must hold every part, and the nearest part is the place. */
async function findIn(documents: Documents, path: string, { evidence, line }: Draft): Promise<Found | undefined> {
  const file = documents.changed.get(path);
  const sides: Side[] = file && file.deletions > 0 ? ["head", "base"] : ["head"];
  const opened = await Promise.all(sides.map(async (side) => ({ side, document: await documents.open(path, side) })));
  // The sort is stable, so code that is still there wins a tie with code that was removed.
  const nearest = (found: Found[]): Found | undefined => found.sort((a, b) => a.distance - b.distance)[0];
  const find = (quote: string): Found | undefined =>
    nearest(
      opened.flatMap(({ side, document }) => {
        const match = findQuote(document, file, side, quote, line);
        return match ? { path, side, document, ...match } : [];
      }),
    );
  const whole = find(evidence);
  if (whole || !ELLIPSIS_LINE.test(evidence)) return whole;
  const parts = evidence.split(ELLIPSIS_LINE).filter((part) => readingsOf(part).length > 0);
  const found = parts.flatMap((part) => find(part) ?? []);
  // No reading is of the whole quote, so no replacement can be offered.
  return found.length === parts.length ? nearest(found.map((part) => ({ ...part, reading: "" }))) : undefined;
}

/**
 * Sets a finding's place from its quote. The model's line only chooses among repeats. `shown` are the changed files
 * that the model saw, among which it may have named the wrong one.
 */
async function ground(draft: Draft, places: Places, shown: readonly string[]): Promise<Grounding> {
  const { documents } = places;
  const { file, evidence, title, ...claim } = draft;
  const named = pathMeant(file, documents);
  const dropped = (reason: string): Dropped => ({ cause: "ungrounded", reason, title, file: named, evidence });
  const drop = (reason: string): Grounding => ({ kind: "dropped", dropped: dropped(reason) });
  if (isMasked(evidence)) return drop("Its quote holds masked text, which is no evidence.");
  if (readingsOf(evidence).length === 0) return drop("Its quote is too short to be evidence.");

  const own = await findIn(documents, named, draft);
  const others = own ? [] : shown.filter((path) => documents.changed.has(named) || path.endsWith(`/${named}`));
  const elsewhere = await Promise.all(others.map((path) => findIn(documents, path, draft)));
  const [best, second] = [own, ...elsewhere].filter((found) => found !== undefined);
  if (!best) return drop("Its quote does not occur in the file that it names.");
  if (second) return { kind: "unplaced", dropped: dropped("Its quote is not in that file, but in several others.") };

  const place = await placeOf(places, best.path, best.side, best.document, best.span);
  const preExisting = claim.preExisting && (await mayBeOlder(place, places)) ? true : undefined;
  const common = { ...place, title, preExisting, source: "model" as const, state: "open" as const, votes: [] };
  if (claim.kind === "architectural") return { kind: "grounded", finding: { ...claim, ...common } };
  return { kind: "grounded", finding: { ...claim, ...common, replacement: replacementAt(best, draft) } };
}

/** `lost` are the findings that may well be true, and could not be read or placed. `dropped` quote nothing that exists. */
export async function groundAll(
  review: Review | undefined,
  places: Places,
  shown: readonly string[],
  foundBy: Finding["foundBy"],
): Promise<{ candidates: Finding[]; lost: Dropped[]; dropped: Dropped[] }> {
  const groundings = await Promise.all((review?.drafts ?? []).map((draft) => ground(draft, places, shown)));
  const malformed = (review?.unread ?? []).map(({ title = "(untitled)", file, reason }): Dropped => ({
    cause: "malformed",
    reason,
    title,
    file,
  }));
  return {
    candidates: groundings.flatMap((each) => (each.kind === "grounded" ? { ...each.finding, foundBy } : [])),
    lost: [...malformed, ...groundings.flatMap((each) => (each.kind === "unplaced" ? each.dropped : []))],
    dropped: groundings.flatMap((each) => (each.kind === "dropped" ? each.dropped : [])),
  };
}

/** A defect in a file or function that is new cannot be older than the change, unless its code was moved there. */
async function mayBeOlder({ file, declaration, evidence }: Place, { documents, outliner }: Places): Promise<boolean> {
  const { text = "" } = await documents.open(file, "base");
  const declared = await outliner.outline(file, text);
  if (text !== "" && (declaration === undefined || declared.some(({ name }) => name === declaration))) return true;
  return [...documents.changed.values()].some(({ hunks }) =>
    squash(textsOn("base", hunks).join("")).includes(squash(evidence)),
  );
}

function replacementAt({ side, document, span, reading }: Found, draft: Draft): string | undefined {
  if (draft.kind !== "general" || !draft.replacement || side !== "head") return undefined;
  // Replacing the first line would take the mark with it.
  if (span.line === 1 && document.byteOrderMark) return undefined;
  const proposal = { replacement: draft.replacement, quote: draft.evidence, reading };
  return completeReplacement(proposal, originalAt(document, span));
}
