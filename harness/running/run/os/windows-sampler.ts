// Windows has no /proc and no ps. One PowerShell stays open and answers a process id with a line.
import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import type { Usage } from "./types.ts";

const SCRIPT = `
while ($null -ne ($id = [Console]::In.ReadLine())) {
  try {
    $p = [Diagnostics.Process]::GetProcessById([int]$id);
    [Console]::Out.WriteLine('' + $p.TotalProcessorTime.Ticks + ' ' + $p.PeakWorkingSet64)
  } catch { [Console]::Out.WriteLine('gone') }
}`;

const TICKS_PER_MS = 10_000;

export type Sampler = (pid: number) => Promise<Usage | undefined>;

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
