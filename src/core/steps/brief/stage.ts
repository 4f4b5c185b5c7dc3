import type { ChangedFile } from "../../domain/diff/change.js";
import { InquestError } from "../../domain/errors.js";
import type { Options } from "../../domain/options/schema.js";
import type { BatchResult } from "../../domain/report/analysis.js";
import type { Notice } from "../../domain/report/schema.js";
import type { SkillSession } from "../../guidance/session.js";
import type { Models } from "../../model/allowance.js";
import type { Amount } from "../../model/budget.js";
import type { ModelAccess } from "../../model/gateway.js";
import { type Prefix, runStage, type StageOutcome } from "../../model/stage.js";
import { specOf, type Submission } from "../../model/submission.js";
import type { LookUp } from "../../model/tool-calls.js";
import type { Tool } from "../../model/tool.js";
import { untrusted } from "../../model/untrusted.js";

/** One kind of conversation with the model about a briefing. */
export interface Stage<T = unknown> {
  /** Its name in reports and in the audit record. */
  name: string;
  /** The file in prompts/ that holds its instruction. */
  prompt: string;
  submit: Submission<T>;
  model: keyof Models;
  /** Which of the briefing's tools it may call, and its share of `max_tool_calls`. */
  tools?: { from: "lookUps" | "reviewerTools"; share: number };
  /** Its share of `max_output_tokens`. */
  outputShare: number;
  /** What it is expected to need for an ordinary batch, beside the briefing. The output allows for thinking. */
  forecast?: { calls(options: Options): number; inputTokens: number; outputTokens: number };
}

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
  /** The team's files that the briefing draws on. */
  applied: Pick<BatchResult, "guidelines" | "designDocuments">;
  notices: Notice[];
}

export function withContext(briefing: Briefing, ...texts: string[]): Briefing {
  const { prefix } = briefing;
  return { ...briefing, prefix: { ...prefix, context: [...prefix.context, ...texts.filter(Boolean)] } };
}

/** `values` fill in the stage's prompt, and `keep` is the budget to leave for the stages that follow. */
export function ask<T>(
  { gateway, prompts, options }: ModelAccess,
  briefing: Pick<Briefing, "prefix"> & Partial<Briefing>,
  { name, prompt, submit, model, tools, outputShare }: Stage<T>,
  { label, values, keep }: { label: string; values?: Record<string, string | number>; keep?: Amount },
): Promise<StageOutcome<T>> {
  return runStage(gateway, briefing.prefix, {
    stage: name,
    label,
    model: gateway.models[model],
    instruction: prompts.render(prompt, values),
    submit,
    maxOutputTokens: Math.ceil(options.max_output_tokens * outputShare),
    tools: tools && briefing[tools.from],
    maxToolCalls: Math.ceil(options.max_tool_calls * (tools?.share ?? 0)),
    keep,
  });
}

/** For a stage that shares no batch's briefing. `system` names a file in prompts/, and `data` is what it is shown. */
export function ownBriefing(
  { options, prompts }: ModelAccess,
  { submit }: Stage,
  system: string,
  data: readonly string[],
  lookUps: Tool[] = [],
): CachedBriefing {
  const prefix = {
    system: prompts.render(system, { language: options.language }),
    tools: options.structured_output === "json" ? [] : [submit, ...lookUps].map(specOf),
    material: untrusted(...data),
    context: [],
  };
  return { files: [], prefix, lookUps };
}

/** What some steps made of a briefing, and what the model read beside it. */
export interface StepsResult {
  parts: Partial<BatchResult>[];
  /** The related files that were added to the briefing. */
  paths?: string[];
  lookUps: LookUp[];
  /** Set when the batch was not reviewed to its end. */
  error?: InquestError;
}

export type CachedBriefing = Pick<Briefing, "files" | "prefix" | "lookUps">;
