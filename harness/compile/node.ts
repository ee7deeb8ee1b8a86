import { writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import type { Program } from "../run/program.ts";
import { bundle, type Bundle } from "./bundler.ts";
import { cachedBuild, type BuildRequest, type Draft } from "./cache.ts";
import { readSource, type Source } from "../files/source.ts";

const ARTIFACT = "main.cjs";

function isScript(text: string): boolean {
  try {
    compileFunction(text.replace(/^#!/, "//"));
    return true;
  } catch {
    return false;
  }
}

function mayRequireFiles(text: string): boolean {
  return Array.from(text.matchAll(/\b(?:require|import)\s*\(\s*["'`](.+?)["'`]/g)).some(
    ([, name]) => !isBuiltin(name),
  );
}

/**
 * A script that can be submitted as it stands runs as it stands. Bundling is not neutral: it turns a
 * top-level `let` into `var`, which would hide a use before its declaration.
 */
function asItStands(path: string, { text, fingerprint }: Source, folder: string): Draft {
  writeFileSync(join(folder, ARTIFACT), text);
  return { language: "node", artifact: ARTIFACT, fingerprints: { [path]: fingerprint }, reusable: true };
}

function asBundled({ code, map, fingerprints, exactImports }: Bundle, folder: string): Draft {
  writeFileSync(join(folder, ARTIFACT), code);
  writeFileSync(join(folder, `${ARTIFACT}.map`), map);
  return { language: "node", artifact: ARTIFACT, fingerprints, reusable: exactImports, needs: "bundle" };
}

export function buildNodeProgram(request: BuildRequest): Promise<Program> {
  const path = request.source;
  return cachedBuild(request, "solution", async (folder) => {
    const source = /\.c?js$/i.test(path) ? readSource(path) : undefined;
    if (!source || !isScript(source.text)) return asBundled(await bundle(path, "solution"), folder);
    // The search for `require` also finds one in a comment, so the bundler has the last word.
    const built = mayRequireFiles(source.text) ? await bundle(path, "solution") : undefined;
    return built && !built.standalone ? asBundled(built, folder) : asItStands(path, source, folder);
  });
}

/** A finished bundle, byte for byte. */
export function buildScript(request: BuildRequest): Promise<Program> {
  return cachedBuild(request, "script", async (folder) =>
    asItStands(request.source, readSource(request.source), folder),
  );
}

/** A file that the harness loads and calls, such as cases.ts. */
export function buildModule(request: BuildRequest): Promise<Program> {
  return cachedBuild(request, "module", async (folder) =>
    asBundled(await bundle(request.source, "module"), folder),
  );
}
