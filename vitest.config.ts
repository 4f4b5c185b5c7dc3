import { defineConfig } from "vitest/config";

const timeouts = { testTimeout: 180_000, hookTimeout: 180_000 };
// A worker loads the source, the grammars and GitHub's schema once for all its files, so a test undoes what it stubs.
const shared = { isolate: false, unstubEnvs: true, setupFiles: "test/support/no-proxy.ts", ...timeouts };
const bundled = { globalSetup: "test/support/bundle.ts", ...shared };

export default defineConfig({
  test: {
    // Most tests wait for a child process, so no core is left idle.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/{core,adapters,eval,forge,shell,project,support}/**/*.test.ts"],
          ...shared,
        },
      },
      { test: { name: "e2e", include: ["test/e2e/**/*.test.ts"], ...bundled } },
      { test: { name: "integration", include: ["test/integration/**/*.test.ts"], ...timeouts } },
    ],
  },
});
