import { z } from "zod/v3";
import { submissionOf } from "../../model/submission.js";
import { showPath } from "../../model/untrusted.js";
import { collapsePaths } from "../../repository/listing.js";
import { permittedLookUps } from "../brief/briefing.js";
import { listChanges } from "../brief/file-listing.js";
import { description, section } from "../brief/overview.js";
import { ask, ownBriefing, type Stage } from "../brief/stage.js";
import { linkedIssues, shortened } from "../brief/team.js";
import { prose } from "../hunt/drafts.js";
import { pathMeant } from "../hunt/ground.js";
import { riskOf } from "../prepare/risk.js";
import { tokensOf } from "../prepare/split.js";
import type { Responding } from "./remark.js";
import type { Walkthrough } from "../../domain/response.js";

const MAX_NAMED_FILES = 200;
const MAX_REQUEST_CHARS = 1000;

const submitted = z.object({
  overview: prose(1200),
  groups: z.array(z.object({ purpose: prose(120), summary: prose(1000), files: z.array(z.string()) })),
});

const walkthroughStage: Stage<z.infer<typeof submitted>> = {
  name: "describe",
  prompt: "walkthrough",
  submit: submissionOf("submit_walkthrough", "Finish a walkthrough.", submitted),
  model: "review",
  tools: { from: "lookUps", share: 1 / 2 },
  outputShare: 1 / 2,
};

/** The changed lines of as many files as one batch has room for, riskiest first. The other files are only named. */
async function changeText({ plan, repository }: Responding): Promise<string[]> {
  const parts = plan.batches.flatMap(({ files }) => files.map((file) => ({ file, risk: riskOf(file) })));
  let room = plan.options.batch_tokens;
  const listings: string[] = [];
  const named = new Set(plan.selection.entries.map(({ path }) => path));
  for (const { file } of parts.sort((a, b) => b.risk - a.risk)) {
    const tokens = tokensOf([file]);
    if (tokens > room) continue;
    room -= tokens;
    named.delete(file.path);
    listings.push(await listChanges(repository, file));
  }
  return [
    section("The changed lines", listings.join("\n\n")),
    section("Also changed", collapsePaths([...named].map(showPath), MAX_NAMED_FILES)),
  ];
}

/** The change in groups by purpose, in reading order. Every changed file is in one group or among `others`. */
export async function describeChange(responding: Responding): Promise<Walkthrough> {
  const { plan, repository, model, remark } = responding;
  const data = [
    await description(plan, repository),
    await linkedIssues(plan, repository),
    ...(await changeText(responding)),
    section("What the reader asked for", await shortened(repository, remark.body, MAX_REQUEST_CHARS)),
  ];
  const briefing = ownBriefing(model, walkthroughStage, "walkthrough-system", data, permittedLookUps(responding));
  const outcome = await ask(model, briefing, walkthroughStage, { label: "walkthrough" });
  if (outcome.kind === "failed") throw outcome.error;

  const left = new Set(plan.selection.entries.map(({ path }) => path));
  const filesAt = (typed: string): string[] =>
    typed.endsWith("/") ? [...left].filter((path) => path.startsWith(typed)) : [pathMeant(typed, repository.documents)];
  const groups = outcome.value.groups
    .map((group) => ({ ...group, files: group.files.flatMap(filesAt).filter((path) => left.delete(path)) }))
    .filter(({ files }) => files.length > 0);
  return { overview: outcome.value.overview, groups, others: [...left] };
}
