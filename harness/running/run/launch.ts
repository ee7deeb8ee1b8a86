import type { ChildProcess } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { Fault, messageOf } from "../../base/core/fault.ts";
import { MB } from "../../base/core/units.ts";
import { fileSource, textOf } from "../../base/files/byte-source.ts";
import { deferCleanUp } from "../../base/files/scratch.ts";
import { os, type Launch, type Usage } from "./os/index.ts";
import { parseReport, type Report } from "./report.ts";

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
