// What the builds for C++, Python and Java share.
import { writeFileSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { firstLines } from "../../base/core/text.ts";
import { statOf } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import type { Source } from "../../base/files/source.ts";
import { runTool } from "../run/tool.ts";
import type { BuildRequest } from "./cache.ts";
import { CompileError } from "./compile-error.ts";

/** Changes when the tool is replaced or upgraded. */
export function toolIdentity(path: string): unknown {
  const stat = statOf(path);
  return [path, stat?.size, stat?.mtimeMs];
}

/** The user's own bytes. Only a BOM, which no browser would submit, makes them plain UTF-8. */
export function submittedBytes({ bytes, text }: Source): Buffer {
  return getBOMEncoding(bytes) ? Buffer.from(text) : bytes;
}

/** Compiles a copy, which no save can change, and returns what the compiler printed. Errors name the original. */
export async function compileCopy(
  request: BuildRequest,
  copy: string,
  source: Source,
  argv: string[],
): Promise<string> {
  writeFileSync(copy, submittedBytes(source));
  const { succeeded, stdout, stderr } = await runTool(argv, request.signal);
  if (succeeded) return stdout;
  const account = (stderr + stdout).replaceAll(copy, shown(request.source));
  throw new CompileError(firstLines(account || `${argv[0]} failed without a message.`, 20));
}
