// Builds .build/: the harness, the libraries that only some verbs load, and the scripts that run inside
// solutions and pages. Only esbuild and the type checker stay outside, as dependencies.
import { readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { build, version, type BuildOptions, type Plugin } from "esbuild";
import { replaceFile } from "../harness/files/disk.ts";
import { sha256 } from "../harness/files/hash.ts";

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
const vendorName = (library: string): string => `vendor/${library.match(/\w+/g)!.join("-")}`;

const lazyLibraries: Plugin = {
  name: "lazy libraries",
  setup(builder) {
    builder.onResolve({ filter: /^[@a-z]/ }, ({ path }) =>
      LAZY_LIBRARIES.includes(path) ? { path: `./${vendorName(path)}.cjs`, external: true } : undefined,
    );
  },
};

const withoutOtherVerbs: Plugin = {
  name: "without other verbs",
  setup(builder) {
    builder.onResolve({ filter: /^\.\/verbs\// }, ({ path }) =>
      path.endsWith("/judge.ts") ? undefined : { external: true },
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
const IN_SOLUTION: BuildOptions = { ...NODE, target: "node15.8" };

function harness(name: string, plugins: Plugin[]): BuildOptions {
  return {
    ...NODE,
    entryPoints: { [name]: "harness/cli/main.ts" },
    external: ["esbuild"],
    plugins: [lazyLibraries, ...plugins],
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    legalComments: "none",
    footer: { js: "// @BUILD@" },
  };
}

/** `judge` has a copy of the harness to itself, with less to load and fewer sources to check. */
const FOR_JUDGE: BuildOptions[] = [
  harness("judge", [withoutOtherVerbs]),
  { ...IN_SOLUTION, entryPoints: { probe: "harness/run/os/probe.ts" } },
];

const FOR_OTHERS: BuildOptions[] = [
  harness("main", []),
  {
    ...NODE,
    entryPoints: Object.fromEntries(LAZY_LIBRARIES.map((library) => [vendorName(library), library])),
    minify: true,
  },
  {
    ...IN_SOLUTION,
    entryPoints: { simulator: "harness/stress/simulator/main.ts", tracer: "harness/explain/tracer.ts" },
  },
  {
    format: "iife",
    globalName: "guest",
    target: "es2022",
    entryPoints: { guest: "harness/stress/simulator/guest.ts" },
  },
  { format: "iife", target: "es2022", entryPoints: { page: "harness/explain/page/main.ts" } },
  { entryPoints: { page: "harness/explain/page/page.css" } },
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

/** The launcher compares these times to tell that a checkout needs building again. */
function writeSourceTimes(name: string, inputs: string[]): void {
  const sources = ["scripts/build.mts", ...inputs.filter((path) => !path.includes("node_modules/"))];
  const times = Object.fromEntries(sources.map((path) => [path, statSync(join(root, path)).mtimeMs]));
  replaceFile(join(root, ".build", `${name}.sources.json`), JSON.stringify(times));
}

const [judge, others] = await Promise.all([FOR_JUDGE, FOR_OTHERS].map(buildAll));
const outputs = [...judge.outputs, ...others.outputs];
const buildId = sha256([version, ...outputs.map(({ text }) => text)]).slice(0, 16);

rmSync(join(root, ".build", "bytecode"), { recursive: true, force: true });
for (const { path, text } of outputs) replaceFile(path, text.replaceAll("@BUILD@", buildId));
replaceFile(join(root, ".build", "LICENSES.md"), licences(others.inputs));
writeSourceTimes("judge", judge.inputs);
writeSourceTimes("main", [...judge.inputs, ...others.inputs]);
