import type { ChildProcess } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { Fault, messageOf } from "../../base/core/fault.ts";
import { MB } from "../../base/core/units.ts";
import { fileSource, textOf } from "../../base/files/byte-source.ts";
import { deferCleanUp } from "../../base/files/scratch.ts";
import { os, type Launch, type Usage } from "./os/index.ts";

export interface Crash {
  stack: string;
  /** Standard error past this offset is Node's account of the crash, not the solution's own. */
  stderrBytes: number;
}

/** From the lines that the wrapper, the probe and the meter append to descriptor 3. */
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

function parseReport(text: string): Report {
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

/** A wrapper that started its program and never said how it ended must not pass for a success. */
const NO_REPORT = 255;

export interface Command extends Omit<Launch, "stdio"> {
  /** Who reports the exact figures when it ends, if anyone. */
  reporter?: "probe" | "meter";
}

export interface Launched {
  child: ChildProcess;
  /** By the time this settles, everything that the program started has been killed. */
  ended: Promise<{ exitCode: number; report: Report }>;
  kill(): void;
  sample(): Promise<Usage | undefined>;
}

/** Nothing of the user's shell (NODE_OPTIONS, FORCE_COLOR, a locale) may reach a solution. */
export function cleanEnvironment(folder: string): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, TEMP: folder, TMP: folder, LANG: "C.UTF-8" };
}

export function launch(
  request: Command,
  stdio: [number | "pipe", number | "pipe", number | "ignore"],
): Launched {
  const reportFile = openSync(join(request.folder, ".report"), "w+");
  const readReport = (): Report => parseReport(textOf(fileSource(reportFile), 0, MB));
  const child = os.spawn({ ...request, stdio: [...stdio, reportFile] });
  const kill = deferCleanUp(() => child.pid && os.killTree(child));
  let running = true;
  let pid: number | undefined;

  // "exit", not "close": a grandchild can hold a pipe open for ever.
  const ended = new Promise<number>((resolve, reject) => {
    child.on("exit", (code, signal) => resolve(code ?? 128 + constants.signals[signal!]));
    child.on("error", (error) =>
      reject(new Fault(`Could not start ${request.argv[0]}: ${messageOf(error)}`)),
    );
  })
    .finally(() => {
      running = false;
      kill();
      // Output may still be on its way, so that stream is left to its reader.
      for (const stream of child.stdio) if (stream !== child.stdout) stream?.destroy();
    })
    .then((exitCode) => {
      const report = readReport();
      return {
        exitCode: exitCode || (report.exitCode ?? (report.pid === undefined ? 0 : NO_REPORT)),
        report,
      };
    })
    .finally(() => closeSync(reportFile));

  async function sample(): Promise<Usage | undefined> {
    if (!running || child.pid === undefined) return undefined;
    pid ??= readReport()[request.reporter === "meter" ? "meteredPid" : "pid"];
    if (pid === undefined && request.reporter === "meter")
      return { cpuMs: 0, memoryKb: 0, activity: "running" };
    return os.sample(child, pid ?? child.pid);
  }
  return { child, ended, kill, sample };
}
