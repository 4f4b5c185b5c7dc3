import type { ChangedFile } from "../../domain/diff/change.js";
import type { Finding } from "../../domain/report/finding.js";
import { splitLines } from "../../domain/text/lines.js";
import type { Attachment, SkillSession } from "../../guidance/index.js";
import { specOf } from "../../model/submission.js";
import type { Tool } from "../../model/tool.js";
import { showPath, untrusted, withoutHiddenText } from "../../model/untrusted.js";
import { buildCodeMap } from "../../repository/code-map/index.js";
import { excerpt } from "../../repository/listing.js";
import { lookUpTools } from "../../repository/look-up-tools.js";
import type { Repository } from "../../repository/repository.js";
import type { Plan, Prepared } from "../prepare/prepare.js";
import { listFiles } from "./file-listing.js";
import { alreadySaid, description, otherFiles, section } from "./overview.js";
import type { Briefing, Stage } from "./stage.js";
import { whatPeopleSaid } from "./team.js";

export interface Material {
  files: readonly ChangedFile[];
  ruleFindings?: readonly Finding[];
  /** Leaves out all that can be left out, for a model whose window is too small. */
  lean?: boolean;
  checkTools?: (skills: SkillSession) => Tool[];
}

function attached({ path, text = "", note }: Attachment): string {
  const { text: listing } = excerpt(splitLines(text), 1, Infinity, Infinity);
  return [`## ${showPath(path)}${note === undefined ? "" : ` (${note})`}`, listing].join("\n").trim();
}

async function codeMapOf({ selection }: Plan, repository: Repository, files: readonly ChangedFile[]): Promise<string> {
  const { reader, outliner, syntax } = repository;
  const own = new Set(files.map((file) => file.path));
  const otherChanged = selection.entries.map((entry) => entry.path).filter((path) => !own.has(path));
  return (await buildCodeMap({ files, base: reader.base, head: reader.head, outliner, syntax, otherChanged })).text;
}

function permitted({ setup, guidance }: Plan, tools: Tool[]): Tool[] {
  return setup.lookups ? tools.filter(({ name }) => guidance.role.tools.includes(name)) : [];
}

export function permittedLookUps({ plan, repository, time }: Prepared): Tool[] {
  const { knowledge } = plan.guidance;
  const tools = lookUpTools(repository.reader, repository.outliner, () => time.reasonToStop());
  return permitted(plan, knowledge ? [...tools, knowledge.tool] : tools);
}

/** `stages` are all that will share the briefing: each is sent every one's tool, so that the provider's cache holds. */
export async function brief(
  prepared: Prepared,
  stages: readonly Stage[],
  { files, ruleFindings = [], lean = false, checkTools }: Material,
): Promise<Briefing> {
  const { plan, repository, time } = prepared;
  const { options, prompts, guidance } = plan;
  const stop = await time.reasonToStop();
  if (stop) throw stop;
  const { title, body } = repository.pr.change;
  const [taught, codeMap, listing, design] = await Promise.all([
    guidance.forBatch(files),
    lean || options.max_related_files === 0 ? "" : codeMapOf(plan, repository, files),
    listFiles(repository, files, lean),
    lean ? undefined : guidance.knowledge?.bearingOn(`${title}\n${withoutHiddenText(body)}`, files),
  ]);
  const data = [
    await description(plan, repository),
    section("The change", listing),
    ...otherFiles(plan, files),
    section("Code map", codeMap),
    section("Attached files", lean ? [] : guidance.attachments.map(attached)),
    ...alreadySaid(plan, files, ruleFindings),
  ];

  const people = lean ? "" : await whatPeopleSaid(plan, repository, files);
  const designed = design?.text ? `${prompts.render("design-documents")}\n${untrusted(design.text)}` : "";

  const skills = taught.open();
  const lookUps = permittedLookUps(prepared);
  const reviewerTools = [...lookUps, ...permitted(plan, [skills.tool, ...(checkTools?.(skills) ?? [])])];
  const prefix = {
    system: prompts.render("system", { role: guidance.role.preamble, language: options.language }),
    tools:
      options.structured_output === "json" ? [] : [...stages.map(({ submit }) => submit), ...reviewerTools].map(specOf),
    material: [taught.text, designed, untrusted(...data), people].filter(Boolean).join("\n\n"),
    context: [],
  };
  const applied = { guidelines: taught.guidelines, designDocuments: design?.paths ?? [] };
  const notices = [...taught.notices, ...(design?.notices ?? [])];
  return { files, prefix, lookUps, reviewerTools, skills, codeMap, applied, notices };
}
