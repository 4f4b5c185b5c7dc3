import { buildCodeMap } from "../../repository/code-map/index.js";
import type { ChangedFile } from "../../domain/diff/change.js";
import type { Attachment, SkillSession } from "../../guidance/index.js";
import type { Prefix } from "../../model/stage.js";
import { specOf } from "../../model/submission.js";
import type { Tool } from "../../model/tool.js";
import { showPath, untrusted } from "../../model/untrusted.js";
import type { Run } from "../prepare/prepare.js";
import type { Finding } from "../../domain/report/finding.js";
import type { Notice } from "../../domain/report/schema.js";
import { excerpt } from "../../repository/listing.js";
import { lookUpTools } from "../../repository/look-up-tools.js";
import { BatchChecks } from "../../checks/sandbox/batch-checks.js";
import { splitLines } from "../../domain/text/lines.js";
import { listFiles } from "./file-listing.js";
import { alreadySaid, description, otherFiles, section } from "./overview.js";
import { submitPlan, submitReview, submitVerdict } from "../hunt/submission.js";

/** What the model is given for one batch. */
export interface Briefing {
  files: readonly ChangedFile[];
  prefix: Prefix;
  /** For every stage that may look things up. */
  lookUps: Tool[];
  /** The look-ups, and whatever else the role allows. */
  reviewerTools: Tool[];
  skills: SkillSession;
  /** The code map's text, which says where in a planned file to read. */
  codeMap: string;
  notices: Notice[];
}

function attached({ path, text = "", note }: Attachment): string {
  const { text: listing } = excerpt(splitLines(text), 1, Infinity, Infinity);
  return [`## ${showPath(path)}${note === undefined ? "" : ` (${note})`}`, listing].join("\n").trim();
}

async function codeMapOf(run: Run, files: readonly ChangedFile[]): Promise<string> {
  const { reader, outliner, ports, selection } = run;
  const own = new Set(files.map((file) => file.path));
  const otherChanged = selection.entries.map((entry) => entry.path).filter((path) => !own.has(path));
  return (
    await buildCodeMap({ files, base: reader.base, head: reader.head, outliner, syntax: ports.syntax, otherChanged })
  ).text;
}

/** `lean` leaves out all that can be left out, for a model whose window is too small. */
export async function brief(
  run: Run,
  files: readonly ChangedFile[],
  ruleFindings: readonly Finding[] = [],
  lean = false,
  checks = new BatchChecks(run, files),
): Promise<Briefing> {
  const { options, prompts, guidance, setup } = run;
  const [taught, codeMap, listing] = await Promise.all([
    guidance.forBatch(files),
    lean || options.max_related_files === 0 ? "" : codeMapOf(run, files),
    listFiles(run, files, lean),
  ]);
  const data = [
    await description(run),
    section("The change", listing),
    ...otherFiles(run, files),
    section("Code map", codeMap),
    section("Attached files", lean ? [] : guidance.attachments.map(attached)),
    ...alreadySaid(run, files, ruleFindings),
  ];

  const skills = taught.open();
  const permitted = (tools: Tool[]): Tool[] =>
    setup.lookups ? tools.filter(({ name }) => guidance.role.tools.includes(name)) : [];
  const lookUps = permitted(lookUpTools(run.reader, run.outliner));
  const reviewerTools = [...lookUps, ...permitted([skills.tool, ...checks.tools(skills)])];
  const prefix = {
    system: prompts.render("system", { role: guidance.role.preamble, language: options.language }),
    tools:
      options.structured_output === "json"
        ? []
        : [submitPlan, submitReview, submitVerdict, ...reviewerTools].map(specOf),
    material: [taught.text, untrusted(data.filter(Boolean).join("\n\n"))].filter(Boolean).join("\n\n"),
    context: [],
  };
  return { files, prefix, lookUps, reviewerTools, skills, codeMap, notices: taught.notices };
}

export function withContext(briefing: Briefing, ...texts: string[]): Briefing {
  const { prefix } = briefing;
  return { ...briefing, prefix: { ...prefix, context: [...prefix.context, ...texts.filter(Boolean)] } };
}
