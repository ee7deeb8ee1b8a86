import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { symlinkSync } from "node:fs";
import { constants } from "node:os";
import type { Limits } from "../../../base/core/limits.ts";
import type { RunRecord } from "../../../base/core/verdict.ts";
import { NODE_PIPES, type Launch, type OperatingSystem } from "./types.ts";
import { unlessThrown } from "../../../base/core/fault.ts";

/** The runtime's own frames sit on top of the stack that a program is promised. */
const STACK_HEADROOM_MB = 8;

// Constant text: paths and limits reach it only as arguments. Descriptor 3 is the report. Descriptor 4 is a
// pipe from the harness; if it closes the harness has died, and the first background job tidies up for it.
const WRAPPER = `
exec 5<&0 6>&2 2>/dev/null
folder=$1
ulimit -S -s "$2" || ulimit -S -s "$(ulimit -H -s)"
ulimit -f "$3"; ulimit -t "$4"; ulimit -c 0; ulimit -v unlimited
through_pipe=$5
shift 5
{ read -r _ <&4; command -p rm -rf "$folder"; kill -s KILL 0; } >/dev/null 5<&- 6>&- &
run() {
  "$@" <&5 2>&6 4<&- 5<&- 6>&- &
  echo "pid $!" >&3
  wait $!
  echo "exit $?" >&3
  times >&3
}
if [ "$through_pipe" ]; then run "$@" | command -p cat; else run "$@"; fi`;

function spawnWrapped({ argv, folder, env, stdio, limits, throughPipe }: Launch): ChildProcess {
  const stackKb = Math.ceil(((limits.stackMb ?? 0) + STACK_HEADROOM_MB) * 1024);
  // These two only back up the sampling, so they sit above the real limits.
  const fileBlocks = Math.ceil(Math.max(limits.outputBytes, limits.stderrBytes ?? 0) / 512) + 8;
  const cpuSeconds = Math.ceil(limits.wallMs / 1000) + 2;
  const numbers = [stackKb, fileBlocks, cpuSeconds].map((limit) =>
    limit < Infinity ? String(limit) : "unlimited",
  );
  return spawn("/bin/sh", ["-c", WRAPPER, "sh", folder, ...numbers, throughPipe ? "yes" : "", ...argv], {
    cwd: folder,
    env,
    stdio: [...stdio, "pipe"],
    detached: true,
  });
}

/** It may have ended already. */
export function killQuietly(pid: number): void {
  unlessThrown(() => process.kill(pid, "SIGKILL"));
}

const CRASHES: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: "segmentation fault (SIGSEGV): an index out of range, or recursion too deep",
  SIGABRT: "aborted (SIGABRT)",
  SIGFPE: "division by zero (SIGFPE)",
};

function describeCrash(exitCode: number): string | undefined {
  const signal = Object.entries(constants.signals).find(([, number]) => number === exitCode - 128)?.[0];
  return signal && (CRASHES[signal as NodeJS.Signals] ?? `ended by ${signal}`);
}

/** Node and Java reserve about this much address space that they never use. */
const RESERVED_MB = 4096;
let inherited: number[] | undefined;

function inheritedLimit({ exitCode, cpuMs, outOfMemory }: RunRecord, limits: Limits): string | undefined {
  if (exitCode <= 128 && !outOfMemory) return undefined;
  inherited ??= execFileSync("/bin/sh", ["-c", "ulimit -t; ulimit -H -v"]).toString().split("\n").map(Number);
  const [seconds, kb] = inherited;
  const isStopped = [constants.signals.SIGKILL, constants.signals.SIGXCPU].includes(exitCode - 128);
  // The kernel counts by ticks, so a busy machine's own figure can be well below the limit.
  if (isStopped && cpuMs >= seconds * 500 && cpuMs <= limits.cpuMs) return `ulimit -t ${seconds}`;
  return kb / 1024 < limits.memoryMb + RESERVED_MB ? `ulimit -v ${kb}` : undefined;
}

export const posix: Omit<OperatingSystem, "sample" | "sampleGapMs" | "largestStackMb"> = {
  spawn: spawnWrapped,
  pipes: () => NODE_PIPES,
  linkStdin: (path) => symlinkSync("/dev/stdin", path),
  // Appending keeps these writes from landing on what a program wrote through /dev/stdout.
  outputFlags: "a+",
  takesMeter: false,
  killTree: (child) => killQuietly(-child.pid!),
  nodeFlags: () => [],
  executableSuffix: "",
  pythonNames: ["python3", "python"],
  describeCrash,
  inheritedLimit,
};

/** The stack left for a program under a hard limit in KB, which may be "unlimited". */
export function stackUnder(hardLimitKb: number): number {
  if (Number.isNaN(hardLimitKb)) return Infinity;
  const hardMb = hardLimitKb / 1024;
  return hardMb - Math.min(STACK_HEADROOM_MB, hardMb / 8);
}
