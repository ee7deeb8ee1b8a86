import { realpathSync } from "node:fs";
import { extname } from "node:path";
import { Fault, CompileError } from "../../base/core/fault.ts";
import { EXTENSIONS, languageOf } from "../../base/core/languages.ts";
import { isFile } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import type { Program } from "../run/program.ts";
import type { BuildRequest } from "./cache.ts";
import { buildCpp } from "./cpp.ts";
import { buildJava } from "./java.ts";
import { buildMeter } from "./meter.ts";
import { buildNodeProgram } from "./node.ts";
import { buildPython } from "./python.ts";

const BUILDERS = { node: buildNodeProgram, cpp: buildCpp, python: buildPython, java: buildJava };

export function realSource(path: string): string {
  if (!isFile(path)) throw new Fault(`There is no file ${shown(path)}.`);
  return realpathSync.native(path);
}

/** Throws CompileError if the source is at fault, and Fault if anything else is. */
export async function build(request: BuildRequest): Promise<Program> {
  const source = realSource(request.source);
  const language = languageOf(source);
  if (!language) {
    throw new Fault(
      `Cannot run ${shown(source)}: "${extname(source)}" is none of ${Object.keys(EXTENSIONS).join(" ")}.`,
    );
  }
  const program = await BUILDERS[language]({ ...request, source });
  return language === "node" ? program : { ...program, meter: await buildMeter(request) };
}

/** For a file that is not the solution, where failing to compile is the workspace's fault. */
export function asHelper<T>(building: Promise<T>): Promise<T> {
  return building.catch((error: unknown) => {
    throw error instanceof CompileError ? new Fault(error.account) : error;
  });
}
