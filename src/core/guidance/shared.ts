// The skills and guidelines that come with `extends`, from the repositories of the shared files.
import type { Notice } from "../domain/report/schema.js";
import type { Inherited, ReviewRequest } from "../ports/review.js";
import { type Guideline, readGuidelines } from "./guidelines.js";
import { noticesFrom, type Source, trustedSource } from "./source.js";

const NO_CHANGE = { title: "", body: "", files: [] };

export interface SharedGuidance {
  /** For their skills, nearest first. */
  sources: { repository: string; source: Source }[];
  guidelines: Guideline[];
  /** The files among them that the `guidelines` option names. */
  named: string[];
  notices: Notice[];
}

export async function readSharedGuidance(
  inherited: Inherited | undefined,
  request: ReviewRequest,
): Promise<SharedGuidance> {
  const shared: SharedGuidance = { sources: [], guidelines: [], named: [], notices: [...(inherited?.notices ?? [])] };
  for (const { repository, tree, guidelines } of inherited?.sources ?? []) {
    const source = await trustedSource({ trusted: tree, base: tree, change: NO_CHANGE, request });
    const written = await readGuidelines(source, guidelines);
    // A folder's own guidelines are about that repository's code.
    const general = written.guidelines.filter(({ scope }) => scope === "");
    shared.named.push(...written.named);
    shared.sources.push({ repository, source });
    shared.guidelines.unshift(...general.map((each) => ({ ...each, path: `${repository}:${each.path}` })));
    shared.notices.push(...noticesFrom(repository, [...source.notices, ...written.notices]));
  }
  return shared;
}
