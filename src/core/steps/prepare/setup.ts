import type { OptionName } from "../../domain/options/schema.js";
import { gateSetupOf } from "../../domain/gate.js";
import type { Setup } from "../../domain/report/schema.js";
import { digest } from "../../domain/text/digest.js";
import { VERSION } from "../../domain/version.js";
import { allowsLookUps, modelsOf } from "../../model/allowance.js";
import type { ReviewPorts, ReviewRequest } from "../../ports/review.js";

/** The options that can change what is found. Limits and ways of publishing cannot. */
const SHAPING: readonly OptionName[] = [
  "provider",
  "base_url",
  "effort",
  "structured_output",
  "depth",
  "pre_existing",
  "verify_votes",
  "min_confidence",
  "batch_tokens",
  "max_related_files",
  "max_tool_calls",
  "include",
  "exclude",
  "never_send",
  "context",
  "knowledge",
  "linter_reports",
  "language",
  "self_dismiss",
  "sandbox",
  "sandbox_image",
  "sandbox_setup",
  "allow_execution",
  "proof",
];

/** `knowledge` holds the digests of the prompts, the rules and the guidance. */
export function setupOf(request: ReviewRequest, ports: ReviewPorts, role: string, knowledge: readonly string[]): Setup {
  const { options, scripted = false, modelDeclined = false } = request;
  const models = ports.llm ? modelsOf(options) : undefined;
  return {
    version: VERSION,
    profile: digest(
      VERSION,
      knowledge,
      models,
      scripted,
      SHAPING.map((name) => options[name]),
    ),
    reviewId: options.review_id,
    model: models?.review ?? null,
    verifyModel: models?.verify ?? null,
    verifyVotes: models ? options.verify_votes : 0,
    modelDeclined,
    scripted,
    lookups: models !== undefined && allowsLookUps(options),
    role,
    configRevision: ports.trusted.revision,
    ...gateSetupOf(options),
    minConfidence: options.min_confidence,
  };
}
