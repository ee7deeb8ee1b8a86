// Builds are cached by content. A manifest lists the fingerprint of every file that went into a build, and the
// build is reused only while all of them, and the built files themselves, still match. Timestamps play no part.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isFile, namesIn, rename, replaceFile, statOf } from "../../base/files/disk.ts";
import { hashOfFile, nameFor } from "../../base/files/hash.ts";
import { withScratch } from "../../base/files/scratch.ts";
import type { Program } from "../run/program.ts";
import type { Target } from "./bundler.ts";
import { CompileError } from "./compile-error.ts";

/** Set by scripts/build.mts. It changes with any line of the harness or its dependencies. */
declare const HARNESS_BUILD: string;

const KEEP_OLD_BUILDS_MS = 7 * 24 * 3600 * 1000;

export interface Draft extends Omit<Program, "source" | "inputs" | "key" | "toSource"> {
  /** Relative to the folder that was built into. */
  artifact: string;
  fingerprints: Record<string, string>;
  /** Those of them that the user may change or create, if not all. */
  inputs?: string[];
  /** False when the fingerprints alone cannot prove the build current. */
  reusable: boolean;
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

interface Manifest extends Draft {
  /** The folder that holds the build, named for its sources and what it holds. */
  key: string;
}

/** A file that does not exist has a fingerprint too, since a build can rest on its absence. */
export function fingerprintOf(path: string): string {
  return isFile(path) ? hashOfFile(path) : "absent";
}

function keyOf(folder: string, { fingerprints }: Draft): string {
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" }).toSorted()
    : [];
  const files = names.map((name) => [
    name,
    statOf(join(folder, name))?.mode,
    fingerprintOf(join(folder, name)),
  ]);
  return nameFor(fingerprints, files);
}

function readManifest(slot: string): Manifest | undefined {
  try {
    const manifest = JSON.parse(readFileSync(join(slot, "manifest.json"), "utf8")) as Manifest;
    const current =
      manifest.reusable &&
      existsSync(manifest.runtime ?? slot) &&
      Object.entries(manifest.fingerprints).every(([path, recorded]) => fingerprintOf(path) === recorded) &&
      keyOf(join(slot, manifest.key), manifest) === manifest.key;
    return current ? manifest : undefined;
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

async function buildInto(slot: string, build: (folder: string) => Promise<Draft>): Promise<Manifest> {
  removeOldBuilds(slot);
  return withScratch(async (scratch) => {
    const folder = join(scratch, "build");
    mkdirSync(folder);
    const draft = await build(folder);
    const manifest = { ...draft, key: keyOf(folder, draft) };
    const home = join(slot, manifest.key);
    // The same content may have been built before, or just now by another process.
    if (keyOf(home, draft) !== manifest.key) {
      rmSync(home, { recursive: true, force: true });
      try {
        rename(folder, home);
      } catch (error) {
        if (keyOf(home, draft) !== manifest.key) throw error;
      }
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
  const {
    fingerprints,
    inputs = Object.keys(fingerprints),
    key,
    artifact,
    language,
    runtime,
    mainClass,
    needs,
  } = readManifest(slot) ??
  (await buildInto(slot, build).catch((error: unknown) => {
    request.onInputs?.([request.source, ...(error instanceof CompileError ? error.inputs : [])]);
    throw error;
  }));
  request.onInputs?.(inputs);
  return {
    language,
    runtime,
    mainClass,
    needs,
    key,
    source: request.source,
    artifact: join(slot, key, artifact),
    inputs,
  };
}
