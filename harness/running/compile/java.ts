import { isUtf8 } from "node:buffer";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isFile } from "../../base/files/disk.ts";
import { shown, slashed } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { os } from "../run/os/index.ts";
import type { Program } from "../run/program.ts";
import { findTool, runTool } from "../run/tool.ts";
import { cachedBuild, compileCopy, submittedBytes, toolIdentity, type BuildRequest } from "./cache.ts";
import { CompileError } from "../../base/core/fault.ts";

/** javac insists that the file be named after its public top-level class. */
function publicClassOf(text: string): string | undefined {
  const code = text.replace(/\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g, " ");
  let depth = 0;
  for (const [token, name] of code.matchAll(
    /[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu,
  )) {
    if (name && depth === 0) return name;
    if (!name) depth += token === "{" ? 1 : -1;
  }
  return undefined;
}

/** A class file names its methods and their types in plain bytes. */
function classesWithMain(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".class"))
    .filter((name) =>
      ["\0\x04main", "([Ljava/lang/String;)V"].every((part) =>
        readFileSync(join(folder, name)).includes(part),
      ),
    )
    .map((name) => slashed(name).slice(0, -".class".length).replaceAll("/", "."));
}

/** What PATH holds is often a shim that needs JAVA_HOME or the user's home folder, and a solution gets neither. */
async function realRuntime(java: string, signal?: AbortSignal): Promise<string> {
  const { stderr } = await runTool([java, "-XshowSettings:properties", "-version"], signal);
  const home = /^\s*java\.home = (.+)/m.exec(stderr)?.[1];
  const path = home && join(home, "bin", `java${os.executableSuffix}`);
  return path && isFile(path) ? path : java;
}

/** Throws the CompileError of a judge that runs whichever class is public, and allows no package. */
export function requirePublicClass({ source, mainClass }: Program, judge: string): void {
  const publicClass = publicClassOf(readSource(source).text);
  if (mainClass === publicClass) return;
  const fix = mainClass!.includes(".")
    ? "Remove the package line"
    : `Declare ${mainClass} as its public class`;
  throw new CompileError(`${shown(source)}: ${judge} runs a public class that is in no package. ${fix}.`);
}

export async function buildJava(request: BuildRequest): Promise<Program> {
  const javac = findTool(["javac"], `compile ${shown(request.source)}`);
  const java = findTool(["java"], `run ${shown(request.source)}`);
  const recipe = [toolIdentity(javac), java, process.env.JAVA_HOME];
  return cachedBuild(request, recipe, async (folder) => {
    const source = readSource(request.source);
    const publicClass = publicClassOf(source.text) ?? "Main";
    // javac refuses even a comment that is not in its encoding, and Korean Windows saves in this one.
    const encoding = isUtf8(submittedBytes(source)) ? "UTF-8" : "MS949";
    const copy = join(folder, `${publicClass}.java`);
    await compileCopy(request, copy, source, [javac, "-encoding", encoding, "-nowarn", "-d", folder, copy]);

    const candidates = classesWithMain(folder);
    const mainClass = candidates.find((name) => name.split(".").at(-1) === publicClass) ?? candidates[0];
    if (!mainClass) throw new CompileError(`${shown(request.source)}: no class has a method main(String[]).`);
    return {
      language: "java",
      artifact: ".",
      runtime: await realRuntime(java, request.signal),
      mainClass,
      fingerprints: { [request.source]: source.fingerprint },
    };
  });
}
