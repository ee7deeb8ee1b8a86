// Builds .build/: the harness as one file, the libraries that only some verbs load, and the scripts that
// run inside solutions and pages. Only esbuild and the type checker stay outside, as dependencies.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { replaceFile } from "../harness/files/disk.ts";

const root = join(import.meta.dirname, "..");

const LAZY_LIBRARIES = [
  "@exodus/bytes/encoding-lite.js",
  "acorn",
  "acorn-walk",
  "chokidar",
  "fast-string-width",
  "magic-string",
  "tinyclip",
  "which",
  "yauzl",
];
const vendorName = (library: string): string => `vendor/${library.replace(/\W+/g, "-")}`;

const lazyLibraries: Plugin = {
  name: "lazy libraries",
  setup(builder) {
    builder.onResolve({ filter: /^[@a-z]/ }, ({ path }) =>
      LAZY_LIBRARIES.includes(path) ? { path: `./${vendorName(path)}.cjs`, external: true } : undefined,
    );
  },
};

const NODE: BuildOptions = {
  platform: "node",
  format: "cjs",
  target: "node20",
  outExtension: { ".js": ".cjs" },
  supported: { "dynamic-import": false },
};

const TARGETS: BuildOptions[] = [
  {
    ...NODE,
    entryPoints: { main: "harness/cli/main.ts" },
    external: ["esbuild"],
    plugins: [lazyLibraries],
    minifyWhitespace: true,
    lineLimit: 200,
  },
  {
    ...NODE,
    entryPoints: Object.fromEntries(LAZY_LIBRARIES.map((library) => [vendorName(library), library])),
    minify: true,
  },
  {
    ...NODE,
    target: "node15.8",
    entryPoints: {
      probe: "harness/run/os/probe.ts",
      simulator: "harness/stress/simulator/main.ts",
      tracer: "harness/explain/tracer.ts",
    },
  },
  {
    format: "iife",
    globalName: "guest",
    target: "es2022",
    entryPoints: { guest: "harness/stress/simulator/guest.ts" },
  },
  {
    platform: "browser",
    format: "iife",
    target: "es2022",
    entryPoints: [
      { in: "harness/explain/page/main.ts", out: "page" },
      { in: "harness/explain/page/page.css", out: "page" },
    ],
  },
];

function licences(inputs: string[]): string {
  const packages = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return Array.from(packages, (folder) => {
    const file = readdirSync(join(root, folder)).find((name) => /^licen[sc]e/i.test(name));
    const text = file
      ? readFileSync(join(root, folder, file), "utf8")
      : (JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")) as { license: string }).license;
    return `# ${folder.split("node_modules/").at(-1)}\n\n${text}`;
  }).join("\n");
}

const results = await Promise.all(
  TARGETS.map((target) =>
    build({
      ...target,
      absWorkingDir: root,
      outdir: ".build",
      bundle: true,
      write: false,
      metafile: true,
      define: { HARNESS_BUILD: '"@BUILD@"' },
    }),
  ),
);
const outputs = results.flatMap(({ outputFiles }) => outputFiles);
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));

const { version: esbuildVersion } = await import("esbuild");
const buildId = createHash("sha256")
  .update(esbuildVersion + outputs.map(({ hash }) => hash).join())
  .digest("hex")
  .slice(0, 16);
for (const { path, text } of outputs) replaceFile(path, text.replace("@BUILD@", buildId));
replaceFile(join(root, ".build", "LICENSES.md"), licences(inputs));

const sources = ["scripts/build.mts", ...inputs.filter((path) => !path.includes("node_modules/"))];
replaceFile(
  join(root, ".build", "sources.json"),
  JSON.stringify(Object.fromEntries(sources.map((path) => [path, statSync(join(root, path)).mtimeMs]))),
);
