import { join } from "node:path";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const root = join(import.meta.dirname, "..", "..");
const FOLDERS = "{harness,scripts,problems,catalog}";
/** These mock a module or the console, so each needs a worker of its own. The rest load the harness once. */
const MOCKING = "problems/lib/{reader,pieces,debug,graphs/read-graph}.test.ts";

function project(test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration {
  return {
    root,
    define: { HARNESS_BUILD: JSON.stringify(`tests ${Date.now()}`) },
    resolve: { alias: { tsjudge: join(root, "harness", "base", "api", "index.ts") } },
    test: {
      isolate: false,
      setupFiles: "scripts/testing/seed.ts",
      testTimeout: 120_000,
      hookTimeout: 300_000,
      ...test,
    },
  };
}

export default defineConfig(({ mode }) => ({
  root,
  test: {
    globalSetup: "scripts/testing/global-setup.ts",
    // Most tests wait on child processes, so two files at a time keep two cores busy.
    maxWorkers: 2,
    projects:
      mode === "full"
        ? [project({ name: "slow", include: [`${FOLDERS}/**/*.slow.test.ts`], testTimeout: 400_000 })]
        : [
            project({
              name: "quick",
              include: [`${FOLDERS}/**/*.test.ts`],
              exclude: ["**/*.slow.test.ts", MOCKING],
            }),
            project({ name: "mocking", include: [MOCKING], isolate: true }),
          ],
  },
}));
