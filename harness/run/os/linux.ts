import { readFileSync, readdirSync, readlinkSync } from "node:fs";
import { SCRATCH_PREFIX, deferCleanUp } from "../../files/scratch.ts";
import { killQuietly, posix, stackUnder } from "./posix.ts";
import type { OperatingSystem, Usage } from "./types.ts";

const MS_PER_TICK = 10;

/** A process may end between any two reads. */
function attempt(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}

function procFile(path: string): string {
  return attempt(() => readFileSync(`/proc/${path}`, "utf8"));
}

function family(pid: string): string[] {
  const children = procFile(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.flatMap(family)];
}

function sample(pid: number): Usage | undefined {
  let cpuMs = 0;
  let residentKb = 0;
  let peakKb = 0;
  for (const member of family(String(pid))) {
    const stat = procFile(`${member}/stat`);
    // Fields 14 to 17: user and system time, its own and that of children which it has waited for.
    for (const ticks of stat.slice(stat.lastIndexOf(")")).split(" ").slice(12, 16))
      cpuMs += Number(ticks) * MS_PER_TICK;
    const [, peak = 0, resident = 0] =
      /VmHWM:\s*(\d+) kB\s+VmRSS:\s*(\d+)/.exec(procFile(`${member}/status`)) ?? [];
    peakKb = Math.max(peakKb, Number(peak));
    residentKb += Number(resident);
  }
  return peakKb > 0 ? { cpuMs, memoryKb: Math.max(peakKb, residentKb) } : undefined;
}

/** A detached grandchild leaves the process group, but its working folder still gives it away. */
function killStrays(): void {
  for (const pid of readdirSync("/proc")) {
    if (
      Number(pid) > process.pid &&
      attempt(() => readlinkSync(`/proc/${pid}/cwd`)).includes(`/${SCRATCH_PREFIX}`)
    ) {
      killQuietly(Number(pid));
    }
  }
}

export function linux(): OperatingSystem {
  deferCleanUp(killStrays);
  const stackMb = stackUnder(
    Number(/Max stack size\s+\S+\s+(\S+)/.exec(procFile("self/limits"))?.[1]) / 1024,
  );
  return { ...posix, sample: (_, pid) => sample(pid), sampleGapMs: 2, largestStackMb: () => stackMb };
}
