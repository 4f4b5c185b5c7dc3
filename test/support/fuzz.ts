/** fast-check's settings. FUZZ_SCALE multiplies the number of runs, and FUZZ_SEED replaces the fixed seed. */
export function fuzz(runs: number) {
  return { numRuns: Math.ceil(runs * Number(process.env.FUZZ_SCALE ?? 1)), seed: Number(process.env.FUZZ_SEED ?? 1) };
}
