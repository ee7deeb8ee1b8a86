// Compilers and other programs that the user has installed.
import { readFileSync } from "node:fs";
import { Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { watchRoom, withScratch } from "../../base/files/scratch.ts";
import { supervise } from "./supervise.ts";

/** The first of `names` on PATH. */
export function optionalTool(names: string[]): string | undefined {
  const which = require("which") as typeof import("which");
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** `purpose` completes "needed to …". */
export function findTool(names: string[], purpose: string): string {
  const path = optionalTool(names);
  if (path !== undefined) return path;
  throw new Fault(
    `${names.join(" or ")} is needed to ${purpose}, but is not on PATH. Install it and try again.`,
  );
}

export interface ToolResult {
  succeeded: boolean;
  stdout: string;
  stderr: string;
}

/** Unlike a solution, a tool keeps the user's environment. */
export function runTool(argv: string[], signal?: AbortSignal): Promise<ToolResult> {
  return withScratch(async (folder) => {
    const requireRoom = watchRoom(folder);
    // Its messages are matched in English.
    const env = {
      ...process.env,
      TMPDIR: folder,
      LANGUAGE: "en",
      NODE_OPTIONS: undefined,
      FORCE_COLOR: undefined,
    };
    const { record, stdoutPath, stderrPath } = await supervise({
      argv,
      env,
      folder,
      limits: HELPER_LIMITS,
      signal,
    });
    requireRoom();
    const stderr = record.killed
      ? `${argv[0]} was stopped for using too much time or memory.`
      : readFileSync(stderrPath, "utf8");
    return { succeeded: record.exitCode === 0, stdout: readFileSync(stdoutPath, "utf8"), stderr };
  });
}
