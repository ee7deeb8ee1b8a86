// Says when files have really changed. An event only prompts a look at them: editors save in several steps,
// and some systems report a file that was merely read.
import { join, relative, sep } from "node:path";
import { watch, type FSWatcher } from "chokidar";
import { statOf } from "../../base/files/disk.ts";
import { isInside } from "../../base/files/paths.ts";
import { editedAt, savedFiles } from "../../problem/workspace/locate.ts";
import { isProblemName, problemIds } from "../../problem/workspace/problem.ts";
import type { Workspace } from "../../problem/workspace/workspace.ts";
import { unlessThrown } from "../../base/core/fault.ts";

/** Long enough for the steps of an atomic save to finish. */
const SETTLE_MS = 5;
/** chokidar drops an event that follows another within 50 ms, so a second look comes after that. */
const SECOND_LOOK_MS = 120;

export interface Watcher {
  close(): Promise<void>;
}

export interface Changes extends Watcher {
  /** Also follows these files, which need not exist. One that was saved after `readAt` counts as changed. */
  follow(paths: string[], readAt: number): void;
  /** Reports now what has changed, without waiting for its event. */
  look(): void;
}

/** Calls `look` soon after each event, and once the watcher is ready, for what happened until then. */
function lookOnEvents(watcher: FSWatcher, look: () => void): Watcher & { prompt(): void; look(): void } {
  // If a folder vanishes in mid-look, its event brings another.
  const lookSafely = (): void => unlessThrown(look);
  const timers = [SETTLE_MS, SECOND_LOOK_MS].map((delay) => setTimeout(lookSafely, delay));
  const prompt = (): void => timers.forEach((timer) => timer.refresh());
  watcher.on("all", prompt).on("raw", prompt).on("error", prompt).on("ready", prompt);
  return {
    prompt,
    look: lookSafely,
    close() {
      timers.forEach(clearTimeout);
      return watcher.close();
    },
  };
}

function stamp(path: string): string {
  const stat = statOf(path);
  return stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}` : "";
}

/** Watches everything in `folders`, which need not exist. */
export function watchChanges(folders: string[], onChange: (paths: string[]) => void): Changes {
  const followed = new Set<string>();
  const stamps = (): Map<string, string> =>
    new Map([...folders.flatMap(savedFiles), ...followed].map((path) => [path, stamp(path)]));
  let known = stamps();
  function look(): void {
    const before = known;
    known = stamps();
    const paths = new Set([...before.keys(), ...known.keys()]);
    const changed = [...paths].filter((path) => before.get(path) !== known.get(path));
    if (changed.length > 0) onChange(changed);
  }
  const watcher = watch(folders, { ignoreInitial: true, atomic: false });
  const looking = lookOnEvents(watcher, look);

  function follow(paths: string[], readAt: number): void {
    for (const path of paths.filter((each) => !followed.has(each))) {
      followed.add(path);
      if (!known.has(path)) known.set(path, (statOf(path)?.mtimeMs ?? 0) > readAt ? "stale" : stamp(path));
      if (folders.some((folder) => isInside(folder, path))) continue;
      watcher.add(path);
      looking.prompt();
    }
  }
  return { ...looking, follow };
}

export interface Saves extends Watcher {
  /** What has been written in this problem's folder so far was not a save. */
  disregard(id: string): void;
}

/** Names the problem in whose folder a file was just saved. Only folders that had an event are looked at. */
export function watchSaves(workspace: Workspace, onSave: (id: string) => void): Saves {
  const { problemsFolder } = workspace;
  const timeOf = (id: string): number => editedAt(join(problemsFolder, id));
  const known = new Map(problemIds(workspace).map((id) => [id, timeOf(id)]));
  const touched = new Set<string>();
  function look(): void {
    const saved = [...touched]
      .map((id) => ({ id, time: timeOf(id) }))
      .filter(({ id, time }) => time > (known.get(id) ?? 0))
      .toSorted((a, b) => b.time - a.time);
    touched.clear();
    for (const { id, time } of saved) known.set(id, time);
    if (saved.length > 0) onSave(saved[0].id);
  }
  const watcher = watch(problemsFolder, { ignoreInitial: true, atomic: false });
  watcher.on("all", (_, path) => {
    const [id] = relative(problemsFolder, path).split(sep);
    if (id !== "" && isProblemName(id)) touched.add(id);
  });
  watcher.on("ready", () => problemIds(workspace).forEach((id) => touched.add(id)));
  return { ...lookOnEvents(watcher, look), disregard: (id) => void known.set(id, timeOf(id)) };
}
