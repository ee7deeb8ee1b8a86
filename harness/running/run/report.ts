// The lines that the wrapper, the probe and the meter append to descriptor 3.
import type { Usage } from "./os/index.ts";

export interface Crash {
  stack: string;
  /** Standard error past this offset is Node's account of the crash, not the solution's own. */
  stderrBytes: number;
}

export interface Report {
  pid?: number;
  meteredPid?: number;
  exitCode?: number;
  /** From the probe or the meter, and exact. */
  usage?: Usage;
  /** From the shell's `times`, in steps of a clock tick. */
  waitedCpuMs?: number;
  crash?: Crash;
  /** It wrote its output in a great many small pieces. */
  chatty?: boolean;
  erasedOutput?: boolean;
}

export function parseReport(text: string): Report {
  const report: Report = {};
  for (const line of text.split("\n").slice(0, -1)) {
    const [word, first, second] = line.split(" ", 3);
    const times = /^(\d+)m([\d.]+)s (\d+)m([\d.]+)s$/.exec(line)?.map(Number);
    // `times` prints the shell's own line and then its children's, which overwrites it.
    if (times) report.waitedCpuMs = 1000 * (60 * (times[1] + times[3]) + times[2] + times[4]);
    else if (word === "chatty") report.chatty = true;
    else if (word === "pid") report.pid = Number(first);
    else if (word === "metered") report.meteredPid = Number(first);
    else if (word === "exit") report.exitCode = Number(first);
    else if (word === "erased") report.erasedOutput = true;
    else if (word === "usage") report.usage = { cpuMs: Number(first), memoryKb: Number(second) };
    else if (word === "crash")
      report.crash = {
        stderrBytes: Number(first),
        stack: JSON.parse(line.slice(line.indexOf('"'))) as string,
      };
  }
  return report;
}
