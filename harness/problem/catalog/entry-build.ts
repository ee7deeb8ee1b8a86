// A built-in entry as one script. It is built at once, since a problem is resolved without waiting, and outside the
// workspace, since it holds the reference. The script's last line has the fingerprints of its sources.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Fault, messageOf } from "../../base/core/fault.ts";
import { replaceFile } from "../../base/files/disk.ts";
import { nameFor, fingerprintOf } from "../../base/files/hash.ts";
import { packageFile } from "../../base/files/package-files.ts";
import type { Program } from "../../running/run/program.ts";

const MARK = "//# sources ";

function sealOf(code: string, inputs: string[]): string {
  return JSON.stringify([nameFor(code, ...inputs.map(fingerprintOf)), inputs]);
}

function keptSeal(artifact: string): string | undefined {
  try {
    const [code, seal] = readFileSync(artifact, "utf8").split(MARK);
    return seal === sealOf(code, (JSON.parse(seal) as [string, string[]])[1]) ? seal : undefined;
  } catch {
    return undefined;
  }
}

function write(source: string, artifact: string): string {
  const { buildSync } = require("esbuild") as typeof import("esbuild");
  const { outputFiles, metafile } = buildSync({
    entryPoints: [source],
    absWorkingDir: packageFile(),
    alias: { tsjudge: packageFile("harness/base/api/index.ts") },
    tsconfigRaw: {},
    platform: "node",
    target: "node20",
    bundle: true,
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  const [{ text }] = outputFiles;
  const inputs = Object.keys(metafile.inputs).map((path) => packageFile(path));
  const seal = sealOf(text, inputs);
  replaceFile(artifact, text + MARK + seal);
  return seal;
}

export function buildEntry(source: string, folder: string): Program {
  const artifact = join(folder, `${nameFor(source)}.cjs`);
  try {
    const [key, inputs] = JSON.parse(keptSeal(artifact) ?? write(source, artifact)) as [string, string[]];
    return { language: "node", source, artifact, key, inputs, toSource: () => undefined };
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(messageOf(error));
  }
}
