// A build is reused only while every file that went into it has the same fingerprint. Timestamps play no part.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fingerprintOf, nameFor } from "../../base/files/hash.ts";
import { stored } from "../../base/files/store.ts";
import type { Program } from "../run/program.ts";
import type { Target } from "./bundler.ts";
import { CompileError } from "./compile-error.ts";

/** Set by scripts/build.mts. It changes with any line of the harness or its dependencies. */
declare const HARNESS_BUILD: string;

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
