// The format of alibaba/aacr-bench: a list of pull requests, each with its review comments.
import { z } from "zod/v3";
import { InquestError } from "../core/domain/errors.js";
import type { Case, Label } from "./case.js";
import { parseJson } from "./files.js";

const PULL_URL = /^https?:\/\/[^/]+\/([\w-]+\/(?!\.\.?\/)[\w.-]+)\/pull\/(\d+)\/?$/;
const CONTEXT = { "diff level": "diff", "file level": "file", "repo level": "repository" } as const;

const word = z.string().trim().toLowerCase();
const commit = word.regex(/^[0-9a-f]{7,64}$/, "Expected a commit's hash");
const line = z.number().int().min(1);

const commentSchema = z
  .object({
    note: z.string(),
    path: z.string().min(1),
    side: word.pipe(z.enum(["left", "right"])),
    from_line: line,
    to_line: line,
    category: z.string().trim(),
    context: word.pipe(z.enum(["diff level", "file level", "repo level"])),
  })
  .transform((comment): Label => ({
    file: comment.path,
    side: comment.side === "left" ? "base" : "head",
    line: Math.min(comment.from_line, comment.to_line),
    endLine: Math.max(comment.from_line, comment.to_line),
    category: comment.category,
    context: CONTEXT[comment.context],
    note: comment.note,
  }));

const samplesSchema = z.array(
  z.object({
    githubPrUrl: z.string().trim().regex(PULL_URL, "Expected the address of a pull request"),
    source_commit: commit,
    target_commit: commit,
    comments: z.array(commentSchema),
  }),
);

export type Samples = z.infer<typeof samplesSchema>;

/** The change is `git diff base...head` in a clone of `repository`. */
export interface AacrCase extends Case {
  repository: string;
  base: string;
  head: string;
}

export function parseSamples(text: string, path: string): Samples {
  return parseJson(text, samplesSchema, ([cause = ""]) => {
    const problem = `${path} is not in AACR-Bench's format (${cause}).`;
    return new InquestError("CORPUS_INVALID", problem, "See docs/evaluation.md.");
  });
}

/** Entries for the same commits of a pull request are one case. Other commits of it have their range in the id. */
export function aacrCases(positive: Samples, negative: Samples): AacrCase[] {
  const cases = new Map<string, AacrCase>();
  const add = (samples: Samples, list: "accepted" | "rejected"): void => {
    for (const { githubPrUrl, source_commit: base, target_commit: head, comments } of samples) {
      const [, repository = "", number = ""] = PULL_URL.exec(githubPrUrl) ?? [];
      const pull = `${repository}#${number}`;
      const key = `${pull} ${base} ${head}`;
      const taken = [...cases.values()].some(({ id }) => id === pull);
      const id = taken ? `${pull}@${base.slice(0, 7)}...${head.slice(0, 7)}` : pull;
      const known = cases.get(key) ?? { id, repository, base, head, accepted: [], rejected: [] };
      known[list].push(...comments);
      cases.set(key, known);
    }
  };
  add(positive, "accepted");
  add(negative, "rejected");
  return [...cases.values()];
}
