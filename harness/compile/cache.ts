// Builds are cached by content. A manifest lists the fingerprint of every file that went into a build, and the
// build is reused only while all of them still match. Timestamps play no part.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isFile, namesIn, replaceFile, statOf } from "../files/disk.ts";
import { hashOfFile, nameFor, sha256 } from "../files/hash.ts";
import { withScratch } from "../files/scratch.ts";
import type { Program } from "../run/program.ts";
import { CompileError } from "./compile-error.ts";

/** Set by scripts/build.mts. It changes with any line of the harness or its dependencies. */
declare const HARNESS_BUILD: string;

const KEEP_OLD_BUILDS_MS = 7 * 24 * 3600 * 1000;

export interface Draft extends Omit<Program, "source" | "inputs" | "key" | "toSource"> {
  /** Relative to the folder that was built into. */
  artifact: string;
  fingerprints: Record<string, string>;
  /** False when the fingerprints alone cannot prove the build current. */
  reusable: boolean;
}

export interface BuildPlace {
  cacheFolder: string;
  /** Told which files each build rests on, whether or not it succeeds. */
  onInputs?: (paths: string[]) => void;
}

export interface BuildRequest extends BuildPlace {
  source: string;
  signal?: AbortSignal;
}

function readManifest(slot: string): Draft | undefined {
  try {
    const draft = JSON.parse(readFileSync(join(slot, "manifest.json"), "utf8")) as Draft;
    const needed = [join(slot, draft.artifact), draft.runtime ?? slot];
    const current =
      draft.reusable &&
      needed.every((path) => existsSync(path)) &&
      Object.entries(draft.fingerprints).every(([path, recorded]) => hashOfFile(path) === recorded);
    return current ? draft : undefined;
  } catch {
    return undefined;
  }
}

function removeOldBuilds(slot: string): void {
  for (const name of namesIn(slot)) {
    const path = join(slot, name);
    if (Date.now() - (statOf(path)?.mtimeMs ?? Infinity) > KEEP_OLD_BUILDS_MS)
      rmSync(path, { recursive: true, force: true });
  }
}

async function buildInto(slot: string, build: (folder: string) => Promise<Draft>): Promise<Draft> {
  removeOldBuilds(slot);
  return withScratch(async (scratch) => {
    const folder = join(scratch, "build");
    mkdirSync(folder);
    const draft = await build(folder);
    const built = join(folder, draft.artifact);
    const key = sha256([JSON.stringify(draft.fingerprints), isFile(built) ? readFileSync(built) : ""]).slice(
      0,
      24,
    );
    const manifest = { ...draft, artifact: join(key, draft.artifact) };
    if (!existsSync(join(slot, manifest.artifact))) rmSync(join(slot, key), { recursive: true, force: true });
    try {
      renameSync(folder, join(slot, key));
    } catch (error) {
      // The same content was built before, or just now by another process.
      if (!existsSync(join(slot, manifest.artifact))) throw error;
    }
    replaceFile(join(slot, "manifest.json"), JSON.stringify(manifest));
    return manifest;
  }, slot);
}

/** `recipe` is whatever else decides the result, such as the compiler. */
export async function cachedBuild(
  request: BuildRequest,
  recipe: unknown,
  build: (folder: string) => Promise<Draft>,
): Promise<Program> {
  const slot = join(request.cacheFolder, "builds", nameFor(HARNESS_BUILD, request.source, recipe));
  const { fingerprints, artifact, language, runtime, mainClass, needs } =
    readManifest(slot) ??
    (await buildInto(slot, build).catch((error: unknown) => {
      request.onInputs?.([request.source, ...(error instanceof CompileError ? error.inputs : [])]);
      throw error;
    }));
  request.onInputs?.(Object.keys(fingerprints));
  return {
    language,
    runtime,
    mainClass,
    needs,
    key: artifact,
    source: request.source,
    artifact: join(slot, artifact),
    inputs: Object.keys(fingerprints),
  };
}
