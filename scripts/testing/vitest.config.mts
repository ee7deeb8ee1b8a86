import { join } from "node:path";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const root = join(import.meta.dirname, "..", "..");

function project(mode: string, folders: string[], isolate: boolean): TestProjectInlineConfiguration {
  return {
    root,
    define: { HARNESS_BUILD: JSON.stringify(`tests ${Date.now()}`) },
    resolve: { alias: { tsjudge: join(root, "harness", "base", "api", "index.ts") } },
    test: {
      name: folders[0],
      include: folders.map((folder) => `${folder}/**/*${mode === "full" ? ".slow" : ""}.test.ts`),
      exclude: mode === "full" ? [] : ["**/*.slow.test.ts"],
      isolate,
      setupFiles: "scripts/testing/seed.ts",
      testTimeout: mode === "full" ? 400_000 : 120_000,
      hookTimeout: 300_000,
    },
  };
}

export default defineConfig(({ mode }) => ({
  root,
  test: {
    globalSetup: "scripts/testing/global-setup.ts",
    // Most tests wait on child processes, so two files at a time keep two cores busy.
    maxWorkers: 2,
    // The harness is loaded once for all its tests. The library's mock modules and patch the process.
    projects: [project(mode, ["harness", "scripts"], false), project(mode, ["problems"], true)],
  },
}));
