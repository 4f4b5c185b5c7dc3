import { z } from "zod/v3";
import type { ChangedFile } from "../domain/diff/change.js";
import { toInquestError } from "../domain/errors.js";
import type { Notice } from "../domain/report/schema.js";
import { chunksOf } from "../domain/text/group.js";
import { plural } from "../domain/text/lines.js";
import { submissionOf } from "../model/submission.js";
import { listChanges } from "./brief/file-listing.js";
import { ask, ownBriefing, type Stage } from "./brief/stage.js";
import { pathMeant } from "./hunt/ground.js";
import { ownBatches, type Prepared } from "./prepare/prepare.js";

/** One call takes in this many batches, so that it can see code move between them and still fits a small model. */
const BATCHES_PER_CALL = 3;

const triageStage: Stage<{ mechanical: string[] }> = {
  name: "triage",
  prompt: "triage",
  submit: submissionOf("submit_triage", "Finish a triage.", z.object({ mechanical: z.array(z.string()) })),
  model: "triage",
  outputShare: 1 / 4,
};

export interface Triaged {
  mechanical: ReadonlySet<ChangedFile>;
  notices: Notice[];
}

/** With `triage_model`, names the files that it may review itself. After a failure, the main model reviews them. */
export async function triage({ plan, repository, model }: Prepared): Promise<Triaged> {
  const triaged = { mechanical: new Set<ChangedFile>(), notices: [] as Notice[] };
  if (!model || plan.options.triage_model === undefined) return triaged;
  for (const batches of chunksOf(ownBatches(plan), BATCHES_PER_CALL)) {
    const files = batches.flatMap((batch) => batch.files);
    try {
      const listings = await Promise.all(files.map((file) => listChanges(repository, file)));
      const briefing = ownBriefing(model, triageStage, "triage-system", listings);
      const outcome = await ask(model, briefing, triageStage, { label: plural(files.length, "file") });
      if (outcome.kind === "failed") throw outcome.error;
      const named = new Set(outcome.value.mechanical.map((path) => pathMeant(path, repository.documents)));
      for (const file of files) if (named.has(file.path)) triaged.mechanical.add(file);
    } catch (error) {
      const message = `Triage failed, so the main model reviewed what was left. ${toInquestError(error).message}`;
      return { ...triaged, notices: [{ code: "TRIAGE_FAILED", level: "warning", message }] };
    }
  }
  return triaged;
}
