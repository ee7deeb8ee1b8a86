import { writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { PROFILES } from "../../base/core/profiles.ts";
import { readSource, type Source } from "../../base/files/clean-text.ts";
import type { Program } from "../run/program.ts";
import { bundle, bundleSolution, type Bundle, type Target } from "./bundler.ts";
import { cachedBuild, type BuildRequest, type Draft } from "./cache.ts";
import { mayNeedLowering } from "./node-versions.ts";
import { unlessThrown } from "../../base/core/fault.ts";

const ARTIFACT = "main.cjs";

function isScript(text: string): boolean {
  return unlessThrown(() => compileFunction(text.replace(/^#!/, "//"))) !== undefined;
}

function mayRequireFiles(text: string): boolean {
  return Array.from(text.matchAll(/\b(?:require|import)\s*\(\s*["'`](.+?)["'`]/g)).some(
    ([, name]) => !isBuiltin(name),
  );
}

/**
 * What runs for a solution, both here and on the judge. A script that can be submitted as it stands is left
 * so, because bundling turns a top-level `let` into `var`, which would hide a use before its declaration.
 */
export async function solutionScript(path: string, target: Target): Promise<Source | Bundle> {
  const source = /\.c?js$/i.test(path) ? readSource(path) : undefined;
  if (!source || !isScript(source.text) || mayNeedLowering(source.text, target.nodeVersion))
    return bundleSolution(path, target);
  // The search for `require` also finds one in a comment, so the bundler has the last word.
  const built = mayRequireFiles(source.text) ? await bundleSolution(path, target) : undefined;
  return built && !built.standalone ? built : source;
}

function asBundled({ code, map, fingerprints, exactImports }: Bundle, folder: string): Draft {
  writeFileSync(join(folder, ARTIFACT), code);
  writeFileSync(join(folder, `${ARTIFACT}.map`), map);
  return { language: "node", artifact: ARTIFACT, fingerprints, isOneOff: !exactImports, needs: "bundle" };
}

export function buildNodeProgram(request: BuildRequest): Promise<Program> {
  const { source: path, target = PROFILES.other } = request;
  return cachedBuild(request, ["solution", target.nodeVersion, target.function], async (folder) => {
    const script = await solutionScript(path, target);
    if ("code" in script) return asBundled(script, folder);
    writeFileSync(join(folder, ARTIFACT), script.text);
    return { language: "node", artifact: ARTIFACT, fingerprints: { [path]: script.fingerprint } };
  });
}

/** A file that the harness loads and calls, such as cases.ts. */
export function buildModule(request: BuildRequest): Promise<Program> {
  return cachedBuild(request, "module", async (folder) =>
    asBundled(await bundle(request.source, "module"), folder),
  );
}
