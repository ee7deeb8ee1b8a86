// Which catalogue the user has named. One small file says so, and replacing it is what switches to a new copy.
// A Git URL is cloned beside the copy in use, which stays until no command can still be reading it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { Fault, asFault } from "../../base/core/fault.ts";
import { firstLines } from "../../base/core/text.ts";
import { isFile, isFolder, replaceFile, makeFolder, namesIn, remove, statOf } from "../../base/files/disk.ts";
import { homePath, shown, isInside, userPath } from "../../base/files/paths.ts";
import { jsonText, readJson } from "../../base/files/json.ts";
import { conforming, section, text } from "../../base/files/manifest.ts";
import { deferCleanUp } from "../../base/files/scratch.ts";
import { findTool, optionalTool, runTool } from "../../running/run/tool.ts";
import * as v from "valibot";

const schema = section({ folder: text, url: v.optional(text) });

/** With a `url`, the folder is our own clone of it. */
export type Catalog = v.InferOutput<typeof schema>;

function choiceFile(): string {
  return homePath("catalog.json");
}

export function catalogInUse(): Catalog | undefined {
  const file = choiceFile();
  try {
    return isFile(file) ? conforming(shown(file), schema, readJson(file)) : undefined;
  } catch (error) {
    throw new Fault(
      `${asFault(error).message}\nDelete that file, and name the catalogue again with the verb \`catalog\`.`,
    );
  }
}

/** It has a folder for each problem, named by its number. */
export function bojFolder({ folder }: Catalog): string {
  return join(folder, "testcase", "boj");
}

export function isGone(catalog: Catalog): boolean {
  return !isFolder(bojFolder(catalog));
}

const GIT_URL = /^([a-z][a-z+]+:\/\/|[\w.-]+@[\w.-]+:)/i;
/** For so long a copy may still be being fetched, or be read by a command that began before it was replaced. */
const GRACE_MS = 24 * 3600_000;
const LAYOUT = "testcase.ac's layout, with a folder for each problem in testcase/boj/";

export function problemCount(catalog: Catalog): number {
  return namesIn(bojFolder(catalog)).filter((name) => /^\d+$/.test(name)).length;
}

/** Its hash and date, if the catalogue is a Git repository. */
export async function commitOf({ folder }: Catalog): Promise<string | undefined> {
  const git = statOf(join(folder, ".git")) && optionalTool(["git"]);
  const result = git && (await runTool([git, "-C", folder, "log", "-1", "--format=%H of %cs"]));
  return result && result.succeeded ? result.stdout.trim().replace(/(?<=^\w{12})\w+/, "") : undefined;
}

/** Git keeps the terminal, where it may ask for a password. */
async function clone(url: string, folder: string, onProgress: (text: string) => void): Promise<void> {
  const git = findTool(["git"], `fetch ${url}`);
  const flags = ["--depth=1", "--progress", "--config=core.autocrlf=false", "--config=core.longpaths=true"];
  // Its messages are matched in English.
  const env = { ...process.env, LC_ALL: "C" };
  const child = spawn(git, ["clone", ...flags, "--", url, folder], {
    stdio: ["ignore", "ignore", "pipe"],
    env,
  });
  const stop = deferCleanUp(() => child.kill());
  let said = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    said = (said + text).slice(-4000);
    onProgress(/.*$/.exec(text.trim())![0]);
  });
  const [status] = (await once(child, "close").finally(stop)) as [number | null];
  if (status === 0) return;
  const reason = /^(fatal|error): (.*)/m.exec(said)?.[2] ?? "Git was stopped.";
  throw new Fault(`Could not fetch ${url}: ${firstLines(reason, 1)}\nNothing was changed.`);
}

/** Only a copy with this file beside it is ours to delete. Its time is when the copy was last needed. */
function markOf(folder: string): string {
  return `${folder}.fetched-by-tsjudge`;
}

function discard(copy: string): void {
  remove(copy);
  remove(markOf(copy));
}

function switchTo(catalog: Catalog): Catalog {
  const old = catalogInUse();
  if (old?.url !== undefined && isInside(homePath("catalogs"), old.folder))
    replaceFile(markOf(old.folder), "");
  replaceFile(choiceFile(), jsonText(catalog));
  for (const copy of namesIn(homePath("catalogs")).map((name) => homePath("catalogs", name))) {
    const neededAt = statOf(markOf(copy))?.mtimeMs;
    if (neededAt === undefined || (copy === catalog.folder && catalog.url)) continue;
    // A copy that is named as a folder has become the user's.
    if (isInside(realpathSync.native(copy), catalog.folder)) remove(markOf(copy));
    else if (Date.now() - neededAt > GRACE_MS) discard(copy);
  }
  return catalog;
}

export async function fetchCatalog(url: string, onProgress: (text: string) => void): Promise<Catalog> {
  makeFolder(homePath("catalogs"));
  const catalog = { url, folder: mkdtempSync(homePath("catalogs", "copy-")) };
  let isKept = false;
  const tidy = deferCleanUp(() => isKept || discard(catalog.folder));
  try {
    replaceFile(markOf(catalog.folder), "");
    await clone(url, catalog.folder, onProgress);
    if (isGone(catalog)) throw new Fault(`${url} does not have ${LAYOUT}. Nothing was changed.`);
    isKept = true;
    return switchTo(catalog);
  } finally {
    tidy();
  }
}

/** A folder is used where it lies. Its testcase/ or testcase/boj/ names it too. */
export async function nameCatalog(typed: string, onProgress: (text: string) => void): Promise<Catalog> {
  if (GIT_URL.test(typed)) return fetchCatalog(typed, onProgress);
  const path = userPath(typed);
  if (!isFolder(path)) throw new Fault(`There is no folder ${shown(path)}, and ${typed} is not a Git URL.`);
  const folder = [".", "..", "../.."]
    .map((up) => realpathSync.native(join(path, up)))
    .find(
      (root) => !isGone({ folder: root }) && isInside(realpathSync.native(path), bojFolder({ folder: root })),
    );
  if (folder !== undefined) return switchTo({ folder });
  const isBareRepository = isFile(join(path, "HEAD"));
  if (isBareRepository) return fetchCatalog(path, onProgress);
  throw new Fault(`${shown(path)} does not have ${LAYOUT}. Nothing was changed.`);
}
