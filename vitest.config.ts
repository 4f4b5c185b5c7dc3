import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const timeouts = { testTimeout: 180_000, hookTimeout: 180_000 };

// V8 would spend an eighth of the run optimising code that a test runs too briefly to repay it, and the compiler's
// memory would slow every start of git. Node 24 lacks the second flag.
const execArgv = ["--liftoff-only", ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=2000000"] : [])];
// Starting a process copies the worker's page tables, which huge pages keep short.
const env = { GLIBC_TUNABLES: "glibc.malloc.hugetlb=1" };
// One worker or another is always waiting for a timer or a child process.
const lean = { execArgv, env, maxWorkers: availableParallelism() + 1 };

// A worker loads the source, the grammars and GitHub's schema once for all its files, so a test undoes what it stubs.
const shared = { isolate: false, unstubEnvs: true, setupFiles: "test/support/no-proxy.ts", ...lean, ...timeouts };
const bundled = { globalSetup: "test/support/bundle.ts", ...shared };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      { test: { name: "unit", include: ["test/{core,adapters,eval,forge,project,support}/**/*.test.ts"], ...shared } },
      { test: { name: "e2e", include: ["test/{e2e,shell}/**/*.test.ts"], ...bundled } },
      { test: { name: "integration", include: ["test/integration/**/*.test.ts"], ...timeouts } },
    ],
  },
});
