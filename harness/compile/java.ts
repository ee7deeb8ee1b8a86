import { isUtf8 } from "node:buffer";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { shown, slashed } from "../files/paths.ts";
import type { Program } from "../run/program.ts";
import { findTool } from "../run/tool.ts";
import { cachedBuild, type BuildRequest } from "./cache.ts";
import { CompileError } from "./compile-error.ts";
import { compileCopy, submittedBytes, toolIdentity } from "./compiler.ts";
import { readSource } from "../files/source.ts";

const LONGEST_CLASS_NAME = 200;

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

export async function buildJava(request: BuildRequest): Promise<Program> {
  const javac = await findTool(["javac"], `compile ${shown(request.source)}`);
  const runtime = await findTool(["java"], `run ${shown(request.source)}`);
  return cachedBuild(request, [toolIdentity(javac), runtime], async (folder) => {
    const source = readSource(request.source);
    const publicClass = publicClassOf(source.text) ?? "Main";
    if (Buffer.byteLength(publicClass) > LONGEST_CLASS_NAME)
      throw new CompileError(
        `${shown(request.source)}: the class's name is too long to be a file's. Call it Main.`,
      );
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
      runtime,
      mainClass,
      fingerprints: { [request.source]: source.fingerprint },
      reusable: true,
    };
  });
}
