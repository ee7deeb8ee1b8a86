import { join } from "node:path";
import { shown } from "../../base/files/paths.ts";
import { os } from "../run/os/index.ts";
import type { Program } from "../run/program.ts";
import { findTool } from "../run/tool.ts";
import { cachedBuild, compileCopy, toolIdentity, type BuildRequest } from "./cache.ts";
import { readSource } from "../../base/files/clean-text.ts";

// It also names the real interpreter: what PATH holds is often a shim that takes 100 ms to start.
const CHECK_SYNTAX = `
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
print(sys.executable)`;

export async function buildPython(request: BuildRequest): Promise<Program> {
  const python = findTool(os.pythonNames, `run ${shown(request.source)}`);
  return cachedBuild(request, toolIdentity(python), async (folder) => {
    const source = readSource(request.source);
    const copy = join(folder, "main.py");
    const check = [python, "-X", "utf8", "-c", CHECK_SYNTAX, copy];
    const runtime = await compileCopy(request, copy, source, check);
    return {
      language: "python",
      artifact: "main.py",
      runtime: runtime.trim(),
      fingerprints: { [request.source]: source.fingerprint },
    };
  });
}
