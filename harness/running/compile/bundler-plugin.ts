// How esbuild finds and reads a program's files.
import { isBuiltin } from "node:module";
import { basename, resolve } from "node:path";
import type { OnLoadResult, Plugin } from "esbuild";
import { packageFile } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { COPIED, COPY_SUFFIX } from "./copies.ts";

export interface Reading {
  /** The output will be a function body, so built-ins must be required. */
  awaiting?: boolean;
  /** What to read in place of the entry's own text. */
  entryText?: string;
  /** Code to read as the end of the entry. */
  ending?: string;
  /** `import … from "tsjudge"` resolves, in any workspace. */
  withApi?: boolean;
}

interface Sources extends Reading {
  entry: string;
  /** Filled with every file that is read. */
  fingerprints: Record<string, string>;
}

function load(path: string, { entry, entryText, ending = "", fingerprints }: Sources): OnLoadResult {
  const loader = /\.[cm]?(ts|js|json)$/.exec(path.toLowerCase())?.[1] as OnLoadResult["loader"];
  if (!loader)
    return { errors: [{ text: `${basename(path)} is not code or JSON, so it cannot be inlined` }] };
  const { text, fingerprint } = readSource(path);
  fingerprints[path] = fingerprint;
  return { contents: path === entry ? (entryText ?? text) + ending : text, loader };
}

/** The entry point is "tsjudge:entry", or "tsjudge:main" to leave the entry's exports out. */
export function sourcesPlugin(sources: Sources): Plugin {
  const { entry, awaiting, withApi } = sources;
  return {
    name: "sources",
    setup(build) {
      // Resolving the entry here keeps a nearby package.json from deciding what kind of module it is.
      build.onResolve({ filter: /^tsjudge:entry$/ }, () => ({ path: entry }));
      build.onResolve({ filter: /^tsjudge:main$/ }, ({ path }) => ({ path, namespace: "script" }));
      if (withApi)
        build.onResolve({ filter: /^tsjudge$/ }, () => ({ path: packageFile("harness/base/api/index.ts") }));
      if (awaiting) {
        build.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) =>
          isBuiltin(path) && kind !== "require-call" ? { path, namespace: "script" } : undefined,
        );
      }
      // A copy's parts are copied with it.
      if (sources.entryText !== undefined)
        build.onResolve({ filter: /\.ts(\?copy\d+)?$/ }, ({ path: route, resolveDir, pluginData }) => {
          const suffix = COPY_SUFFIX.exec(route)?.[0] ?? (pluginData as string | undefined);
          const path = resolve(resolveDir, route.replace(COPY_SUFFIX, ""));
          return suffix && COPIED.test(path) ? { path, suffix } : undefined;
        });
      build.onLoad({ filter: /./, namespace: "file" }, ({ path, suffix }) => ({
        ...load(path, sources),
        pluginData: suffix,
      }));
      build.onLoad({ filter: /./, namespace: "script" }, ({ path }) => ({
        contents:
          path === "tsjudge:main" ? 'import "tsjudge:entry";' : `module.exports = require("${path}");`,
      }));
    },
  };
}
