// What the builds for C++, Python and Java share.
import { writeFileSync } from "node:fs";
import { firstLines } from "../core/text.ts";
import { statOf } from "../files/disk.ts";
import { shown } from "../files/paths.ts";
import { runTool } from "../run/tool.ts";
import type { BuildRequest } from "./cache.ts";
import { CompileError } from "./compile-error.ts";

/** Changes when the tool is replaced or upgraded. */
export function toolIdentity(path: string): unknown {
  const stat = statOf(path);
  return [path, stat?.size, stat?.mtimeMs];
}

/** Compiles a UTF-8 copy of the source and returns what the compiler printed. Errors name the original. */
export async function compileCopy(
  request: BuildRequest,
  copy: string,
  text: string,
  argv: string[],
): Promise<string> {
  writeFileSync(copy, text);
  const { succeeded, stdout, stderr } = await runTool(argv, request.signal);
  if (succeeded) return stdout;
  const account = (stderr + stdout).replaceAll(copy, shown(request.source));
  throw new CompileError(firstLines(account || `${argv[0]} failed without a message.`, 20));
}
