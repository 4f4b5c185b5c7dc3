import { z } from "zod/v3";
import { type BatchResult, batchResultSchema } from "../../domain/report/analysis.js";
import { digest } from "../../domain/text/digest.js";
import { runTool } from "../../model/tool-calls.js";
import type { BatchKey, ReviewStore } from "../../ports/store.js";
import type { Repository } from "../../repository/repository.js";
import type { CachedBriefing, StepsResult } from "../brief/stage.js";
import type { Plan } from "../prepare/prepare.js";

const FAILURES = /^(PLAN_FAILED|HUNT_INCOMPLETE|PROOF_INCOMPLETE|SANDBOX_\w+)$/;

const entrySchema = z.object({
  version: z.literal(1),
  result: batchResultSchema,
  /** Of a result with a proof, which rests on every file of both sides. */
  trees: z.string().optional(),
  files: z.array(z.object({ path: z.string(), digest: z.string() })),
  lookUps: z.array(z.object({ tool: z.string(), input: z.unknown(), digest: z.string() })),
});

/** The stored results of earlier runs. One is reused only if every file and look-up behind it reads the same today. */
export class ResultCache {
  constructor(
    private readonly plan: Pick<Plan, "options" | "setup" | "earlier" | "selection">,
    private readonly repository: Repository,
    private readonly store?: ReviewStore,
  ) {}

  /** `input` is whatever else shapes the result. */
  async read(briefing: CachedBriefing, input: unknown): Promise<BatchResult | undefined> {
    if (!this.plan.options.cache) return undefined;
    const { data: entry } = entrySchema.safeParse(await this.store?.readBatch(this.keyOf(briefing, input)));
    if (!entry || (entry.trees !== undefined && entry.trees !== this.treesDigest())) return undefined;
    for (const file of entry.files) if ((await this.fileDigest(file.path)) !== file.digest) return undefined;
    for (const lookUp of entry.lookUps) {
      const tool = briefing.lookUps.find(({ name }) => name === lookUp.tool);
      if (!tool || digest(await runTool(tool, lookUp.input)) !== lookUp.digest) return undefined;
    }
    return entry.result;
  }

  async save(briefing: CachedBriefing, input: unknown, result: BatchResult, consulted: StepsResult): Promise<void> {
    const { store } = this;
    const findings = [...result.findings, ...result.dropped.flatMap(({ finding }) => finding ?? [])];
    const votes = findings.flatMap((finding) => finding.votes);
    const hadFailure =
      votes.some(({ outcome }) => outcome === "failed") || result.notices.some(({ code }) => FAILURES.test(code));
    // A failed plan, round, proof or vote deserves another try.
    if (!store || hadFailure || result.unreviewed.length > 0) return;
    const hasProof = findings.some(({ proof }) => proof);
    const trees = hasProof ? this.treesDigest() : undefined;
    if (hasProof && trees === undefined) return;
    const paths = new Set([
      ...briefing.files.map((file) => file.path),
      ...(consulted.paths ?? []),
      ...result.findings.map(({ file }) => file),
      ...votes.flatMap(({ file }) => file ?? []),
    ]);
    const entry: z.infer<typeof entrySchema> = {
      version: 1,
      result,
      trees,
      files: await Promise.all([...paths].map(async (path) => ({ path, digest: await this.fileDigest(path) }))),
      lookUps: consulted.lookUps
        .filter(({ tool }) => briefing.lookUps.some(({ name }) => name === tool))
        .map(({ tool, input, outcome }) => ({ tool, input, digest: digest(outcome) })),
    };
    await store.saveBatch(this.keyOf(briefing, input), await this.repository.redactor.redactDeep(entry));
  }

  /** Earlier findings are part of the input, since a result leaves out what they already say. */
  private keyOf({ prefix }: CachedBriefing, input: unknown): BatchKey {
    const { setup, earlier } = this.plan;
    return {
      profile: setup.profile,
      inputDigest: digest(
        prefix.material,
        input,
        earlier.map(({ id, state }) => [id, state]),
      ),
    };
  }

  /** A base commit and the patches on it name both trees. Without a commit, nothing does. */
  private treesDigest(): string | undefined {
    const { base, head } = this.repository.pr;
    const patches = this.plan.selection.entries.map(({ patchDigest }) => patchDigest);
    return base.revision === undefined ? undefined : digest(base.revision, head.revision, patches);
  }

  private async fileDigest(path: string): Promise<string> {
    return digest(await this.repository.reader.head.read(path));
  }
}
