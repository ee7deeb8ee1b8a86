// Builds .build/: the harness, the libraries that only some verbs load, and the scripts that run inside
// solutions and pages. Only esbuild and the type checker stay outside, as dependencies.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { build, version, type BuildOptions, type Plugin } from "esbuild";
import { replaceFile } from "../harness/base/files/disk.ts";
import { sha256 } from "../harness/base/files/hash.ts";
import { filesBelow } from "../harness/problem/workspace/walk.ts";

const root = join(import.meta.dirname, "..");

const LAZY_LIBRARIES = [
  "acorn",
  "acorn-walk",
  "chokidar",
  "eslint-scope",
  "fast-xml-parser",
  "htmlparser2",
  "magic-string",
  "proper-lockfile",
  "tinyclip",
  "which",
  "yaml",
  "yauzl",
];
const vendorName = (library: string): string => `vendor/${library.match(/\w+/g)!.join("-")}`;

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

/** Every file named `<name>.preload.ts` runs inside solutions, on any judge's Node, as .build/<name>.cjs. */
const preloads = filesBelow(join(root, "harness")).filter((path) => path.endsWith(".preload.ts"));
/** Every file named `<name>.worker.ts` runs in a thread or process of the harness's, as .build/<name>.cjs. */
const workers = filesBelow(join(root, "harness")).filter((path) => path.endsWith(".worker.ts"));

function byName(paths: string[]): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [basename(path).split(".")[0], `harness/${path}`]));
}

const TARGETS: BuildOptions[] = [
  {
    ...NODE,
    entryPoints: byName(["front/cli/main.ts", ...workers]),
    external: ["esbuild", "tsjudge/package.json"],
    plugins: [lazyLibraries],
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    legalComments: "none",
  },
  {
    ...NODE,
    entryPoints: Object.fromEntries(LAZY_LIBRARIES.map((library) => [vendorName(library), library])),
    minify: true,
  },
  { ...NODE, target: "node15.8", entryPoints: byName(preloads) },
  {
    format: "iife",
    globalName: "guest",
    target: "es2022",
    entryPoints: { guest: "harness/verdict/stress/simulator/guest.ts" },
  },
  { format: "iife", target: "es2022", entryPoints: { page: "harness/tools/explain/page/main.ts" } },
  { entryPoints: { page: "harness/tools/explain/page/page.css" } },
];

async function buildAll(
  targets: BuildOptions[],
): Promise<{ outputs: { path: string; text: string }[]; inputs: string[] }> {
  const shared = {
    absWorkingDir: root,
    outdir: ".build",
    bundle: true,
    write: false,
    metafile: true,
    define: { HARNESS_BUILD: '"@BUILD@"' },
  } as const;
  const results = await Promise.all(targets.map((target) => build({ ...target, ...shared })));
  return {
    outputs: results.flatMap(({ outputFiles }) => outputFiles),
    inputs: results.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  };
}

function licences(inputs: string[]): string {
  const packages = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return Array.from(packages, (folder) => {
    const file = readdirSync(join(root, folder)).find((name) => /^licen[sc]e/i.test(name));
    const manifest = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")) as {
      name: string;
      license: string;
    };
    return `# ${manifest.name}\n\n${file ? readFileSync(join(root, folder, file), "utf8") : manifest.license}`;
  }).join("\n");
}

const { outputs, inputs } = await buildAll(TARGETS);
const buildId = sha256([version, ...outputs.map(({ text }) => text)]).slice(0, 16);
for (const { path, text } of outputs) replaceFile(path, text.replaceAll("@BUILD@", buildId));
replaceFile(join(root, ".build", "LICENSES.md"), licences(inputs));

// The launcher compares these times to tell that a checkout needs building again.
const sources = ["scripts/build.mts", ...inputs.filter((path) => !path.includes("node_modules/"))];
const times = Object.fromEntries(sources.map((path) => [path, statSync(join(root, path)).mtimeMs]));
replaceFile(join(root, ".build", "sources.json"), JSON.stringify(times));
