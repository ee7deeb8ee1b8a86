// A build is reused only while every file that went into it has the same fingerprint. Timestamps play no part.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprintOf, nameFor } from "../../base/files/hash.ts";
import { stored } from "../../base/files/store.ts";
import type { Program } from "../run/program.ts";
import type { Target } from "./bundler.ts";
import { CompileError } from "../../base/core/fault.ts";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { firstLines } from "../../base/core/text.ts";
import { statOf } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import type { Source } from "../../base/files/clean-text.ts";
import { runTool } from "../run/tool.ts";

export interface Draft extends Omit<Program, "source" | "inputs" | "key" | "toSource"> {
  /** Relative to the folder that was built into. */
  artifact: string;
  fingerprints: Record<string, string>;
  /** The fingerprints alone cannot prove the build current. */
  isOneOff?: boolean;
}

export interface BuildPlace {
  cacheFolder: string;
  /** Searched for C++ headers after the source's folder and the library. */
  headerFolders?: string[];
  /** Told which files each build rests on, whether or not it succeeds. */
  onInputs?: (paths: string[]) => void;
}

export interface BuildRequest extends BuildPlace {
  source: string;
  /** For a JavaScript solution. By default it is built for the oldest Node of any judge. */
  target?: Target;
  /** For a program that no judge will see, whose build may take short cuts. A reference must still run fast. */
  role?: "helper" | "reference";
  signal?: AbortSignal;
}

function isCurrent({ isOneOff, runtime, fingerprints }: Draft): boolean {
  if (isOneOff || (runtime !== undefined && !existsSync(runtime))) return false;
  return Object.entries(fingerprints).every(([path, recorded]) => fingerprintOf(path) === recorded);
}

/** `recipe` is whatever else decides the result, such as the compiler. */
export async function cachedBuild(
  { source, cacheFolder, onInputs }: BuildRequest,
  recipe: unknown,
  build: (folder: string) => Promise<Draft>,
): Promise<Program> {
  const building = stored([HARNESS_BUILD, source, recipe], build, { cacheFolder, isCurrent });
  const { folder, facts, hashes } = await building.catch((error: unknown) => {
    onInputs?.([source, ...(error instanceof CompileError ? error.inputs : [])]);
    throw error;
  });
  const { fingerprints, artifact, ...program } = facts;
  const inputs = Object.keys(fingerprints);
  onInputs?.(inputs);
  return { ...program, source, inputs, key: nameFor(fingerprints, hashes), artifact: join(folder, artifact) };
}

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
