/** fast-check's settings: seeded and short, unless FUZZ_RUNS and FUZZ_SEED say otherwise. */
export function fuzz(runs: number) {
  return { numRuns: Number(process.env.FUZZ_RUNS ?? runs), seed: Number(process.env.FUZZ_SEED ?? 1) };
}
