// What every response to a person's comment starts from.
import { InquestError } from "../../domain/errors.js";
import type { Finding } from "../../domain/report/finding.js";
import { specOf } from "../../model/submission.js";
import { showPath } from "../../model/untrusted.js";
import type { ThreadPlace } from "../../ports/forge.js";
import type { ReviewPorts, ReviewRequest } from "../../ports/review.js";
import { excerpt } from "../../repository/listing.js";
import { section } from "../brief/overview.js";
import type { Briefing, Stage } from "../brief/stage.js";
import { shortened } from "../brief/team.js";
import type { Batch } from "../prepare/batches.js";
import { prepare, type Prepared } from "../prepare/prepare.js";
import { briefOn } from "../schedule/stages.js";

export interface Post {
  author: string;
  body: string;
}

/** A comment that is meant for Inquest, and the thread that it is in. */
export interface Remark extends Post {
  /** For one of our threads. */
  finding?: Finding;
  place?: ThreadPlace;
  /** What was said before it, oldest first. */
  thread: Post[];
}

/** A remark, and the change that it is about. */
export interface Responding extends Required<Prepared> {
  ports: ReviewPorts;
  remark: Remark;
  /** The thread is on a file that the model may not see, so `remark` holds nothing of it. */
  withheld: boolean;
}

const MAX_POST_CHARS = 4000;
const MAX_POSTS = 30;
const MAX_LINES_CHARS = 6000;

export async function prepareResponse(request: ReviewRequest, ports: ReviewPorts, given: Remark): Promise<Responding> {
  const prior = request.prior && { ...request.prior, reviewedPatches: [] };
  const { model, ...prepared } = await prepare({ ...request, prior }, { ...ports, store: undefined });
  if (!model) {
    throw new InquestError(
      "API_KEY_MISSING",
      "an answer needs a model, and no key was given.",
      "Set the api_key input.",
    );
  }
  const finding = prepared.plan.earlier.find(({ id }) => id === given.finding?.id) ?? given.finding;
  // A thread about a withheld file quotes it, as may an answer that was given before the file was withheld.
  const withheld = [given.finding?.file, finding?.file, given.place?.path].some(
    (path) => path !== undefined && prepared.repository.reader.withheld(path) !== undefined,
  );
  const remark = withheld ? { author: given.author, body: given.body, thread: [] } : { ...given, finding };
  return { ...prepared, model, ports, remark, withheld };
}

/** The briefing on the batch that the remark is about. */
export function briefingFor(responding: Responding): Promise<Briefing> {
  const { batches } = responding.plan;
  const { finding, place, body } = responding.remark;
  const holding = (wanted: (path: string) => boolean): Batch | undefined =>
    batches.find(({ files }) => files.some(({ path }) => wanted(path)));
  const batch = holding((path) => path === (finding?.file ?? place?.path)) ?? holding((path) => body.includes(path));
  return briefOn(responding, (batch ?? batches[0])?.files ?? []);
}

/** The briefing for a stage that is none of a batch's own. */
export function forStage(briefing: Briefing, { submit }: Stage): Briefing {
  const { prefix, lookUps } = briefing;
  return {
    ...briefing,
    prefix: { ...prefix, tools: prefix.tools.length === 0 ? [] : [submit, ...lookUps].map(specOf) },
  };
}

/** The thread and, under `heading`, the remark itself. */
export async function threadText({ repository, remark }: Responding, heading: string): Promise<string> {
  const text = async ({ author, body }: Post): Promise<string> =>
    `${author}: ${await shortened(repository, body, MAX_POST_CHARS)}`;
  const posts = await Promise.all(remark.thread.slice(-MAX_POSTS).map(text));
  return [section("The thread so far", posts), section(heading, await text(remark))].filter(Boolean).join("\n\n");
}

/** The lines that the thread is on, as they are now. */
export async function placeText({ repository }: Responding, place: ThreadPlace | undefined): Promise<string> {
  if (!place) return "";
  const { path, side, lines } = place;
  const { lines: code } = await repository.documents.open(path, side);
  const listing = lines ? excerpt(code, lines.line, lines.endLine, MAX_LINES_CHARS).text : "";
  return section("The thread is on", `${showPath(path)}${side === "base" ? " (removed)" : ""}\n${listing}`.trim());
}
