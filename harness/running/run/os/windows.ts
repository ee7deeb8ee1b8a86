// Node puts its children in a job object, so they end with the harness even if it is killed.
import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { join } from "node:path";
import { MB } from "../../../base/core/units.ts";
import { withFile } from "../../../base/files/disk.ts";
import { NODE_PIPES, type OperatingSystem, type Usage } from "./types.ts";
import type { Socket } from "node:net";

// Windows has no /proc and no ps. One PowerShell stays open and answers a process id with a line.
const SCRIPT = `
while ($null -ne ($id = [Console]::In.ReadLine())) {
  try {
    $p = [Diagnostics.Process]::GetProcessById([int]$id);
    [Console]::Out.WriteLine('' + $p.TotalProcessorTime.Ticks + ' ' + $p.PeakWorkingSet64)
  } catch { [Console]::Out.WriteLine('gone') }
}`;

const TICKS_PER_MS = 10_000;

type Sampler = (pid: number) => Promise<Usage | undefined>;

/** If PowerShell is missing or ends, every sample is empty and the wall clock alone stops a runaway. */
export function startSampler(powerShell: string): Sampler {
  const args = ["-NoProfile", "-NonInteractive", "-Command", SCRIPT.replaceAll("\n", " ")];
  const shell = spawn(powerShell, args, { stdio: ["pipe", "pipe", "ignore"], windowsHide: true });
  const waiting: ((line: string) => void)[] = [];
  let unread = "";
  let alive = true;
  function giveUp(): void {
    alive = false;
    for (const answer of waiting.splice(0)) answer("");
  }
  shell.on("error", giveUp).on("exit", giveUp);
  shell.stdin.on("error", giveUp);
  shell.stdout.on("data", (data: Buffer) => {
    const lines = (unread + data.toString()).split("\n");
    unread = lines.pop()!;
    for (const line of lines) waiting.shift()?.(line);
  });
  // An idle sampler must not keep the harness alive. It ends when its input closes.
  (shell.stdout as Socket).unref();
  (shell.stdin as Socket).unref();

  return async (pid) => {
    if (!alive) return undefined;
    shell.ref();
    const line = await new Promise<string>((resolve) => {
      waiting.push(resolve);
      shell.stdin.write(`${pid}\n`);
    });
    if (waiting.length === 0) shell.unref();
    const [ticks, bytes] = line.trim().split(" ").map(Number);
    return bytes > 0 ? { cpuMs: ticks / TICKS_PER_MS, memoryKb: bytes / 1024 } : undefined;
  };
}

const CRASHES: Record<number, string> = {
  0xc0000005: "access violation: an index out of range, or a bad pointer",
  0xc0000094: "division by zero",
  0xc00000fd: "stack overflow",
  0xc0000409: "aborted",
};

function systemTool(...path: string[]): string {
  return join(process.env.SystemRoot ?? "C:\\Windows", "System32", ...path);
}

/** A Windows program's stack is fixed when it is linked: SizeOfStackReserve in its PE header. */
function linkedStackMb(executable: string): number {
  const header = withFile(executable, (source) => source.read(Buffer.alloc(4096), 0));
  if (header.toString("latin1", 0, 2) !== "MZ") return 1;
  return header.readUInt32LE(header.readUInt32LE(0x3c) + 96) / MB;
}

function killTree(child: ChildProcess): void {
  // Once a process has ended its id may belong to another, so only a live one is named to taskkill.
  if (child.exitCode !== null || child.signalCode !== null) return;
  spawnSync(systemTool("taskkill.exe"), ["/F", "/T", "/PID", String(child.pid)], {
    stdio: "ignore",
    windowsHide: true,
  });
  child.kill();
}

export function windows(): OperatingSystem {
  let sampler: Sampler | undefined;
  const sample: Sampler = (pid) =>
    (sampler ??= startSampler(systemTool("WindowsPowerShell", "v1.0", "powershell.exe")))(pid);
  return {
    spawn: ({ argv, folder, env, stdio }) =>
      spawn(argv[0], argv.slice(1), { cwd: folder, env, stdio, windowsHide: true }),
    pipes: () => NODE_PIPES,
    linkStdin: () => undefined,
    outputFlags: "w+",
    takesMeter: false,
    killTree,
    sample: (_, pid) => sample(pid),
    sampleGapMs: 20,
    warmUp: () => sample(process.pid),
    largestStackMb: (executable) => (linkedStackMb(executable) * 7) / 8,
    // The first sample waits for PowerShell to start. Until then this holds back a runaway heap.
    nodeFlags: ({ memoryMb }) =>
      memoryMb < Infinity ? [`--max-old-space-size=${Math.ceil(Math.max(1024, 2 * memoryMb))}`] : [],
    executableSuffix: ".exe",
    pythonNames: ["py", "python"],
    describeCrash: (exitCode) => CRASHES[exitCode],
  };
}
