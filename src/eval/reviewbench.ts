// What GitHub's ReviewBench gives a reviewer, and what it takes back.
import { z } from "zod/v3";
import { InquestError } from "../core/domain/errors.js";
import type { PrContext } from "../core/ports/repository.js";
import { partsOf } from "../core/render/finding-wording.js";
import type { Finding } from "../core/domain/report/finding.js";
import { splitLines } from "../core/domain/text/lines.js";
import { parseJson } from "./files.js";

const pullSchema = z.object({
  repo: z.string().min(1),
  pr_number: z.coerce.number().int().min(1),
  title: z.string().nullish(),
  body: z.string().nullish(),
});

export type Pull = z.infer<typeof pullSchema>;

export interface BenchFinding {
  file: string;
  start_line: number;
  end_line: number;
  message: string;
  producer: string;
}

export function parsePull(text: string): Pull {
  const fix = "It names a JSON file with repo and pr_number, and optionally title and body.";
  return parseJson(text, pullSchema, (causes) => {
    const problem = `RB_PR_JSON does not describe a pull request (${causes.join("; ")}).`;
    return new InquestError("INPUT_UNREADABLE", problem, fix);
  });
}

/** Removed code is placed at the line that now follows it. A file that is gone has no line at the head. */
async function headLinesOf(finding: Finding, { change, head }: PrContext): Promise<[number, number] | undefined> {
  if (finding.side === "head") return [finding.line, finding.endLine];
  const file = change.files.find(({ path }) => path === finding.file);
  const removed = file?.hunks
    .flatMap(({ lines }) => lines)
    .find(({ kind, oldLine }) => kind === "removed" && oldLine >= finding.line);
  if (!removed || file?.status === "deleted") return undefined;
  const content = await head.read(finding.file);
  const last = content.kind === "text" ? splitLines(content.text).length : Infinity;
  const line = Math.max(1, Math.min(removed.newLine, last));
  return [line, line];
}

export async function benchFindingOf(
  finding: Finding,
  pr: PrContext,
  producer: string,
): Promise<BenchFinding | undefined> {
  const lines = await headLinesOf(finding, pr);
  const message = [finding.title, ...partsOf(finding).map(({ label, text }) => `${label}: ${text}`)].join("\n\n");
  return lines && { file: finding.file, start_line: lines[0], end_line: lines[1], message, producer };
}
