import { writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import type { Program } from "../run/program.ts";
import { bundle } from "./bundler.ts";
import { cachedBuild, type BuildRequest, type Draft } from "./cache.ts";
import { readSource, type Source } from "./source.ts";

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

async function bundled(path: string, purpose: "solution" | "module", folder: string): Promise<Draft> {
  const { code, map, fingerprints, exactImports } = await bundle(path, purpose);
  writeFileSync(join(folder, ARTIFACT), code);
  writeFileSync(join(folder, `${ARTIFACT}.map`), map);
  return { language: "node", artifact: ARTIFACT, fingerprints, reusable: exactImports, needs: "bundle" };
}

export function buildNodeProgram(request: BuildRequest): Promise<Program> {
  const path = request.source;
  return cachedBuild(request, "solution", async (folder) => {
    if (!/\.c?js$/i.test(path)) return bundled(path, "solution", folder);
    const source = await readSource(path);
    if (!isScript(source.text)) return bundled(path, "solution", folder);
    // The search for `require` also finds one in a comment, so the bundler has the last word.
    if (mayRequireFiles(source.text) && !(await bundle(path, "solution")).standalone)
      return bundled(path, "solution", folder);
    return asItStands(path, source, folder);
  });
}

/** A finished bundle, byte for byte. */
export function buildScript(request: BuildRequest): Promise<Program> {
  return cachedBuild(request, "script", async (folder) =>
    asItStands(request.source, await readSource(request.source), folder),
  );
}

/** A file that the harness loads and calls, such as cases.ts. */
export function buildModule(request: BuildRequest): Promise<Program> {
  return cachedBuild(request, "module", (folder) => bundled(request.source, "module", folder));
}
