import { z } from "zod/v3";
import { type BatchResult, batchResultSchema } from "../../domain/report/analysis.js";
import { type LookUp, runTool } from "../../model/tool-calls.js";
import type { Run } from "../prepare/prepare.js";
import type { BatchKey } from "../../ports/store.js";
import { digest } from "../../domain/text/digest.js";
import type { Briefing } from "../brief/briefing.js";

/** What the model read beside its briefing. */
export interface Consulted {
  paths: string[];
  lookUps: LookUp[];
}

const entrySchema = z.object({
  version: z.literal(1),
  result: batchResultSchema,
  files: z.array(z.object({ path: z.string(), digest: z.string() })),
  lookUps: z.array(z.object({ tool: z.string(), input: z.unknown(), digest: z.string() })),
});

/** Earlier findings are part of the input, since a result leaves out what they already say. */
function keyOf({ setup, earlier }: Run, { prefix }: Briefing): BatchKey {
  return {
    profile: setup.profile,
    inputDigest: digest(
      prefix.material,
      earlier.map(({ id, state }) => [id, state]),
    ),
  };
}

async function fileDigest(run: Run, path: string): Promise<string> {
  return digest(await run.reader.head.read(path));
}

/** The stored result of the same batch, provided that every file and look-up behind it would read the same today. */
export async function cachedResult(run: Run, briefing: Briefing): Promise<BatchResult | undefined> {
  if (!run.options.cache) return undefined;
  const { data: entry } = entrySchema.safeParse(await run.ports.store?.readBatch(keyOf(run, briefing)));
  if (!entry) return undefined;
  for (const file of entry.files) if ((await fileDigest(run, file.path)) !== file.digest) return undefined;
  for (const lookUp of entry.lookUps) {
    const tool = briefing.lookUps.find(({ name }) => name === lookUp.tool);
    if (!tool || digest(await runTool(tool, lookUp.input)) !== lookUp.digest) return undefined;
  }
  return entry.result;
}

export async function cacheResult(
  run: Run,
  briefing: Briefing,
  result: BatchResult,
  consulted: Consulted,
): Promise<void> {
  const { store, redactor } = run.ports;
  const votes = [...result.findings, ...result.dropped.flatMap(({ finding }) => finding ?? [])].flatMap(
    (finding) => finding.votes,
  );
  const hadFailure =
    votes.some(({ outcome }) => outcome === "failed") || result.notices.some(({ code }) => code === "PLAN_FAILED");
  // A failed plan or vote deserves another try.
  if (!store || hadFailure) return;
  const paths = new Set([
    ...briefing.files.map((file) => file.path),
    ...consulted.paths,
    ...result.findings.map(({ file }) => file),
    ...votes.flatMap(({ file }) => file ?? []),
  ]);
  const entry: z.infer<typeof entrySchema> = {
    version: 1,
    result,
    files: await Promise.all([...paths].map(async (path) => ({ path, digest: await fileDigest(run, path) }))),
    lookUps: consulted.lookUps
      .filter(({ tool }) => briefing.lookUps.some(({ name }) => name === tool))
      .map(({ tool, input, outcome }) => ({ tool, input, digest: digest(outcome) })),
  };
  await store.saveBatch(keyOf(run, briefing), await redactor.redactDeep(entry));
}
