import { existsSync } from "node:fs";
import { join } from "node:path";
import { bundledFiles } from "../../adapters/assets/index.js";
import { type Fixture, fixtureNames, loadFixture } from "../../adapters/fixture/fixture.js";
import { submitReview } from "../../core/steps/hunt/submission.js";
import { InquestError } from "../../core/domain/errors.js";
import { aacrCases, parseSamples } from "../aacr.js";
import type { Case, Label } from "../case.js";
import { digest } from "../../core/domain/text/digest.js";
import { readInput } from "../../adapters/files/input.js";
import { openSource, type Source } from "../../shell/cli/source.js";

/** A case, and the way to its code. */
export interface Entry extends Case {
  /** Changes when the code does. */
  revision: string;
  /** The folder that must be there. */
  clone?: string;
  open(signal: AbortSignal): Promise<Source>;
}

/** The findings that a fixture's script has refuted are its wrong comments. */
function rejectedIn({ answers }: Fixture): Label[] {
  return (submitReview.read(answers.review, undefined).value?.drafts ?? []).flatMap((draft) => {
    if (!(answers.refute[draft.title] as { refuted?: boolean } | undefined)?.refuted) return [];
    const [category, claim] =
      draft.kind === "general" ? [draft.category, draft.description] : [draft.type, draft.rootCause];
    const { file, line, evidence, title } = draft;
    const endLine = line + evidence.trim().split("\n").length - 1;
    return { file, side: "head", line, endLine, category, note: `${title}\n${claim}` };
  });
}

export function fixtureEntries(): Entry[] {
  const files = bundledFiles();
  return fixtureNames(files).map((id) => {
    const fixture = loadFixture(id, files);
    return {
      id,
      accepted: fixture.expected.flatMap(({ file, line, endLine, category, context, note, warning, source }) =>
        warning || source === "check" ? [] : { file, side: "head", line, endLine, category, context, note },
      ),
      rejected: rejectedIn(fixture),
      revision: digest(Object.entries(files).filter(([path]) => path.startsWith(`fixtures/${id}/`))),
      open: (signal) => openSource({ repo: ".", fixture: id }, undefined, signal),
    };
  });
}

export async function aacrEntries(dir: string, repos: string): Promise<Entry[]> {
  const [positive, negative] = [join(dir, "positive_samples.json"), join(dir, "negative_samples.json")];
  const cases = aacrCases(
    parseSamples(await readInput(positive), positive),
    existsSync(negative) ? parseSamples(await readInput(negative), negative) : [],
  );
  if (cases.length === 0) throw new InquestError("CORPUS_INVALID", `${positive} holds no case.`, "Check --aacr.");
  return cases.map(({ repository, base, head, ...labelled }) => {
    const clone = join(repos, repository);
    // The checkout may be from after the fix, so the guidelines come from the base.
    const open: Entry["open"] = (signal) => openSource({ repo: clone, base, head }, base, signal);
    return { ...labelled, revision: `${base}...${head}`, clone, open };
  });
}

/** Before any money is spent. */
export function checkClones(entries: readonly Pick<Entry, "clone">[], choosingFlag: string): void {
  const missing = new Set(entries.flatMap(({ clone }) => (clone === undefined || existsSync(clone) ? [] : clone)));
  if (missing.size === 0) return;
  throw new InquestError(
    "CORPUS_INVALID",
    `there is no clone at ${[...missing].slice(0, 5).join(", ")}${missing.size > 5 ? ` or ${missing.size - 5} more places` : ""}.`,
    `Clone each repository to OWNER/NAME under --repos, or choose others with ${choosingFlag}.`,
  );
}
