// Says when any file that a verdict depends on has changed.
import { dirname, join } from "node:path";
import { watch } from "chokidar";
import { statOf } from "../files/disk.ts";
import { isInside } from "../files/paths.ts";
import { filesBelow } from "./walk.ts";

/** Long enough for the steps of an atomic save to finish. */
const SETTLE_MS = 5;
/** chokidar drops an event that follows another within 50 ms, so a second look comes after that. */
const SECOND_LOOK_MS = 120;

const EDITOR_LITTER = /(~|\.tmp|\.sw[a-z]|\.bak|___jb_\w+___|[\\/](4913|#.*#))$/;

export interface Changes {
  /** Also follows these files, which need not exist yet. */
  follow(paths: string[]): void;
}

function stamp(path: string): string {
  const stat = statOf(path);
  return stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}` : "";
}

/** Events only prompt a look at the files; a real difference is what calls `onChange`. */
export async function watchChanges(folders: string[], onChange: () => void): Promise<Changes> {
  const followed = new Set<string>();
  const stamps = (): Map<string, string> => {
    const inFolders = folders.flatMap((folder) => filesBelow(folder).map((name) => join(folder, name)));
    return new Map(
      [...inFolders.filter((path) => !EDITOR_LITTER.test(path)), ...followed].map((path) => [
        path,
        stamp(path),
      ]),
    );
  };
  let known = stamps();
  function look(): void {
    const before = known;
    try {
      known = stamps();
    } catch {
      return; // A folder vanished in mid-look; its event brings another.
    }
    if (known.size !== before.size || [...known].some(([path, value]) => before.get(path) !== value))
      onChange();
  }
  const timers = [SETTLE_MS, SECOND_LOOK_MS].map((delay) => setTimeout(look, delay));

  // Parents are watched too, so that a folder or file which is created or replaced later is seen.
  const matters = (path: string): boolean =>
    folders.some((folder) => isInside(folder, path) || isInside(path, folder)) ||
    [...followed].some((file) => isInside(path, file));
  const prompt = (): void => timers.forEach((timer) => timer.refresh());
  const watcher = watch(folders.map(dirname), {
    ignoreInitial: true,
    atomic: false,
    ignored: (path) => !matters(path),
  });
  watcher.on("all", prompt).on("raw", prompt).on("error", prompt);
  await new Promise<void>((resolve) => watcher.once("ready", resolve));

  return {
    follow(paths) {
      for (const path of paths.filter((each) => !followed.has(each))) {
        followed.add(path);
        if (!known.has(path)) known.set(path, stamp(path));
        if (!folders.some((folder) => isInside(folder, path))) watcher.add(dirname(path));
      }
    },
  };
}
