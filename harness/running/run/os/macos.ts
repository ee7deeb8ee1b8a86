// macOS and any other Unix without /proc.
import { execFile, execFileSync } from "node:child_process";
import { posix, stackUnder } from "./posix.ts";
import type { OperatingSystem, Usage } from "./types.ts";

/** Adds up one process group from lines of "pgid rss time state", where time is [[dd-]hh:]mm:ss[.cc]. */
export function usageOfGroup(listing: string, group: number): Usage | undefined {
  const usage: Usage = { cpuMs: 0, memoryKb: 0, activity: "sleeping" };
  for (const line of listing.split("\n")) {
    const [pgid, rss, time, state] = line.trim().split(/\s+/);
    if (Number(pgid) !== group) continue;
    if (/^[RUD]/.test(state)) usage.activity = "running";
    usage.memoryKb += Number(rss);
    usage.cpuMs += 1000 * time.split(/[-:]/).reduce((total, part) => 60 * total + Number(part), 0);
  }
  return usage.memoryKb > 0 ? usage : undefined;
}

function sample(group: number): Promise<Usage | undefined> {
  return new Promise((resolve) => {
    execFile("/bin/ps", ["-A", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "state="], (_, listing) =>
      resolve(usageOfGroup(listing, group)),
    );
  });
}

export function macos(): OperatingSystem {
  const stackMb = stackUnder(Number(execFileSync("/bin/sh", ["-c", "ulimit -H -s"], { encoding: "utf8" })));
  return { ...posix, sample: (child) => sample(child.pid!), sampleGapMs: 40, largestStackMb: () => stackMb };
}
