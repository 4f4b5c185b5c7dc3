// What people have said that bears on a change: its issues, their comments on it, and the team's decisions.
import { type ChangedFile, changedTexts } from "../../domain/diff/change.js";
import { clip } from "../../domain/text/lines.js";
import { decisionLine } from "../../guidance/decisions.js";
import { showPath, untrusted, withoutHiddenText } from "../../model/untrusted.js";
import type { PersonsComment } from "../../ports/review.js";
import type { Repository } from "../../repository/repository.js";
import type { Plan } from "../prepare/prepare.js";
import { section } from "./overview.js";

const MAX_ISSUE_CHARS = 3000;
const MAX_COMMENT_CHARS = 600;
const MAX_COMMENTS = 20;

/** Secrets are masked before the cut, since half of one would not be recognised. */
export async function shortened({ redactor }: Repository, text: string, limit: number): Promise<string> {
  return clip(await redactor.redact(withoutHiddenText(text)), limit);
}

/** The latest comments on these files, then those on the whole change. One on a withheld file may quote it. */
export function commentsOn({ request }: Plan, { reader }: Repository, paths: readonly string[]): PersonsComment[] {
  const { comments = [] } = request;
  const onFiles = comments.filter(({ path }) => path && paths.includes(path) && reader.withheld(path) === undefined);
  return [...comments.filter(({ path }) => path === undefined), ...onFiles].slice(-MAX_COMMENTS);
}

export async function commentLine(
  repository: Repository,
  { author, path, line, text }: PersonsComment,
): Promise<string> {
  const place = path === undefined ? "" : ` on ${showPath(path)}${line === undefined ? "" : `:${line}`}`;
  return `${author}${place}: ${await shortened(repository, text, MAX_COMMENT_CHARS)}`.replace(/\s+/g, " ");
}

export async function linkedIssues({ request }: Plan, repository: Repository): Promise<string> {
  const issues = (request.issues ?? []).map(({ number, title, body }) =>
    shortened(repository, `## Issue ${number}: ${title}\n${body}`, MAX_ISSUE_CHARS),
  );
  return section("Linked issues", await Promise.all(issues));
}

/** A part of the briefing. Where nobody has said anything it is empty, and its instruction is not paid for. */
export async function whatPeopleSaid(
  plan: Plan,
  repository: Repository,
  files: readonly ChangedFile[],
): Promise<string> {
  const paths = files.map(({ path }) => path);
  const comments = commentsOn(plan, repository, paths).map((comment) => commentLine(repository, comment));
  const data = [
    await linkedIssues(plan, repository),
    section("Comments by the people who review it", await Promise.all(comments)),
    section("The team's decisions", plan.decisionsOn(paths, changedTexts(files).join("\n")).map(decisionLine)),
  ].filter(Boolean);
  return data.length === 0 ? "" : `${untrusted(...data)}\n${plan.prompts.render("team")}`;
}
