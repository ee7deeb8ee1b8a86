// The only module that knows which OS this is.
import { linux } from "./linux.ts";
import { macos } from "./macos.ts";
import type { OperatingSystem } from "./types.ts";
import { windows } from "./windows.ts";

export type { Activity, Launch, Pipes, Usage } from "./types.ts";

export const os: OperatingSystem =
  process.platform === "linux" ? linux() : process.platform === "win32" ? windows() : macos();
