import { join } from "node:path";
import { defineConfig } from "vitest/config";

const root = join(import.meta.dirname, "..", "..");

export default defineConfig(({ mode }) => ({
  root,
  define: { HARNESS_BUILD: JSON.stringify(`tests ${Date.now()}`) },
  resolve: { alias: { tsjudge: join(root, "harness", "api", "index.ts") } },
  test: {
    include: [`{harness,problems,scripts}/**/*${mode === "full" ? ".slow" : ""}.test.ts`],
    exclude: mode === "full" ? [] : ["**/*.slow.test.ts"],
    globalSetup: "scripts/testing/global-setup.ts",
    setupFiles: "scripts/testing/seed.ts",
    // Most tests wait on child processes, so two files at a time keep two cores busy.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
}));
