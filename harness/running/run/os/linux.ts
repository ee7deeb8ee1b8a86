import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync, readFileSync, readdirSync, readlinkSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { SCRATCH_PREFIX, deferCleanUp } from "../../../base/files/scratch.ts";
import { killQuietly, posix, stackUnder } from "./posix.ts";
import type { Activity, OperatingSystem, Pipes, Usage } from "./types.ts";
import { unlessThrown } from "../../../base/core/fault.ts";

const MS_PER_TICK = 10;

/** A process may end between any two reads. */
function procFile(path: string): string {
  return unlessThrown(() => readFileSync(`/proc/${path}`, "utf8")) ?? "";
}

function family(pid: string): string[] {
  const children = procFile(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.flatMap(family)];
}

function isRunnable(thread: string): boolean {
  return /\) [RD][^)]*$/.test(procFile(`${thread}/stat`));
}

/** Blocked on a pipe, or, like a Node that waits for a line, polling in its main thread with no timer set. */
function isReading(thread: string): boolean {
  const blockedIn = procFile(`${thread}/wchan`);
  if (/pipe_(read|wait)/.test(blockedIn)) return true;
  const isMain = /^(\d+)\/task\/\1$/.test(thread);
  return (
    isMain &&
    /ep_poll|epoll/.test(blockedIn) &&
    procFile(`${thread}/syscall`).split(" ").at(4)?.endsWith("ffffffff") === true
  );
}

function activityOf(members: string[]): Activity {
  if (members.some(isRunnable)) return "running";
  const threads = members.flatMap((pid) =>
    (unlessThrown(() => readdirSync(`/proc/${pid}/task`)) ?? []).map((id) => `${pid}/task/${id}`),
  );
  if (threads.some(isRunnable)) return "running";
  return threads.some(isReading) ? "reading" : "sleeping";
}

function sample(pid: number): Usage | undefined {
  let cpuMs = 0;
  let residentKb = 0;
  let peakKb = 0;
  const members = family(String(pid));
  for (const member of members) {
    const stat = procFile(`${member}/stat`);
    // Fields 14 to 17: user and system time, its own and that of children which it has waited for.
    for (const ticks of stat.slice(stat.lastIndexOf(")")).split(" ").slice(12, 16))
      cpuMs += Number(ticks) * MS_PER_TICK;
    const [, peak = 0, resident = 0] =
      /VmHWM:\s*(\d+) kB\s+VmRSS:\s*(\d+)/.exec(procFile(`${member}/status`)) ?? [];
    peakKb = Math.max(peakKb, Number(peak));
    residentKb += Number(resident);
  }
  return peakKb > 0
    ? { cpuMs, memoryKb: Math.max(peakKb, residentKb), activity: activityOf(members) }
    : undefined;
}

/** Node's own pipes are sockets, on which /dev/stdin cannot be opened. These are real ones, as a judge's are. */
function pipes(folder: string): Pipes {
  const paths = [".stdin-pipe", ".stdout-pipe"].map((name) => join(folder, name));
  execFileSync("/bin/sh", ["-c", 'command -p mkfifo "$@"', "sh", ...paths]);
  const [toChild, fromChild] = paths.map((path) => {
    // Opening either end waits for the other, unless a reader that does not wait comes first.
    const early = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const ends = { write: openSync(path, constants.O_WRONLY), read: openSync(path, constants.O_RDONLY) };
    closeSync(early);
    return ends;
  });
  return {
    stdio: [toChild.read, fromChild.write],
    open() {
      closeSync(toChild.read);
      closeSync(fromChild.write);
      return {
        stdin: new Socket({ fd: toChild.write, readable: false }),
        stdout: new Socket({ fd: fromChild.read, writable: false }),
      };
    },
  };
}

/** A detached grandchild leaves the process group, but its working folder still gives it away. */
function killStrays(): void {
  for (const pid of readdirSync("/proc")
    .map(Number)
    .filter((each) => each > process.pid))
    if (unlessThrown(() => readlinkSync(`/proc/${pid}/cwd`))?.includes(`/${SCRATCH_PREFIX}`))
      killQuietly(pid);
}

export function linux(): OperatingSystem {
  deferCleanUp(killStrays);
  const stackMb = stackUnder(
    Number(/Max stack size\s+\S+\s+(\S+)/.exec(procFile("self/limits"))?.[1]) / 1024,
  );
  return {
    ...posix,
    pipes,
    takesMeter: true,
    sample: (_, pid) => sample(pid),
    sampleGapMs: 2,
    largestStackMb: () => stackMb,
  };
}
